// Joins the console to the page. The address may say ?board=ID&game=ID&seed=N.
import { Card } from './card.js';
import { Shelf } from './cartridges/shelf.js';
import { attendToScreen, offerBoards } from './device.js';
import { find } from './dom.js';
import { fetchOurs } from './fetch.js';
import { offerFullScreen } from './full_screen.js';
import { Loop } from './loop.js';
import { unpack } from './lzma.js';
import { Machine } from './machine.js';
import { attempt, causeOf, showNotice } from './notices.js';
import { Workbench } from './saves/backups.js';
import { Saves } from './saves/saves.js';
import { offerBackups } from './sections/backups.js';
import { offerCartridges } from './sections/cartridges.js';
import { offerConnection } from './sections/connect.js';
import { offerFiles } from './sections/files.js';
import { offerGuides } from './sections/guides.js';
import { offerRecordings } from './sections/recordings.js';

/**
 * @param {Loop} loop
 * @param {string} defaultBoardId
 */
function switchOnAsAddressed(loop, defaultBoardId) {
  const asked = new URLSearchParams(location.search);
  const seed = asked.get('seed');

  try {
    if (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32)) {
      throw new Error('the seed must be a whole number below 4294967296');
    }
    const board = asked.get('board') ?? defaultBoardId;
    loop.switchOn(board, asked.get('game') ?? '', seed === null ? undefined : Number(seed));
  } catch (error) {
    showNotice('address', `The address was not followed: ${causeOf(error)}.`);
    loop.switchOn(defaultBoardId);
  }
}

/** @param {Uint8Array} packed the module */
export async function start(packed) {
  const [module, pages] = await Promise.all([
    WebAssembly.compile(unpack(packed)),
    fetchOurs('boards.json').then((response) => response.json()),
  ]);
  const card = new Card();
  const machine = await Machine.create(module, card);
  const bench = new Workbench(await Machine.create(module, new Card()), machine);
  const saves = new Saves(machine, bench);
  const shelf = new Shelf(machine);
  await shelf.load();
  await saves.load();

  const showBoard = offerBoards(machine.boards, pages, (id) => {
    if (id !== machine.board.id) {
      loop.restart(() => {}, id);
      history.replaceState(null, '', `?board=${id}`);
    }
    attendToScreen();
  });
  const loop = new Loop(machine, saves, showBoard);
  switchOnAsAddressed(loop, machine.boards[0].id);
  loop.run();
  saves.followOtherTabs((change) => loop.restart(change));

  offerFullScreen(loop);
  const restore = offerBackups(bench, loop, saves);
  offerFiles(machine, card, shelf, restore, offerCartridges(machine, shelf));
  loop.onFrame = () => shelf.catchUp();
  offerRecordings(module, machine, card, loop);
  offerConnection(machine, pages, bench, loop);
  find('#games', HTMLElement).textContent = machine.games.map((game) => game.title).join(' · ');
  await attempt('The firmware cannot be offered', () =>
    offerGuides(machine.boards, pages, packed, loop),
  );
  find('#loading', HTMLElement).remove();
}
