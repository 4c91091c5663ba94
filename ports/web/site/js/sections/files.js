// Files go onto the card by picker or drop, and come off it as downloads.
import { attendToScreen } from '../device.js';
import { anyOf, download, find, makeButton, makeFileRow } from '../dom.js';
import { causeOf, clearNotice, showNews, showNotice } from '../notices.js';
import { bytesOf, listenForDrops, listenToPicker } from '../picker.js';

/**
 * Files from different folders can share a name: the second "a.pgn" becomes "a (2).pgn".
 * @param {string} name
 * @param {string[]} taken
 */
function freeName(name, taken) {
  let free = name;
  for (let count = 2; taken.some((other) => other.toLowerCase() === free.toLowerCase()); count++) {
    free = name.replace(/(\.[^.]*)?$/, ` (${count})$1`);
  }
  return free;
}

/** @param {Uint8Array} bytes */
function isBackup(bytes) {
  return /^(begin-backup|save \d+ )/.test(new TextDecoder().decode(bytes.subarray(0, 32)));
}

/**
 * @param {import('../machine.js').Machine} machine
 * @param {import('../card.js').Card} card
 * @param {EventTarget} shelf
 * @param {(file: File) => Promise<void>} restore takes a backup that is brought by itself
 * @param {(files: File[]) => Promise<void>} install takes cartridges
 */
export function offerFiles(machine, card, shelf, restore, install) {
  /** @type {string[]} */
  let endings = [];
  const opens = (/** @type {string} */ name) =>
    endings.some((ending) => name.toLowerCase().endsWith(ending.toLowerCase()));

  const open = (/** @type {string} */ name) => {
    machine.openFile(name);
    attendToScreen();
  };

  // A board with no card slot cannot list the card itself, so each file can be opened from here.
  const listCard = () => {
    const rows = card.files.map(({ name, bytes }) => {
      const row = makeFileRow(name, bytes.length, () => download(name, bytes));
      const opener = makeButton('Open', () => open(name));
      opener.ariaLabel = `Open ${name}`;
      if (opens(name)) row.append(opener);
      return row;
    });
    find('#card', HTMLElement).replaceChildren(...rows);
    if (rows.length > 0) find('#files', HTMLElement).hidden = false;
  };

  const describe = () => {
    const games = [...machine.games, ...machine.cartridges];
    const takers = games.filter((game) => game.fileEndings.length > 0);

    endings = takers.flatMap((game) => game.fileEndings);
    find('#files', HTMLElement).hidden = takers.length === 0;
    find('#file-kinds', HTMLElement).textContent = takers
      .map(({ title, fileEndings }) => `${title} opens ${anyOf(fileEndings)} files.`)
      .join(' ');
    listCard();
  };

  const bring = async (/** @type {File[]} */ brought) => {
    const cartridges = brought.filter((file) => /\.cart$/i.test(file.name));
    const files = brought.filter((file) => !cartridges.includes(file));
    /** @type {string[]} */
    const taken = [];
    const causes = [];

    clearNotice('task');
    clearNotice('files');
    if (cartridges.length > 0) await install(cartridges);
    for (const file of files) {
      try {
        const name = freeName(file.name, taken);
        const bytes = await bytesOf(file);
        if (brought.length === 1 && isBackup(bytes)) return restore(file);
        card.put({ name, bytes });
        taken.push(name);
      } catch (error) {
        causes.push(causeOf(error));
      }
    }
    listCard();
    if (causes.length > 0) showNotice('files', `Not taken: ${causes.join(' ')}`);
    if (taken.length === 0) return;

    const first = taken.find(opens) ?? taken[0];
    open(first);
    if (taken.length > 1) {
      showNews(
        `${taken.length} files were taken. They are listed under Files, where you can open each.`,
      );
    }
  };

  card.onWritten = ({ name, bytes }) => {
    clearNotice('files');
    const save = { label: 'Download', run: () => download(name, bytes) };
    // Only the player may put a stranger's file on the computer.
    if (machine.playsCartridge) showNotice('files', `The game has written ${name}.`, save);
    else save.run();
    listCard();
  };
  listenToPicker('open-file', bring);
  listenForDrops(bring);
  shelf.addEventListener('change', describe);
  describe();
}
