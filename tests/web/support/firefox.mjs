// Firefox, through Puppeteer and WebDriver BiDi. chromium.mjs has the same shape.
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { PATIENCE_MS, eventually } from './player.mjs';
import { findProgram, scratch } from './server.mjs';

const downloads = join(scratch, 'downloads');
mkdirSync(downloads);

export const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox'),
  timeout: PATIENCE_MS,
  defaultViewport: null,
  extraPrefsFirefox: {
    'browser.download.alwaysOpenPanel': false,
    'browser.download.dir': downloads,
    'browser.download.folderList': 2,
    'dom.ipc.processPrelaunch.enabled': false,
    'network.dns.disabled': true, // so that it can reach nothing but our server
  },
});

function findButton(name) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll('button:enabled')].find((button) => {
    const label = button.ariaLabel ?? button.textContent;
    return button.checkVisibility() && (name.test?.(label) ?? label.includes(name));
  });
}

// After Puppeteer's own scrollIntoView, Firefox undoes each scrollTo until the next real input.
function scrollToSee(button) {
  const { top, bottom } = button.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) scrollBy(0, Math.round(top - innerHeight / 2));
}

async function openTab(context, { viewport }, onFault) {
  const page = await context.newPage();
  const buttonNamed = (name) =>
    eventually(`the button ${name}`, async () =>
      (await page.evaluateHandle(findButton, name)).asElement(),
    );
  const touches = [];

  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => onFault(error.stack));
  page.on('console', (message) => message.type() === 'error' && onFault(message.text()));
  // Puppeteer's own setViewport also sets an orientation, which the older firefox-esr cannot.
  await page.mainFrame().browsingContext.setViewport({ viewport });
  return {
    page,
    async click(name) {
      const button = await buttonNamed(name);
      await button.evaluate(scrollToSee);
      await button.click();
    },
    prepare: (script) => page.evaluateOnNewDocument(script),
    evaluateUnseen: (expression) => page.evaluate(expression),
    async fingers(points) {
      if (points.length === 0) for (const touch of touches.splice(0)) await touch.end();
      for (const { x, y } of points.slice(touches.length)) {
        touches.push(await page.touchscreen.touchStart(x, y));
      }
    },
    async pick(buttonName, name, content) {
      const button = await buttonNamed(buttonName);
      writeFileSync(join(scratch, name), content);
      const input = await button.evaluateHandle((element) => element.nextElementSibling);
      await input.uploadFile(join(scratch, name));
    },
    async downloadOf(act) {
      await act();
      const name = await eventually('a download', () => {
        const [only, ...parts] = readdirSync(downloads);
        const isWhole = only && parts.length === 0 && !only.endsWith('.part');
        return isWhole && statSync(join(downloads, only)).size > 0 && only;
      });
      const bytes = readFileSync(join(downloads, name));
      rmSync(join(downloads, name));
      return { name, bytes };
    },
    bringToFront: () => page.bringToFront(),
  };
}

export async function openProfile(size, onFault) {
  const context = await browser.createBrowserContext();
  return { context, openTab: () => openTab(context, size, onFault) };
}
