// A stand-in for navigator.serial, whose one port is a pseudo-terminal or a function of the test's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReadStream } from 'node:tty';

import { ROOT, scratch } from './server.mjs';

function installSerial() {
  let incoming;
  const port = {
    readable: null,
    async open({ baudRate }) {
      if (port.readable) throw new DOMException('The port is already open.', 'InvalidStateError');
      if (baudRate !== 115200) throw new Error(`the board cannot hear ${baudRate} baud`);
      port.readable = new ReadableStream({
        start: (controller) => (incoming = controller),
        cancel: () => (incoming = null),
      });
      port.writable = new WritableStream({ write: (bytes) => window.toBoard([...bytes]) });
    },
    async close() {
      if (port.readable?.locked || port.writable.locked) throw new TypeError('A stream is locked.');
      port.readable = null;
    },
  };
  window.fromBoard = (bytes) => incoming?.enqueue(Uint8Array.from(bytes));
  window.unplug = () => {
    port.readable = null;
    incoming.error(new DOMException('The device has been lost.', 'NetworkError'));
  };
  Object.defineProperty(navigator, 'serial', { value: { requestPort: async () => port } });
}

/**
 * Opens the page with a port that gives `onBytes` what the page sends. The player's `fromBoard`
 * sends the other way.
 */
export async function openWithPort(open, onBytes) {
  const player = await open('', { prepare: installSerial });
  await player.page.exposeFunction('toBoard', (bytes) => void onBytes(Buffer.from(bytes)));
  player.fromBoard = (data) =>
    player.page.evaluate((bytes) => window.fromBoard(bytes), [...Buffer.from(data)]);
  return player;
}

export async function connect(player) {
  await player.click('Connect to a board');
  await player.click('Choose the port');
  await player.awaitText('#link [role=status]', /^Connected/);
}

/** Runs a board's firmware in the emulator, and gives `use` its serial port as a stream. */
export async function withEmulatedBoard(program, board, flags, use) {
  const link = join(scratch, 'port');
  const image = join(ROOT, 'build', board, 'discade.elf');
  const emulator = spawn(program, ['--board', board, '--pty', link, ...flags, image], {
    cwd: scratch,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(emulator, 'exit');
  let port;

  try {
    while (!existsSync(link) && emulator.exitCode === null) await sleep(100);
    port = new ReadStream(openSync(link, constants.O_RDWR | constants.O_NOCTTY));
    await use(port);
  } finally {
    port?.destroy();
    emulator.kill();
    await ended;
  }
}
