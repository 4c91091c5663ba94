// The part of "Connect to a board" that lists, installs and removes its cartridges.
import { installCartridge, listCartridges } from '../cartridges/on_board.js';
import { find, kilobytes, make, makeButton } from '../dom.js';
import { causeOf } from '../notices.js';
import { bytesOf, listenToPicker } from '../picker.js';
import { ask } from '../question.js';

/**
 * @typedef {import('../serial_shell.js').SerialShell} SerialShell
 * @typedef {(failure: string, task: (shell: SerialShell) => Promise<string>) => void} Work
 */

/**
 * @param {import('../machine.js').Machine} machine
 * @param {Work} work
 * @param {(label: string) => (share: number) => void} showBar
 * @returns {(shell: SerialShell) => Promise<void>} lists them
 */
export function offerBoardCartridges(machine, work, showBar) {
  const room = find('#link-room', HTMLElement);
  const rows = find('#link-cartridges', HTMLElement);

  /** @type {(shell: SerialShell, id: string, title: string) => Promise<string>} */
  const remove = async (shell, id, title) => {
    const withSaves = Object.assign(make('input'), { type: 'checkbox' });
    const text = [
      'Its saves stay on the board, for when you install it again.',
      make('label', withSaves, ' Erase its saves as well'),
    ];
    if (!(await ask(`Remove ${title}?`, text, 'Remove'))) return 'Nothing was removed.';

    await shell.ask(`remove ${id}${withSaves.checked ? ' saves' : ''}`).finally(() => list(shell));
    find('#link-install', HTMLElement).focus();
    return `${title} is removed, and its saves are ${withSaves.checked ? 'erased' : 'kept'}.`;
  };

  const list = async (/** @type {SerialShell} */ shell) => {
    rows.replaceChildren();
    try {
      const { cartridges, roomBytes } = await listCartridges(shell);
      room.textContent = `The board has ${kilobytes(roomBytes, Math.floor)} of room left.`;
      for (const { id, sizeBytes, title } of cartridges) {
        const button = makeButton('Remove…', () =>
          work('Nothing was removed', (connected) => remove(connected, id, title)),
        );
        button.ariaLabel = `Remove ${title}`;
        rows.append(make('li', make('span', title), make('small', kilobytes(sizeBytes)), button));
      }
    } catch (error) {
      room.textContent = `They cannot be listed: ${causeOf(error)}`;
    }
  };

  listenToPicker('link-install', ([file]) =>
    work(`${file.name} is not installed`, async (shell) => {
      const bytes = await bytesOf(file);
      machine.checkCartridge(bytes);
      await listCartridges(shell);
      try {
        await installCartridge(shell, bytes, showBar(`Installing ${file.name}`));
      } finally {
        // The greeting passes over late answers to reminders.
        await shell.greet().then(
          () => list(shell),
          () => rows.replaceChildren(),
        );
      }
      return `${file.name} is installed on the board.`;
    }),
  );
  return list;
}
