// The npm package. Its documentation is in types/index.d.ts.

import { wasm } from './core.js';
import { Maze } from './maze.js';

/** @import * as Api from './types/index.js' */

export { MazeAnimator } from './animator.js';
export { useModule } from './core.js';
export { endless } from './endless.js';
export { algorithms, roles, solvers } from './tables.js';

/** @type {typeof Api.generate} */
export const generate = (options) => wasm().generate(options, Maze);

/** @type {typeof Api.parse} */
export const parse = (text) => wasm().parse(text, Maze);
