// Gives screen readers the screen's words, its announcements, the control in focus, and a button
// for each control.
import { find, make, makeButton } from './dom.js';

/**
 * @typedef {import('./machine.js').Board} Board
 * @typedef {import('./machine.js').Control} Control
 */

const ANNOUNCEMENTS_KEPT = 8;

/**
 * Makes the children of `parent` read as `texts`. Those that already do are left where they are,
 * so that only what is new is announced, and a reader keeps its place.
 * @param {HTMLElement} parent
 * @param {string[]} texts
 * @param {(text: string) => HTMLElement} makeChild
 */
function setChildren(parent, texts, makeChild) {
  let next = parent.firstChild;
  texts.forEach((text, i) => {
    while (next && !texts.includes(next.textContent ?? '', i)) {
      const gone = next;
      next = gone.nextSibling;
      gone.remove();
    }
    if (next?.textContent === text) next = next.nextSibling;
    else parent.insertBefore(makeChild(text), next);
  });
  while (parent.childNodes.length > texts.length) parent.lastChild?.remove();
}

/** @param {string} text */
function makeLine(text) {
  const line = make('p', text);
  // Clocks and scores can be looked up, but announcing each change would drown all else.
  if (!/\p{L}/u.test(text)) line.setAttribute('aria-live', 'off');
  return line;
}

/** @param {Control} control */
function spokenName({ label, description }) {
  return description ? `${label}, ${description}` : label;
}

export class Reader {
  #words = find('#words', HTMLElement);
  #focus = find('#focus', HTMLElement);
  #buttons = find('#controls', HTMLElement);
  /** @type {Control[]} */
  #controls = [];
  #news = find('#news', HTMLElement);
  #lastSeen = '';
  /** The label of the button that the reader was on. */
  #place = '';
  #onTap;

  /** @param {(point: import('./machine.js').Point) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /** @param {string} label */
  #makeControl(label) {
    // Real pointers pass through to the screen, so only assistive technology clicks here.
    const button = makeButton(label, () => {
      const { x, y, width, height } = this.#controls[[...this.#buttons.children].indexOf(button)];
      button.focus({ preventScroll: true });
      this.#onTap({ x: x + (width >> 1), y: y + (height >> 1) });
    });
    button.tabIndex = -1;
    return button;
  }

  /** @param {string} line */
  announce(line) {
    this.#news.append(make('p', line));
    if (this.#news.children.length > ANNOUNCEMENTS_KEPT) this.#news.firstChild?.remove();
  }

  /**
   * A board's squares are gone while the computer thinks. The reader waits on their group, and
   * returns to its square, and not to the top of the page.
   * @param {string[]} labels
   */
  #setButtons(labels) {
    const { activeElement } = document;
    if (activeElement?.parentNode === this.#buttons) this.#place = activeElement.textContent ?? '';
    setChildren(this.#buttons, labels, (label) => this.#makeControl(label));

    if (activeElement === this.#buttons || activeElement?.isConnected === false) {
      const button = this.#buttons.querySelectorAll('button')[labels.indexOf(this.#place)];
      (button ?? this.#buttons).focus({ preventScroll: true });
    }
  }

  /**
   * @param {import('./machine.js').Reading} reading
   * @param {Board} board
   */
  show({ words, controls }, board) {
    setChildren(this.#words, words.filter(Boolean), makeLine);

    const seen = JSON.stringify([controls, board]);
    if (seen === this.#lastSeen) return;
    this.#lastSeen = seen;
    this.#controls = controls;

    const focused = controls.filter((control) => control.focused && board.hasStick).slice(-1);
    setChildren(
      this.#focus,
      focused.map((control) =>
        spokenName({ ...control, description: control.description || 'selected' }),
      ),
      makeLine,
    );
    this.#setButtons(controls.map(({ label }) => label));
    this.#buttons.querySelectorAll('button').forEach((button, i) => {
      const { x, y, width, height } = controls[i];
      button.disabled = !board.hasTouch;
      button.ariaLabel = spokenName(controls[i]);
      button.ariaDisabled = String(controls[i].isTooSoon);
      button.setAttribute('aria-current', String(focused.includes(controls[i])));
      Object.assign(button.style, {
        left: `${(100 * x) / board.width}%`,
        top: `${(100 * y) / board.height}%`,
        width: `${(100 * width) / board.width}%`,
        height: `${(100 * height) / board.height}%`,
      });
    });
  }
}
