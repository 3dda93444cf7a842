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
  if (path !== '-' && !existsSync(path)) throw new Error(`there is no file ${path}`);
  inputs.push(path === '-' ? fstatSync(0) : statSync(path));
  return path === '-' ? text(process.stdin) : readFile(path, 'utf8');
}

/**
 * Fails now for a file that could not be written after a long job.
 * @param {string} path
 */
export function checkOutput(path) {
  if (!existsSync(dirname(path))) throw new Error(`there is no folder ${dirname(path)}`);
  accessSync(dirname(path), constants.W_OK);
  const there = statSync(path, { throwIfNoEntry: false });
  if (there && !there.isFile()) throw new Error(`${path} exists and is not a plain file`);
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
    files.forEach(([path, content], index) => {
      writeFileSync(drafts[index], content, {
        mode: statSync(path, { throwIfNoEntry: false })?.mode,
      });
    });
    drafts.forEach((draft, index) => renameSync(draft, targets[index]));
  } finally {
    for (const draft of drafts) rmSync(draft, { force: true });
  }
}
