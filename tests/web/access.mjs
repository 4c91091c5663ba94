// The page for those who cannot see it, and as axe-core judges it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './support/axe.mjs';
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
  const awaitAny = async (pattern) => {
    for (let ticks = 0; ticks < 3600; ticks += 60) {
      const names = await find(pattern);
      if (names.length > 0) return names;
      await player.wait(60);
    }
    return assert.fail(`${pattern} is not among ${await find(/./)}`);
  };
  const press = async (pattern) => {
    const [name] = await awaitAny(pattern);
    await player.page.evaluate((name) => {
      const buttons = [...document.querySelectorAll('#controls button')];
      buttons.find((button) => button.ariaLabel === name).click();
      for (let frame = 0; frame < 2; frame++) window.showFrame(100);
    }, name);
    return name;
  };
  return { find, awaitAny, press, news: () => player.textOf('#news[aria-live] p') };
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
    const [reply] = await ear.awaitAny(/^[a-h][56], black/);
    assert.match(await ear.news(), new RegExp(`Black.*${reply.slice(0, 2)}`));
    assert.match(
      await player.page.evaluate(() => document.activeElement.ariaLabel),
      /^e4, white pawn/,
    );
  }));

test('a whole game of Battleship can be played by ear', () =>
  inBrowser('desktop', async (open) => {
    const player = await open('?seed=1');
    const ear = byEar(player);
    for (const name of [/^Battleship/, /^One player/, /^Easy/, /^Ready/]) await ear.press(name);

    const outcomes = new Set();
    for (let shot = 1; !/^Results$/m.test(await player.words()); shot++) {
      const [cell] = (await ear.press(/, not tried$/)).split(',');
      await ear.press(/^Fire/);
      await player.expect(new RegExp(`^(Shot ${shot + 1}:|Results)`));
      const [, outcome] = new RegExp(`You fire at ${cell}: (?:\\w+ )?(hit|miss|sunk)$`, 'm').exec(await ear.news());
      await ear.awaitAny(new RegExp(`^${cell}, (${outcome === 'miss' ? 'miss' : 'hit|sunk'})`));
      outcomes.add(outcome);
    }
    assert.ok(outcomes.has('hit') && outcomes.has('miss'));
    assert.match(await ear.news(), /The enemy fires at [A-J]\d/);
    assert.match(`${await ear.news()}\n${await player.words()}`, /win|won|victory|defeat/i);
  }));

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
