// Chromium, through Playwright. firefox.mjs has the same shape.
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { PATIENCE_MS } from './player.mjs';
import { ADDRESS, findProgram } from './server.mjs';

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

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--autoplay-policy=document-user-activation-required',
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ],
});

/** Headless Chromium never hides a tab, so the page is told what a browser would tell it. */
export function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

async function openTab(context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const click = (name) => page.getByRole('button', { name }).click();

  return {
    page,
    devtools,
    click,
    prepare: (script) => page.addInitScript(script),
    // Playwright's own look-ups count as a gesture, which would hide a fault of the sound.
    evaluateUnseen: (expression) =>
      devtools.send('Runtime.evaluate', { expression, awaitPromise: true }),
    fingers(points) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      const type = points.length > 0 ? 'touchStart' : 'touchEnd';
      return devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    },
    async pick(buttonName, name, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(buttonName)]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
    },
    async downloadOf(act) {
      const [download] = await Promise.all([page.waitForEvent('download'), act()]);
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    },
    async bringToFront() {
      for (const each of context.pages()) await each.evaluate(setHidden, each !== page);
    },
  };
}

export async function openProfile(size, onFault) {
  const context = await browser.newContext(size);

  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => onFault(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && onFault(message.text()));
  context.on('request', (request) => request.url().startsWith(ADDRESS) || onFault(request.url()));
  return { context, openTab: () => openTab(context) };
}
