import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MazeAnimator, generate } from 'maze-animator';

const golden = readFileSync(new URL('../fixtures/golden.txt', import.meta.url), 'utf8');

function hash({ cols, start, exit, cells }) {
  const words = [cols, start.y * cols + start.x, exit.y * cols + exit.x, ...cells];
  const fnv = words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193), 0x811c9dc5);
  return (fnv >>> 0).toString(16).padStart(8, '0');
}

test('every seed gives in wasm the maze that it gives natively', () => {
  for (const [expected, query] of golden
    .trim()
    .split('\n')
    .map((line) => line.split(' '))) {
    const options = Object.fromEntries(new URLSearchParams(query));
    assert.equal(hash(generate(options)), expected, query);
    assert.equal(hash(new MazeAnimator(options).maze), expected, `animated ${query}`);
  }
});
