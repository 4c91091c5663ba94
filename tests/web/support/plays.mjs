// Steps that several tests share.
import assert from 'node:assert/strict';

export async function startAsteroids(player) {
  await player.choose('Asteroids');
  await player.choose('Endless');
  await player.expect(/^Score 0$/);
}

export async function startBattle(player) {
  for (const label of ['Battleship', 'One player', 'Easy', 'Random', 'Ready'])
    await player.choose(label);
  await player.expect(/^Shot 1:/);
}

export async function fire(player, cell, shot) {
  await player.choose(cell);
  await player.choose('Fire');
  await player.expect(new RegExp(`^Shot ${shot + 1}:`));
}

export async function continueBattle(player, shot) {
  await player.choose('Continue');
  await player.expect(new RegExp(`^Shot ${shot}:`));
}

/** Leaves a saved game of Battleship, which continues at shot 2. */
export async function playAShot(player) {
  await startBattle(player);
  await fire(player, 'B7', 1);
}

export async function startChess(player) {
  for (const label of ['Chess', 'Two players', 'Start', 'e2', 'e4']) await player.choose(label);
}

/** Saves the game of chess in its first slot, and returns what the screen then says. */
export async function saveInSlot(player) {
  await player.choose('Save');
  await player.choose('(Slot )?1\\b.*');
  await player.expect(/Saved|failed|not/i);
  return player.words();
}

export const stored = (player) => player.page.evaluate(() => JSON.stringify(localStorage));

export async function backupOf(player) {
  const { name, bytes } = await player.downloadOf(() => player.click('Download a backup'));
  assert.equal(name, 'discade-backup.txt');
  await player.page.evaluate(() => scrollTo(0, 0));
  return bytes.toString();
}

export function blockStorage() {
  const get = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get });
}
