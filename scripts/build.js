import { buildJs } from './build-js.js';
import { buildWasm } from './build-wasm.js';
import { setUp } from './setup.js';

setUp();
await buildWasm();
await buildJs();
