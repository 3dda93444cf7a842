import { shapeNames } from '../pkg/catalog.js';
import { wasm } from './core.js';

/** @import * as Api from './types/index.js' */

/**
 * Exits found so far. A private field would not survive a framework's proxies.
 * @type {WeakMap<Maze, number>}
 */
const exits = new WeakMap();

/**
 * @param {number} cell
 * @param {number} cols
 */
export const pointOf = (cell, cols) => ({ x: cell % cols, y: Math.floor(cell / cols) });

/** @param {Uint32Array} numbers */
function rectangles(numbers) {
  const all = [];
  for (let at = 0; at < numbers.length; at += 4) {
    all.push({
      x: numbers[at],
      y: numbers[at + 1],
      width: numbers[at + 2],
      height: numbers[at + 3],
    });
  }
  return all;
}

/** @implements {Api.Route} */
class Route {
  /**
   * @param {Uint32Array} cells
   * @param {number} cols
   */
  constructor(cells, cols) {
    this.length = cells.length;
    this.cells = cells;
    this.cols = cols;
  }

  *[Symbol.iterator]() {
    for (const cell of this.cells) yield pointOf(cell, this.cols);
  }
}

/** @implements {Api.Maze} */
export class Maze {
  /**
   * Called by the wasm.
   * @param {ConstructorParameters<typeof Maze>} parts
   */
  static create(...parts) {
    return new Maze(...parts);
  }

  /**
   * @param {number} shape
   * @param {number} cols
   * @param {number} rows
   * @param {Uint8Array} cells
   * @param {number} start
   * @param {number | string | undefined} seed
   * @param {string} recipe With `bits`, the maze as made. Only the wasm reads them.
   * @param {string} bits
   * @param {Uint32Array} [chambers] Four numbers each.
   */
  constructor(shape, cols, rows, cells, start, seed, recipe, bits, chambers) {
    this.shape = /** @type {Api.Shape} */ (shapeNames[shape]);
    this.cols = cols;
    this.rows = rows;
    this.cells = cells;
    this.start = pointOf(start, cols);
    this.seed = seed;
    this.chambers = chambers ? rectangles(chambers) : [];
    this.recipe = recipe;
    this.bits = bits;
  }

  get exitCell() {
    let exit = exits.get(this);
    if (exit === undefined) exits.set(this, (exit = wasm().exitOf(this)));
    return exit;
  }

  get exit() {
    return pointOf(this.exitCell, this.cols);
  }

  get options() {
    return wasm().optionsOf(this);
  }

  get extent() {
    const [width, height] = wasm().extent(this.shape, this.cols, this.rows);
    return { width, height };
  }

  /** @param {number} cell */
  outline(cell) {
    const numbers = wasm().outline(this.shape, this.cols, this.rows, cell);
    const corners = [];
    for (let at = 0; at < numbers.length; at += 2)
      corners.push({ x: numbers[at], y: numbers[at + 1] });
    return corners;
  }

  /** @param {Api.SolveOptions} [options] */
  solve(options) {
    const cells = wasm().solve(this, options);
    return cells ? new Route(cells, this.cols) : null;
  }

  /** @param {Api.Cell} [from] */
  distances(from) {
    return wasm().distances(this, from);
  }

  /** @param {{ solver?: Api.SolverName }} [options] */
  stats(options) {
    return wasm().stats(this, options);
  }

  graph() {
    const [cells, links] = wasm().graph(this);
    return { rooms: cells.length, links, cells };
  }

  /** @param {Api.TextOptions} [options] */
  toText(options) {
    return wasm().toText(this, options);
  }

  toJSON() {
    return wasm().toRecord(this);
  }
}
