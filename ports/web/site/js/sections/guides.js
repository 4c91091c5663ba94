// For each board, its firmware and a guide to putting it there. The words are its page.toml's.
import { find, make, makeButton, makeFileRow } from '../dom.js';
import { downloadImage, listImages } from '../firmware.js';
import { causeOf, showNotice } from '../notices.js';

/**
 * What board_guides.py makes of a page.toml. A board may leave out any of it.
 * @typedef {object} BoardPage
 * @property {Record<string, string>} [look]
 * @property {string} [about]
 * @property {string[]} [buy]
 * @property {string[]} [wire]
 * @property {{file: string, words: string}} [diagram]
 * @property {string} [plug]
 * @property {string[]} [see]
 * @property {Record<string, string>} [troubles]
 * @property {string} [serial]
 */

const dialog = find('#guide', HTMLDialogElement);
const status = find('#guide [role=status]', HTMLElement);

/**
 * @param {string} name of the board
 * @param {BoardPage} page
 * @param {HTMLElement} downloadRow
 */
function showGuide(name, page, downloadRow) {
  const items = (/** @type {string[]} */ texts) => texts.map((text) => make('li', text));
  const parts = {
    buy: items(page.buy ?? [`${name}, and a USB cable that carries data.`]),
    wire: items(page.wire ?? ['Nothing needs wiring.']),
    plug: [page.plug ?? "Connect the ST-LINK's USB socket to your computer."],
    see: items(page.see ?? ['The screen shows the list of games.']),
    troubles: Object.entries(page.troubles ?? {}).flatMap(([symptom, remedy]) => [
      make('dt', symptom),
      make('dd', remedy),
    ]),
    serial: [page.serial ?? ''],
  };
  const picture = find('#guide img', HTMLImageElement);

  for (const [part, children] of Object.entries(parts)) {
    find(`#guide [data-part=${part}]`, HTMLElement).replaceChildren(...children);
  }
  picture.hidden = !page.diagram;
  if (page.diagram) Object.assign(picture, { src: page.diagram.file, alt: page.diagram.words });
  find('#guide h2', HTMLElement).textContent = name;
  find('#guide .downloads', HTMLElement).replaceChildren(downloadRow);
  status.textContent = '';
  dialog.showModal();
  find('#guide > div', HTMLElement).scrollTop = 0;
}

/**
 * @param {import('../machine.js').Board[]} boards
 * @param {import('../device.js').BoardPages} pages
 * @param {Uint8Array} packedModule
 * @param {import('../loop.js').Loop} loop
 */
export async function offerGuides(boards, pages, packedModule, loop) {
  const images = await listImages();

  const makeRow = (/** @type {import('../firmware.js').Image} */ image) =>
    makeFileRow(image.name, image.size, () =>
      downloadImage(image, packedModule).catch((error) => {
        const text = `Reload the page and try again. The download failed: ${causeOf(error)}`;
        if (dialog.open) status.textContent = text;
        else showNotice('task', text);
      }),
    );

  const cards = boards.flatMap(({ id, name }) => {
    const image = images.find(({ board }) => board === id);
    if (!image) return [];

    const page = pages[id] ?? {};
    const open = makeButton('What to buy, wire and do', () => {
      loop.pause();
      showGuide(name, page, makeRow(image));
    });
    open.ariaLabel = `What to buy, wire and do: ${name}`;
    const downloads = make('ul', makeRow(image));
    downloads.className = 'downloads';
    return [make('li', make('h3', name), make('p', page.about ?? ''), open, downloads)];
  });
  find('#guides', HTMLElement).replaceChildren(...cards);
  find('#firmware', HTMLElement).hidden = cards.length === 0;
}
