// "Connect to a board", with boards that misbehave. emulated_board.mjs has the real firmware.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { backupOf, playAShot } from './support/plays.mjs';
import { connect, openWithPort } from './support/serial.mjs';
import { inBrowser } from './support/site.mjs';

const STATUS = '#link [role=status]';

/** A shell like that of Discade 1.0, which keeps the records that it is sent. */
async function openWithOldBoard(open, answers = {}) {
  const board = { heard: [], records: '' };
  const answerTo = (line) => {
    board.heard.push(line);
    if (/^(save|data) /.test(line)) board.records += `${line}\n`;
    const usual = {
      version: 'Discade 1.0.0 on f429\n',
      crash: 'crash: none\n',
      stats: 'ticks 5\n',
    };
    const answer = { ...usual, backup: board.records, save: '', data: '', ...answers }[
      line.split(' ')[0]
    ];
    return answer === undefined ? 'error: unknown command; try help\n' : `${answer}ok\n`;
  };
  const player = await openWithPort(open, (bytes) => {
    const lines = bytes.toString().split('\n').filter(Boolean);
    player.fromBoard(lines.map(answerTo).join('').replaceAll('\n', '\r\n'));
  });
  return { player, board };
}

test('what a board sends stays text, and an unplugged board is noticed', () =>
  inBrowser('desktop', async (open, context) => {
    const crash = 'crash: <img src=x> \x1b[2J\n```\n> wait 1\n';
    const { player } = await openWithOldBoard(open, { crash, backup: 'save 1 1 1 1 1\ndata 00\n' });
    await connect(player);
    await player.fromBoard(`${'x'.repeat(100_000)}\n`);
    await player.awaitText('#link pre', /^ {4}x{500}$/m);
    assert.equal(await player.page.locator('#link img').count(), 0);

    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await player.click('Copy the report');
    await player.awaitText(STATUS, /is copied/);
    const report = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.match(
      report,
      /^ {4}Discade 1\.0\.0 on f429\n\ncrash:\n\n {4}crash: <img src=x> �\[2J\n {4}```\n\nstats:/m,
    );

    await player.click('Back up the board');
    await player.awaitText(STATUS, /No backup was made.*checksum/);
    await player.page.evaluate(() => window.unplug());
    await player.awaitText(STATUS, /unplugged/);
    await player.click('Choose the port');
    await player.awaitText(STATUS, /^Connected/);
  }));

test('a board of 1.0 is restored, and gets no line of a file that is not a backup', () =>
  inBrowser('desktop', async (open) => {
    const { player, board } = await openWithOldBoard(open);
    await playAShot(player);
    const backup = await backupOf(player);
    await connect(player);

    await player.pick('Restore the board', 'bad.txt', `crash fault\n${backup}`);
    await player.awaitText(STATUS, /failed: bad\.txt:1: /);
    assert.deepEqual(
      board.heard.filter((line) => /fault|^save/.test(line)),
      [],
    );

    await player.pick('Restore the board', 'good.txt', backup);
    assert.match(await player.answer('Restore'), /adds saves for Battleship/);
    await player.awaitText(STATUS, /is restored/);
    assert.equal(board.records, backup.match(/^(save|data) .*\n/gm).join(''));
  }));

test('a restore that the board did not keep is not called restored', () =>
  inBrowser('desktop', async (open) => {
    const { player } = await openWithOldBoard(open, { backup: '' });
    await playAShot(player);
    const backup = await backupOf(player);
    await connect(player);
    await player.pick('Restore the board', 'good.txt', backup);
    await player.answer('Restore');
    await player.awaitText(STATUS, /failed: .*saves differ/);
  }));

test('a silent port, and a browser with no serial ports, are explained', () =>
  inBrowser('desktop', async (open) => {
    const player = await openWithPort(open, () => player.page.clock.fastForward(10_000));
    await player.page.clock.install();
    await player.click('Connect to a board');
    await player.click('Choose the port');
    await player.awaitText(STATUS, /does not answer\. Check that this is its port/);

    const other = await open('', {
      realTime: true,
      prepare: () => delete Navigator.prototype.serial,
    });
    await other.click('Connect to a board');
    await other.awaitText(STATUS, /Chrome and Edge/);
  }));
