import { h, svg } from '../dom.js';

/** @import { Stage } from '../../pkg/core/bindings.js' */
/** @import { Look } from './look.js' */

/** A canvas that shows one pane of a stage, with a pixel for each pixel of the screen. */
export class Surface {
  canvas = h('canvas', { width: '1020', height: '620', role: 'img' });
  /** Drawn over the canvas, in the maze's own units. */
  overlay = svg('svg', { 'aria-hidden': 'true' });
  element = h('div', { class: 'frame' }, this.canvas, this.overlay);
  /** @type {{ stage: Stage, look: Look } | undefined} */
  #shown;
  /** What the picture was last prepared for. */
  #fitted = '';
  #resizes = new ResizeObserver(() => this.draw());
  #pane;

  /** @param {number} pane */
  constructor(pane) {
    this.#pane = pane;
    try {
      // Unlike the default box, this one also changes with the zoom and the screen.
      this.#resizes.observe(this.canvas, { box: 'device-pixel-content-box' });
    } catch {
      this.#resizes.observe(this.canvas);
    }
  }

  /**
   * @param {Stage} stage
   * @param {Look} look
   */
  show(stage, look) {
    this.#shown = { stage, look };
  }

  draw() {
    if (!this.#shown) return;
    const { canvas } = this;
    const { stage, look } = this.#shown;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    const wanted = `${width} ${height} ${look.theme} ${look.colors}`;
    if (this.#fitted !== wanted) {
      this.#fitted = wanted;
      [canvas.width, canvas.height] = stage.fit(this.#pane, width, height, look.theme, look.colors);
      canvas.classList.toggle('exact', canvas.width === width);
    }
    stage.draw(this.#pane, /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  }

  clear() {
    if (this.#shown)
      this.canvas.getContext('2d')?.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.#shown = undefined;
    this.#fitted = '';
  }

  destroy() {
    this.#resizes.disconnect();
    this.#shown = undefined;
    // Safari holds on to a canvas's memory until it has no area.
    this.canvas.width = this.canvas.height = 0;
  }
}
