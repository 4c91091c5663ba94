// Keys go by their place, so that WASD and Z, X keep their shape on any layout.
import { attendToScreen } from '../device.js';
import { isDialogOpen } from '../dom.js';

const CONTROLS = 'a, button';
const ACTIVATING = ['Enter', 'NumpadEnter', 'Space'];

/** @type {Record<string, import('./hands.js').Button | undefined>} */
const BINDINGS = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyZ: 'a',
  Space: 'a',
  Enter: 'a',
  NumpadEnter: 'a',
  KeyX: 'b',
  Backspace: 'b',
  Escape: 'menu',
  KeyP: 'menu',
};

/**
 * @param {import('./hands.js').Hands} hands
 * @param {import('../machine.js').Machine} machine
 */
export function listenToKeyboard(hands, machine) {
  /**
   * A click leaves the focus on a button, but only someone who went there with Tab means to work
   * it with the keyboard.
   * @type {Element | null}
   */
  let clicked = null;

  addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Element && !target.closest('dialog')) clicked = target.closest(CONTROLS);
  });
  addEventListener('keydown', (event) => {
    const { target, code, key, ctrlKey, altKey, metaKey } = event;
    // macOS reports no release of a key while Command is down.
    if (metaKey) hands.releaseAll();
    if (ctrlKey || altKey || metaKey || isDialogOpen()) return;
    if (code === 'Tab') clicked = null;

    const button = BINDINGS[code];
    const isLetter = machine.wantsText && /^\S$/u.test(key);
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!isLetter && button === undefined) return;
    if (control && control !== clicked && ACTIVATING.includes(code)) return;

    // Whoever steers the game will want Space and Enter for it next.
    if (control && (control === clicked || control.closest('#device'))) attendToScreen();
    event.preventDefault();
    if (event.repeat) return;
    // The console has no accents, so é is taken as e.
    if (isLetter) hands.type(/[!-~]/.exec(key.normalize('NFD'))?.[0] ?? '');
    else if (button) hands.press(code, button);
  });
  addEventListener('keyup', (event) => hands.release(event.code));
}
