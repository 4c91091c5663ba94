// Tabs that are in view together, as in two windows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from './support/player.mjs';
import {
  backupOf,
  continueBattle,
  fire,
  playAShot,
  saveInSlot,
  startBattle,
  startChess,
  stored,
} from './support/plays.mjs';
import { inBrowser } from './support/site.mjs';

const takesOver = (player) => eventually('the turn', async () => !(await player.warns()));

test('a tab that takes over starts from what is stored, and keeps its own other games', () =>
  inBrowser('desktop', async (open) => {
    const first = await open();
    const second = await open();
    assert.match(await second.notices(), /open in another tab/);
    await startBattle(second);
    await second.press('menu');
    await second.choose('Quit');
    await startChess(second);
    await playAShot(first);
    await fire(first, 'C3', 2);
    assert.equal(await first.notices(), '');

    await first.page.close();
    await takesOver(second);
    assert.match(await second.notices(), /caught up/);
    await second.reload();
    await second.choose('Chess');
    await second.choose('Continue');
    await second.expect(/^e4$/);
    await second.reload();
    await second.choose('Battleship');
    await continueBattle(second, 3);
  }));

test('a tab takes over in the middle of its game from one that saved nothing', () =>
  inBrowser('desktop', async (open) => {
    const first = await open();
    const second = await open();
    await playAShot(second);
    await first.page.close();
    await takesOver(second);
    await fire(second, 'C3', 2);
    await second.reload();
    await continueBattle(second, 3);
  }));

test('after the tab that saves is reloaded exactly one saves, and either can take the turn', () =>
  inBrowser('desktop', async (open) => {
    const tabs = [await open(), await open()];
    await playAShot(tabs[0]);
    await tabs[0].reload();

    for (const shot of [2, 3, 4]) {
      const [saving, other] = await eventually('one turn', async () => {
        const warnings = await Promise.all(tabs.map((tab) => tab.warns()));
        return warnings[0] !== warnings[1] && (warnings[0] ? [tabs[1], tabs[0]] : tabs);
      });
      await continueBattle(saving, shot);
      await fire(saving, `C${shot}`, shot);
      await saving.press('menu');
      await other.click('Save here instead');
      await takesOver(other);
    }
  }));

test('the tab that does not save says so, backs up what is stored, and replaces nothing', () =>
  inBrowser('desktop', async (open) => {
    const first = await open();
    const second = await open();
    await startChess(first);
    assert.match(await saveInSlot(first), /Saved/);
    const backup = await backupOf(first);
    const before = await stored(first);

    await startChess(second);
    assert.doesNotMatch(await saveInSlot(second), /Saved/);
    assert.equal(await backupOf(second), backup);
    await second.pick('Restore', 'backup.txt', backup);
    await second.awaitNotice(/Nothing was restored.*another tab/);
    await second.click('Erase the saves');
    await second.awaitNotice(/Nothing was erased.*another tab/);
    assert.equal(await stored(first), before);
  }));

test('on plain HTTP, which has no locks, the tab that saves first keeps its saves', () =>
  inBrowser('desktop', async (open) => {
    const prepare = () => delete Navigator.prototype.locks;
    const first = await open('', { prepare });
    const second = await open('', { prepare });
    await playAShot(first);
    await first.press('menu');
    await second.awaitNotice(/changed in another tab/);
    await startBattle(second);
    await second.press('menu');
    await second.click('Save here instead');
    await continueBattle(second, 2);
    await fire(second, 'C3', 2);
    await second.reload();
    await continueBattle(second, 3);
  }));
