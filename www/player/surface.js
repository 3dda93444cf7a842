import { h, svg } from '../dom.js';

/** @import { Stage } from '../../pkg/core/bindings.js' */

/** A canvas that shows a stage, with a pixel for each pixel of the screen. */
export class Surface {
  canvas = h('canvas', { width: '1020', height: '620', role: 'img' });
  overlay = svg('svg', { 'aria-hidden': 'true' });
  element = h('div', { class: 'frame' }, this.canvas, this.overlay);
  markerRadius = 0.4;
  /** @type {Stage | undefined} */
  #stage;
  /** What the picture was last prepared for. */
  #fitted = '';
  #resizes = new ResizeObserver(() => this.draw());

  constructor() {
    try {
      // Unlike the default box, this one also changes with the zoom and the screen.
      this.#resizes.observe(this.canvas, { box: 'device-pixel-content-box' });
    } catch {
      this.#resizes.observe(this.canvas);
    }
  }

  get stage() {
    return this.#stage;
  }

  set stage(stage) {
    this.#stage?.free();
    this.#stage = stage;
    if (stage)
      this.overlay.setAttribute('viewBox', `0 0 ${stage.landmarks().slice(0, 2).join(' ')}`);
    this.#fitted = '';
  }

  draw() {
    const { canvas, stage } = this;
    if (!stage) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (this.#fitted !== `${width} ${height}`) {
      this.#fitted = `${width} ${height}`;
      [canvas.width, canvas.height] = stage.fit(width, height, 'classic', new Int32Array());
      canvas.classList.toggle('exact', canvas.width === width);
    }
    stage.draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  }

  destroy() {
    this.#resizes.disconnect();
    this.stage = undefined;
    // Safari holds on to a canvas's memory until it has no area.
    this.canvas.width = this.canvas.height = 0;
  }
}
