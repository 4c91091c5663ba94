import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { fire, startBattle } from './support/plays.mjs';
import { ROOT, SITE, SIZES, inBrowser } from './support/site.mjs';

const BOARDS = { desktop: /^All in one/, f407: /^F407/, f429: /^F429/, h7b3: /^H7B3/ };

test('the whole site is under 1 MB', () => {
  const sizes = readdirSync(SITE, { recursive: true })
    .map((name) => statSync(join(SITE, name)))
    .map((facts) => (facts.isFile() ? facts.size : 0));
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 1_000_000, `${total} bytes`);
});

test('the firmware images come out byte for byte, or not at all', () =>
  inBrowser('desktop', async (open, context) => {
    const player = await open();
    assert.match(await player.page.locator('#firmware').innerText(), /may erase the board's saves/);
    for (const board of ['f407', 'f429', 'h7b3']) {
      const { name, bytes } = await player.downloadOf(() => player.click(`discade-${board}.bin`));
      assert.equal(name, `discade-${board}.bin`);
      assert.ok(bytes.equals(readFileSync(join(ROOT, 'build', board, 'discade.bin'))), board);
    }

    // As if the site had been replaced since the page was loaded.
    const steps = gunzipSync(readFileSync(join(SITE, 'firmware.pack')));
    steps[12] ^= 1;
    await context.route('**/firmware.pack', (route) => route.fulfill({ body: gzipSync(steps) }));
    await player.click('discade-f407.bin');
    await player.awaitNotice(/Reload the page.*checksum/);
  }));

function measureParts() {
  const shown = ['screen', 'stick', 'a', 'b', 'menu']
    .map((id) => ({ id, ...document.getElementById(id).getBoundingClientRect().toJSON() }))
    .filter((part) => part.width > 0);
  return { parts: shown, pageWidth: document.documentElement.scrollWidth };
}

test('every board fits every window, with controls that are apart and fit a finger', () =>
  inBrowser('phone', async (open) => {
    const player = await open();
    const others = [
      [320, 568],
      [375, 553],
      [568, 320],
      [768, 1024],
      [1024, 768],
      [1920, 1080],
    ];
    const windows = [
      ...Object.values(SIZES).map((size) => size.viewport),
      ...others.map(([width, height]) => ({ width, height })),
    ];

    for (const [id, name] of Object.entries(BOARDS)) {
      await player.click(name);
      for (const viewport of windows) {
        await player.page.setViewportSize(viewport);
        const { parts, pageWidth } = await player.page.evaluate(measureParts);
        const where = `${id} at ${viewport.width}x${viewport.height}`;

        assert.equal(pageWidth, viewport.width, where);
        assert.equal(parts.length, id === 'desktop' || id === 'f407' ? 5 : 2, where);
        assert.ok(
          Math.abs(parts[0].width / parts[0].height - (id[0] === 'f' ? 320 / 240 : 480 / 272)) <
            0.01,
        );
        for (const part of parts) {
          const seen =
            part.left >= 0 &&
            part.top >= 0 &&
            part.right <= viewport.width &&
            part.bottom <= viewport.height;
          assert.ok(seen, `${where}: ${part.id} is out of view`);
          assert.ok(Math.min(part.width, part.height) >= 44, `${where}: ${part.id} is small`);
          const touched = parts.filter(
            (other) =>
              other.left < part.right &&
              part.left < other.right &&
              other.top < part.bottom &&
              part.top < other.bottom,
          );
          assert.deepEqual(touched, [part], where);
        }
      }
    }
  }));

test('a game goes on after a change of board, and the board after a reload', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await startBattle(player);
    await fire(player, 'B7', 1);
    await player.click(BOARDS.f429);
    await player.reload();
    assert.match(await player.page.locator('[aria-pressed=true]').innerText(), /F429/);
    await player.choose('Continue');
    await player.expect(/^Shot 2:/);
  }));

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

test('a screen reader hears the new words and the focus, and can press the controls', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const { page } = player;
    assert.match(await page.getByRole('log').ariaSnapshot(), /Discade[^]*Asteroids[^]*Battleship/);

    await player.press('right');
    assert.equal(await page.locator('#focus[aria-live]').textContent(), 'Battleship, selected');

    await page.getByRole('button', { name: 'Asteroids' }).dispatchEvent('click');
    await player.choose('Endless');
    await page.evaluate(() => {
      window.heard = [];
      const hear = ({ addedNodes }) =>
        window.heard.push(...[...addedNodes].map((node) => node.textContent));
      new MutationObserver((changes) => changes.forEach(hear)).observe(
        document.querySelector('#words'),
        { childList: true },
      );
    });
    await page.getByRole('button', { name: 'Menu' }).dispatchEvent('click');
    await player.expect(/^Paused$/);
    await player.wait(30);
    const heard = await page.evaluate(() => window.heard);
    assert.deepEqual(
      heard.filter((words) => /Paused|Score/.test(words)),
      ['Paused'],
    );
  }));
