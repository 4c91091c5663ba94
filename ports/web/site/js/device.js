// The picture of the hardware: its shape, its moving parts, and the choice of board.
import { anyOf, find, make, makeButton } from './dom.js';

/**
 * @typedef {import('./machine.js').Board} Board
 * @typedef {Record<string, import('./sections/guides.js').BoardPage | undefined>} BoardPages
 */

const WIDE_RATIO = 1.5;

const device = find('#device', HTMLElement);
const stick = find('#stick', HTMLElement);

/** @param {Board} board */
function inputsOf({ width, height, hasStick, hasTouch }) {
  if (hasStick) return hasTouch ? 'stick + touch' : 'stick';
  return width / height > WIDE_RATIO ? 'wide touch' : 'touch';
}

/**
 * Fills the picker.
 * @param {Board[]} boards the first is no real board, and has every part
 * @param {BoardPages} pages
 * @param {(id: string) => void} onChoice
 * @returns {(board: Board) => void} gives the device that board's shape
 */
export function offerBoards(boards, pages, onChoice) {
  const nameOf = (/** @type {Board} */ { id }) =>
    id === boards[0].id ? 'All in one' : id.toUpperCase();
  const choices = boards.map((board) => {
    const choice = makeButton(`${nameOf(board)} `, () => onChoice(board.id));
    choice.append(make('small', inputsOf(board)));
    choice.value = board.id;
    return choice;
  });
  find('#boards', HTMLElement).replaceChildren(...choices);
  find('#card-boards', HTMLElement).textContent = anyOf(
    boards.filter((board) => board.hasCardSlot).map(nameOf),
  );

  return ({ id, width, height, hasStick, hasTouch, hasCardSlot }) => {
    const { model = 'DISCADE', ...colours } = pages[id]?.look ?? {};

    document.body.dataset.board = id;
    document.body.classList.toggle('has-stick', hasStick);
    document.body.classList.toggle('has-touch', hasTouch);
    document.body.classList.toggle('has-card', hasCardSlot);
    find('#model', HTMLElement).textContent = model;
    device.style.cssText = '';
    for (const [name, value] of Object.entries({ ...colours, ratio: String(width / height) })) {
      device.style.setProperty(`--${name}`, value);
    }
    for (const choice of choices) choice.setAttribute('aria-pressed', String(choice.value === id));
  };
}

/**
 * @param {import('./machine.js').Input} input
 * @param {boolean} led
 */
export function showParts(input, led) {
  for (const name of /** @type {const} */ (['a', 'b', 'menu'])) {
    device.classList.toggle(`${name}-down`, input[name]);
  }
  device.classList.toggle('led-on', led);
  stick.style.setProperty('--x', String(input.stick.x));
  stick.style.setProperty('--y', String(input.stick.y));
}

/** Brings the console into view, and gives it the keyboard. */
export function attendToScreen() {
  scrollTo({ top: 0 });
  find('#screen', HTMLElement).focus({ preventScroll: true });
}
