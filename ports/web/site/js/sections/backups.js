// A backup of all saves, in the text that the desktop program and the boards also use.
import { Card } from '../card.js';
import { attendToScreen } from '../device.js';
import { download, find } from '../dom.js';
import { Machine } from '../machine.js';
import { attempt, showNotice } from '../notices.js';
import { bytesOf, listenToPicker } from '../picker.js';

/**
 * @param {WebAssembly.Module} module
 * @param {Machine} machine
 * @param {import('../loop.js').Loop} loop
 * @param {import('../saves.js').Saves} saves
 */
export function offerBackups(module, machine, loop, saves) {
  const backUp = async () => {
    loop.pause();
    const text = machine.backup();
    if (text === '') throw new Error('nothing has been saved yet.');
    download('discade-backup.txt', text);
  };

  const restore = async (/** @type {File} */ file) => {
    const text = await bytesOf(file);
    // On a copy, so that a backup which fails halfway changes nothing.
    const copy = await Machine.create(module, new Card());
    loop.pause();
    copy.flash.set(machine.flash);
    if (!copy.restoreBackup(file.name, text)) throw new Error(copy.takePrinted());

    const changed = copy.backup() !== machine.backup();
    if (!changed) throw new Error(`${file.name} holds no saves that are not here already.`);
    machine.flash.set(copy.flash);
    loop.switchOn(machine.board.id);
    showNotice(
      'task',
      `${file.name} is restored${saves.store() ? '' : ', until this tab closes'}.`,
    );
    attendToScreen();
  };

  find('#back-up', HTMLElement).addEventListener('click', () =>
    attempt('No backup was made', backUp),
  );
  listenToPicker('restore', ([file]) => attempt('Nothing was restored', () => restore(file)));
}
