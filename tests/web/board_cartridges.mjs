// Cartridges through "Connect to a board", over a bad cable. emulated_board.mjs has the firmware.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32 } from '../../ports/web/site/js/crc32.js';
import { SAMPLER } from '../cart_sandbox/carts.mjs';
import { assertAccessible } from './support/axe.mjs';
import { connect, openWithPort } from './support/serial.mjs';
import { inBrowser } from './support/site.mjs';

const STATUS = '#link [role=status]';
const WANTED_BYTES = 5000;

/** A shell that wants the start of a file. `spoil` may change each line that it hears. */
async function openWithBoard(open, spoil) {
  const board = { heard: [], file: Buffer.alloc(0), listing: '', refusal: '' };
  const commands = {
    version: () => 'Discade 1.1.0 on f407\nok',
    crash: () => 'crash: none\nok',
    stats: () => 'ok',
    cartridges: () => `${board.listing}room 131072\nok`,
    remove: () => ((board.listing = ''), 'removed sampler\nok'),
    part(offset, crc, text) {
      const bytes = Buffer.from(text, 'base64');
      const fits = Number(offset) === board.file.length;
      if (fits && Number(crc) === crc32(bytes, Number(offset))) {
        board.file = Buffer.concat([board.file, bytes]);
      }
    },
    install(size) {
      board.hasBegun ||= size !== 'next';
      if (!board.hasBegun) return 'installed another\nok';
      const left = WANTED_BYTES - board.file.length;
      if (board.refusal) return `error: not installed: ${board.refusal}`;
      if (left > 0)
        return `busy\nwant ${board.file.length} ${Math.min(left, 960)} ${WANTED_BYTES}\nok`;
      board.listing = 'cartridge sampler 5064 <b>Sampler</b>\n';
      return 'installed sampler\nok';
    },
  };
  const player = await openWithPort(open, (bytes) => {
    for (const line of bytes.toString().split('\n').filter(Boolean)) {
      const [name, ...words] = spoil(line).split(' ');
      board.heard.push(line);
      const answer = (commands[name] ?? (() => 'error: unknown command; try help'))(...words);
      if (answer) player.fromBoard(`${answer}\n`);
    }
  });
  await connect(player);
  return { player, board };
}

test('a cartridge is installed on a board in spite of noise, listed and removed', () =>
  inBrowser('desktop', async (open) => {
    const noises = [/^install \d/, /^part 480 /, /^part 2/];
    const spoil = (line) => (noises[0]?.test(line) && noises.shift() ? `?${line}` : line);
    const { player, board } = await openWithBoard(open, spoil);
    assert.match(await player.textOf('#link-room'), /128 KB of room left/);

    const heard = board.heard.length;
    await player.pick('Install on the board', 'cut.cart', SAMPLER.subarray(0, -1));
    await player.awaitText(STATUS, /cut\.cart is not installed: .*cut short/);
    assert.deepEqual(board.heard.slice(heard), ['quit', 'version']);

    await player.page.evaluate(() => {
      window.shares = [];
      const look = ([{ target }]) => window.shares.push(target.value);
      const options = { subtree: true, attributeFilter: ['value'] };
      new MutationObserver(look).observe(document.querySelector('#link'), options);
    });
    await player.pick('Install on the board', 'sampler.cart', SAMPLER);
    await player.awaitText(STATUS, /sampler\.cart is installed on the board/);
    assert.deepEqual(noises, []);
    assert.ok(board.file.equals(SAMPLER.subarray(0, WANTED_BYTES)));
    const shares = await player.page.evaluate(() => window.shares);
    assert.ok(shares.length > 4 && shares[0] === 0 && shares.at(-1) > 0.8, shares.join());
    await assertAccessible(player, 'with a cartridge on the board');

    await player.click('Remove <b>Sampler</b>');
    await player.page.getByLabel('Erase its saves').check();
    await assertAccessible(player, 'asking about its saves');
    await player.answer('Remove');
    await player.awaitText(STATUS, /<b>Sampler<\/b> is removed, and its saves are erased/);
    assert.ok(board.heard.includes('remove sampler saves'));

    board.refusal = 'The cartridge is too big.';
    await player.pick('Install on the board', 'sampler.cart', SAMPLER);
    await player.awaitText(STATUS, /is not installed: The cartridge is too big\.$/);
  }));

test('a board of 1.0 is said to be too old for cartridges', () =>
  inBrowser('desktop', async (open) => {
    const { player } = await openWithBoard(open, (line) =>
      line.replace(/^(cartridges|install)/, '?'),
    );
    await player.pick('Install on the board', 'sampler.cart', SAMPLER);
    await player.awaitText(STATUS, /is not installed: the board's Discade is too old/);
  }));
