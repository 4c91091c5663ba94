// Runs the console: 60 ticks a second whatever the monitor's rate, and thinking in between.
import { showParts } from './device.js';
import { find } from './dom.js';
import { pollGamepads } from './input/gamepads.js';
import { Hands } from './input/hands.js';
import { listenToKeyboard } from './input/keyboard.js';
import { listenToPointers } from './input/pointers.js';
import { RELOAD, causeOf, showNotice } from './notices.js';
import { Panel } from './panel.js';
import { Reader } from './reader.js';
import { Speaker } from './speaker.js';

const TICKS_BETWEEN_READINGS = 6;
const THINKING_MS_PER_TICK = 5;
const THINKING_MS_MAX = 15;
// A game that is slower than this loses ticks, so that the page still answers.
const CATCHING_UP_MS_MAX = 250;
const UPRIGHT_PHONE = '(orientation: portrait) and (max-width: 540px)';

export class Loop {
  /** Called before each frame. */
  onFrame = () => {};

  #machine;
  #saves;
  #showBoard;
  #speaker;
  #hands = new Hands();
  #panel = new Panel(find('#screen canvas', HTMLCanvasElement));
  #reader = new Reader((point) => {
    this.#hands.touch(point);
    this.#hands.touch(null);
  });
  #clockIsSet = false;
  #crashed = false;
  #framesShown = -1;
  #unreadTicks = 0;

  /**
   * @param {import('./machine.js').Machine} machine
   * @param {import('./saves/saves.js').Saves} saves
   * @param {(board: import('./machine.js').Board) => void} showBoard
   */
  constructor(machine, saves, showBoard) {
    this.#machine = machine;
    this.#saves = saves;
    this.#showBoard = showBoard;
    this.#speaker = new Speaker(machine);
    listenToKeyboard(this.#hands, machine);
    listenToPointers(this.#hands, machine);
    machine.onAnnouncement = (line) => this.#reader.announce(line);
  }

  /**
   * Switches the console on, or off and on again.
   * @param {string} boardId
   * @param {string} [gameId]
   * @param {number} [seed]
   */
  switchOn(boardId, gameId = '', seed = crypto.getRandomValues(new Uint32Array(1))[0]) {
    this.#machine.start(boardId, gameId, seed, matchMedia(UPRIGHT_PHONE).matches);
    this.#framesShown = -1;
    this.#showBoard(this.#machine.board);
    this.#present();
    this.#read();
  }

  /**
   * Leaves the game, makes a change, and switches on again. Whatever would end a run goes through
   * here, so that the game first keeps what it keeps on Quit.
   * @param {() => void} change
   * @param {string} [boardId]
   */
  restart(change, boardId = this.#machine.board.id) {
    this.#leaveGame();
    try {
      change();
    } finally {
      this.switchOn(boardId);
    }
  }

  #leaveGame() {
    this.pause();
    this.#guard(() => this.#machine.leaveGame());
  }

  /** Once, after the console is switched on. */
  run() {
    addEventListener('blur', () => this.pause());
    addEventListener('pagehide', () => this.#leaveGame());
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());

    const onFrame = (/** @type {number} */ nowMs) => {
      this.#guard(() => this.#frame(nowMs));
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  }

  /** Opens the pause menu over a running game, which then saves its progress. */
  pause() {
    this.#hands.releaseAll();
    this.#clockIsSet = false;
    this.#guard(() => {
      this.#machine.pause();
      this.#saves.storeIfAhead();
    });
  }

  /**
   * After a crash the module's memory cannot be trusted, so it runs and saves no more.
   * @param {() => void} work
   */
  #guard(work) {
    try {
      if (!this.#crashed) work();
    } catch (error) {
      this.#crashed = true;
      showNotice('console', `The console stopped: ${causeOf(error)}`, RELOAD);
    }
  }

  /** @param {number} nowMs */
  #frame(nowMs) {
    const machine = this.#machine;

    if (!this.#clockIsSet) machine.setClock(nowMs);
    this.#clockIsSet = true;
    const ticks = machine.takeTicks(nowMs);

    this.onFrame();
    pollGamepads(this.#hands);
    const lastMs = performance.now() + CATCHING_UP_MS_MAX;
    for (let i = 0; i < ticks && (!machine.playsCartridge || performance.now() < lastMs); i++) {
      const input = this.#hands.take();
      const complaint = machine.tick(input);
      if (complaint) showNotice('console', `The game drew too much: ${complaint}`);
      showParts(input, machine.led);
    }
    this.#present();
    this.#speaker.feed(ticks);
    this.#unreadTicks += ticks;
    if (this.#unreadTicks >= TICKS_BETWEEN_READINGS) this.#read();

    const deadline = performance.now() + Math.min(ticks * THINKING_MS_PER_TICK, THINKING_MS_MAX);
    while (ticks > 0 && machine.think() && performance.now() < deadline);
  }

  #present() {
    if (this.#framesShown === this.#machine.framesShown) return;
    this.#framesShown = this.#machine.framesShown;
    this.#panel.show(this.#machine.picture);
  }

  #read() {
    this.#unreadTicks = 0;
    this.#reader.show(this.#machine.readScreen(), this.#machine.board);
  }
}
