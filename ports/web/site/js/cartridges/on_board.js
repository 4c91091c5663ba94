// The cartridges of a board at the other end of a serial port.
import { crc32 } from '../crc32.js';
import { Refusal, Silence } from '../serial_shell.js';

/**
 * @typedef {import('../serial_shell.js').SerialShell} SerialShell
 * @typedef {{id: string, sizeBytes: number, title: string}} Listed
 */

const PART_BYTES = 96;
const REMINDER_MS = 2000;
const PATIENCE_MS = 15_000;
const BYTES_PER_MS = 10;
const TRIES_MAX = 20; // for one part of the file
const OUTCOME = /^(?:want (\d+) (\d+) (\d+)$|installed |error: not installed: (.*))/;

/**
 * @param {SerialShell} shell
 * @returns {Promise<{cartridges: Listed[], roomBytes: number}>}
 */
export async function listCartridges(shell) {
  const lines = await shell.ask('cartridges').catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Error("the board's Discade is too old for cartridges. Put this version on it.");
  });
  const cartridges = lines.flatMap((line) => {
    const [, id, size, title] = /^cartridge (\S+) (\d+) (.+)/.exec(line) ?? [];
    return id ? [{ id, sizeBytes: Number(size), title }] : [];
  });
  const room = lines.findLast((line) => /^room \d+$/.test(line)) ?? 'room 0';
  return { cartridges, roomBytes: Number(room.split(' ')[1]) };
}

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} end
 */
function partsOf(bytes, start, end) {
  let text = '';
  for (let at = start; at < end; at += PART_BYTES) {
    const part = bytes.subarray(at, Math.min(at + PART_BYTES, end));
    text += `part ${at} ${crc32(part, at)} ${btoa(String.fromCharCode(...part))}\n`;
  }
  return text;
}

/**
 * Sends `text`, and reminds the board until it says what it wants next, or how things have ended.
 * @param {SerialShell} shell
 * @param {string} text
 * @param {string} served its last wish, which it repeats for each reminder that crossed it
 * @returns {Promise<string[]>} a match of OUTCOME
 */
async function awaitOutcome(shell, text, served) {
  /** @type {string[] | null} */
  let outcome = null;
  let heardMs = performance.now() + text.length / BYTES_PER_MS;
  const hear = (/** @type {string} */ line) => {
    if (line === 'busy') heardMs = performance.now();
    if (line !== served) outcome ??= OUTCOME.exec(line);
    return outcome !== null && /^(ok$|error: )/.test(line);
  };
  // A board that missed the beginning would answer for the last cartridge.
  const reminder = served === '' ? text : 'install next';

  for (; outcome === null; [text, served] = [reminder, '']) {
    await shell.exchange(text, REMINDER_MS + text.length / BYTES_PER_MS, hear).catch((error) => {
      if (!(error instanceof Silence) || performance.now() - heardMs > PATIENCE_MS) throw error;
    });
  }
  return outcome;
}

/**
 * @param {SerialShell} shell
 * @param {Uint8Array} bytes a file that has been checked
 * @param {(share: number) => void} onProgress
 */
export async function installCartridge(shell, bytes, onProgress) {
  let [text, served, reached, tries] = [`install ${bytes.length}`, '', -1, 0];

  for (;;) {
    const [line, ...fields] = await awaitOutcome(shell, text, served);
    const [offset, count, total] = fields.map(Number);

    if (line.startsWith('installed ')) return;
    if (line.startsWith('error: ')) throw new Error(fields[3].replace(/\.?$/, '.'));
    tries = offset > reached ? 0 : tries + 1;
    if (tries > TRIES_MAX) throw new Error('the cable damages too much of what is sent.');
    onProgress(offset / Math.max(total, 1));
    text = `${partsOf(bytes, offset, Math.min(offset + count, bytes.length))}install next`;
    [served, reached] = [line, Math.max(reached, offset)];
  }
}
