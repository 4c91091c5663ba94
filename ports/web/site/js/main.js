// Loads the console and joins it to the page. The address may say ?board=ID&game=ID&seed=N.
import { Card } from './card.js';
import { BOARD_IDS, attendToScreen, listenForBoard } from './device.js';
import { find } from './dom.js';
import { fetchOurs } from './fetch.js';
import { Loop } from './loop.js';
import { Machine } from './machine.js';
import { attempt, causeOf, showNotice } from './notices.js';
import { Saves } from './saves.js';
import { offerBackups } from './sections/backups.js';
import { offerFiles } from './sections/files.js';
import { offerFirmware } from './sections/firmware.js';
import { offerRecordings } from './sections/recordings.js';

/** @param {Loop} loop */
function switchOnAsAddressed(loop) {
  const asked = new URLSearchParams(location.search);
  const seed = asked.get('seed');

  try {
    if (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32)) {
      throw new Error('the seed must be a whole number below 4294967296');
    }
    const board = asked.get('board') ?? BOARD_IDS[0];
    loop.switchOn(board, asked.get('game') ?? '', seed === null ? undefined : Number(seed));
  } catch (error) {
    showNotice('address', `The address was not followed: ${causeOf(error)}.`);
    loop.switchOn(BOARD_IDS[0]);
  }
}

async function start() {
  const moduleBytes = await (await fetchOurs('discade.wasm')).arrayBuffer();
  const module = await WebAssembly.compile(moduleBytes);
  const card = new Card();
  const machine = await Machine.create(module, card);
  const saves = new Saves(machine);
  await saves.load();

  const loop = new Loop(machine, saves);
  switchOnAsAddressed(loop);
  loop.run();
  listenForBoard((id) => {
    if (id !== machine.board.id) {
      loop.pause();
      loop.switchOn(id);
      history.replaceState(null, '', `?board=${id}`);
    }
    attendToScreen();
  });

  offerFiles(machine, card);
  offerBackups(module, machine, loop, saves);
  offerRecordings(module, card, loop);
  find('#games', HTMLElement).textContent = machine.games.map((game) => game.title).join(' · ');
  find('#loading', HTMLElement).remove();
  await attempt('The firmware cannot be offered', () => offerFirmware(moduleBytes));
}

start().catch((error) => {
  find('#loading', HTMLElement).textContent = `The console did not load: ${causeOf(error)}`;
});
