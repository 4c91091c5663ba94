// The WebAssembly module as an object. ports/web/web.h is the other side.
import { Engine } from './engine.js';

/**
 * @typedef {{id: string, name: string, width: number, height: number,
 *   hasStick: boolean, hasTouch: boolean, hasCardSlot: boolean}} Board
 * @typedef {{title: string, owner: number, fileEndings: string[]}} Game
 * @typedef {Game & {name: string, read: () => Uint8Array<ArrayBuffer>, sizeBytes: number}} Cartridge
 * @typedef {{x: number, y: number}} Point
 * @typedef {{a: boolean, b: boolean, menu: boolean, stick: Point, fingers: (Point | null)[],
 *   typed: string}} Input
 * @typedef {{label: string, description: string, x: number, y: number, width: number,
 *   height: number, focused: boolean, isTooSoon: boolean}} Control
 * @typedef {{words: string[], controls: Control[]}} Reading
 * @typedef {{width: number, height: number, pixels: Uint16Array}} Picture RGB565
 * @typedef {import('./card.js').Card} Card
 */

const ANNOUNCEMENT_LENGTH_MAX = 1000;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Machine {
  /** @type {Game[]} */
  games = [];
  /** @type {Board[]} the first is no real board, and has every part */
  boards = [];
  /** @type {Board} the one that was last switched on */
  board = {
    id: '',
    name: '',
    width: 0,
    height: 0,
    hasStick: false,
    hasTouch: false,
    hasCardSlot: false,
  };
  /** Called after each save, to make it last. The game is told if it returns false. */
  keepSaves = () => true;
  /** @type {(name: string, title: string, bytes: Uint8Array | null) => void} null: removed */
  keepCartridge = () => {};
  /** @type {(line: string) => void} for a screen reader to speak */
  onAnnouncement = () => {};
  /** Called after each tick of a script. */
  onScriptTick = () => {};

  /** @type {Record<string, (...values: (number | boolean)[]) => number>} */
  #exports = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  #card;
  #printed = '';
  /** @type {Board[]} */
  #toldBoards = [];
  /** @type {Cartridge[]} */
  #toldCartridges = [];
  /** @type {Reading} */
  #reading = { words: [], controls: [] };

  /** @param {Card} card */
  constructor(card) {
    this.#card = card;
  }

  /**
   * A console that is switched off, with blank saves.
   * @param {WebAssembly.Module} module
   * @param {Card} card
   */
  static async create(module, card) {
    const machine = new Machine(card);
    const imports = {
      page: machine.#pageImports(),
      card: machine.#cardImports(card),
      engine: machine.#engineImports(),
    };
    const { memory, ...functions } = (await WebAssembly.instantiate(module, imports)).exports;

    machine.#memory = /** @type {WebAssembly.Memory} */ (memory);
    Object.assign(machine.#exports, functions);
    machine.#exports._initialize();
    machine.#exports.init();
    machine.#exports.tell_games();
    machine.#exports.tell_boards();
    machine.boards = machine.#toldBoards.splice(0);
    return machine;
  }

  /** @returns {Record<string, (...values: number[]) => void>} */
  #pageImports() {
    const [printDecoder, announceDecoder] = [new TextDecoder(), new TextDecoder()];
    let announced = '';
    /** @type {(title: number, owner: number, endings: number) => Game} */
    const gameOf = (title, owner, endings) => ({
      title: this.#text(title),
      owner: owner >>> 0,
      fileEndings: this.#text(endings).match(/\S+/g) ?? [],
    });
    return {
      fail: (cause) => this.#check(cause),
      ticked: () => this.onScriptTick(),
      print: (text, length) => {
        this.#printed += printDecoder.decode(this.#bytes(text, length), { stream: true });
      },
      announce: (text, length) => {
        announced += announceDecoder.decode(this.#bytes(text, length), { stream: true });
        const lines = announced.split('\n');
        announced = (lines.pop() ?? '').slice(0, ANNOUNCEMENT_LENGTH_MAX);
        lines.forEach((line) => this.onAnnouncement(line));
      },
      log: (line) => console.log(this.#text(line)),
      keep_saves: () => this.keepSaves(),
      keep_cartridge: (name, title, at, size) => {
        const bytes = size > 0 ? this.#bytes(at, size).slice() : null;
        this.keepCartridge(this.#text(name), this.#text(title), bytes);
      },
      game: (title, owner, endings) => this.games.push(gameOf(title, owner, endings)),
      cartridge: (name, title, owner, endings, at, sizeBytes) => {
        const file = { name: this.#text(name), read: () => this.#bytes(at, sizeBytes).slice() };
        this.#toldCartridges.push({ ...gameOf(title, owner, endings), ...file, sizeBytes });
      },
      board: (id, name, width, height, stick, touch, slot) => {
        const parts = { hasStick: !!stick, hasTouch: !!touch, hasCardSlot: !!slot };
        this.#toldBoards.push({
          id: this.#text(id),
          name: this.#text(name),
          width,
          height,
          ...parts,
        });
      },
      words: (text) => this.#reading.words.push(this.#text(text)),
      control: (label, x, y, width, height, focused, tooSoon) => {
        const names = { label: this.#text(label), description: '' };
        const state = { focused: !!focused, isTooSoon: !!tooSoon };
        this.#reading.controls.push({ ...names, x, y, width, height, ...state });
      },
      description: (text) => {
        const control = this.#reading.controls.at(-1);
        if (control) control.description = this.#text(text);
      },
      cover_controls: () => (this.#reading.controls = []),
    };
  }

  /**
   * @param {Card} card
   * @returns {Record<string, (...values: number[]) => number | void>}
   */
  #cardImports(card) {
    return {
      entry: (index, name, capacity) => {
        const file = card.files[index];
        if (file === undefined) return -1;
        encoder.encodeInto(file.name, this.#bytes(name, capacity).fill(0).subarray(0, -1));
        return file.bytes.length;
      },
      open: (name) => card.open(this.#text(name)) ?? -1,
      read: (offset, out, capacity) => card.read(offset >>> 0, this.#bytes(out, capacity)),
      create: (name) => card.create(this.#text(name)),
      write: (data, size) => card.write(this.#bytes(data, size)),
      commit: () => card.commit(),
    };
  }

  /** @returns {Record<string, (...values: number[]) => number | boolean | void>} */
  #engineImports() {
    const engine = new Engine((...numbers) => this.#exports.serve(...numbers), console.log);
    return {
      start: (at, size) => engine.start(this.#bytes(at, size)),
      stop: () => engine.stop(),
      enter: (entry, argument) => engine.enter(entry, argument),
      copy: (address, at, size, way) => engine.copy(address, this.#bytes(at, size), way),
    };
  }

  /**
   * @param {number} address
   * @param {number} [size]
   */
  #bytes(address, size) {
    return new Uint8Array(this.#memory.buffer, address, size);
  }

  /** @param {number} address NULL gives no text */
  #text(address) {
    const rest = this.#bytes(address);
    return address === 0 ? '' : decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {number} cause the address of an error's text, or NULL */
  #check(cause) {
    if (cause !== 0) throw new Error(this.#text(cause));
  }

  /**
   * Copies arguments, each with a closing zero, into the module's memory.
   * @param {(string | Uint8Array)[]} values
   * @returns {number[]} their addresses, good until the next call
   */
  #lend(...values) {
    const all = values.map((value) => (typeof value === 'string' ? encoder.encode(value) : value));
    let end = this.#exports.lend(all.reduce((size, bytes) => size + bytes.length + 1, 0));
    if (end === 0) throw new Error('there is not enough memory.');
    return all.map((bytes) => {
      const start = end;
      end += bytes.length + 1;
      this.#bytes(start, bytes.length + 1)
        .fill(0)
        .set(bytes);
      return start;
    });
  }

  /** What the module has printed since the last call. */
  takePrinted() {
    const text = this.#printed;
    this.#printed = '';
    return text;
  }

  /**
   * Switches on, or off and on again.
   * @param {string} boardId
   * @param {string} gameId empty for the launcher
   * @param {number} seed
   * @param {boolean} windowIsNarrow the board with every part then takes a narrow screen
   */
  start(boardId, gameId, seed, windowIsNarrow) {
    this.#check(this.#exports.start(...this.#lend(boardId, gameId), seed, windowIsNarrow));
    this.#learnBoard();
  }

  #learnBoard() {
    this.#exports.tell_own_board();
    [this.board] = this.#toldBoards.splice(0);
  }

  get isOn() {
    return this.board.id !== '';
  }

  /** @param {number} nowMs the time that ticks are counted from */
  setClock(nowMs) {
    this.#exports.set_clock(nowMs);
  }

  /**
   * Counts off the ticks that are due, and returns how many.
   * @param {number} nowMs
   */
  takeTicks(nowMs) {
    return this.#exports.take_ticks(nowMs);
  }

  /**
   * @param {Input} input
   * @returns {string} a complaint about the frame, if there is one
   */
  tick({ a, b, menu, stick, fingers, typed }) {
    const places = fingers.flatMap((finger) => (finger ? [finger.x, finger.y] : [-1, -1]));
    const letter = typed.codePointAt(0) ?? 0;
    return this.#text(this.#exports.tick(a, b, menu, stick.x, stick.y, ...places, letter));
  }

  /** Whether keys are wanted as letters, and not as buttons. */
  get wantsText() {
    return this.#exports.wants_text() !== 0;
  }

  /** One slice of the game's long work. False when there is none. */
  think() {
    return this.#exports.think() !== 0;
  }

  pause() {
    this.#exports.pause();
  }

  /** Leaves the running game as Quit does, so that it keeps what it would keep then. */
  leaveGame() {
    this.#exports.leave_game();
  }

  /** @param {string} name of a file on the card */
  openFile(name) {
    this.#exports.open_file(...this.#lend(name));
  }

  get isPlaying() {
    return this.#exports.is_playing() !== 0;
  }

  get playsCartridge() {
    return this.#exports.plays_cartridge() !== 0;
  }

  /** @returns {Cartridge[]} good until they next change */
  get cartridges() {
    this.#exports.tell_cartridges();
    return this.#toldCartridges.splice(0).sort((a, b) => a.title.localeCompare(b.title));
  }

  /**
   * Throws the cause if the file is no good cartridge.
   * @param {Uint8Array} bytes
   */
  checkCartridge(bytes) {
    this.#check(this.#exports.check_cartridge(...this.#lend(bytes), bytes.length));
  }

  /**
   * @param {'install' | 'shelve'} action
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  #bringCartridge(action, bytes) {
    const name = ':cartridge';
    this.#card.unlisted = [{ name, bytes }];
    const cause = this.#exports[action](...this.#lend(name));
    this.#card.unlisted = [];
    this.#check(cause);
  }

  /**
   * Throws the cause if it is refused.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  install(bytes) {
    this.checkCartridge(bytes);
    this.#bringCartridge('install', bytes);
  }

  /**
   * Follows a change that is stored already. No game may be running, and a console that is on must
   * then load its cartridges.
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer> | null} bytes null takes it out
   */
  shelve(name, bytes) {
    if (bytes) this.#bringCartridge('shelve', bytes);
    else this.#exports.take_out(...this.#lend(name));
  }

  loadCartridges() {
    this.#exports.load_cartridges();
  }

  /** @returns {Picture} a view, good until the next call */
  get picture() {
    this.#learnBoard();
    const { width, height } = this.board;
    const pixels = new Uint16Array(this.#memory.buffer, this.#exports.pixels(), width * height);
    return { width, height, pixels };
  }

  get framesShown() {
    return this.#exports.frames_shown();
  }

  get led() {
    return this.#exports.led() !== 0;
  }

  get soundRateHz() {
    return this.#exports.sound_rate_hz();
  }

  /** @param {number} count at most 4,096 */
  renderSound(count) {
    return new Int16Array(this.#memory.buffer, this.#exports.render_sound(count), count);
  }

  readScreen() {
    this.#reading = { words: [], controls: [] };
    this.#exports.tell_screen();
    return this.#reading;
  }

  /** A view of the save area. After writing to it, start the console again. */
  get flash() {
    return this.#bytes(this.#exports.flash(), this.#exports.flash_size());
  }

  /** For a console that is not being played. */
  backup() {
    this.#exports.print_backup();
    return this.takePrinted();
  }

  /**
   * For a console that is not being played. Throws the cause if the backup is refused.
   * @param {string} name
   * @param {Uint8Array | string} backup
   */
  restoreBackup(name, backup) {
    const text = typeof backup === 'string' ? encoder.encode(backup) : backup;
    const isRestored = this.#exports.restore_backup(...this.#lend(name, text), text.length);
    const printed = this.takePrinted();
    if (!isRestored) throw new Error(printed.trim());
  }

  /**
   * For a console that is switched off. On failure, the cause is printed.
   * @param {string} name
   * @param {Uint8Array} text
   */
  playScript(name, text) {
    return this.#exports.play_script(...this.#lend(name, text), text.length) !== 0;
  }
}
