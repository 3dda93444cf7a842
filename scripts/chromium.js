// Finds and starts the browser for tests, benchmarks and pictures.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installSystemPackages } from './setup.js';

/** @param {string[]} names */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const find = () =>
    process.env.CHROMIUM ?? findProgram(['chromium', 'google-chrome', 'chromium-browser']);
  if (!find()) installSystemPackages(['chromium'], 'Or set CHROMIUM to the path of a Chrome.');
  return find();
}

export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: findChromium() });
}
