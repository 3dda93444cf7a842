import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MazeAnimator, algorithms, generate, roles } from 'maze-animator';

test('the default maze has 51×31 cells and says which seed it drew', () => {
  const maze = generate();
  assert.deepEqual([maze.cols, maze.rows, maze.start], [51, 31, { x: 0, y: 0 }]);
  assert.equal(maze.cells.filter((cell) => cell === 0).length, 831);
  assert.deepEqual(generate({ seed: maze.seed }), maze);
  assert.deepEqual(generate(maze.options), maze);
});

test('a seed is the same as a number, a BigInt and text', () => {
  assert.deepEqual(generate({ seed: '42' }), generate({ seed: 42 }));
  assert.deepEqual(generate({ seed: 42n }), generate({ seed: 42 }));
  assert.deepEqual(generate({ seed: '미로'.normalize('NFD') }), generate({ seed: '미로' }));
});

test('a route runs from the start to the exit, and iterates as points', () => {
  const maze = generate({ algorithm: 'prim', seed: 1 });
  const route = maze.solve();
  const points = [...route];
  assert.deepEqual(
    [points[0], points.at(-1), points.length],
    [maze.start, maze.exit, route.length],
  );
  assert.deepEqual(
    route.cells,
    Uint32Array.from(points, ({ x, y }) => y * 51 + x),
  );
});

test('solve() sees edited cells, and the exit does not', () => {
  const { exit } = generate({ seed: 3 });
  const maze = generate({ seed: 3 });
  maze.cells.fill(0);
  assert.deepEqual(maze.exit, exit);
  assert.equal(maze.solve().length, exit.x + exit.y + 1);
  maze.cells[1] = maze.cells[51] = 1;
  assert.equal(maze.solve(), null);
});

test('arrays stay whole after wasm memory grows', () => {
  const maze = generate({ seed: 1 });
  const events = new MazeAnimator({ seed: 1 }).advance(5);
  generate({ width: 2000, height: 2000 });
  assert.deepEqual(maze.cells, generate({ seed: 1 }).cells);
  assert.equal(events.length, 18);
});

test('a maze works behind a proxy, as in a reactive framework', () => {
  const maze = generate({ seed: 1 });
  assert.equal(new Proxy(maze, {}).solve().length, maze.solve().length);
});

test('iterating and advancing yield the same events', () => {
  for (const { name } of algorithms) {
    const animator = new MazeAnimator({ algorithm: name });
    const events = [...animator];
    assert.equal(animator.step, animator.steps);
    const again = new MazeAnimator(animator.options);
    const words = [];
    while (again.step < again.steps) words.push(...again.advance(100));
    const packed = ({ x, y, role, value }) => [
      y * 51 + x,
      roles.findIndex(({ name }) => name === role) + value * 256,
    ];
    assert.deepEqual(words, events.flatMap(packed), name);
  }
});

test("events have the original's colours", () => {
  const colors = new Set(Array.from(new MazeAnimator(), ({ role, color }) => `${role} ${color}`));
  assert.deepEqual([...colors], ['floor white', 'start lime', 'exit blue', 'path red']);
});

test('iterating, advancing and seeking share one cursor', () => {
  const animator = new MazeAnimator({ seed: 1 });
  const all = animator.advance(Infinity);
  animator.seek(0);
  const [, passage] = animator;
  assert.deepEqual([passage.cell, animator.step], [all[2], 1]);
  assert.deepEqual(animator.advance(1), all.slice(4, 6));
  assert.equal(animator.next().value.cell, all[6]);
});

test('a freed animator says so', () => {
  const animator = new MazeAnimator();
  animator.next();
  animator[Symbol.dispose]();
  animator.free();
  assert.throws(() => animator.next(), { name: 'TypeError', message: /freed/ });
  assert.throws(() => animator.steps, { name: 'TypeError', message: /freed/ });
});

test('a bad option gets the right error, and the next call works', () => {
  for (const [options, name, message] of [
    [{ width: 0 }, 'RangeError', /^width must be a whole number from 1 to 1,048,576; got 0$/],
    [{ width: 1.5 }, 'RangeError', /got 1.5$/],
    [{ width: 2 ** 32 + 5 }, 'RangeError', /got 4294967301$/],
    [{ height: null }, 'TypeError', /^height .* got null$/],
    [{ seed: 0.5 }, 'RangeError', /^seed must be a whole number/],
    [{ algorithm: 'DFS' }, 'RangeError', /one of dfs, prim.*got "DFS"/],
    [{ algoritm: 'dfs' }, 'TypeError', /"algoritm" \(did you mean algorithm\?\)/],
    ['prim', 'TypeError', /options must be a plain object; got "prim"/],
    [new Map([['width', 3]]), 'TypeError', /plain object/],
  ]) {
    assert.throws(() => generate(options), { name, message });
    assert.equal(generate({ width: 3 }).cols, 5);
  }
});
