// A plain host on this computer. It serves the site from a subfolder, and sends no special header.
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const FOLDER = '/games/one/';
const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.wasm', 'application/wasm'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/** @returns {Map<string, Buffer>} */
export function readSite(folder = join(ROOT, 'build-web/site')) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(extname);
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

export class Host {
  /** A test may change these, as an update would. */
  files = readSite();
  /** @type {string[]} the names that have been asked for */
  asked = [];
  /** While this is set, every connection is broken. */
  isDown = false;
  /** @type {Record<string, string>} sent with every file */
  headers = {};
  url = '';
  #server = createServer((request, response) => {
    if (this.isDown) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? '', this.url);
    const name = pathname.replace(FOLDER, '') || 'index.html';
    const file = this.files.get(name);
    this.asked.push(name);
    const type = TYPES.get(extname(name)) ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'Content-Type': type, ...this.headers }).end(file);
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
