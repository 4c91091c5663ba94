import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, desktop, inBrowser, scratch } from './support/site.mjs';

const script = (path) => readFileSync(join(ROOT, 'tests', path), 'utf8');

const RUNS = [
  ['f407', script('asteroids/scripts/stick.txt')],
  ['h7b3', script('asteroids/scripts/touch.txt')],
  ['f429', script('battleship/scripts/first-shots.script')],
  [
    'desktop',
    ['Chess', 'One player', 'Start', 'a2', 'a3', 'h2', 'h3', 'Hint', 'a1']
      .map((label) => `choose "${label}"`)
      .join('\n'),
  ],
];

async function replay(player, name, content) {
  await player.pick('Play a recording', name, content);
  await player.awaitText('#replay[open] :is(h2, p)', new RegExp(`^${name}\n(Played to the end|Stopped by)`));
  return player.textOf('#replay pre');
}

for (const size of ['desktop', 'phone']) {
  test(`on a ${size}, the desktop's recordings give its exact pixels`, () =>
    inBrowser(size, async (open) => {
      const player = await open();
      for (const [index, [board, lines]] of RUNS.entries()) {
        writeFileSync(join(scratch, 'run.script'), `${lines}\nwait 7\nhash\n`);
        const frames = desktop(
          '--board',
          board,
          '--seed',
          '7',
          '--script',
          'run.script',
          '--record',
          'run.txt',
        );
        const lastFrame = /frame \w+\n$/.exec(frames)[0];

        assert.equal(
          await replay(player, `run-${index}.txt`, readFileSync(join(scratch, 'run.txt'))),
          frames,
        );
        assert.equal(await player.hash('dialog canvas'), lastFrame);
        await player.click('Close');
      }
      assert.equal(await player.page.evaluate(() => localStorage.length), 0);
    }));
}

test('a faulty script names its line', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    assert.equal(
      await replay(player, '<i>.txt', 'wait 1\njump'),
      '<i>.txt:2: unknown command "jump"\n',
    );
  }));
