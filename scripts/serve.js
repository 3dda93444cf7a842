// A static server on localhost.

import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * Serves a folder on `port`, or on any free port if that one is taken.
 * @param {string} folder
 */
export async function serve(folder, port = 0) {
  const { default: sirv } = await import('sirv');
  const server = createServer(sirv(folder, { dev: true }));
  const listen = (/** @type {number} */ at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}/` };
}
