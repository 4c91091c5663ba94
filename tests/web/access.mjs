// The page for those who cannot see it, and as axe-core judges it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { blockStorage, playAShot } from './support/plays.mjs';
import { connect, openWithPort } from './support/serial.mjs';
import { inBrowser } from './support/site.mjs';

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

/** Uses only what assistive technology is given: buttons by name, and live regions. */
function byEar(player) {
  const find = (pattern) =>
    player.page.evaluate((pattern) => {
      const buttons = [...document.querySelectorAll('#controls button[aria-disabled=false]')];
      return buttons.map((button) => button.ariaLabel).filter((name) => pattern.test(name));
    }, pattern);
  return {
    find,
    news: () => player.textOf('#news[aria-live] p'),
    async press(pattern) {
      for (let ticks = 0; (await find(pattern)).length === 0; ticks += 30) {
        assert.ok(ticks < 3600, `${pattern} is not among ${await find(/./)}`);
        await player.wait(30);
      }
      const [name] = await find(pattern);
      await player.page.evaluate(
        (name) =>
          [...document.querySelectorAll('#controls button')]
            .find((each) => each.ariaLabel === name)
            .click(),
        name,
      );
      await player.wait(12);
    },
  };
}

test('a whole game of chess can be played by ear', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const ear = byEar(player);
    for (const name of [/^Chess/, /^Two players/, /^Start/]) await ear.press(name);
    for (const name of ['f2, white pawn', 'f3', 'e7, black pawn', 'e5', 'g2, white pawn', 'g4']) {
      await ear.press(new RegExp(`^${name}`));
    }
    assert.equal((await ear.find(/^g4, white pawn/)).length, 1);
    for (const name of [/^d8, black queen/, /^h4/]) await ear.press(name);
    await player.wait(120);
    assert.match(await ear.news(), /queen.*h4[^]*mate/i);
  }));

test("the computer's move is announced, and the reader keeps its square meanwhile", () =>
  inBrowser('phone', async (open) => {
    const player = await open();
    const ear = byEar(player);
    for (const name of [/^Chess/, /^One player/, /^Start/, /^e2, white pawn/, /^e4/])
      await ear.press(name);
    for (let ticks = 0; (await ear.find(/^[a-h][56], black/)).length === 0; ticks += 30) {
      assert.ok(ticks < 3600, 'the computer did not move');
      await player.wait(30);
    }
    const [reply] = await ear.find(/^[a-h][56], black/);
    assert.match(await ear.news(), new RegExp(`Black.*${reply.slice(0, 2)}`));
    assert.match(
      await player.page.evaluate(() => document.activeElement.ariaLabel),
      /^e4, white pawn/,
    );
  }));

async function assertAccessible(player, state) {
  if (await player.page.evaluate(() => !window.axe)) await player.page.evaluate(axe.source);
  const { violations, passes } = await player.page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  assert.deepEqual(faults, [], state);
  assert.ok(passes.length > 10, state);
}

test('axe-core finds no fault in the page, on any board or in any dialog', async () => {
  await inBrowser('desktop', async (open) => {
    const player = await openWithPort(open, () => player.fromBoard('Discade 1.1.0 on f407\nok\n'));
    await playAShot(player);
    await player.pick('Open a file', 'notes.doc', '');
    await assertAccessible(player, 'in a game');

    const dialogs = {
      Close: [
        () => player.click(/What to buy.*F407/),
        () => connect(player),
        () => player.pick('Play a recording', 'run.txt', 'wait 1\nhash'),
      ],
      Cancel: [() => player.click('Erase the saves')],
    };
    for (const [closer, openers] of Object.entries(dialogs)) {
      for (const openDialog of openers) {
        await openDialog();
        await player.page.locator('dialog[open]').waitFor();
        await assertAccessible(player, String(openDialog));
        await player.click(closer);
      }
    }
  });
  await inBrowser('phone', async (open) => {
    const player = await open('', { prepare: blockStorage });
    for (const choice of await player.page.locator('#boards button').all()) {
      await choice.dispatchEvent('click');
      await assertAccessible(player, await choice.textContent());
    }
  });
});
