// Installs cartridges, and lists them. The console's own screen removes them.
import { attendToScreen } from '../device.js';
import { download, find, makeFileRow } from '../dom.js';
import { causeOf, clearNotice, showNotice } from '../notices.js';
import { bytesOf, listenToPicker } from '../picker.js';

/** @param {import('../machine.js').Cartridge} cartridge */
export function fileOf({ name, read }) {
  return { name: name.slice(name.indexOf('/') + 1), bytes: read() };
}

/**
 * @param {import('../machine.js').Machine} machine
 * @param {import('../cartridges/shelf.js').Shelf} shelf
 * @returns {(files: File[]) => Promise<void>} installs them, as the button does
 */
export function offerCartridges(machine, shelf) {
  const list = () => {
    const rows = machine.cartridges.map(({ name, title, sizeBytes }) => {
      const label = shelf.unstored.has(name) ? `${title} (only in this tab)` : title;
      return makeFileRow(label, sizeBytes, () => {
        const cartridge = machine.cartridges.find((each) => each.name === name);
        const file = cartridge && fileOf(cartridge);
        if (file) download(file.name, file.bytes);
      });
    });
    find('#shelf', HTMLElement).replaceChildren(...rows);
  };

  const install = async (/** @type {File[]} */ files) => {
    const causes = [];

    clearNotice('task');
    clearNotice('cartridges');
    for (const file of files) {
      try {
        machine.install(await bytesOf(file));
        attendToScreen();
      } catch (error) {
        causes.push(`${file.name} is not installed. ${causeOf(error)}`);
      }
    }
    if (causes.length > 0) showNotice('cartridges', causes.join(' '));
  };

  shelf.addEventListener('change', list);
  list();
  listenToPicker('install', install);
  return install;
}
