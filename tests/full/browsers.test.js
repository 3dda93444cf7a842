// Smoke tests in Firefox and WebKit. A page checks itself, and posts what it saw to the test.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { generate } from 'maze-animator';
import sirv from 'sirv';
import { root } from '../../scripts/run.js';
import { scratch } from '../consumer.js';

async function inspect() {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
    return find();
  };
  async function redCells(scope) {
    await until(() => scope.querySelector('[aria-label=Replay]'));
    const canvas = scope.querySelector('canvas');
    const { data, width, height } = canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height);
    const middle = (cell) =>
      4 *
      (Math.floor(((Math.floor(cell / 51) + 0.5) * height) / 31) * width +
        Math.floor((((cell % 51) + 0.5) * width) / 51));
    return Array.from({ length: 51 * 31 }, (_, cell) => middle(cell)).filter(
      (at) => data[at] === 255 && data[at + 1] === 0,
    ).length;
  }
  const embed = await redCells(document.querySelector('maze-animator').shadowRoot);
  const page = document.querySelector('iframe').contentDocument;
  const first = await redCells(page);
  page.querySelector('[data-algorithm=caves]').click();
  await until(
    () => page.location.hash.includes('caves') && page.querySelector('[aria-label=Pause]'),
  );
  return [embed, first];
}

const HARNESS = `<!doctype html><div style="width: 310px"><script src="/dist/maze-animator.js" data-seed="1" data-speed="10"></script></div>
  <iframe src="/site/#algorithm=prim&seed=1&speed=4" width="900" height="600"></iframe>
  <script>onload = () => (${inspect})().catch(String).then((seen) => fetch('/seen', { method: 'POST', body: JSON.stringify(seen) }))</script>`;

/** `open` starts a browser on a URL, through `start`, which makes sure that it is stopped. */
async function smoke(context, open) {
  const files = sirv(root, { dev: true });
  const server = createServer(async (request, response) => {
    if (request.url === '/seen') server.emit('seen', JSON.parse(await text(request)));
    files(request, response, () => response.setHeader('content-type', 'text/html').end(HARNESS));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  const start = (command, ...args) => {
    const child = spawn(command, args, { detached: true, stdio: 'ignore' });
    context.after(() => process.kill(-child.pid, 'SIGKILL'));
  };
  const [[seen]] = await Promise.all([
    once(server, 'seen'),
    open(`http://127.0.0.1:${server.address().port}/harness`, start),
  ]);
  assert.deepEqual(
    seen,
    ['dfs', 'prim'].map((algorithm) => generate({ algorithm, seed: 1 }).solve().length - 2),
  );
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test('the page and the embed run in Firefox', { timeout: 90_000 }, (context) =>
  smoke(context, (url, start) =>
    start('firefox-esr', '--headless', '--profile', scratch().folder, url),
  ),
);

test('the page and the embed run in WebKit', { timeout: 90_000 }, (context) =>
  smoke(context, async (url, start) => {
    const port = await freePort();
    start('xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`);
    const send = async (path, body) =>
      (
        await (
          await fetch(`http://127.0.0.1:${port}${path}`, {
            method: body ? 'POST' : 'GET',
            body: JSON.stringify(body),
          })
        ).json()
      ).value;
    while (!(await send('/status').catch(() => false)))
      await wait(200, null, { signal: context.signal });
    const session = await send('/session', { capabilities: {} });
    assert.ok(session.sessionId, session.message);
    await send(`/session/${session.sessionId}/url`, { url });
  }),
);
