import { algorithms } from '../tables.js';

/** @import { Options, Player } from '../player/player.js' */

const MAKING_OPTIONS = new Set(algorithms.flatMap(({ options }) => options));

/** What the reader has chosen. Fires `change` when that changes. */
export class Session extends EventTarget {
  /** Also those that the current algorithm does not take: they come back with one that does. @type {Options} */
  settings = {};
  /** The seed on screen, which lasts until a button asks for a new maze. @type {number | string | undefined} */
  seed;
  /** The options of the maze on screen, with its size filled in. @type {Options} */
  made = {};

  /** @param {Player} player */
  constructor(player) {
    super();
    this.player = player;
  }

  /**
   * Whether an option has any effect on what is chosen.
   * @param {string} name
   */
  applies(name) {
    const { maze, compare, shape, algorithm = algorithms[0].name } = this.settings;
    if (!MAKING_OPTIONS.has(name)) return true;
    if (maze !== undefined || (compare && name === 'algorithm')) return false;
    if (shape === 'circle' ? ['width', 'height', 'mask'].includes(name) : name === 'rings')
      return false;
    if (name === 'border' && shape) return false;
    const chosen = algorithms.filter((it) => (compare ?? [algorithm]).includes(it.name));
    return chosen.some(({ options }) => options.includes(name));
  }

  /**
   * Whether an algorithm can make the shape that is chosen.
   * @param {string} name
   */
  allows(name) {
    const { shape = 'square', mask } = this.settings;
    return (
      (shape === 'square' && !mask) || algorithms.some((it) => it.name === name && it.anyShape)
    );
  }

  #options() {
    const { speed } = this.player.options;
    const all = {
      algorithm: algorithms[0].name,
      ...this.settings,
      seed: this.settings.seed ?? this.seed,
    };
    const chosen = Object.entries(all).filter(
      ([name, value]) => value !== undefined && this.applies(name),
    );
    return { ...Object.fromEntries(chosen), speed, controls: true };
  }

  /**
   * Plays from the beginning with these settings changed.
   * @param {Options} changes
   */
  run(changes) {
    // These move the rooms to other cells.
    if ('border' in changes || 'shape' in changes) delete this.settings.start;
    const settings = Object.assign(this.settings, changes);
    if (!this.allows(settings.algorithm)) delete settings.algorithm;
    const compared = settings.compare?.filter((/** @type {string} */ name) => this.allows(name));
    settings.compare = compared?.length > 0 ? compared : undefined;
    this.player.load(this.#options());
    this.#settle();
  }

  /**
   * Like `run`, but carries on where it can.
   * @param {Options} changes
   */
  adjust(changes) {
    const { player } = this;
    if (!player.stage || Object.keys(changes).join() !== 'theme') return this.run(changes);
    Object.assign(this.settings, changes);
    player.present(changes);
    this.#settle();
  }

  /**
   * Makes a new maze.
   * @param {string} algorithm
   */
  generate(algorithm) {
    this.seed = undefined;
    this.run({ algorithm, compare: undefined, maze: undefined });
    // Otherwise Space would press the button again, and replace the maze instead of pausing it.
    this.player.focus();
  }

  /**
   * Shows exactly what a link holds.
   * @param {Options} options
   */
  open(options) {
    this.settings = { ...options, seed: undefined, step: undefined, speed: undefined };
    this.player.load({ ...options, controls: true });
    this.#settle();
  }

  #settle() {
    this.seed = this.player.options.seed ?? this.seed;
    this.made = this.player.stage?.paneOptions(0) ?? {};
    this.dispatchEvent(new Event('change'));
  }
}
