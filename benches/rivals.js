// The fastest npm rival for each job. Each check counts the passages of a spanning tree.

import { cpSync, writeFileSync } from 'node:fs';
import sbj from '@sbj42/maze-generator';
import * as algernon from 'algernon-js';
import ROT from 'rot-js';

// This package is ES modules that do not say so, so Node imports a copy that does.
const copy = new URL('node_modules/.cache/wizardbear/', import.meta.url);
cpSync(new URL('node_modules/@thewizardbear/maze_generator/', import.meta.url), copy, {
  recursive: true,
});
writeFileSync(new URL('package.json', copy), '{ "type": "module" }');
const wizardbear = await import(new URL('mod.js', copy));

function isTree(width, height, passagesOf) {
  let passages = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) passages += passagesOf(x, y);
  return passages === width * height - 1;
}

const fromSbj = (plugin) => (width, height) => ({
  name: '@sbj42',
  run: () => sbj.generate(width, height, { generator: `@sbj42/maze-generator-${plugin}` }),
  check: (maze) =>
    isTree(width, height, (x, y) => maze.cell(x, y).east() + maze.cell(x, y).south()),
});

const fromWizardbear = (algorithm) => (width, height) => ({
  name: 'wizardbear',
  run() {
    const maze = new wizardbear.Maze({ width, height, algorithm });
    // Its generate() stops after a million steps.
    while (maze.step());
    return maze.algorithm.walls;
  },
  check: (walls) =>
    isTree(
      width,
      height,
      (x, y) => (x + 1 < width && !walls[y][x].E) + (y + 1 < height && !walls[y][x].S),
    ),
});

/** Runs a rot-js map into a cell array, as its users must. */
export function rotCells(cols, rows, create) {
  const cells = new Uint8Array(cols * rows);
  create((x, y, value) => (cells[y * cols + x] = value));
  return cells;
}

export const countFloor = (cells) => cells.reduce((floor, cell) => floor + (cell === 0), 0);

const fromRot = (Map) => (width, height) => ({
  name: 'rot-js',
  run() {
    const [cols, rows] = [2 * width + 1, 2 * height + 1];
    return rotCells(cols, rows, (paint) => new Map(cols, rows).create(paint));
  },
  // Its mazes are not always perfect, so only their rough amount of floor is checked.
  check: (cells) => countFloor(cells) >= 1.9 * width * height - 1,
});

const [EAST_WALL, SOUTH_WALL] = [0b0010, 0b0100];

const fromAlgernon = (width, height) => ({
  name: 'algernon-js',
  run: () => algernon.generateGrowingTreeRaw(height, width),
  check: (raw) =>
    isTree(width, height, (x, y) => !(raw[y][x] & EAST_WALL) + !(raw[y][x] & SOUTH_WALL)),
});

/** By algorithm: its rival, and the most rooms that the rival makes within 20 seconds. */
export const generators = {
  dfs: [fromSbj('backtrack')],
  prim: [fromSbj('prim')],
  kruskal: [fromWizardbear('kruskal')],
  'binary-tree': [fromWizardbear('binary tree')],
  sidewinder: [fromWizardbear('sidewinder')],
  'recursive-division': [fromRot(ROT.Map.DividedMaze), 100_000],
  eller: [fromRot(ROT.Map.EllerMaze)],
  wilson: [fromWizardbear('wilson'), 20_000],
  'aldous-broder': [fromWizardbear('aldous broder')],
  'hunt-and-kill': [fromWizardbear('hunt and kill')],
  'growing-tree': [fromAlgernon],
};

/** A maze of ours as algernon-js holds one: for each room, bits for north, south, east and west. */
export function toAlgernon({ cols, rows, cells }) {
  const wall = (x, y) => (x < 0 || y < 0 || x >= cols || y >= rows ? 1 : cells[y * cols + x]);
  const room = (x, y) =>
    (wall(x, y - 1) << 3) | (wall(x, y + 1) << 2) | (wall(x + 1, y) << 1) | wall(x - 1, y);
  return Array.from({ length: (rows + 1) / 2 }, (_, y) =>
    Array.from({ length: (cols + 1) / 2 }, (_, x) => room(2 * x, 2 * y)),
  );
}
