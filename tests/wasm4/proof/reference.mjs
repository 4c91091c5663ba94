// Plays a game on WASM-4's own runtime with the input of our frames, and compares each of them.
//     reference.mjs ADDON                    writes the runtime's font, a set bit for ink
//     reference.mjs ADDON GAME.wasm FRAMES   prints a dot for each frame that agrees, then what the next does
import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";

const PALETTE = 4, PALETTE_BYTES = 16, DRAW_COLORS = 0x14, FRAMEBUFFER = 0xa0, FRAME_BYTES = 6400;
const HEAD_BYTES = 20, RECORD_BYTES = HEAD_BYTES + PALETTE_BYTES + FRAME_BYTES; // of stand_in.c

const [addon, gamePath, framesPath] = process.argv.slice(2);
const runtime = createRequire(import.meta.url)(addon);
const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
const bytes = Buffer.from(memory.buffer);

/** @returns {Uint8Array} */
function font() {
    const TEXT = 0x8000, rows = [];
    bytes.writeUInt16LE(0x12, DRAW_COLORS);
    for (let code = 32; code < 256; code++) {
        bytes[TEXT] = code;
        runtime.text(TEXT, 0, 0);
        for (let y = 0; y < 8; y++) {
            const pixels = bytes.readUInt16LE(FRAMEBUFFER + 40 * y);
            rows.push([0, 1, 2, 3, 4, 5, 6, 7].reduce((row, x) => (row << 1) | ((pixels >> (2 * x)) & 1), 0));
        }
    }
    return Uint8Array.from(rows);
}

/** Switches the console on. The disk stays as it was. */
function boot(module) {
    const nothing = () => {};
    const traces = { trace: nothing, tracef: nothing, traceUtf8: nothing, traceUtf16: nothing };
    runtime.open(memory.buffer);
    const game = new WebAssembly.Instance(module, { env: { ...runtime, ...traces, memory } }).exports;
    game._start?.();
    game._initialize?.();
    return { start: game.start ?? nothing, update: game.update };
}

/** A trap must come in the same frame on both, and the game is then started again. */
function compare() {
    const module = new WebAssembly.Module(readFileSync(gamePath));
    const frames = readFileSync(framesPath);
    let game = boot(module);

    for (let at = 0; at + RECORD_BYTES <= frames.length; at += RECORD_BYTES) {
        const ours = frames.subarray(at + HEAD_BYTES, at + RECORD_BYTES);
        const [buttons, gamepad, weTrap] = frames.subarray(at + 16);
        let trap;
        try {
            runtime.frame(game.start, game.update, gamepad, frames.readInt16LE(at + 12),
                frames.readInt16LE(at + 14), buttons);
        } catch (error) {
            trap = error.message;
        }
        if (Boolean(weTrap) !== Boolean(trap)) {
            return trap ? `goes on, where the reference traps: ${trap}` : "traps, where the reference goes on";
        }
        if (bytes.compare(ours, 0, PALETTE_BYTES, PALETTE, PALETTE + PALETTE_BYTES) !== 0 ||
            bytes.compare(ours, PALETTE_BYTES, ours.length, FRAMEBUFFER, FRAMEBUFFER + FRAME_BYTES) !== 0) {
            return "differs from the reference's";
        }
        game = trap ? boot(module) : game;
        writeSync(1, ".");
    }
    return "";
}

runtime.open(memory.buffer);
writeSync(1, gamePath === undefined ? font() : compare());
