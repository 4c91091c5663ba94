// Keeps the console's cartridges in step with the browser's storage, and so with other tabs.
import { causeOf, showNews, showNotice } from '../notices.js';
import { Storage } from './storage.js';

/** @param {unknown} error */
function troubleOf(error) {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  return isFull ? "this browser's storage is full" : 'this browser does not allow storage';
}

/** Sends "change" when the cartridges have changed, or what is known of their storage. */
export class Shelf extends EventTarget {
  /** @type {Set<string>} the names of those that are only in this tab */
  unstored = new Set();

  #machine;
  #storage = new Storage();
  /** @type {Map<string, Uint8Array<ArrayBuffer> | null>} what other tabs did, until no game runs */
  #waiting = new Map();

  /** @param {import('../machine.js').Machine} machine */
  constructor(machine) {
    super();
    this.#machine = machine;
    machine.keepCartridge = (name, title, bytes) => void this.#keep(name, title, bytes);
    this.#storage.onChange = async (name) => {
      const found = await this.#storage.read(name).catch(() => null);
      if (found) this.#waiting.set(name, found[0]?.bytes ?? null);
    };
  }

  /** Call it before the console starts. A browser that blocks storage says so of the saves. */
  async load() {
    for (const { name, bytes } of await this.#storage.read().catch(() => [])) {
      this.#shelve(name, bytes);
    }
  }

  /** Call it between frames. */
  catchUp() {
    if (this.#waiting.size === 0 || this.#machine.isPlaying) return;
    this.#waiting.forEach((bytes, name) => this.#shelve(name, bytes));
    this.#machine.loadCartridges();
    this.#waiting.clear();
    this.dispatchEvent(new Event('change'));
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer> | null} bytes
   */
  #shelve(name, bytes) {
    try {
      this.#machine.shelve(name, bytes);
      this.unstored.delete(name);
    } catch (error) {
      const file = name.split('/').pop();
      showNotice(name, `${file} is stored here, but cannot be used. ${causeOf(error)}`);
    }
  }

  /**
   * The console has made the change already, and cannot wait to hear whether it will last.
   * @param {string} name
   * @param {string} title
   * @param {Uint8Array | null} bytes null if it was removed
   */
  async #keep(name, title, bytes) {
    this.#waiting.delete(name);
    queueMicrotask(() => this.dispatchEvent(new Event('change')));
    try {
      await this.#storage.write(name, bytes);
      this.unstored.delete(name);
      if (bytes) showNews(`${title} is installed.`);
    } catch (error) {
      const outcome = bytes ? 'is installed only until this tab closes' : 'will be back next time';
      if (bytes) this.unstored.add(name);
      showNotice('task', `${title} ${outcome}, as ${troubleOf(error)}.`);
    }
    this.dispatchEvent(new Event('change'));
  }
}
