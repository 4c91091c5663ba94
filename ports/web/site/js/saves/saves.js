// Keeps the save area in localStorage, which can still be written while a page closes.
//
// One tab at a time saves (turn.js). Besides, no tab writes over a value that it has not seen: it
// first catches up, by starting again from what is stored.
import { find } from '../dom.js';
import { attempt, clearNotice, showNews, showNotice } from '../notices.js';
import { ask } from '../question.js';
import { decode, encode } from './encoding.js';
import { Turn } from './turn.js';

const KEY = `discade-saves:${new URL('.', location.href).pathname}`;
const ADVICE = 'You can play on, and download a backup to keep your progress.';
const TROUBLES = {
  blocked: `This browser blocks storage, so nothing is saved. ${ADVICE}`,
  full: `This browser's storage is full, so nothing new is saved. ${ADVICE}`,
  unreadable: 'The stored saves are damaged or from a newer Discade, so nothing is saved.',
  elsewhere: 'Discade is open in another tab, so this one does not save.',
  overtaken: 'The saves have changed in another tab, so this one does not save.',
};

export class Saves {
  /** @type {keyof TROUBLES | null} why this tab does not save */
  trouble = null;

  #machine;
  #bench;
  #turn = new Turn(KEY);
  /** @type {string | null} what this tab last read or wrote */
  #known = null;
  /** Whether the machine's flash holds saves that are not stored. */
  #isAhead = false;
  /** @type {(change: () => void) => void} */
  #whileOff = (change) => change();

  /**
   * @param {import('../machine.js').Machine} machine
   * @param {import('./backups.js').Workbench} bench
   */
  constructor(machine, bench) {
    this.#machine = machine;
    this.#bench = bench;
    machine.keepSaves = () => this.#store();
    find('#not-saving', HTMLElement).addEventListener('click', () => {
      clearNotice('saves');
      this.#report(this.trouble);
    });
  }

  /** Fills the machine's flash. Call it before the console starts. */
  async load() {
    try {
      localStorage.getItem(KEY);
      await this.#turn.begin();
    } catch {
      this.#report('blocked');
      return;
    }
    this.#catchUp();
  }

  /** @param {(change: () => void) => void} whileOff restarts the console around a change of flash */
  followOtherTabs(whileOff) {
    this.#whileOff = whileOff;
    this.#turn.onChange = () => this.#catchUp();
    addEventListener('storage', ({ key }) => {
      if (key !== KEY || document.hidden) return;
      // Without locks, both tabs may be in play, and neither should keep restarting the other.
      if (navigator.locks) this.#catchUp();
      else this.#report('overtaken');
    });
  }

  /** @param {string | null} text */
  #decode(text) {
    return decode(text, this.#machine.flash.length);
  }

  /** Starts from what is stored, if this tab has not seen it, and stores what is only here. */
  #catchUp() {
    if (this.#turn.isElsewhere && this.#machine.isOn) return this.#report('elsewhere');
    const text = localStorage.getItem(KEY);
    let stored;
    try {
      stored = this.#decode(text);
    } catch {
      return this.#report('unreadable');
    }
    if (text !== this.#known && text !== null) {
      if (this.#machine.isOn) showNews('This tab has caught up with what another one saved.');
      this.#whileOff(() => {
        const { flash } = this.#machine;
        flash.set(
          this.#isAhead ? this.#bench.merge(this.#decode(this.#known), flash, stored) : stored,
        );
        this.#known = text;
      });
    }
    this.#report(this.#turn.isElsewhere ? 'elsewhere' : null);
    this.storeIfAhead();
  }

  /** @returns {keyof TROUBLES | null} why nothing may be written */
  #obstacle() {
    if (this.trouble === 'blocked' || this.trouble === 'unreadable') return this.trouble;
    if (this.#turn.isElsewhere) return 'elsewhere';
    return [this.#known, null].includes(localStorage.getItem(KEY)) ? null : 'overtaken';
  }

  /**
   * @param {Uint8Array} flash
   * @returns {keyof TROUBLES | null} why it was not written
   */
  #write(flash) {
    try {
      const text = encode(flash);
      localStorage.setItem(KEY, text);
      this.#known = text;
      return null;
    } catch {
      return 'full';
    }
  }

  /** @returns {boolean} whether the machine's saves will outlast the page */
  #store() {
    this.#report(this.#obstacle() ?? this.#write(this.#machine.flash));
    this.#isAhead = this.trouble !== null;
    return !this.#isAhead;
  }

  /** Tries again what failed before. */
  storeIfAhead() {
    if (this.#isAhead) this.#store();
  }

  /** The saves that count: another tab's if that one saves, and else this tab's own. */
  get current() {
    const obstacle = this.#obstacle();
    return obstacle === 'elsewhere' || obstacle === 'overtaken'
      ? this.#decode(localStorage.getItem(KEY))
      : this.#machine.flash;
  }

  /** Throws the cause if `replace` cannot work. Blocked storage leaves the saves in memory. */
  expectToSave() {
    const obstacle = this.#obstacle();
    if (obstacle !== null && obstacle !== 'blocked') throw new Error(TROUBLES[obstacle]);
  }

  /**
   * Puts other saves in place, here and in storage, or throws and changes neither.
   * @param {(flash: Uint8Array) => Uint8Array} change
   */
  replace(change) {
    this.expectToSave();
    this.#whileOff(() => {
      const flash = change(this.#machine.flash);
      if (this.trouble !== 'blocked') {
        if (this.#write(flash) !== null) throw new Error("this browser's storage is full.");
        this.#isAhead = false;
        this.#report(null);
      }
      this.#machine.flash.set(flash);
    });
  }

  /** Puts this tab's saves in the place of stored ones that cannot be read, if the player agrees. */
  async eraseUnreadable() {
    const text = [
      'The saves that are stored in this browser will be erased for good, and replaced by what you have played in this tab.',
      'If a newer Discade wrote them, it can still open them.',
    ];
    if (!(await ask('Erase the stored saves?', text, 'Erase'))) return;
    localStorage.removeItem(KEY);
    this.#isAhead = true;
    this.#turn.seize();
  }

  /**
   * A notice can be dismissed, so the device and the page also show the trouble while it lasts.
   * @param {keyof TROUBLES | null} trouble
   */
  #report(trouble) {
    const saveHere = { label: 'Save here instead', run: () => this.#turn.seize() };
    const actions = {
      blocked: undefined,
      full: undefined,
      unreadable: {
        label: 'Erase them',
        run: () => attempt('Nothing was erased', () => this.eraseUnreadable()),
      },
      elsewhere: saveHere,
      overtaken: saveHere,
    };

    this.trouble = trouble;
    find('#not-saving', HTMLElement).hidden = trouble === null;
    Object.assign(find('#saves-trouble', HTMLElement), {
      hidden: trouble === null,
      textContent: trouble && TROUBLES[trouble],
    });
    if (trouble === null) clearNotice('saves');
    else showNotice('saves', TROUBLES[trouble], actions[trouble]);
  }
}
