import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fire, startAsteroids, startBattle } from './support/plays.mjs';
import { inBrowser } from './support/site.mjs';

// Between them: mouse, keyboard, fingers on the screen, and fingers on the stick and buttons.
const SEATS = [
  ['desktop', 'desktop'],
  ['desktop', 'f407'],
  ['phone', 'f429'],
  ['phone on its side', 'f407'],
];

async function shootByTouch(player) {
  const { x, y, width, height } = await player.boxOf('#screen');
  for (let shot = 0; shot < 100 && /Score 0/.test(await player.words()); shot++) {
    await player.page.touchscreen.tap(
      x + width * (0.5 + 0.3 * Math.cos(shot)),
      y + height * (0.5 + 0.3 * Math.sin(shot)),
    );
    await player.wait(24);
  }
}

for (const [size, board] of SEATS) {
  const play = (name, steps) =>
    test(`${name} on a ${size}, as ${board}`, () =>
      inBrowser(size, async (open) => {
        const player = await open(`?board=${board}&seed=1`);
        await steps(player);
        assert.equal(await player.notices(), '');
        assert.equal(await player.page.evaluate(() => scrollY), 0);
      }));

  play('Asteroids', async (player) => {
    await startAsteroids(player);
    await (board === 'f429' ? shootByTouch(player) : player.hold('left', 'a'));
    await player.expect(/^Score [1-9]/);
    if (board !== 'f429') await player.release('left', 'a');
    await player.press('menu');
    await player.choose('Quit');
    await player.expect(/^Settings$/);
  });

  play('Battleship', async (player) => {
    await startBattle(player);
    await fire(player, 'D4', 1);
    await fire(player, 'E5', 2);
  });

  play('Chess', async (player) => {
    for (const label of ['Chess', 'One player', 'Start', 'e2', 'e4']) await player.choose(label);
    // Squares are controls only once the computer has replied.
    for (const label of ['d2', 'd3']) await player.choose(label);
    await player.expect(/^d3$/);
    assert.match(await player.words(), /^1\.\ne4\n(\.\.\.\n)?[KQRBN]?[a-h][56]\n2\.\nd3$/m);
  });
}
