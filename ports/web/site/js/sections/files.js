// Files go onto the card by picker or drop, and come off it as downloads.
import { attendToScreen } from '../device.js';
import { download, find, makeFileRow } from '../dom.js';
import { attempt } from '../notices.js';
import { bytesOf, listenForDrops, listenToPicker } from '../picker.js';

/**
 * @param {import('../machine.js').Machine} machine
 * @param {import('../card.js').Card} card
 */
export function offerFiles(machine, card) {
  const takers = machine.games.filter((game) => game.fileEndings.length > 0);
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

  const listCard = () => {
    const rows = card.files.map(({ name, bytes }) =>
      makeFileRow(name, bytes.length, () => download(name, bytes)),
    );
    find('#card', HTMLElement).replaceChildren(...rows);
    if (rows.length > 0) find('#files', HTMLElement).hidden = false;
  };

  const bring = (/** @type {File[]} */ files) =>
    attempt('The file was not opened', async () => {
      for (const file of files) {
        card.put({ name: file.name, bytes: await bytesOf(file) });
        listCard();
      }
      machine.openFile(files[0].name);
      attendToScreen();
    });

  card.onWritten = ({ name, bytes }) => {
    download(name, bytes);
    listCard();
  };
  listenToPicker('open-file', bring);
  listenForDrops(bring);
  find('#files', HTMLElement).hidden = takers.length === 0;
  find('#file-kinds', HTMLElement).textContent = takers
    .map(({ title, fileEndings }) => `${title} opens ${either.format(fileEndings)} files.`)
    .join(' ');
}
