import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startBattle } from './support/plays.mjs';
import { desktop, inBrowser, scratch } from './support/site.mjs';

const ASTEROIDS = '?game=asteroids&seed=1';

/** The desktop's frame after these lines, from Asteroids' title. */
function frameAfter(...lines) {
  writeFileSync(join(scratch, 'input.script'), ['game asteroids', ...lines, 'hash'].join('\n'));
  return desktop('--script', 'input.script');
}

const BEGIN = ['hold a', 'wait 1', 'release a', 'wait 11'];

test('a gamepad gives the same frame as a script, and lets go when it is unplugged', () =>
  inBrowser('desktop', async (open) => {
    const player = await open(ASTEROIDS, {
      prepare: () => (navigator.getGamepads = () => [null, window.pad ?? null]),
    });
    const setPad = (axes, ...pressed) =>
      player.page.evaluate((pad) => (window.pad = pad), {
        axes,
        buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
      });

    await player.press('a');
    await setPad([0.7, -0.4], 0, 1);
    await player.wait(30);
    await setPad([0, 0], 14);
    await player.wait(30);
    await player.page.evaluate(() => delete window.pad);
    await player.wait(30);
    const lines = [
      'stick 70 -40',
      'hold a',
      'hold b',
      'wait 30',
      'release a',
      'release b',
      'stick -100 0',
      'wait 30',
    ];
    assert.equal(await player.hash(), frameAfter(...BEGIN, ...lines, 'stick 0 0', 'wait 30'));

    await setPad([0, 0], 9);
    await player.expect(/^Paused$/);
  }));

test('three fingers at once give the same frame as a script', () =>
  inBrowser('phone on its side', async (open) => {
    const player = await open(ASTEROIDS);
    await player.press('a');
    await player.hold('right', 'a', 'b');
    await player.wait(30);
    await player.release();
    await player.wait(30);
    const lines = [
      'stick 100 0',
      'hold a',
      'hold b',
      'wait 30',
      'stick 0 0',
      'release a',
      'release b',
      'wait 30',
    ];
    assert.equal(await player.hash(), frameAfter(...BEGIN, ...lines));
  }));

test('keys do not stick after the focus is lost', () =>
  inBrowser('desktop', async (open) => {
    const player = await open(ASTEROIDS);
    await player.press('a');
    await player.hold('left', 'b');
    await player.wait(30);

    // The window really loses the focus, and the frame gets the keys' release.
    await player.page.evaluate(() =>
      document.body.appendChild(document.createElement('iframe')).contentWindow.focus(),
    );
    await player.release('left', 'b');
    await player.wait(12);
    assert.match(await player.words(), /Paused/);
    await player.page.locator('#screen').focus();
    await player.press('a');
    await player.wait(30);
    // The console ignores what is held across a menu, so a stuck key shows as one that is dead.
    await player.hold('left', 'b');
    await player.wait(30);

    const again = ['wait 30', 'hold left', 'hold b', 'wait 30'];
    const lines = [
      'hold left',
      'hold b',
      'wait 30',
      'release left',
      'release b',
      'pause',
      'wait 12',
    ];
    assert.equal(await player.hash(), frameAfter(...BEGIN, ...lines, ...BEGIN, ...again));
  }));

test('on a touch board, one finger steers and a second fires, as in a script', () =>
  inBrowser('phone on its side', async (open) => {
    const player = await open(`${ASTEROIDS}&board=h7b3`);
    const screen = await player.boxOf('#screen');
    const at = (x, y) => ({
      x: screen.x + ((x + 0.5) * screen.width) / 480,
      y: screen.y + ((y + 0.5) * screen.height) / 272,
    });
    await player.fingers(at(300, 190));
    await player.fingers();
    await player.wait(12);
    await player.fingers(at(400, 60));
    await player.wait(30);
    await player.fingers(at(400, 60), at(60, 220));
    await player.wait(30);

    const steer = ['board h7b3', 'touch 300 190', 'wait 2', 'lift', 'wait 10', 'touch 400 60', 'wait 30'];
    const expected = frameAfter(...steer, 'touch2 60 220', 'wait 30');
    assert.notEqual(expected, frameAfter(...steer, 'wait 30'), 'the second finger must show');
    assert.equal(await player.hash(), expected);
  }));

for (const size of ['desktop', 'phone']) {
  test(`on a ${size}, the keys or the stick follow a picture that is turned`, () =>
    inBrowser(size, async (open) => {
      const player = await open();
      for (const label of ['Settings', 'Turn the picture', 'Back']) await player.choose(label);
      await startBattle(player);
      await player.press('down');

      const before = await player.boxOf('#controls [aria-current=true]');
      await player.press('up');
      await player.press('left');
      const after = await player.boxOf('#controls [aria-current=true]');
      assert.ok(after.top < before.top && after.left < before.left);
    }));
}
