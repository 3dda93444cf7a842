import { roles } from './tables.js';
import { wasm } from './core.js';
import { Maze } from './maze.js';

/** @import * as Api from './types/index.js' */

/** Events fetched at a time when iterating: a call into wasm costs more than an event. */
const BATCH = 1024;
const NO_EVENTS = new Uint32Array();

/** @implements {Api.MazeAnimator} */
export class MazeAnimator {
  /** @type {import('../pkg/core/bindings.js').Animator | null} */
  #handle;
  #cols;
  /** @type {Maze | undefined} */
  #maze;
  /** @type {Uint32Array} */
  #batch = NO_EVENTS;
  #wordsRead = 0;

  /** @param {Api.AnimatorOptions} [options] */
  constructor(options) {
    this.#handle = wasm().Animator.record(options);
    this.#cols = this.#handle.cols();
  }

  /** The handle, its cursor moved past the events that iterating has handed out. */
  get #live() {
    if (!this.#handle) throw new TypeError('this MazeAnimator has been freed; make a new one');
    if (this.#wordsRead > 0) this.#handle.skip(this.#wordsRead / 2);
    this.#batch = NO_EVENTS;
    this.#wordsRead = 0;
    return this.#handle;
  }

  get maze() {
    return (this.#maze ??= /** @type {Maze} */ (this.#live.maze(Maze)));
  }

  get options() {
    return this.#live.options();
  }

  get step() {
    return this.#live.step();
  }

  get steps() {
    return this.#live.steps();
  }

  /** @param {number} step */
  seek(step) {
    this.#live.seek(step);
  }

  advance(steps = 1) {
    return this.#live.advance(steps);
  }

  /** @param {Api.Language} language */
  caption(language = 'en') {
    return this.#live.caption(language);
  }

  /** @returns {IteratorResult<Api.MazeEvent, undefined>} */
  next() {
    if (this.#wordsRead === this.#batch.length) this.#batch = this.#live.peek(BATCH);
    if (this.#batch.length === 0) return { done: true, value: undefined };
    const cell = this.#batch[this.#wordsRead++];
    const paint = this.#batch[this.#wordsRead++];
    const { name: role, color: plain } = roles[paint & 255];
    const hasShades = role === 'set' || role === 'distance';
    const color = hasShades && this.#handle ? this.#handle.color(paint) : plain;
    const x = cell % this.#cols;
    const y = (cell - x) / this.#cols;
    return { done: false, value: { x, y, cell, role, color, value: paint >>> 8 } };
  }

  [Symbol.iterator]() {
    return this;
  }

  free() {
    if (this.#handle) this.#live.free();
    this.#handle = null;
  }

  [Symbol.dispose]() {
    this.free();
  }
}
