// "Connect to a board", against the shipped firmware in the emulator.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { SAMPLER } from '../cart_sandbox/carts.mjs';
import { backupOf, continueBattle, playAShot } from './support/plays.mjs';
import { connect, openWithPort, withEmulatedBoard } from './support/serial.mjs';
import { DESKTOP, ROOT, closeSite, desktop, inBrowser, scratch } from './support/site.mjs';

const EMULATOR = join(dirname(DESKTOP), 'discade-emulate');
const BOARD = process.argv[2] ?? 'f407';
const SKIPPED = 77;
const STATUS = '#link [role=status]';
const play = (name, ...lines) => writeFileSync(join(scratch, name), lines.join('\n'));

if (spawnSync(join(ROOT, 'emulator/install-renode.sh'), ['--check']).status !== 0) {
  console.log('Skipped: Renode is not installed.');
  await closeSite();
  process.exit(SKIPPED);
}
after(closeSite);

test(`the page reads, tests, restores, backs up and installs on an emulated ${BOARD}`, async () => {
  // The board has a game of chess saved, has crashed, and has lent its port to a chess program.
  play(
    'chess.script',
    'choose Chess',
    'choose "Two players"',
    'choose Start',
    'choose e2',
    'choose e4',
  );
  desktop('--script', 'chess.script', '--flash', 'board.bin');
  const hex = (text) => Buffer.from(text).toString('hex');
  play(
    'board.script',
    `bytes ${hex('crash assert\n')}`,
    'hear "crash: "',
    'sleep 300',
    `bytes ${hex('uci\n')}`,
    'hear uciok',
  );

  await withEmulatedBoard(
    EMULATOR,
    BOARD,
    ['--flash', 'board.bin', '--script', 'board.script'],
    (port) =>
      inBrowser('desktop', async (open) => {
        const player = await openWithPort(open, (bytes) => port.write(bytes));
        const onData = (bytes) => player.fromBoard(bytes).catch(() => {});
        port.on('data', onData);
        await playAShot(player);
        const backup = await backupOf(player);

        await connect(player);
        assert.match(
          await player.textOf(STATUS),
          new RegExp(`Discade [\\d.]+ on ${BOARD}. The board has crashed`),
        );
        await player.pick('Restore the board', 'battle.txt', backup);
        assert.match(
          await player.answer('Restore'),
          /adds saves for Battleship\.\nIt keeps .*Chess/,
        );
        await player.awaitText(STATUS, /battle\.txt is restored on the board/);
        const { name, bytes } = await player.downloadOf(() => player.click('Back up the board'));

        await player.pick('Install on the board', 'sampler.cart', SAMPLER);
        await player.awaitText(STATUS, /sampler\.cart is installed on the board/);
        await player.click('Remove Sampler');
        await player.answer('Remove');
        await player.awaitText(STATUS, /Sampler is removed/);
        assert.equal(await player.textOf('#link-cartridges li'), '');

        await player.click('Run the self-test');
        await player.awaitText(STATUS, /passed its own checks/);
        assert.match(
          await player.textOf('#link pre'),
          /crash: Failed assertion[^]*ticks_lost \d+[^]*Clock: passed[^]*Saving: passed/,
        );

        await player.click('Close');
        await player.click('Erase the saves');
        await player.answer('Erase');
        await player.pick(/^Restore…/, name, bytes);
        assert.match(await player.answer('Restore'), /adds saves for Battleship(,| and) Chess/);
        await player.choose('Battleship');
        await continueBattle(player, 2);
      }),
  );

  // The board's flash, as the emulator left it, holds the restored game.
  play('check.script', 'choose Battleship', 'choose Continue', 'expect "Shot 2:"', 'text');
  assert.match(desktop('--script', 'check.script', '--flash', 'board.bin'), /Shot 2:/);
});
