import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { continueBattle } from './support/plays.mjs';
import { ROOT, inBrowser, scratch } from './support/site.mjs';

const MARKUP = '<img src=x>';
const GAME = `[White "${MARKUP}"]\n[Black "Müller"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n`;

function fileOnDisk(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

test('a game goes in by the picker, gains a move, and comes out as downloads that open again', () =>
  inBrowser('phone on its side', async (open) => {
    const player = await open();
    await player.pick(
      'Open a file',
      'Spanish opening.PGN',
      `\uFEFF${GAME.replaceAll('\n', '\r\n')}`,
    );
    await player.awaitOnCard('Spanish opening.PGN');
    for (const label of ['a7', 'a6', 'Save']) await player.choose(label);

    const pgn = await player.downloadOf(async () => {
      await player.choose('PGN to card');
      await player.expect(/^Saved as/);
    });
    assert.equal(pgn.name, 'GAME0001.PGN');
    assert.match(pgn.bytes.toString(), /\[Black "Müller"\][^]*1\. e4 e5 2\. Nf3 Nc6 3\. Bb5 a6 \*/);
    assert.deepEqual(await player.downloadOf(() => player.click(/^GAME0001/)), pgn);

    await player.reload('?board=f407');
    await player.pick('Open a file', pgn.name, pgn.bytes);
    await player.awaitOnCard(pgn.name);
    await player.expect(/^a6$/);
  }));

test('a dropped file opens, and its words and name stay text', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await player.drop(fileOnDisk(`${MARKUP}.pgn`, GAME + GAME));
    await player.awaitOnCard(`${MARKUP}.pgn`);
    await player.expect(/^2\. <img src=x> - Müller/);
    assert.equal(await player.page.locator('main img').count(), 0);
    await player.choose('2\\. .*');
    await player.expect(/^Bb5$/);
  }));

test('a file that is faulty, of no known kind or too large gets its cause', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await player.drop(fileOnDisk('photo.jpg', 'JFIF'));
    await player.awaitOnCard('photo.jpg');
    await player.expect(/No game opens that kind of file/);

    await player.drop(fileOnDisk('illegal.pgn', '1. e4 e5\n2. Ke3 *\n'));
    await player.awaitOnCard('illegal.pgn');
    await player.expect(/illegal\.pgn, line 2/);

    const huge = fileOnDisk('huge.pgn', '');
    truncateSync(huge, 257 * 2 ** 20);
    await player.drop(huge);
    await player.awaitNotice(/huge\.pgn is larger than 256 MB/);
  }));

test('all of several dropped files are taken, and each can be opened on a board with no card', () =>
  inBrowser('desktop', async (open) => {
    const player = await open('?board=f407');
    const folder = join(scratch, 'folder');
    mkdirSync(folder);
    await player.drop(
      fileOnDisk('notes.doc', ''),
      folder,
      fileOnDisk('game.pgn', '1. d4 *'),
      fileOnDisk('folder/game.pgn', '1. c4 *'),
    );
    await player.awaitNotice(/folder cannot be read[^]*3 files were taken/);
    await player.expect(/^d4$/);
    await player.click(/Open game \(\d\)\.pgn/);
    await player.expect(/^c4$/);
  }));

test('a dropped backup is offered for restoring, and nothing is dropped past its question', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await player.drop(join(ROOT, 'tests/web/fixtures/every-game-1.0.txt'));
    await player.awaitText('#question[open]', /adds saves for Asteroids, Battleship, Chess and the/);
    await player.drop(fileOnDisk('late.pgn', GAME));
    await player.answer('Restore');
    await player.awaitNotice(/is restored/);
    assert.equal(await player.textOf('#card'), '');
    await player.choose('Battleship');
    await continueBattle(player, 3);
  }));

test('an endless recording stops when it is closed', { timeout: 300_000 }, () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const started = player.page.waitForEvent('worker');
    await player.pick('Play a recording', 'endless.txt', 'game asteroids\nwait 100000000');
    const ended = once(await started, 'close');
    await player.page.locator('dialog canvas').waitFor();
    await player.page.keyboard.press('Escape');
    await ended;
  }),
);
