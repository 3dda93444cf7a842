// Finds and starts the browser for tests, benchmarks and pictures.

import { findProgram, installSystemPackages } from './setup.js';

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
