// The console's card: files that the player brought or a game wrote. It lasts as long as the page.
import { joined } from './engine.js';

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} CardFile */

export class Card {
  /** @type {(file: CardFile) => void} */
  onWritten = () => {};
  /** @type {CardFile[]} cartridges, which can be opened by name, but are no files of the card */
  unlisted = [];

  #reading = new Uint8Array();
  #draftName = '';
  /** @type {Uint8Array[]} */
  #draft = [];

  /** @param {CardFile[]} files */
  constructor(files = []) {
    this.files = files;
  }

  /** @param {string} name */
  #find(name) {
    return this.files.find((file) => file.name.toLowerCase() === name.toLowerCase());
  }

  /** @param {CardFile} file takes the place of any with its name */
  put(file) {
    const old = this.#find(file.name);
    this.files = [...this.files.filter((other) => other !== old), file];
    this.files.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /**
   * @param {string} name
   * @returns {number | undefined} its size, if it is there
   */
  open(name) {
    const file = this.unlisted.find((each) => each.name === name) ?? this.#find(name);
    this.#reading = file?.bytes ?? new Uint8Array();
    return file?.bytes.length;
  }

  /**
   * @param {number} offset
   * @param {Uint8Array} out
   */
  read(offset, out) {
    const part = this.#reading.subarray(offset, offset + out.length);
    out.set(part);
    return part.length;
  }

  /** @param {string} name */
  create(name) {
    this.#draftName = name;
    this.#draft = [];
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.#draft.push(bytes.slice());
  }

  commit() {
    const file = { name: this.#draftName, bytes: joined(this.#draft) };
    this.put(file);
    this.onWritten(file);
  }
}
