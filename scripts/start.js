import './build.js';
import { join } from 'node:path';
import { root } from './run.js';
import { serve } from './serve.js';

const { url } = await serve(join(root, 'site'), Number(process.env.PORT ?? 8080));
console.log(`\nThe page is at ${url}  (Ctrl+C stops it)`);
