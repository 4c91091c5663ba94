// The site in a browser, and the desktop program to compare it with.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from './player.mjs';
import { ADDRESS, ROOT, SITE, scratch, server } from './server.mjs';

export { ROOT, SITE, scratch };
export const DESKTOP = process.env.DISCADE ?? join(ROOT, 'build/host/discade');
export const BROWSER = process.env.DISCADE_BROWSER ?? 'chromium';

const { browser, openProfile } = await import(`./${BROWSER}.mjs`);

const handheld = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 375, height: 667 }, ...handheld },
  'phone on its side': { viewport: { width: 740, height: 340 }, ...handheld },
};

export async function closeSite() {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}

/** Runs `play` in a fresh profile. Any error in a page, or request outside the site, fails it. */
export async function inBrowser(sizeOrName, play) {
  const size = SIZES[sizeOrName] ?? sizeOrName;
  const faults = [];
  const { context, openTab } = await openProfile(size, (fault) => faults.push(fault));
  const open = async (query = '', options = {}) =>
    Player.open(await openTab(), ADDRESS + query, { hasFingers: size.hasTouch, ...options });

  try {
    await play(open, context);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** What the desktop program prints. */
export function desktop(...flags) {
  return execFileSync(DESKTOP, ['--headless', ...flags], { cwd: scratch, encoding: 'utf8' });
}
