import { basename } from 'node:path';
import { toGIF, toPDF, toPNG, toSVG, toTiled } from '../export.js';
import { MazeAnimator } from '../index.js';
import { kebabCase } from '../spelling.js';

/** @import { Maze } from '../types/index.js' */
/** @import { Options } from './flags.js' */

/**
 * @typedef {object} Job
 * @property {Maze[]} mazes One, but for a booklet.
 * @property {boolean} isGiven Whether it was read from a file.
 * @property {Options} options
 * @property {string} path
 */

const PICTURE = ['route', 'solver', 'style', 'theme', 'scale'];

/**
 * By extension: the flags that it takes, and the files that it makes.
 * @type {Record<string, { takes: string[], write(job: Job): [string, string | Uint8Array][] }>}
 */
export const FORMATS = {
  '.txt': {
    takes: ['route', 'solver'],
    write: ({ mazes, options, path }) => [[path, `${mazes[0].toText(options)}\n`]],
  },
  '.json': {
    takes: [],
    write: ({ mazes, path }) => [[path, `${JSON.stringify(mazes[0], null, 2)}\n`]],
  },
  '.svg': {
    takes: PICTURE,
    write: ({ mazes, options, path }) => [[path, toSVG(mazes[0], options)]],
  },
  '.png': {
    takes: PICTURE,
    write: ({ mazes, options, path }) => [[path, toPNG(mazes[0], options)]],
  },
  '.pdf': {
    takes: ['count', 'perPage', 'paper', 'title', 'answers', 'style', 'theme'],
    write: ({ mazes, options, path }) => [[path, toPDF(mazes, options)]],
  },
  '.gif': {
    takes: ['explain', 'flood', 'solver', 'speed', 'theme', 'scale'],
    write({ mazes: [maze], isGiven, options: { explain, flood, solver, ...look }, path }) {
      const animator = new MazeAnimator({
        ...(isGiven ? { maze } : maze.options),
        explain,
        flood,
        solver,
      });
      return [[path, toGIF(animator, look)]];
    },
  },
  '.tmj': {
    takes: ['tileSize', 'theme'],
    write({ mazes, options, path }) {
      const imagePath = path.replace(/\.tmj$/i, '-tiles.png');
      const { map, tileset } = toTiled(mazes[0], { ...options, image: basename(imagePath) });
      return [
        [path, `${JSON.stringify(map)}\n`],
        [imagePath, tileset],
      ];
    },
  },
};

/**
 * @param {string} extension
 * @param {Options} options
 */
export function formatFor(extension, options) {
  const all = Object.keys(FORMATS);
  if (!all.includes(extension))
    throw new Error(`--out must end in one of ${all.join(' ')}; got "${extension}"`);
  const stray = Object.keys(options).find((name) => !FORMATS[extension].takes.includes(name));
  if (!stray) return FORMATS[extension];
  const others = all.filter((other) => FORMATS[other].takes.includes(stray));
  throw new Error(
    `--${kebabCase(stray)} needs --out with a file that ends in ${others.join(' or ')}`,
  );
}
