import { wasm } from '../core.js';
import { h, messageOf } from '../dom.js';
import { Clock } from './clock.js';
import { Game } from './game.js';
import { playerWords } from './words.js';
import { Surface } from './surface.js';

/** Plays an animation on a canvas. Fires `done` at the end. */
export class Player extends EventTarget {
  surface = new Surface();
  #toggle = h('button', { type: 'button' });
  #error = h('p', { class: 'error', role: 'alert', hidden: '' });
  element = h('div', { class: 'player' }, this.surface.element, this.#error, this.#toggle);
  #clock = new Clock(() => this.#show());
  /** @type {object | undefined} */
  #waiting;
  /** @type {Game | undefined} */
  #game;
  #isPlayable = false;
  #isPlaying = false;
  #isVisible = false;
  #isDone = false;

  constructor() {
    super();
    this.surface.canvas.setAttribute('aria-label', 'A maze');
    this.#toggle.onclick = () => (this.#isPlaying ? this.pause() : this.play());
  }

  /** @param {object} options */
  load(options) {
    this.#game?.end();
    this.surface.stage = this.#waiting = this.#game = undefined;
    this.#clock.time = 0;
    this.#isDone = false;
    try {
      const { aspect, view } = wasm().preview(options);
      this.element.style.setProperty('--aspect', aspect);
      this.#clock.speed = view.speed ?? 1;
      this.#isPlayable = view.playable;
      this.#waiting = options;
      this.#error.hidden = true;
    } catch (error) {
      this.#error.textContent = messageOf(error);
      this.#error.hidden = false;
    }
    this.#isPlaying = true;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.#clock.time = Infinity;
    this.setVisible(this.#isVisible);
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#isVisible = isVisible;
    if (isVisible) this.#show();
    else this.#clock.run(false);
  }

  play() {
    if (this.#isDone) this.#clock.time = 0;
    this.#isPlaying = true;
    this.#show();
  }

  pause() {
    this.#isPlaying = false;
    this.#show();
  }

  finish() {
    this.#clock.time = Infinity;
    this.#show();
  }

  destroy() {
    this.#clock.run(false);
    this.surface.destroy();
    this.element.remove();
  }

  #show() {
    if (this.#waiting) this.surface.stage = wasm().Stage.record(this.#waiting);
    this.#waiting = undefined;
    const { stage } = this.surface;
    if (!stage) return this.#clock.run(false);
    if (this.#isPlayable && !this.#game) {
      this.#game = new Game(stage, this.surface, playerWords.en, () => this.finish());
      this.element.append(this.#game.element);
    }
    const steps = this.#game ? stage.makingSteps() : stage.steps();
    const step = Math.min(steps, stage.stepAt(this.#clock.time));
    stage.seek(step);
    this.surface.draw();
    const wasDone = this.#isDone;
    this.#isDone = step === steps;
    this.#isPlaying &&= !this.#isDone;
    this.#clock.run(this.#isPlaying && this.#isVisible);
    this.#toggle.textContent = this.#isDone ? 'Replay' : this.#isPlaying ? 'Pause' : 'Play';
    if (this.#isDone && !wasDone) this.dispatchEvent(new Event('done'));
  }
}
