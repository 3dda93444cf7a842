// maze-animator/export. Its documentation is in types/export.d.ts.

import * as bindings from '../pkg/export/bindings.js';
import * as bytes from '../pkg/export/bytes.js';
import { starter } from './starter.js';

/** @import * as Api from './types/export.js' */

const { wasm, useModule } = starter(bindings, bytes, 'export.wasm', 'toSVG');

export { useModule };

/** @type {typeof Api.toSVG} */
export const toSVG = (maze, options) => wasm().toSVG(maze, options);

/** @type {typeof Api.toPNG} */
export const toPNG = (maze, options) => /** @type {Api.Bytes} */ (wasm().toPNG(maze, options));

/** @type {typeof Api.toGIF} */
export const toGIF = (animator, options) =>
  /** @type {Api.Bytes} */ (wasm().toGIF(animator, options));

/** @type {typeof Api.toPDF} */
export const toPDF = (mazes, options) => /** @type {Api.Bytes} */ (wasm().toPDF(mazes, options));

/** @type {typeof Api.toTiled} */
export function toTiled(maze, options) {
  const [map, tileset] = wasm().toTiled(maze, options);
  return { map: JSON.parse(map), tileset };
}
