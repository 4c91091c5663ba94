import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually } from './support/player.mjs';
import {
  backupOf,
  blockStorage,
  continueBattle,
  fire,
  playAShot,
  saveInSlot,
  startChess,
  stored,
} from './support/plays.mjs';
import { ROOT, desktop, inBrowser, scratch } from './support/site.mjs';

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

test('the scores, games, slots and settings that the page of 1.0 stored open whole', () =>
  inBrowser('desktop', async (open) => {
    const fixture = (name) => readFileSync(join(ROOT, 'tests/web/fixtures', name), 'utf8');
    const value = JSON.stringify(fixture('every-game-1.0.json'));
    const prepare = `localStorage['discade-saves:/some/folder/'] ??= ${value}`;
    const player = await open('', { prepare });
    const recordsOf = (backup) => backup.match(/^save .*\n(data .*\n)*/gm).sort();
    assert.deepEqual(recordsOf(await backupOf(player)), recordsOf(fixture('every-game-1.0.txt')));
    const ways = [
      [['Asteroids', 'High scores'], /^OLD\n340$/m],
      [['Battleship', 'Continue'], /^Shot 3:/m],
      [['Chess', 'Continue'], /^e4$/m],
    ];
    for (const [labels, words] of ways) {
      for (const label of labels) await player.choose(label);
      await player.wait(60);
      assert.match(await player.words(), words);
      await player.press('menu');
      await player.choose('Quit');
    }
    await player.choose('Settings');
    assert.match(await player.words(), /^Volume\n5$/m);
  }));

test('the turn to save follows the tab in view', () =>
  inBrowser('desktop', async (open) => {
    const first = await open();
    await playAShot(first);
    const second = await open();
    await second.bringToFront();
    await eventually('the turn', async () => !(await second.warns()));
    await continueBattle(second, 2);
    await fire(second, 'C3', 2);

    await first.bringToFront();
    await first.awaitNotice(/caught up/);
    await continueBattle(first, 3);
    assert.equal(await first.warns(), false);
  }));

test('blocked storage gives a notice, a working game and a backup', () =>
  inBrowser('phone', async (open) => {
    const player = await open('', { prepare: blockStorage });
    assert.match(await player.notices(), /blocks storage/);
    await player.click('Dismiss');
    await playAShot(player);
    assert.match(await backupOf(player), /^save /m);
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

test('while storage is full the page shows it and nothing says "Saved"; then the saves are kept', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await player.page.evaluate(fillStorage);
    await startChess(player);
    assert.match(await player.notices(), /storage is full/);
    await player.click('Dismiss');

    assert.doesNotMatch(await saveInSlot(player), /Saved/);
    assert.equal(await player.notices(), '');
    await player.click('Not saving');
    assert.match(await player.notices(), /storage is full/);

    await player.page.evaluate(() => localStorage.clear());
    await backupOf(player);
    assert.equal(await player.warns(), false);
    await player.reload();
    await player.choose('Continue');
    await player.expect(/^e4$/);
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
    await player.answer('Cancel');
    assert.equal(await stored(player), before);
    await player.click('Erase them');
    assert.match(await player.answer('Erase'), /erased for good/);
    await eventually('saving', async () => !(await player.warns()));
    await player.reload();
    await continueBattle(player, 2);
  }));

test('erasing and restoring ask first, and name what they replace', () =>
  inBrowser('desktop', async (open) => {
    const player = await open();
    await playAShot(player);
    const backup = await backupOf(player);
    await player.choose('Resume');
    await fire(player, 'C3', 2);
    await player.reload();
    await startChess(player);
    await player.press('menu');
    const before = await stored(player);

    await player.click('Erase the saves');
    assert.match(await player.answer('Cancel'), /erases all .* for Battleship and Chess\./);
    await player.pick('Restore', 'old.txt', backup);
    assert.match(
      await player.answer('Cancel'),
      /old\.txt\?\n.*replaces .* for Battleship\..*\nIt keeps .* Chess\./,
    );
    assert.equal(await stored(player), before);

    await player.pick('Restore', 'old.txt', backup);
    await player.answer('Restore');
    await player.awaitNotice(/old\.txt is restored\./);
    await player.choose('Battleship');
    await continueBattle(player, 2);

    await player.click('Erase the saves');
    await player.answer('Erase');
    await player.awaitNotice(/are erased/);
    await player.reload();
    assert.doesNotMatch(await player.words(), /Continue/);
  }));

test('a backup goes to the desktop and back; a damaged one changes nothing', async () => {
  await inBrowser('desktop', async (open) => {
    const player = await open();
    await playAShot(player);
    const backup = await backupOf(player);
    const playOn =
      'choose "Continue"\nexpect "Shot 2:"\nchoose "C3"\nchoose "Fire"\nexpect "Shot 3:"\npause\n';
    writeFileSync(join(scratch, 'backup.script'), backup + playOn);
  });
  desktop('--script', 'backup.script', '--backup', 'backup.txt');
  const backup = readFileSync(join(scratch, 'backup.txt'), 'utf8');

  await inBrowser('phone', async (open) => {
    const player = await open();
    const refusals = [
      [backup.replace(/^data ../m, 'data ff'), /bad\.txt:\d+: .*checksum/],
      [backup.slice(0, backup.lastIndexOf('save ')), /bad\.txt.*(cut|end)/],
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

    const asNotepadSaves = `\uFEFF${backup.replaceAll('\n', '\r\n')}`;
    await player.page.evaluate(fillStorage);
    await player.pick('Restore', 'notepad.txt', asNotepadSaves);
    await player.answer('Restore');
    await player.awaitNotice(/Nothing was restored: .*storage is full/);
    assert.doesNotMatch(await player.words(), /Continue/);

    await player.page.evaluate(() => localStorage.clear());
    await player.pick('Restore', 'notepad.txt', asNotepadSaves);
    await player.answer('Restore');
    await player.awaitNotice(/is restored\./);
    await player.reload();
    await continueBattle(player, 3);
  });
});
