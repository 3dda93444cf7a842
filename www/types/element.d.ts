/** `<maze-animator>`. Its attributes are the options, and it fires `done` at the end of a run. */
export interface MazeAnimatorElement extends HTMLElement {
  /** Plays on, or from the beginning if it has finished. */
  play(): void;
  pause(): void;
  /** Jumps to the finished maze. */
  finish(): void;
  /** Pauses after this many steps. */
  seek(step: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-animator': MazeAnimatorElement;
  }
}
