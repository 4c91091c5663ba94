// The built site, on a server of our own.
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = process.env.DISCADE_SITE ?? join(ROOT, 'build/web');
export const scratch = mkdtempSync(join(tmpdir(), 'discade-web-'));

// As plain a host as there is: the site is in a subfolder, and WebAssembly has no type of its own.
const FOLDER = '/some/folder/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A test may set a file's name to a promise. Only half of that file is sent until it resolves. */
export const stalls = new Map();

export const server = createServer(async (request, response) => {
  const path = new URL(request.url, 'http://127.0.0.1').pathname;
  const name = path.slice(FOLDER.length) || 'index.html';
  const body = path.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => null));
  if (!body) return response.writeHead(404).end();

  const type = TYPES[extname(name)] ?? 'text/plain';
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length });
  response.write(body.subarray(0, body.length >> 1));
  await stalls.get(name);
  response.end(body.subarray(body.length >> 1));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
export const ADDRESS = `http://127.0.0.1:${server.address().port}${FOLDER}`;

export function findProgram(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}
