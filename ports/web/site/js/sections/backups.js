// A backup of all saves, in the text that the desktop program and the boards also use.
import { attendToScreen } from '../device.js';
import { download, find } from '../dom.js';
import { attempt, showNews } from '../notices.js';
import { bytesOf, listenToPicker } from '../picker.js';
import { ask } from '../question.js';

/**
 * @param {import('../saves/backups.js').Workbench} bench
 * @param {import('../loop.js').Loop} loop
 * @param {import('../saves/saves.js').Saves} saves
 * @returns {(file: File) => Promise<void>} restores a backup, as the button does
 */
export function offerBackups(bench, loop, saves) {
  const nameSaves = () => {
    const names = bench.nameContents(saves.current);
    if (names === '') throw new Error('nothing has been saved yet.');
    return names;
  };

  const backUp = async () => {
    loop.pause();
    nameSaves();
    download('discade-backup.txt', bench.backupOf(saves.current));
  };

  const restore = async (/** @type {File} */ file) => {
    const backup = await bytesOf(file);
    loop.pause();
    saves.expectToSave();
    const effects = bench.describeRestore(saves.current, file.name, backup);
    if (!(await ask(`Restore ${file.name}?`, effects, 'Restore'))) return;

    saves.replace((flash) => bench.restored(flash, file.name, backup));
    showNews(`${file.name} is restored${saves.trouble ? ', but only until this tab closes' : ''}.`);
    attendToScreen();
  };

  const erase = async () => {
    loop.pause();
    if (saves.trouble === 'unreadable') return saves.eraseUnreadable();
    saves.expectToSave();
    const effects = [
      `This erases all that is saved in this browser for ${nameSaves()}.`,
      'It cannot be undone, so cancel and download a backup first if you may want them again.',
    ];
    if (!(await ask('Erase the saves?', effects, 'Erase'))) return;

    saves.replace(() => bench.blank);
    showNews('The saves are erased.');
    attendToScreen();
  };

  find('#back-up', HTMLElement).onclick = () => attempt('No backup was made', backUp);
  find('#erase', HTMLElement).onclick = () => attempt('Nothing was erased', erase);
  const tryToRestore = (/** @type {File} */ file) =>
    attempt('Nothing was restored', () => restore(file));
  listenToPicker('restore', ([file]) => tryToRestore(file));
  return tryToRestore;
}
