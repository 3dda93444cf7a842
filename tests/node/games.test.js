import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { MazeAnimator, endless, generate, parse } from 'maze-animator';
import { root } from '../../scripts/run.js';

test('saved JSON opens whole, edits and chambers included', () => {
  const map = generate({ algorithm: 'rooms', seed: '보스 & "co"' });
  map.cells[0] = 0;
  assert.ok(map.chambers.length > 2);
  assert.deepEqual(parse(JSON.stringify(map)), map);
  assert.deepEqual(parse(map.toJSON()), map);
});

test('text reads back, and a fault is a SyntaxError', () => {
  const maze = generate({ seed: 1 });
  const read = parse(maze.toText());
  assert.deepEqual([read.cells, read.exit, read.seed], [maze.cells, maze.exit, undefined]);
  assert.deepEqual(parse(maze.toText().replace(/[SE]/g, '.')).exit, maze.exit);
  assert.throws(() => parse('#.\n#?'), { name: 'SyntaxError', message: /^line 2, column 2/ });
  assert.throws(() => parse('{"cells'), { name: 'SyntaxError', message: /JSON is broken/ });
  assert.throws(() => parse(7), { name: 'TypeError' });
});

test('distances agree with routes', () => {
  const map = generate({ algorithm: 'caves', seed: 1 });
  const { start, exit, cols } = map;
  assert.equal(map.distances()[exit.y * cols + exit.x], map.solve().length - 1);
  assert.equal(map.distances(exit)[start.y * cols + start.x], map.solve().length - 1);
  assert.equal(map.distances()[0], -1);
});

test('endless rows go on across loops and batches, the same for a seed', () => {
  const take = (rows, count) => Array.from({ length: count }, () => rows.next().value);
  const rows = endless({ width: 40 });
  const [first, second] = rows;
  const all = [first, second, ...take(rows, 999)];
  assert.deepEqual(all, take(endless({ width: 40, seed: rows.seed }), 1001));
  const maze = parse(
    [...all.slice(0, 1000), first.map(() => 0)].map((row) => row.join('')).join('\n'),
  );
  assert.ok(maze.distances().every((steps, cell) => steps >= 0 || maze.cells[cell] === 1));
  assert.throws(() => endless({ width: 0 }), RangeError);
});

test('an animator solves a maze or its text, and its options record it again', () => {
  for (const maze of ['S.#\n#.E', parse('S.#\n#.E')]) {
    const animator = new MazeAnimator({ maze });
    const events = [...animator];
    assert.deepEqual(
      events.filter(({ role }) => role === 'path').map(({ cell }) => cell),
      [1, 4],
    );
    assert.deepEqual([...new MazeAnimator(animator.options)], events);
  }
});

test('the terminal minimap can be won', () => {
  const { exit } = generate({ algorithm: 'scatter', cols: 20, rows: 10, seed: 5 });
  const input = 'aw' + 's'.repeat(exit.y) + 'd'.repeat(exit.x);
  const screen = execFileSync('node', ['examples/minimap.js', '5'], {
    cwd: root,
    input,
    encoding: 'utf8',
  });
  assert.ok(screen.startsWith('\x1b[34mP') && screen.includes('\x1b[35mB'));
  assert.match(screen, new RegExp(`in ${exit.x + exit.y} moves; the fewest is ${exit.x + exit.y}`));
});
