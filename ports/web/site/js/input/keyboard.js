// Keys go by their place, so that WASD and Z, X keep their shape on any layout.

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
  KeyX: 'b',
  Backspace: 'b',
  Escape: 'menu',
  KeyP: 'menu',
};

/** @param {KeyboardEvent} event */
function isForThePage({ target, code, ctrlKey, altKey, metaKey }) {
  const activates = code === 'Enter' || code === 'Space';
  const owners = activates ? 'dialog, a, button' : 'dialog';
  return ctrlKey || altKey || metaKey || (target instanceof Element && target.closest(owners));
}

/** @param {import('./hands.js').Hands} hands */
export function listenToKeyboard(hands) {
  addEventListener('keydown', (event) => {
    const button = BINDINGS[event.code];
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) hands.releaseAll();
    if (button === undefined || isForThePage(event)) return;
    event.preventDefault();
    if (!event.repeat) hands.press(event.code, button);
  });
  addEventListener('keyup', (event) => hands.release(event.code));
}
