import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { continueBattle, fire, startBattle } from './support/plays.mjs';
import { ROOT, desktop, inBrowser, scratch } from './support/site.mjs';

const stored = (player) => player.page.evaluate(() => JSON.stringify(localStorage));

async function playAShot(player) {
  await startBattle(player);
  await fire(player, 'B7', 1);
}

test('a game survives a reload, and another', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await playAShot(player);
    await player.reload();
    await continueBattle(player, 2);
    await fire(player, 'C3', 2);
    await player.reload();
    await continueBattle(player, 3);
    assert.equal(await player.notices(), '');
  }));

test('saves stored in version 1 of the format open', () =>
  inBrowser('desktop', async (open) => {
    const value = readFileSync(join(ROOT, 'tests/web/fixtures/saves-version-1.json'), 'utf8');
    const prepare = `localStorage.setItem('discade-saves:/some/folder/', ${JSON.stringify(value)})`;
    await continueBattle(await open('', { prepare }), 2);
  }));

function blockStorage() {
  const get = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get });
}

test('blocked storage gives a notice, a working game and a backup', () =>
  inBrowser('phone', async (open) => {
    const player = await open('', { prepare: blockStorage });
    assert.match(await player.notices(), /blocks storage/);
    await playAShot(player);
    const { bytes } = await player.downloadOf(() => player.click('Download a backup'));
    assert.match(bytes.toString(), /^save /);
  }));

function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler ${count++}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test('full storage gives a notice and a working game, which is saved once there is room', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await player.page.evaluate(fillStorage);
    await playAShot(player);
    await player.press('menu');
    assert.match(await player.notices(), /storage is full/);

    await player.page.evaluate(() => localStorage.clear());
    await player.reload();
    await continueBattle(player, 2);
  }));

test('saves that cannot be read are kept until the player erases them', () =>
  inBrowser('desktop', async (open) => {
    const prepare = () => (localStorage['discade-saves:/some/folder/'] ??= '{"version":2}');
    const player = await open('', { prepare });
    const before = await stored(player);
    await playAShot(player);
    assert.match(await player.notices(), /damaged or from a newer/);
    assert.equal(await stored(player), before);

    await player.click('Erase them');
    await player.reload();
    await continueBattle(player, 2);
  }));

test("a second tab plays, and leaves the first one's saves alone even after that has closed", () =>
  inBrowser('desktop', async (open) => {
    const first = await open();
    const second = await open();
    assert.match(await second.notices(), /open in another tab/);
    await startBattle(second);
    await playAShot(first);
    await fire(first, 'C3', 2);
    assert.equal(await first.notices(), '');

    await first.page.close();
    await second.awaitNotice(/changed in another tab/);
    await fire(second, 'A1', 1);
    await second.reload();
    await continueBattle(second, 3);
  }));

test('a second tab takes over from a first that closes without having saved', () =>
  inBrowser('desktop', async (open) => {
    const first = await open();
    const second = await open();
    await playAShot(second);
    await first.page.close();
    await second.page.locator('#notices p').waitFor({ state: 'detached' });
    await second.reload();
    await continueBattle(second, 2);
  }));

function servePlainHttp() {
  Object.defineProperty(window, 'isSecureContext', { value: false });
  delete Navigator.prototype.locks;
}

test('on plain HTTP, which has no locks, the tab that saves first keeps its saves', () =>
  inBrowser('desktop', async (open) => {
    const first = await open('', { prepare: servePlainHttp });
    const second = await open('', { prepare: servePlainHttp });
    await playAShot(first);
    await startBattle(second);
    await second.press('menu');
    assert.match(await second.notices(), /changed in another tab/);
    await second.reload();
    await continueBattle(second, 2);
  }));

test('a backup goes to the desktop and back; a damaged one changes nothing', async () => {
  await inBrowser('desktop', async (open) => {
    const player = await open();
    await playAShot(player);
    const { name, bytes } = await player.downloadOf(() => player.click('Download a backup'));
    assert.equal(name, 'discade-backup.txt');
    const playOn =
      'choose "Continue"\nexpect "Shot 2:"\nchoose "C3"\nchoose "Fire"\nexpect "Shot 3:"\npause\n';
    writeFileSync(join(scratch, 'backup.script'), bytes + playOn);
  });
  desktop('--script', 'backup.script', '--backup', 'backup.txt');
  const backup = readFileSync(join(scratch, 'backup.txt'), 'utf8');

  await inBrowser('phone', async (open) => {
    const player = await open();
    const refusals = [
      [`${backup}save 1 1 1 1 1\ndata 00\n`, /bad\.txt:\d+: .*checksum/],
      [`${backup}wait 1\n`, /a script, not a backup/],
      [`no-saves\n${backup}`, /a recording, not a backup/],
      ['', /holds no saves/],
    ];
    for (const [content, cause] of refusals) {
      await player.pick('Restore', 'bad.txt', content);
      await player.awaitNotice(cause);
    }
    await player.click('Download a backup');
    await player.awaitNotice(/nothing has been saved/);

    await player.pick('Restore', 'notepad.txt', `\uFEFF${backup.replaceAll('\n', '\r\n')}`);
    await player.awaitNotice(/is restored\./);
    await player.reload();
    await continueBattle(player, 3);
  });
});
