import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, SITE, inBrowser, scratch } from './support/site.mjs';

const FOLDERS = join(ROOT, 'ports/firmware/boards');
const BOARDS = readdirSync(FOLDERS).filter((id) => existsSync(join(FOLDERS, id, 'board.cmake')));
const read = (...path) => readFileSync(join(...path), 'utf8');

test('each board has a guide, whose firmware comes out byte for byte or not at all', () =>
  inBrowser('desktop', async (open, context) => {
    const player = await open();
    assert.match(await player.page.locator('#firmware').innerText(), /may erase the board's saves/);
    for (const id of BOARDS) {
      const [, boardName] = /DISCADE_NAME "(.*)"/.exec(read(FOLDERS, id, 'board.cmake'));
      await player.click(`What to buy, wire and do: ${boardName}`);
      const guide = player.page.getByRole('dialog', { name: boardName });
      assert.match(
        await guide.innerText(),
        /buy\s+An STM32[^]*wire[^]*Drag[^]*should see[^]*If you do not/,
      );
      assert.doesNotMatch(await guide.innerText(), /[{}]/);

      const { name, bytes } = await player.downloadOf(() => guide.getByText('.bin').click());
      assert.equal(name, `discade-${id}.bin`);
      assert.ok(bytes.equals(readFileSync(join(ROOT, 'build', id, 'discade.bin'))), id);
      await player.click('Close');
    }

    // As if the site had been replaced since the page was loaded.
    const body = readFileSync(join(SITE, 'firmware.pack'));
    body[12] ^= 1;
    await context.route('**/firmware.pack', (route) => route.fulfill({ body }));
    await player.click(`discade-${BOARDS[0]}.bin`);
    await player.awaitNotice(/Reload the page.*checksum/);
  }));

test("the handheld's guide shows the original's wiring, and the manual has the same picture", () =>
  inBrowser('phone', async (open) => {
    const player = await open();
    await player.click(/What to buy.*F407/);
    const picture = player.page.locator('#guide img');
    assert.deepEqual((await picture.getAttribute('alt')).match(/\w+ to P[A-E]\d+/g), [
      ...['SCK to PB3', 'SDI to PB5', 'CS to PD6', 'C to PD4', 'RESET to PD2', 'X to PA5'],
      ...['Y to PA7', 'leg to PC1', 'leg to PC3', 'IN to PA4', 'RX to PA2', 'TX to PA3'],
    ]);
    await picture.evaluate((image) => image.decode());
    assert.ok(
      read(SITE, 'f407-wiring.svg') === read(ROOT, 'docs/pictures/f407-wiring.svg'),
      'the wiring has changed: copy build/web/f407-wiring.svg to docs/pictures/',
    );
  }));

test("a copied board's diagram follows its own pins.h, and a pin that is gone stops the build", () => {
  const folder = join(scratch, 'copied');
  const gather = (pins) => {
    writeFileSync(join(folder, 'pins.h'), pins);
    const script = join(ROOT, 'ports/web/board_guides.py');
    execFileSync('/usr/bin/python3', ['-B', script, scratch, folder], { stdio: 'pipe' });
    return read(scratch, 'copied-wiring.svg');
  };
  cpSync(join(FOLDERS, 'f407'), folder, { recursive: true });
  const pins = read(folder, 'pins.h');

  const moved = gather(pins.replace('GPIOC, 1)', 'GPIOE, 11)'));
  assert.match(moved, />PE11</);
  assert.doesNotMatch(moved, /PC1\b/);
  assert.throws(
    () => gather(pins.replace('BUTTON_FIRE', 'BUTTON_A')),
    /BUTTON_FIRE.* is not a pin/,
  );
});

test("the page's own files name no board", () => {
  const folder = join(ROOT, 'ports/web');
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  const naming = files.filter((name) => new RegExp(BOARDS.join('|'), 'i').test(read(folder, name)));
  assert.deepEqual(naming, []);
});
