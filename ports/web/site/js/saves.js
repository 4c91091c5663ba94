// Keeps the save area in localStorage, which can still be written while a page closes.
//
// The first tab holds a lock, and only it saves. Besides, no tab writes over a value that it has
// not seen: that protects the saves after the first tab has closed, and on plain HTTP, where
// browsers offer no locks.
import { RELOAD, clearNotice, showNotice } from './notices.js';

const VERSION = 1;
const ERASED = 0xff;
const KEY = `discade-saves:${new URL('.', location.href).pathname}`;
const ADVICE = 'You can play on, and download a backup to keep your progress.';

/** @param {Uint8Array} flash */
function halvesOf(flash) {
  return [flash.subarray(0, flash.length / 2), flash.subarray(flash.length / 2)];
}

/** @param {Uint8Array} flash */
function encode(flash) {
  const halves = halvesOf(flash).map((half) => {
    const used = half.subarray(0, half.findLastIndex((byte) => byte !== ERASED) + 1);
    return btoa(Array.from(used, (byte) => String.fromCharCode(byte)).join(''));
  });
  return JSON.stringify({ version: VERSION, halves });
}

/**
 * @param {string} text
 * @param {Uint8Array} flash blank
 */
function decode(text, flash) {
  const { version, halves } = JSON.parse(text);
  if (version !== VERSION) throw new Error('an unknown version');
  halvesOf(flash).forEach((half, i) => {
    half.set(Uint8Array.from(atob(halves[i]), (letter) => letter.charCodeAt(0)));
  });
}

export class Saves {
  #machine;
  #readable = false;
  #hasTurn = false;
  /** @type {string | null} what this tab last read or wrote */
  #known = null;
  /** The flash's count of changes at the last try to store it, and at the last success. */
  #triedChanges = 0;
  #storedChanges = 0;

  /** @param {import('./machine.js').Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /** Fills the machine's flash. Call it before the console starts. */
  async load() {
    try {
      this.#known = localStorage.getItem(KEY);
      await this.#queueForTurn();
    } catch {
      showNotice('saves', `This browser blocks storage, so nothing is saved. ${ADVICE}`);
      return;
    }
    try {
      if (this.#known !== null) decode(this.#known, this.#machine.flash);
      this.#readable = true;
    } catch {
      this.#machine.flash.fill(ERASED);
      const text = 'The stored saves are damaged or from a newer Discade, so nothing is saved.';
      showNotice('saves', text, { label: 'Erase them', run: () => this.#startAfresh() });
    }
  }

  #startAfresh() {
    this.#readable = true;
    this.store();
  }

  async #queueForTurn() {
    if (!isSecureContext) {
      this.#hasTurn = true;
      return;
    }
    const holdForGood = () => {
      this.#hasTurn = true;
      return new Promise(() => {});
    };
    await new Promise((resolve, reject) => {
      const onAnswer = (/** @type {Lock | null} */ lock) => {
        resolve(undefined);
        return lock && holdForGood();
      };
      navigator.locks.request(KEY, { ifAvailable: true }, onAnswer).catch(reject);
    });
    if (!this.#hasTurn) {
      showNotice('saves', 'Discade is open in another tab, so this one does not save.');
      navigator.locks.request(KEY, () => {
        const held = holdForGood();
        this.store();
        return held;
      });
    }
  }

  storeIfChanged() {
    if (this.#triedChanges !== this.#machine.flashChanges) this.store();
  }

  /** Also tries again what failed before. */
  storeIfBehind() {
    if (this.#storedChanges !== this.#machine.flashChanges) this.store();
  }

  /** @returns {boolean} whether the saves will outlast the page */
  store() {
    this.#triedChanges = this.#machine.flashChanges;
    if (!this.#readable || !this.#hasTurn) return false;
    try {
      if (localStorage.getItem(KEY) !== this.#known) {
        const text =
          'The saves have changed in another tab. This one does not save until reloaded.';
        showNotice('saves', text, RELOAD);
        return false;
      }
      const text = encode(this.#machine.flash);
      localStorage.setItem(KEY, text);
      this.#known = text;
      this.#storedChanges = this.#triedChanges;
      clearNotice('saves');
      return true;
    } catch {
      showNotice(
        'saves',
        `This browser's storage is full, so the last save was not kept. ${ADVICE}`,
      );
      return false;
    }
  }
}
