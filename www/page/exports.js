// dist/page-export.js: the page loads it on first use, and finds it on `window`.

import { strToU8, zipSync } from 'fflate';
import { toGIF, toPDF, toPNG, toSVG, toTiled } from '../export.js';

/** @import { Maze } from '../types/index.js' */
/** @import { TiledOptions } from '../types/export.js' */

/**
 * A map and its tileset in one file, since browsers block a second download.
 * @param {Maze} maze
 * @param {TiledOptions} options
 */
function toTiledZip(maze, options) {
  const { map, tileset } = toTiled(maze, options);
  return zipSync({ 'maze.tmj': strToU8(JSON.stringify(map)), [map.tilesets[0].image]: tileset });
}

export const exporters = { toGIF, toPDF, toPNG, toSVG, toTiledZip };

Object.assign(window, { mazeExporters: exporters });
