import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setHidden } from './support/chromium.mjs';
import { continueBattle, fire, startAsteroids, startBattle } from './support/plays.mjs';
import { desktop, inBrowser, scratch } from './support/site.mjs';

/** That many ticks after a press of A has begun a game, with the engine on. */
function frameAtTick(tick) {
  writeFileSync(
    join(scratch, 'time.script'),
    `game asteroids\nhold a\nwait 1\nrelease a\nwait 11\nhold b\nwait ${tick}\nhash`,
  );
  return desktop('--script', 'time.script');
}

test('two seconds are 120 ticks at 30, 60 and 144 Hz', () =>
  inBrowser('desktop', async (open) => {
    const expected = frameAtTick(120);
    assert.ok(
      ![frameAtTick(119), frameAtTick(121)].includes(expected),
      'the picture must tell ticks apart',
    );

    const player = await open('?game=asteroids&seed=1');
    for (const rateHz of [30, 60, 144]) {
      await player.press('a');
      await player.hold('b');
      await player.page.evaluate((hz) => {
        for (let frame = 0; frame < 2 * hz; frame++) window.showFrame(1000 / hz);
      }, rateHz);
      assert.equal(await player.hash(), expected, `${rateHz} Hz`);
      await player.release('b');
      await player.reload();
    }
  }));

test('a hidden tab pauses the game, and none of the time away is played', () =>
  inBrowser('desktop', async (open) => {
    const player = await open('?seed=1');
    const frames = [];
    for (const awayMs of [0, 3_600_000]) {
      await startAsteroids(player);
      await player.page.evaluate(setHidden, true);
      await player.page.evaluate(setHidden, false);
      await player.page.evaluate((ms) => window.showFrame(ms), awayMs);
      await player.wait(60);
      assert.match(await player.words(), /Paused/);
      await player.choose('Resume');
      frames.push(await player.hash());
      await player.page.addInitScript(() => localStorage.clear());
      await player.reload();
    }
    assert.equal(frames[0], frames[1]);
  }));

test('a hidden tab has saved at once, as a phone may end it without another word', () =>
  inBrowser('phone', async (open) => {
    const first = await open();
    await startBattle(first);
    await fire(first, 'B7', 1);
    await first.page.evaluate(setHidden, true);
    await continueBattle(await open(), 2);
  }));

// Puts a meter in the way of all that reaches the loudspeaker.
function listenToSpeaker() {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      const meter = new AnalyserNode(this, { fftSize: 32768 });
      meter.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: meter });
      window.loudness = () => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      };
    }
  };
}

for (const size of ['desktop', 'phone']) {
  test(`on a ${size}, in real time, sound starts after the first gesture`, () =>
    inBrowser(size, async (open) => {
      const player = await open('?game=asteroids', { realTime: true, prepare: listenToSpeaker });
      const inPage = async (expression) =>
        (await player.devtools.send('Runtime.evaluate', { expression })).result.value;
      assert.equal(await inPage('window.loudness'), undefined);

      // Only the page may see a gesture, so Playwright's look-ups are avoided from here on.
      const place = JSON.parse(await inPage('JSON.stringify(a.getBoundingClientRect())'));
      for (let tries = 0; !(await inPage('window.loudness?.() > 0.01')); tries++) {
        assert.ok(tries < 200, 'nothing was heard');
        await (player.hasFingers
          ? player.page.touchscreen.tap(place.x + 20, place.y + 20)
          : player.page.keyboard.press('z'));
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }));
}
