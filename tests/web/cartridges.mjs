// Cartridges in the page. tests/cart_sandbox/ has more kinds of bad ones.
import assert from 'node:assert/strict';
import { randomFillSync } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  FOR_EVER,
  MISFITS,
  SAMPLER,
  SAVES_EVER_DEEPER,
  cartOf,
  gameCart,
  moduleOf,
} from '../cart_sandbox/carts.mjs';
import { assertAccessible } from './support/axe.mjs';
import { eventually } from './support/player.mjs';
import { BROWSER, desktop, inBrowser, scratch } from './support/site.mjs';

const MARKUP = '<img src=x>';
const ERRANDS = gameCart('errands', MARKUP, { endings: '.errand' });
const CHROMIUM_ONLY = { skip: BROWSER !== 'chromium' };

async function install(player, name, bytes, outcome = / is installed\.$/m) {
  await player.pick('Install a cartridge', name, bytes);
  await player.awaitNotice(outcome);
  await player.click('Dismiss');
}

function awaitShelf(player, pattern) {
  return eventually(pattern, async () => {
    await player.wait(1);
    return pattern.test(await player.textOf('#shelf li'));
  });
}

test('a cartridge plays, is heard, and is there with its saves after a reload', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await install(player, 'errands.cart', ERRANDS);
    await player.choose(MARKUP);
    await player.choose('Save');
    await player.choose('Say');
    assert.equal(await player.textOf('#news p'), 'Errand <b>1</b> is done');
    assert.match(await player.textOf('#file-kinds'), /<img src=x> opens \.errand files/);
    assert.equal(await player.textOf('main img[src=x], main b'), '');

    await player.choose('Write');
    await player.awaitNotice(/The game has written ERRAND\.BIN/);
    await assertAccessible(player, 'with a cartridge');
    const written = await player.downloadOf(() => player.click(/^Download$/));
    assert.equal(written.bytes.length, 20000);

    await player.reload('?game=errands');
    await player.expect(/^Started 0, count -4$/);
    await player.pick('Open a file', 'five.errand', '12345');
    await player.awaitOnCard('five.errand');
    await player.expect(/^Read 4 of 5/);
    const copy = await player.downloadOf(() => player.click(/^(↓ )?<img/));
    assert.deepEqual([copy.name, copy.bytes.equals(ERRANDS)], ['errands.cart', true]);
    await player.click('Erase the saves');
    assert.match(await player.answer('Cancel'), /for <img src=x>/);
  }));

test("the desktop's recording of a cartridge gives its exact pixels", () =>
  inBrowser('desktop', async (open) => {
    const cart = gameCart('carrot_run', 'Carrot Run');
    const lines = ['choose "Carrot Run"', 'choose Play', 'wait 90', 'hash', 'press menu', 'hash'];
    writeFileSync(join(scratch, 'carrot_run.cart'), cart);
    writeFileSync(join(scratch, 'run.script'), lines.join('\n'));
    const frames = desktop('carrot_run.cart', '--script', 'run.script', '--record', 'run.txt');

    const player = await open();
    await install(player, 'carrot_run.cart', cart);
    await player.pick('Play a recording', 'run.txt', readFileSync(join(scratch, 'run.txt')));
    await player.awaitText('#replay[open] p', /^(Played to the end|Stopped by)/);
    assert.equal(await player.textOf('#replay pre'), frames);
  }));

function hurryTheClock() {
  const { now } = Date;
  Date.now = () => 20 * now();
}

test('a game that crashes or hangs leads back to the launcher, and the page lives on', () =>
  inBrowser('desktop', async (open) => {
    const player = await open('', { prepare: hurryTheClock });
    const rogues = [
      [{ entry: 'instantiation', code: FOR_EVER }, 'it did not answer'],
      [{ entry: 'think', code: FOR_EVER }, 'it did not answer'],
      [{ entry: 'mix', code: 'unreachable' }, 'it crashed'],
      [SAVES_EVER_DEEPER, 'it (crashed|did not answer)'],
      [MISFITS['catching the end of its time'], 'its code is not'],
    ];
    for (const [parts, report] of rogues) {
      await install(player, 'rogue.cart', cartOf(moduleOf(parts)));
      await player.choose('Rogue');
      await player.expect(new RegExp(`^Rogue was stopped: ${report}`));
      await player.choose('OK');
    }
    await install(
      player,
      'cut.cart',
      SAMPLER.subarray(0, -1),
      /cut\.cart is not installed.*cut short/,
    );
    await install(player, 'sampler.cart', SAMPLER);
    await player.choose('Sampler');
    await player.expect(/visit 1$/);
    assert.equal(await player.notices(), '');
  }));

test(
  'two tabs keep both of their cartridges, and neither interrupts the other',
  CHROMIUM_ONLY,
  () =>
    inBrowser('desktop', async (open) => {
      const [first, second] = [await open(), await open()];
      await first.bringToFront();
      writeFileSync(join(scratch, 'SAMPLER.CART'), SAMPLER);
      await first.drop(join(scratch, 'SAMPLER.CART'));
      await first.awaitNotice(/Sampler is installed/);
      await first.choose('Sampler');

      await second.pick('Install a cartridge', 'rogue.cart', cartOf(moduleOf({})));
      await second.awaitNotice(/Rogue is installed/);
      await awaitShelf(second, /^Rogue.*\nSampler/);
      await first.wait(6);
      await first.expect(/visit 1$/);
      await first.press('menu');
      await first.choose('Quit');
      await awaitShelf(first, /^Rogue.*\nSampler/);

      for (const label of ['Settings', 'Cartridges', 'Rogue.*', 'Remove'])
        await first.choose(label);
      await awaitShelf(second, /^Sampler/);
      await first.reload();
      assert.match(await first.textOf('#shelf li'), /^Sampler[^\n]*$/);
    }),
);

test('full storage is told of, and the stored version is not lost', CHROMIUM_ONLY, () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    const origin = new URL(player.page.url()).origin;
    const noise = Buffer.from(randomFillSync(new Uint8Array(65536)));

    await player.devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 100_000 });
    await install(player, 'old.cart', cartOf(moduleOf({}), { title: 'Old' }));
    const large = cartOf(Buffer.concat(Array(30).fill(noise)), { title: 'New' });
    await install(player, 'new.cart', large, /New is installed only until .* storage is full/);
    assert.match(await player.textOf('#shelf li'), /^New \(only in this tab\)/);
    await player.reload();
    assert.match(await player.textOf('#shelf li'), /^Old \d+ KB$/);
  }),
);
