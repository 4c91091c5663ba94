// The picture of the hardware: its shape, its moving parts, and the choice of board.
import { find } from './dom.js';

const device = find('#device', HTMLElement);
const stick = find('#stick', HTMLElement);
const choices = [...find('#boards', HTMLElement).querySelectorAll('button')];

export const BOARD_IDS = choices.map((choice) => choice.value);

/** @param {(id: string) => void} onChoice */
export function listenForBoard(onChoice) {
  for (const choice of choices) choice.addEventListener('click', () => onChoice(choice.value));
}

/** @param {import('./machine.js').Board} board */
export function showBoard({ id, width, height, hasStick, hasTouch, hasCardSlot }) {
  document.body.dataset.board = id;
  document.body.classList.toggle('has-stick', hasStick);
  document.body.classList.toggle('has-touch', hasTouch);
  document.body.classList.toggle('has-card', hasCardSlot);
  device.style.setProperty('--ratio', String(width / height));
  for (const choice of choices) choice.setAttribute('aria-pressed', String(choice.value === id));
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
