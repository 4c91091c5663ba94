// Mouse, pen and fingers, on the screen and on the device's own stick and buttons.
import { find } from '../dom.js';
import { FINGERS } from './hands.js';

/** @typedef {import('../machine.js').Point} Point */

// The stick is at its limit this far from its centre, as a share of its width.
const STICK_TRAVEL = 0.3;

/**
 * Follows pointers from landing on `element` until they lift anywhere. Each keeps its number.
 * @param {HTMLElement} element
 * @param {(place: Point | null, number: number) => void} onChange 0 to 1 within the element; null
 *   after a lift
 * @param {number} [count] how many at a time
 */
function follow(element, onChange, count = 1) {
  /** @type {(number | null)[]} */
  const followed = Array(count).fill(null);

  const report = (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
    if (!followed.includes(pointerId)) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    onChange(
      { x: (clientX - left) / width, y: (clientY - top) / height },
      followed.indexOf(pointerId),
    );
  };
  const lift = (/** @type {number | null} */ pointerId) => {
    const number = followed.indexOf(pointerId);
    if (pointerId === null || number < 0) return;
    followed[number] = null;
    onChange(null, number);
  };
  element.addEventListener('pointerdown', (event) => {
    if (!followed.includes(null) || event.button !== 0) return;
    followed[followed.indexOf(null)] = event.pointerId;
    element.setPointerCapture(event.pointerId);
    report(event);
  });
  element.addEventListener('pointermove', report);
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    element.addEventListener(type, (event) => lift(event.pointerId));
  }
  addEventListener('blur', () => followed.forEach(lift));
}

/**
 * @param {import('./hands.js').Hands} hands
 * @param {import('../machine.js').Machine} machine
 */
export function listenToPointers(hands, machine) {
  const screen = find('#screen', HTMLElement);
  /** @type {(share: number, size: number) => number} */
  const pixel = (share, size) => Math.min(Math.max(Math.floor(share * size), 0), size - 1);

  /** @type {(place: Point | null, finger: number) => void} */
  const touch = (place, finger) => {
    const { width, height } = machine.board;
    hands.touch(place && { x: pixel(place.x, width), y: pixel(place.y, height) }, finger);
  };
  follow(screen, touch, FINGERS);

  follow(find('#stick', HTMLElement), (place) => {
    if (!place) return hands.release('stick');
    const [x, y] = [place.x - 0.5, place.y - 0.5];
    const reach = Math.max(Math.hypot(x, y), STICK_TRAVEL);
    hands.push('stick', { x: x / reach, y: y / reach });
  });

  for (const name of /** @type {const} */ (['a', 'b', 'menu'])) {
    const button = find(`#${name}`, HTMLElement);
    follow(button, (place) => (place ? hands.press(name, name) : hands.release(name)));
    button.addEventListener('click', (event) => {
      // A screen reader clicks without a pointer.
      if (event.detail > 0) return;
      hands.press(name, name);
      hands.release(name);
    });
  }

  // The keyboard stays with the console, and a long press opens no menu.
  const device = find('#device', HTMLElement);
  device.addEventListener('contextmenu', (event) => event.preventDefault());
  device.addEventListener('mousedown', (event) => {
    event.preventDefault();
    screen.focus({ preventScroll: true });
  });
}
