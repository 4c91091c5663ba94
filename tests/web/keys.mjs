// Which keys are the game's, and which are the page's. Browsers differ here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startAsteroids } from './support/plays.mjs';
import { inBrowser } from './support/site.mjs';

test("the page's own buttons and the browser's shortcuts keep their keys", () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const { keyboard } = player.page;
    await keyboard.down('Control');
    await keyboard.press('z');
    await keyboard.up('Control');
    await player.wait(12);
    assert.match(await player.words(), /Settings/);

    for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
    await player.wait(12);
    assert.match(await player.page.evaluate(() => location.search), /board=f407/);
    assert.match(await player.words(), /Settings/);
    await startAsteroids(player);
  }));

test('after a click on a button of the page, Space and Enter go to the game', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const { keyboard } = player.page;
    await player.click('Download a backup');
    await player.awaitNotice(/nothing has been saved/);
    await player.click('Dismiss');
    await player.click('Connect to a board');
    await keyboard.press('Escape');

    await keyboard.press(' ');
    await player.expect(/^Endless$/);
    assert.equal(await player.page.evaluate(() => scrollY), 0);
    await player.click('Full screen');
    await keyboard.press('Enter');
    await player.expect(/^Score 0$/);
    assert.equal(await player.textOf('dialog[open], #notices p, body:not(.filled)'), '');
  }));

test('a high score is signed by typing, also with letters that are otherwise buttons', () =>
  inBrowser('desktop', async (open) => {
    const player = await open('?seed=1');
    await startAsteroids(player);
    await player.hold('left', 'a');
    await player.expect(/^Score [1-9]/);
    await player.release('left', 'a');
    await player.hold('b');
    for (let seconds = 0; !/Game over/.test(await player.words()); seconds += 10) {
      assert.ok(seconds < 600, 'the ship lives on');
      await player.wait(600);
    }
    await player.release('b');
    await player.wait(60);
    await player.press('a');
    await player.expect(/^Your initials$/);
    await player.wait(60);

    await player.page.keyboard.type('zq');
    await player.page.keyboard.press('Backspace');
    await player.wait(12);
    await player.page.keyboard.type('Px');
    await player.page.keyboard.press('Enter');
    await player.expect(/^ZPX$/);
  }));
