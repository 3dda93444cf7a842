// The Rust tables, as the build wrote them out, with their public types.

import * as catalog from '../pkg/catalog.js';

/** @import * as Api from './types/index.js' */

export const algorithms = /** @type {readonly Api.AlgorithmInfo[]} */ (catalog.algorithms);
export const roles = /** @type {readonly Api.RoleInfo[]} */ (catalog.roles);
export const solvers = /** @type {readonly Api.SolverInfo[]} */ (catalog.solvers);
