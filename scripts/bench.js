import './build.js';
import { join } from 'node:path';
import { root, run } from './run.js';
import { installPackages } from './setup.js';

installPackages(join(root, 'benches'));
run('node', ['--max-old-space-size=8192', 'benches/run.js', ...process.argv.slice(2)]);
