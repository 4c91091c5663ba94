// A board's shell, over Web Serial. docs/making-games/formats.md describes the other end.

/**
 * The part of Web Serial that we use.
 * @typedef {object} SerialPort
 * @property {(options: {baudRate: number, bufferSize: number}) => Promise<void>} open
 * @property {() => Promise<void>} close
 * @property {ReadableStream<Uint8Array> | null} readable
 * @property {WritableStream<Uint8Array>} writable
 */

const PORT_OPTIONS = { baudRate: 115200, bufferSize: 65536 };
const GREETING_MS = 10_000;
const ANSWER_MS = 60_000; // the largest backup takes half of this
const LINE_LENGTH_MAX = 500;
const ANSWER_LINES_MAX = 10_000;
const RECORDING_MARK = '> ';

/** The board answered, and the answer was no. */
export class Refusal extends Error {}

/** The board did not answer in time. */
export class Silence extends Error {}

export class SerialShell {
  /** @type {(line: string) => void} hears what the board says unasked */
  onRemark = () => {};
  /** Called when the port has gone, as when the board is unplugged. */
  onLost = () => {};

  #port;
  #isOpen = true;
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  #writer;
  #reading;
  /** @type {{hear: (line: string) => void, fail: (error: Error) => void} | null} */
  #asker = null;

  /** @param {SerialPort} port */
  static async open(port) {
    await port.open(PORT_OPTIONS);
    return new SerialShell(port);
  }

  /** @param {SerialPort} port which is open */
  constructor(port) {
    this.#port = port;
    this.#writer = port.writable.getWriter();
    this.#reading = this.#read();
  }

  async #read() {
    const decoder = new TextDecoder();
    let rest = '';

    // After noise on the wire the port offers a new stream. Once it is unplugged it offers none.
    while (this.#isOpen && this.#port.readable) {
      const reader = (this.#reader = this.#port.readable.getReader());
      try {
        for (let chunk; !(chunk = await reader.read()).done;) {
          const lines = (rest + decoder.decode(chunk.value, { stream: true })).split('\n');
          rest = (lines.pop() ?? '').slice(0, LINE_LENGTH_MAX);
          lines.forEach((line) => this.#take(line));
        }
        break;
      } catch {
        rest = '';
      } finally {
        reader.releaseLock();
      }
    }
    this.#asker?.fail(new Error('the board was unplugged.'));
    if (this.#isOpen) this.onLost();
  }

  /** @param {string} raw */
  #take(raw) {
    const line = raw.slice(0, LINE_LENGTH_MAX).trimEnd().replace(/\p{C}/gu, '\uFFFD');
    if (line === '' || line.startsWith(RECORDING_MARK)) return;
    if (this.#asker) this.#asker.hear(line);
    else this.onRemark(line);
  }

  /**
   * Sends `text`, and gives each line that comes back to `isLast` until that says yes.
   * @param {string} text
   * @param {number} patienceMs
   * @param {(line: string) => boolean} isLast
   */
  async exchange(text, patienceMs, isLast) {
    let timer = 0;
    try {
      await new Promise((resolve, fail) => {
        const hear = (/** @type {string} */ line) => {
          if (!isLast(line)) return;
          this.#asker = null;
          resolve(undefined);
        };
        this.#asker = { hear, fail };
        timer = setTimeout(() => fail(new Silence('the board does not answer.')), patienceMs);
        this.#writer.write(new TextEncoder().encode(`${text}\n`)).catch(fail);
      });
    } finally {
      this.#asker = null;
      clearTimeout(timer);
    }
  }

  /**
   * Gets the shell's attention, whatever it was doing: it may hold half a line, or have lent the
   * port to a chess program.
   * @returns {Promise<string>} its version and board
   */
  async greet() {
    let version = '';
    await this.exchange('\nquit\nversion', GREETING_MS, (line) => {
      if (/^Discade \S+ on \w+$/.test(line)) version = line;
      else if (!/^(ok$|error: )/.test(line)) this.onRemark(line);
      return version !== '' && line === 'ok';
    });
    return version;
  }

  /**
   * Runs a command. An `error:` is thrown as a Refusal.
   * @param {string} command
   * @param {(line: string) => void} [onLine] hears the answer as it comes
   * @returns {Promise<string[]>} the answer, without its `ok`
   */
  async ask(command, onLine) {
    /** @type {string[]} */
    const lines = [];
    await this.exchange(command, ANSWER_MS, (line) => {
      if (line !== 'ok') onLine?.(line);
      return lines.push(line) > ANSWER_LINES_MAX || /^(ok$|error: )/.test(line);
    });
    const last = lines.pop() ?? '';
    if (last.startsWith('error: '))
      throw new Refusal(last.slice('error: '.length).replace(/\.?$/, '.'));
    if (last !== 'ok') throw new Error('the answer has no end.');
    return lines;
  }

  /** A port that has gone refuses each of these steps, and needs none. */
  async close() {
    this.#isOpen = false;
    await Promise.allSettled([this.#reader?.cancel(), this.#writer.abort(), this.#reading]);
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {});
  }
}
