import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unpack } from '../../ports/web/site/js/lzma.js';
import { fire, startAsteroids, startBattle } from './support/plays.mjs';
import { stalls } from './support/server.mjs';
import { SITE, inBrowser } from './support/site.mjs';

test('the whole site is under 1 MB', () => {
  const sizes = readdirSync(SITE, { recursive: true })
    .map((name) => statSync(join(SITE, name)))
    .map((facts) => (facts.isFile() ? facts.size : 0));
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 1_000_000, `${total} bytes`);
});

test("a module that is cut short, or a host's own page in its place, is refused", () => {
  const packed = readFileSync(join(SITE, 'discade.wasm.pack'));
  assert.throws(() => unpack(packed.subarray(0, -1000)), /cut short/);
  assert.throws(() => unpack(readFileSync(join(SITE, 'index.html'))), /another file/);
});

test('a slow load shows its progress, and a page opened from a folder says why it cannot start', () =>
  inBrowser('desktop', async (open, context) => {
    let finish;
    stalls.set('discade.wasm.pack', new Promise((resolve) => (finish = resolve)));
    const [page, opening] = [context.waitForEvent('page'), open()];
    try {
      const loading = (await page).locator('#loading');
      await loading.locator('progress[value^="0.5"], progress[value^="0.49"]').waitFor();
      assert.match(await loading.innerText(), /^Loading… \d+ KB of \d+ KB$/);
    } finally {
      finish();
    }
    await (await opening).expect(/^Settings$/);

    const unserved = await context.browser().newPage();
    await unserved.goto(pathToFileURL(join(SITE, 'index.html')).href);
    await unserved.getByText(/needs a web server/).waitFor();
    await unserved.close();
  }));

test('a game goes on after a change of board, and the board after a reload', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await startBattle(player);
    await fire(player, 'B7', 1);
    await player.click(/^F429/);
    await player.reload();
    assert.match(await player.page.locator('[aria-pressed=true]').innerText(), /F429/);
    await player.choose('Continue');
    await player.expect(/^Shot 2:/);
  }));

const WAYS_OUT = {
  'a change of board': (player) => player.click(/^F407/),
  'a reload': (player) => player.reload(),
  'closing the tab': async (player, open) => {
    const closed = player.page.waitForEvent('close');
    await player.page.close({ runBeforeUnload: true });
    await closed;
    return open();
  },
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`a top score in the middle of its run survives ${way}`, () =>
    inBrowser('desktop', async (open) => {
      const first = await open('?seed=1');
      await startAsteroids(first);
      await first.hold('left', 'a');
      await first.expect(/^Score [1-9]/);
      const [, score] = /^Score (\d+)$/m.exec(await first.words());
      await first.release('left', 'a');

      const player = (await leave(first, open)) ?? first;
      await player.choose('Asteroids');
      await player.choose('High scores');
      await player.expect(new RegExp(`^${score}$`));
    }));
}

test('a wrong address is explained, as text, and the console starts all the same', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const causes = {
      '?game=<b>x</b>': /no game "<b>x<\/b>"/,
      '?board=f103': /no such board/,
      '?seed=-1': /seed/,
    };
    for (const [query, cause] of Object.entries(causes)) {
      await player.reload(query);
      assert.match(await player.notices(), cause);
      await player.expect(/^Settings$/);
    }
  }));
