// Each case runs in a process of its own, since a peak never comes down.

import { execFileSync } from 'node:child_process';
import { algorithms } from '../dist/esm/index.js';
import { duration, row } from './timer.js';

const ROOMS = 4096 * 4096;

function measure(body) {
  const source = `
    import { endless, generate } from './dist/esm/index.js';
    const peak = () => process.resourceUsage().maxRSS * 1024;
    generate().solve();
    ${body}`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', source]));
}

export function memory() {
  row('**At 4096×4096**', 'peak bytes a room, wasm and JavaScript together; time');
  for (const { name } of algorithms.filter(
    ({ name, kind }) => kind === 'maze' && !/aldous|origin/.test(name),
  )) {
    const [bytes, ms, floor] = measure(`
      const [before, started] = [peak(), performance.now()];
      const { cells } = generate({ algorithm: '${name}', width: 4096, height: 4096, seed: 1 });
      const [bytes, ms] = [peak() - before, performance.now() - started];
      let floor = 0;
      for (let cell = 0; cell < cells.length; cell++) floor += 1 - cells[cell];
      console.log([bytes, ms, floor]);`);
    if (floor !== 2 * ROOMS - 1) throw new Error(`A wrong result from ${name}`);
    row(
      `npm \`${name}\``,
      `${(bytes / ROOMS).toFixed(1)}; ${duration(ms)}`,
      '24',
      bytes <= 24 * ROOMS,
    );
  }
  const [grown, ms] = measure(`
    const rows = endless({ seed: 1 });
    const take = (count) => { while (count--) if (!rows.next().value.includes(0)) throw new Error('a closed row'); };
    take(1e6);
    const [before, started] = [peak(), performance.now()];
    take(1e7);
    console.log([peak() - before, performance.now() - started]);`);
  row(
    'Ten million `endless` rows',
    `${(grown / 1e6).toFixed(1)} MB more than the first million; ${duration(ms)}`,
    'flat',
    grown < 5e6,
  );
}
