/** Keeps time while it runs, and calls back on every frame. A stopped clock costs nothing. */
export class Clock {
  /** In milliseconds at normal speed. */
  time = 0;
  speed = 1;
  #frame = 0;
  #lastTick = 0;
  #onTick;

  /** @param {() => void} onTick */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  /** @param {boolean} shouldRun */
  run(shouldRun) {
    if (shouldRun === (this.#frame !== 0)) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = shouldRun ? requestAnimationFrame(this.#tick) : 0;
    this.#lastTick = performance.now();
  }

  #tick = () => {
    const now = performance.now();
    this.time += (now - this.#lastTick) * this.speed;
    this.#lastTick = now;
    this.#frame = requestAnimationFrame(this.#tick);
    this.#onTick();
  };
}
