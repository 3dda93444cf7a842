// A project outside the checkout, with the packed tarball installed.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../scripts/run.js';

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-animator-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  return { folder, write, run };
}

export function consumer(...dependencies) {
  const project = scratch();
  project.write('package.json', '{ "private": true, "type": "module" }');
  // Packing a copy with no scripts keeps npm from rebuilding dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  project.write('copy/package.json', JSON.stringify({ ...manifest, scripts: {} }));
  cpSync(join(root, 'dist'), join(project.folder, 'copy/dist'), { recursive: true });
  const tarball = project.run('npm', 'pack', './copy', '--silent').trim();
  project.run('npm', 'install', '--no-audit', '--prefer-offline', `./${tarball}`, ...dependencies);
  return { ...project, tarball };
}
