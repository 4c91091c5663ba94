// Asks before something is replaced for good.
import { find, make } from './dom.js';

// The second half of a double click must not answer a question that the first half opened.
const READING_MS = 600;

/**
 * @param {string} heading
 * @param {(string | Node)[]} paragraphs
 * @param {string} yesLabel
 * @returns {Promise<boolean>}
 */
export function ask(heading, paragraphs, yesLabel) {
  const dialog = find('#question', HTMLDialogElement);
  const yes = find('#question [value=yes]', HTMLButtonElement);

  find('#question h2', HTMLElement).textContent = heading;
  find('#question-text', HTMLElement).replaceChildren(...paragraphs.map((text) => make('p', text)));
  yes.textContent = yesLabel;
  yes.disabled = true;
  const timer = setTimeout(() => (yes.disabled = false), READING_MS);
  dialog.returnValue = '';
  dialog.showModal();

  return new Promise((resolve) => {
    const onClose = () => {
      clearTimeout(timer);
      resolve(dialog.returnValue === 'yes');
    };
    dialog.addEventListener('close', onClose, { once: true });
  });
}
