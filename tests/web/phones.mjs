import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from './support/player.mjs';
import { blockStorage, startAsteroids, startBattle } from './support/plays.mjs';
import { inBrowser } from './support/site.mjs';

const WINDOWS = [
  [320, 568],
  [375, 553],
  [390, 844],
  [568, 320],
  [740, 340],
  [844, 390],
  [960, 539],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];
const FINGER = 44;
// Beside a screen that is as wide as it can be: a stick, buttons, or only the menu's button.
const CONTROLS_WIDTH = { stick: 172, touch: 68 };

function measure() {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .map((each) => ({
        name: each.id || each.textContent,
        ...each.getBoundingClientRect().toJSON(),
      }))
      .filter((box) => box.width > 0);
  const canvas = document.querySelector('#screen canvas');
  return {
    parts: boxesOf('#screen, #stick, #device button:not(#controls *)'),
    controls: boxesOf('a, button:not(#controls *)'),
    pageWidth: document.documentElement.scrollWidth,
    ratio: canvas.width / canvas.height,
    hasPageBelow: document.querySelector('header').getBoundingClientRect().top >= innerHeight,
    hasStick: document.body.matches('.has-stick'),
  };
}

const overlap = (a, b) =>
  a.left < b.right - 0.5 &&
  b.left < a.right - 0.5 &&
  a.top < b.bottom - 0.5 &&
  b.top < a.bottom - 0.5;

async function checkLayout(player, { width, height }, where) {
  const { parts, controls, pageWidth, ratio, hasStick, hasPageBelow } =
    await player.page.evaluate(measure);
  const [screen] = parts;

  assert.equal(pageWidth, width, where);
  assert.equal(parts.length, (hasStick ? 7 : 4) + hasPageBelow, where);
  assert.ok(Math.abs(screen.width / screen.height - ratio) < 0.01, where);
  for (const part of parts) {
    const seen =
      part.left >= 0 && part.top >= 0 && part.right <= width + 0.5 && part.bottom <= height + 0.5;
    assert.ok(seen, `${where}: ${part.name} is out of view`);
    assert.deepEqual(
      parts.filter((other) => overlap(other, part)),
      [part],
      where,
    );
  }
  for (const box of [...parts, ...controls]) {
    assert.ok(Math.min(box.width, box.height) >= FINGER, `${where}: ${box.name} is small`);
  }
  const beside = width > height ? CONTROLS_WIDTH[hasStick ? 'stick' : 'touch'] : 0;
  return { fills: screen.width > width - beside - 1 || screen.height > height - 1 };
}

test('every board fits every window, fills a phone, and has controls that fit a finger', () =>
  inBrowser('phone', async (open) => {
    // With storage blocked, the device also has its warning to find room for.
    const player = await open('', { prepare: blockStorage });
    const choices = player.page.locator('#boards button');
    await player.click('Dismiss');
    assert.ok((await choices.count()) >= 4);

    for (const choice of await choices.all()) {
      await choice.click();
      for (const [width, height] of WINDOWS) {
        await player.page.setViewportSize({ width, height });
        const where = `${await choice.textContent()} at ${width}x${height}`;
        const { fills } = await checkLayout(player, { width, height }, where);
        assert.ok(fills || Math.min(width, height) >= 540, `${where}: the game is small`);
      }
    }
  }));

for (const size of ['desktop', 'phone', 'phone on its side']) {
  test(`on a ${size}, notices never move the game, and a button gives it the full screen`, () =>
    inBrowser(size, async (open) => {
      const player = await open('?game=none', { prepare: blockStorage });
      const place = await player.boxOf('#screen');
      for (let left = 2; left > 0; left--) {
        assert.equal(await player.page.locator('#notices p').count(), left);
        await player.page.getByRole('button', { name: 'Dismiss' }).first().click();
        assert.deepEqual(await player.boxOf('#screen'), place);
      }

      await player.click('Full screen');
      await eventually('the full screen', () =>
        player.page.evaluate(() => !!document.fullscreenElement),
      );
      assert.ok((await checkLayout(player, player.page.viewportSize(), size)).fills);
      assert.equal(await player.page.locator('#boards').isVisible(), false);
      await startAsteroids(player);

      // As when the browser takes Esc for itself.
      await player.page.evaluate(() => document.exitFullscreen());
      await player.page.locator('#boards').waitFor();
      await player.expect(/^Paused$/);
      assert.deepEqual(await player.boxOf('#screen'), place);
    }));
}

test('on a phone on its side, a button leads to the rest of the page and pauses the game', () =>
  inBrowser('phone on its side', async (open) => {
    const player = await open();
    await startAsteroids(player);
    await player.click('Boards, saves and files');
    assert.equal(Math.round((await player.boxOf('header')).top), 0);
    await player.expect(/^Paused$/);
  }));

test('a browser with no full screen for pages gives the game the whole window', () =>
  inBrowser('phone', async (open) => {
    const player = await open('', { prepare: () => delete Element.prototype.requestFullscreen });
    await player.click('Full screen');
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollHeight), 667);
    await player.click('Leave full screen');
    await player.page.locator('#boards').waitFor();
  }));

test('on an upright phone a cell of the sea is over 23 pixels wide', () =>
  inBrowser('phone', async (open) => {
    const player = await open();
    await startBattle(player);
    const { width } = await player.page.getByRole('button', { name: /^B7/ }).boundingBox();
    assert.ok(width > 23, `${width} pixels`);
  }));
