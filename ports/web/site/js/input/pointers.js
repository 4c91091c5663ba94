// Mouse, pen and fingers, on the screen and on the device's own stick and buttons.
import { find } from '../dom.js';

/** @typedef {import('../machine.js').Point} Point */

// The stick is at its limit this far from its centre, as a share of its width.
const STICK_TRAVEL = 0.3;

/**
 * Follows one pointer at a time, from landing on `element` until it lifts anywhere.
 * @param {HTMLElement} element
 * @param {(place: Point | null) => void} onChange 0 to 1 within the element; null after a lift
 */
function follow(element, onChange) {
  /** @type {number | null} */
  let followed = null;

  const report = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== followed) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    onChange({ x: (event.clientX - left) / width, y: (event.clientY - top) / height });
  };
  const lift = () => {
    followed = null;
    onChange(null);
  };
  element.addEventListener('pointerdown', (event) => {
    if (followed !== null || event.button !== 0) return;
    followed = event.pointerId;
    element.setPointerCapture(followed);
    report(event);
  });
  element.addEventListener('pointermove', report);
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    element.addEventListener(type, (event) => event.pointerId === followed && lift());
  }
  addEventListener('blur', lift);
}

/**
 * @param {import('./hands.js').Hands} hands
 * @param {import('../machine.js').Machine} machine
 */
export function listenToPointers(hands, machine) {
  const screen = find('#screen', HTMLElement);
  /** @type {(share: number, size: number) => number} */
  const pixel = (share, size) => Math.min(Math.max(Math.floor(share * size), 0), size - 1);

  follow(screen, (place) => {
    const { width, height } = machine.board;
    hands.touch(place && { x: pixel(place.x, width), y: pixel(place.y, height) });
  });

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
