// The built site on a server of our own, in Chromium; and the desktop program to compare it with.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { Player } from './player.mjs';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = process.env.DISCADE_SITE ?? join(ROOT, 'build/web');
export const scratch = mkdtempSync(join(tmpdir(), 'discade-web-'));

const handheld = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 375, height: 667 }, ...handheld },
  'phone on its side': { viewport: { width: 740, height: 340 }, ...handheld },
};

// As plain a host as there is: the site is in a subfolder, and WebAssembly has no type of its own.
const FOLDER = '/some/folder/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const server = createServer(async (request, response) => {
  const path = new URL(request.url, 'http://127.0.0.1').pathname;
  const name = path.slice(FOLDER.length) || 'index.html';
  const body = path.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => null));

  response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain' });
  response.end(body || '');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
export const ADDRESS = `http://127.0.0.1:${server.address().port}${FOLDER}`;

// The first three reach for the network; the others cost a third of the time.
const UNWANTED_FEATURES = [
  'MediaRouter',
  'OptimizationHints',
  'Translate',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--autoplay-policy=document-user-activation-required',
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ],
});

export async function closeSite() {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}

/** Runs `play` in a fresh profile. Any error in a page, or request outside the site, fails it. */
export async function inBrowser(size, play) {
  const context = await browser.newContext(SIZES[size] ?? size);
  const faults = [];

  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on(
    'request',
    (request) => request.url().startsWith(ADDRESS) || faults.push(request.url()),
  );
  try {
    await play(
      (query = '', options = {}) => Player.open(context, ADDRESS + query, options),
      context,
    );
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** What the desktop program prints. */
export function desktop(...flags) {
  const program = process.env.DISCADE ?? join(ROOT, 'build/host/discade');
  return execFileSync(program, ['--headless', ...flags], { cwd: scratch, encoding: 'utf8' });
}
