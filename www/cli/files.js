// Reads and writes, without ever leaving half a file or replacing an input.

import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';

/** @type {import('node:fs').Stats[]} */
const inputs = [];

/** @param {string} path A file, or `-` for standard input. */
export function readInput(path) {
  inputs.push(path === '-' ? fstatSync(0) : statSync(path));
  return path === '-' ? text(process.stdin) : readFile(path, 'utf8');
}

/**
 * Fails now for a file that could not be written after a long job.
 * @param {string} path
 */
export function checkOutput(path) {
  accessSync(dirname(path), constants.W_OK);
  const there = statSync(path, { throwIfNoEntry: false });
  if (there?.isDirectory()) throw new Error(`${path} is a folder`);
  if (inputs.some(({ dev, ino }) => dev === there?.dev && ino === there.ino)) {
    throw new Error(`${path} is an input; choose another name for --out`);
  }
}

/** @param {[path: string, content: string | Uint8Array][]} files */
export function writeOutputs(files) {
  for (const [path] of files) checkOutput(path);
  const targets = files.map(([path]) => (existsSync(path) ? realpathSync(path) : path));
  const drafts = targets.map((target) => `${target}.${process.pid}.tmp`);
  try {
    files.forEach(([, content], index) => writeFileSync(drafts[index], content));
    drafts.forEach((draft, index) => renameSync(draft, targets[index]));
  } finally {
    for (const draft of drafts) rmSync(draft, { force: true });
  }
}
