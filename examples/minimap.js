// A text RPG's minimap. Run it with `node examples/minimap.js [seed]`.

import { emitKeypressEvents } from 'node:readline';
import { generate } from 'maze-animator';

const map = generate({ algorithm: 'scatter', cols: 20, rows: 10, seed: process.argv[2] });
const player = { ...map.start };
const MOVES = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
const LETTER_KEYS = { w: 'up', a: 'left', s: 'down', d: 'right' };
let moves = 0;

const isAt = (place, x, y) => place.x === x && place.y === y;
const isFloor = (x, y) => x >= 0 && x < map.cols && map.cells[y * map.cols + x] === 0;

function symbol(x, y) {
  if (isAt(player, x, y)) return '\x1b[34mP\x1b[0m';
  if (isAt(map.exit, x, y)) return '\x1b[35mB\x1b[0m';
  return isFloor(x, y) ? '.' : 'X';
}

function draw() {
  console.clear();
  for (let y = 0; y < map.rows; y++) {
    console.log(Array.from({ length: map.cols }, (_, x) => symbol(x, y)).join(' '));
  }
  console.log(`Arrows or WASD move, Q quits. Seed ${map.seed}.`);
}

emitKeypressEvents(process.stdin);
process.stdin.setRawMode?.(true);
process.stdin.on('keypress', (_, { name, ctrl }) => {
  if (name === 'q' || (ctrl && name === 'c')) process.exit();
  const move = MOVES[LETTER_KEYS[name] ?? name];
  if (!move || !isFloor(player.x + move[0], player.y + move[1])) return;
  player.x += move[0];
  player.y += move[1];
  moves++;
  draw();
  if (isAt(map.exit, player.x, player.y)) {
    console.log(`You reached the boss in ${moves} moves; the fewest is ${map.solve().length - 1}.`);
    process.exit();
  }
});
draw();
