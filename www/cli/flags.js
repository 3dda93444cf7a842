import { parseArgs } from 'node:util';
import { generateOptions } from '../../pkg/catalog.js';
import { camelCase, kebabCase } from '../spelling.js';

/** @typedef {Record<string, any>} Options */

const SWITCHES = [
  'help',
  'border',
  'route',
  'explain',
  'flood',
  'no-route',
  'no-answers',
  'no-keep-route',
];
const OUTPUT_FLAGS = [
  'out',
  'count',
  'solver',
  'style',
  'theme',
  'scale',
  'speed',
  'title',
  'paper',
  'per-page',
  'tile-size',
];

/**
 * Splits the flags into those of the maze and those of its output. The wasm checks their values.
 * @param {string[]} args
 */
export function readFlags(args) {
  /** @type {NonNullable<import('node:util').ParseArgsConfig['options']>} */
  const known = {};
  for (const name of [...generateOptions.map(kebabCase), ...OUTPUT_FLAGS])
    known[name] = { type: 'string' };
  for (const name of SWITCHES) known[name] = { type: 'boolean' };
  known.help.short = 'h';
  known.out.short = 'o';

  const { tokens } = parseArgs({ args, options: known, strict: false, tokens: true });
  const unknown = tokens.find(
    (token) => token.kind === 'option' && !Object.hasOwn(known, token.name),
  );
  if (unknown?.kind === 'option')
    throw new Error(`unknown option ${unknown.rawName}; --help lists the options`);
  const { values, positionals } = parseArgs({ args, options: known, allowPositionals: true });

  /** @type {{ making: Options, output: Options }} */
  const { making, output } = { making: {}, output: {} };
  for (const [flag, value] of Object.entries(values)) {
    const name = camelCase(flag.replace(/^no-/, ''));
    (generateOptions.includes(name) ? making : output)[name] = flag.startsWith('no-')
      ? false
      : value;
  }
  return { making, output, positionals };
}
