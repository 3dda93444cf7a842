import type { AlgorithmName, RoleName } from '../../pkg/names.js';

export type { AlgorithmName, RoleName };

export type Language = 'en' | 'ko';

/** The position of a cell, from the top left. */
export interface Point {
  x: number;
  y: number;
}

/** A cell as an option: `{ x, y }`, `[x, y]` or `'x,y'`. */
export type Cell = Point | readonly [x: number, y: number] | `${number},${number}`;

/** A whole number or any text. `42` and `'42'` are the same seed. */
export type Seed = number | bigint | string;

export interface GenerateOptions {
  /** @default 'dfs' */
  algorithm?: AlgorithmName;
  /** Rooms across. @default 26 */
  width?: number;
  /** Rooms down. @default 16 */
  height?: number;
  /** Fixes everything. Drawn at random if left out. */
  seed?: Seed;
  /** The cell of the first room. The top left one if left out. */
  start?: Cell;
  /** @default 'farthest' */
  exit?: 'farthest' | 'outline' | 'corner' | 'random' | Cell;
  /** An outer wall. @default false */
  border?: boolean;
}

export interface SolveOptions {
  /** The start if left out. */
  from?: Cell;
  /** The exit if left out. */
  to?: Cell;
}

/** A path that visits no cell twice. Iterating yields each cell's position. */
export interface Route extends Iterable<Point> {
  /** In cells, both ends included. */
  readonly length: number;
  /** Indexes into `maze.cells`. */
  readonly cells: Uint32Array;
}

/** Plain data: there is nothing to free. */
export interface Maze {
  readonly cols: number;
  readonly rows: number;
  /** Row by row: 0 floor, 1 wall. Edit it, and the methods see the change. */
  readonly cells: Uint8Array;
  readonly start: Readonly<Point>;
  /** That of the maze as made, whatever has been edited. */
  readonly exit: Readonly<Point>;
  /** Also when it was drawn at random. A maze read from a drawing has none. */
  readonly seed: number | string | undefined;
  /** The options that make this maze again. A maze read from a drawing has none. */
  readonly options: GenerateOptions | undefined;
  /** A route, or `null` where there is no way. */
  solve(options?: SolveOptions): Route | null;
}

/**
 * Makes a maze.
 * @throws {RangeError | TypeError} naming the option, its value and what is allowed.
 */
export function generate(options?: GenerateOptions): Maze & { readonly seed: number | string };

export interface AnimatorOptions extends GenerateOptions {
  /** Shows the working state, with a caption for each step. @default false */
  explain?: boolean;
}

/** "Paint this cell in this role." */
export interface MazeEvent extends Point {
  /** The index into `maze.cells`. */
  cell: number;
  role: RoleName;
  /** The role's classic CSS colour. */
  color: string;
  /** Which set, or how far; otherwise 0. */
  value: number;
}

/** Yields the events that draw a maze being made and solved, over an all-wall canvas. */
export class MazeAnimator {
  constructor(options?: AnimatorOptions);
  /** The finished maze: the one that `generate()` gives. */
  readonly maze: Maze;
  /** The options that record this animation again, seed included. */
  readonly options: AnimatorOptions;
  /** How many steps have been handed out. */
  readonly step: number;
  readonly steps: number;
  /**
   * The events of the next steps, two words each: the cell's index, then the index into `roles`
   * in the low byte with the value above it.
   */
  advance(steps?: number): Uint32Array;
  /** Moves to just after this many steps, or to the end if there are fewer. */
  seek(step: number): void;
  /** One line on the step just handed out, with `explain`. */
  caption(language?: Language): string | undefined;
  next(): IteratorResult<MazeEvent, undefined>;
  [Symbol.iterator](): this;
  /** Releases the recording now, rather than when the garbage collector does. */
  free(): void;
}

/** `using` works wherever the compiler knows `Symbol.dispose`. */
type Disposal = typeof Symbol extends { dispose: infer Key extends symbol }
  ? { [key in Key]: () => void }
  : object;

export interface MazeAnimator extends Disposal {}

export interface Words {
  readonly label: string;
  readonly description: string;
}

export interface AlgorithmInfo extends Words {
  readonly name: AlgorithmName;
  /** The options that only this algorithm takes. */
  readonly options: readonly string[];
  readonly ko: Words;
}

export interface RoleInfo {
  readonly name: RoleName;
  readonly label: string;
  readonly color: string;
}

export const algorithms: readonly AlgorithmInfo[];

/** Indexed by the low byte of an event's second word. */
export const roles: readonly RoleInfo[];
