// Cartridges for the tests of the desktop and the page: good games, and hand-made bad ones.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from '../../ports/web/site/js/crc32.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SKIPPED = 77;

/** Made by an earlier kit, and never again. */
export const SAMPLER = readFileSync(join(ROOT, 'tests/cart_native/fixtures/sampler.cart'));

/** A file with no Thumb code, as docs/making-games/formats.md gives it. */
export function cartOf(
  wasm,
  { id = 'rogue', title = 'Rogue', identity = 1, endings = '', kit = 1 } = {},
) {
  const header = Buffer.alloc(320);
  SAMPLER.copy(header, 0, 0, 8);
  header.writeUInt16LE(kit, 8);
  header.writeUInt32LE(wasm.length, 28);
  header.writeUInt32LE(crc32(wasm), 36);
  header.fill(identity, 40, 56);
  header.write(id, 56);
  header.write(title, 88);
  header.write(endings, 289);
  header.writeUInt32LE(crc32(header.subarray(8, 316)), 316);
  return Buffer.concat([header, wasm]);
}

export function gameCart(id, title, more = {}) {
  const path = join(ROOT, 'build/wasm', `${id}.wasm`);
  if (!existsSync(path)) {
    console.log(`Skipped: there is no ${path}. \`make twin-modules\` builds it.`);
    process.exit(SKIPPED);
  }
  return cartOf(readFileSync(path), { id, title, ...more });
}

export const ENTRIES = {
  hello: 0,
  start: 1,
  update: 2,
  think: 3,
  suspend: 4,
  draw: 7,
  listen: 8,
  mix: 9,
};

/** A module that runs `code` in one entry, or when it is instantiated. Its boundary is at 0. */
export function moduleOf({ entry = 'update', code = '', memory = '8 8', imports = '', more = '' }) {
  const text = `(module
    (import "discade" "ask" (func $ask (param i32 i32 i32 i32 i32) (result i32)))
    ${imports}
    (memory (export "memory") ${memory})
    (data (i32.const 0) "\\01\\00\\00\\00\\00\\10")
    ${more}
    (func $misbehave ${code})
    ${entry === 'instantiation' ? '(start $misbehave)' : ''}
    (func (export "_initialize") ${entry === 'constructors' ? '(call $misbehave)' : ''})
    (func (export "discade_enter") (param i32 i32) (result i32)
      (if (i32.eq (local.get 0) (i32.const ${ENTRIES[entry] ?? -1})) (then (call $misbehave)))
      (i32.const 0)))`;
  const features = ['--enable-exceptions', '--enable-tail-call', '--enable-threads'];
  return execFileSync('wat2wasm', [...features, '-', '--output=-'], { input: text });
}

const numbers = (...values) => values.map((value) => `(i32.const ${value})`).join(' ');
export const ask = (...values) =>
  `(drop (call $ask ${numbers(...[...values, 0, 0, 0, 0].slice(0, 5))}))`;

export const FOR_EVER = '(loop (br 0))';

/** Ways never to return. */
export const HANGS = {
  'a loop': { code: FOR_EVER },
  'a loop through a table of branches': { code: '(loop (block (br_table 0 1 (i32.const 1))))' },
  'calls that double, without a loop': {
    more: `(func $twice (param i32) (if (local.get 0) (then
      (call $twice (i32.sub (local.get 0) (i32.const 1)))
      (call $twice (i32.sub (local.get 0) (i32.const 1))))))`,
    code: '(call $twice (i32.const 100))',
  },
  'filling all of its memory': {
    memory: '256 256',
    code: `(loop (memory.fill ${numbers(0, 0, 256 * 65536)}) (br 0))`,
  },
  'asking for ever': { code: `(loop ${ask(3, 0, 4)} (br 0))` },
};

/** Ways to crash. */
export const CRASHES = {
  'a trap': { code: 'unreachable' },
  'a division by zero': { code: `(drop (i32.div_u ${numbers(1, 0)}))` },
  'a read past its memory': { code: '(drop (i32.load (i32.const -4)))' },
  'endless recursion': { code: '(call $misbehave)' },
};

/** Its stack or its time runs out first, as the computer has it. */
export const SAVES_EVER_DEEPER = { code: `${ask(10, 1, 0, 1)} (call $misbehave)` };

/** Modules that never run. */
export const MISFITS = {
  'memory without a limit': { memory: '1' },
  'too much memory': { memory: '1 1025' },
  'shared memory': { memory: '1 1 shared' },
  'a huge table': { more: '(table 5000000 funcref)' },
  'a table that grows': {
    more: '(table 1 funcref)',
    code: '(drop (table.grow 0 (ref.null func) (i32.const 1)))',
  },
  'another import': { imports: '(import "wasi_snapshot_preview1" "fd_write" (func))' },
  'an imported global': { imports: '(import "discade" "ask" (global i32))' },
  'catching the end of its time': { code: `(loop (try (do ${FOR_EVER}) (catch_all)) (br 0))` },
  'tail calls': { code: '(return_call $misbehave)' },
  vectors: { code: '(drop (v128.const i32x4 0 0 0 0))' },
  references: { more: '(func (param externref))' },
};
