// Cartridges in the desktop program. Each hang takes two seconds, so EVERY_HANG=1 asks for all.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import {
  CRASHES,
  FOR_EVER,
  HANGS,
  MISFITS,
  SAMPLER,
  SAVES_EVER_DEEPER,
  ask,
  cartOf,
  gameCart,
  moduleOf,
} from './carts.mjs';

const DISCADE = resolve(process.env.DISCADE ?? 'build/host/discade');
const ERRANDS = gameCart('errands', 'Errands', { endings: '.errand' });
const scratch = fs.mkdtempSync(join(tmpdir(), 'cartridges-'));
process.chdir(scratch);
after(() => fs.rmSync(scratch, { recursive: true }));

fs.writeFileSync('errands.cart', ERRANDS);
fs.writeFileSync('sampler.cart', SAMPLER);

/** What it prints on both streams. */
function run(flags, lines, { status = 0, env } = {}) {
  const options = { input: lines.join('\n'), encoding: 'utf8', env: { ...process.env, ...env } };
  const result = spawnSync(DISCADE, flags, options);
  assert.equal(result.status, status, result.stdout + result.stderr);
  return result.stdout + result.stderr;
}

const play = (flags, lines, more) => run(['--headless', '--script', '-', ...flags], lines, more);
const FAILS = { status: 1 };

/** The console must show the report, and then play another game. */
function expectReport(parts, report, lines = ['wait 2']) {
  fs.writeFileSync('rogue.cart', cartOf(parts instanceof Buffer ? parts : moduleOf(parts)));
  const after = [
    `expect "Rogue was stopped: ${report}"`,
    'choose OK',
    'choose Sampler',
    'expect "visit 1"',
  ];
  return play(['rogue.cart', 'sampler.cart'], ['game rogue', ...lines, ...after]);
}

test('the cartridge of an earlier kit plays, and keeps its globals as a built-in game does', () => {
  const printed = play(
    ['sampler.cart', '--board', 'f407', '--verify'],
    [
      'choose Sampler',
      'expect "Globals 1 41 7, visit 1"',
      'expect "the F407"',
      'press menu',
      'choose Restart',
      'expect "Globals 2 42 7, visit 2"',
      'choose Assert',
      'expect "Sampler was stopped"',
      'text',
    ],
  );
  assert.match(printed, /^sampler 2$/m);
  assert.match(printed, /^Sampler was stopped: \w+\.c:\d+ expected chosen != ASSERT$/m);
});

test('a cartridge is there at the next start, and its next version keeps its saves', () => {
  const env = {
    XDG_DATA_HOME: join(scratch, 'data'),
    SDL_VIDEODRIVER: 'dummy',
    SDL_AUDIODRIVER: 'dummy',
  };
  run(['errands.cart', '--script', '-'], ['game errands', 'wait 30', 'choose Save'], { env });
  run(['--game', 'errands', '--script', '-'], ['expect "count -4"'], { env });

  const flash = ['--flash', 'data/discade/saves.bin'];
  fs.writeFileSync('next.cart', gameCart('errands', 'Errands II'));
  fs.writeFileSync('other.cart', gameCart('errands', 'Other', { identity: 2 }));
  play(flash, ['install "next.cart"', 'install "other.cart"']);
  play(flash, [
    'choose "Errands II"',
    'expect "count -4"',
    'leave',
    'choose Other',
    'expect "count 0"',
  ]);
  assert.match(play(flash, ['no-saves', 'game errands'], FAILS), /no game "errands"/);
  assert.match(run(['--headless', '--game', 'errands'], [], { status: 2, env }), /unknown game/);
});

test('given just a cartridge, the window starts its game', { timeout: 60_000 }, async (test) => {
  const env = { ...process.env, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
  const program = spawn(DISCADE, ['--flash', 'window.bin', 'sampler.cart'], { env });

  test.after(() => program.kill('SIGKILL'));
  assert.match(String(await once(program.stderr, 'data')), /^sampler 1$/m);
});

test('a bad file is refused by its cause, and the installed version stays', () => {
  const flash = ['--flash', 'refusals.bin'];
  const files = {
    'not a cartridge': Buffer.from('1. e4 e5'),
    'cut short': ERRANDS.subarray(0, -1),
    'is damaged': Buffer.concat([ERRANDS.subarray(0, -1), Buffer.of(~ERRANDS.at(-1))]),
    'newer kit': gameCart('errands', 'Errands', { kit: 999 }),
    'no code': cartOf(Buffer.alloc(0), { id: 'errands' }),
  };
  run(['--headless', ...flash, 'errands.cart'], []);
  for (const [cause, bytes] of Object.entries(files)) {
    fs.writeFileSync('bad.cart', bytes);
    assert.ok(run(['--headless', ...flash, 'bad.cart'], [], FAILS).includes(cause), cause);
    assert.ok(play(flash, ['install "bad.cart"'], FAILS).includes(cause), cause);
    play(flash, ['drop "bad.cart"', `expect "${cause}"`]);
  }
  assert.match(run(['--headless', 'absent.cart'], [], FAILS), /absent.cart: .*not found/);
  play(flash, ['game errands', 'expect Started']);
});

test('a folder that cannot be written refuses a cartridge, and a spoilt one is told of', () => {
  fs.writeFileSync('blocked.bin.cartridges', '');
  assert.match(
    run(['--headless', '--flash', 'blocked.bin', 'errands.cart'], [], FAILS),
    /cannot be stored/,
  );

  const flash = ['--flash', 'spoilt.bin'];
  const stored = `spoilt.bin.cartridges/${'01'.repeat(16)}/errands.cart`;
  run(['--headless', ...flash, 'errands.cart'], []);
  fs.writeFileSync(stored, Buffer.from(ERRANDS).fill(0, 5000, 5100));
  play(flash, ['choose Errands', 'expect "Install it again"']);
  fs.truncateSync(stored, 1000);
  assert.match(play(flash, ['expect Chess']), /errands.cart: .*cut short/);
});

test('a recording replays with its cartridges, also from beside it on another computer', () => {
  const lines = [
    'drop "sampler.cart"',
    'choose Errands',
    'choose Think',
    'wait 2',
    'hash',
    'leave',
    'hash',
  ];
  const hashes = play(['errands.cart', '--flash', 'recorded.bin', '--record', 'run.txt'], lines);
  assert.equal(run(['--headless', '--verify', '--script', 'run.txt'], []), hashes);

  fs.mkdirSync('far');
  fs.writeFileSync(
    'far/run.txt',
    fs.readFileSync('run.txt', 'utf8').replaceAll(scratch, '/nowhere'),
  );
  fs.writeFileSync('far/sampler.cart', SAMPLER);
  assert.match(
    run(['--headless', '--script', 'far/run.txt'], [], FAILS),
    /errands.cart: .*not found/,
  );
  assert.equal(run(['--headless', '--script', 'far/run.txt', 'errands.cart'], []), hashes);
});

test('a game has the card and a dropped file, and nothing beside them', () => {
  fs.mkdirSync('card');
  for (const name of ['nosy.errand', 'neighbour.txt', 'five.errand'])
    fs.writeFileSync(name, '12345');
  const printed = play(
    ['errands.cart', '--card', 'card'],
    [
      'drop "five.errand"',
      'expect "Read 4 of 5"',
      'drop "nosy.errand"',
      'expect "Opened 0, listed 0, wrote 0"',
      'choose Write',
      'choose Read',
      'expect "Read 19999 of 20000"',
      'choose List',
      'expect "Listed 1, ERRAND.BIN 20000"',
      'choose Say',
      'press menu',
      'choose "How to play"',
      'expect "without instructions"',
    ],
  );
  assert.deepEqual(
    [...fs.readFileSync('card/ERRAND.BIN')],
    Array.from({ length: 20000 }, (_, i) => i % 251),
  );
  assert.ok(!fs.existsSync('ERRAND.BIN'));
  assert.equal(printed, 'errand ?[2J1\n');
});

test('a full display list and a wrong repaint fail a script, as they do built in', () => {
  fs.writeFileSync('unruly.errand', '');
  const unruly = (flags, label, more) =>
    play(['errands.cart', ...flags], ['drop "unruly.errand"', `choose ${label}`, 'wait 3'], more);
  assert.match(unruly([], 'Crowd', FAILS), /display list is full/);
  assert.match(unruly(['--verify'], 'Stain', FAILS), /differs from a full repaint/);
  unruly([], 'Stain');
});

const STEPS = {
  listen: ['text'],
  suspend: ['pause'],
  instantiation: [],
  constructors: [],
  hello: [],
};
const PLACES = [
  'instantiation',
  'update',
  'constructors',
  'hello',
  'start',
  'draw',
  'think',
  'listen',
  'suspend',
];

test('a crash anywhere leads back to the launcher, with a report', () => {
  for (const entry of PLACES)
    expectReport({ entry, code: 'unreachable' }, 'it crashed', STEPS[entry]);
  for (const parts of Object.values(CRASHES)) expectReport(parts, 'it crashed');
});

test('so does a hang', () => {
  const all = process.env.EVERY_HANG;
  for (const entry of all ? PLACES : ['instantiation']) {
    expectReport({ entry, code: FOR_EVER }, 'it did not answer', STEPS[entry]);
  }
  if (all) expectReport(SAVES_EVER_DEEPER, 'it ');
  for (const parts of all ? Object.values(HANGS) : []) expectReport(parts, 'it did not answer');
});

test('so does a request for what is not its own', () => {
  const end = 8 * 65536;
  for (const request of [
    [1, end - 1, 2],
    [8, -1, 2],
    [9, end - 3],
    [18, 0, 1e6],
    [17, 0, 1, 0, 1],
    [99],
  ]) {
    expectReport({ code: ask(...request) }, 'it reached for');
  }
});

test('so does a module that is no game, or that lies about itself', () => {
  const store = (at, value) => `(i32.store (i32.const ${at}) (i32.const ${value}))`;
  for (const parts of [
    Buffer.from('\0asm junk'),
    MISFITS['too much memory'],
    MISFITS['another import'],
  ]) {
    expectReport(parts, 'its code is not');
  }
  expectReport({ entry: 'hello', code: store(0, 2) }, 'it is for a newer Discade');
  expectReport({ entry: 'hello', code: store(4, -8) + store(120, 0xffff0000) }, 'its code is not');
});

test('whatever a game writes over its input, the pause menu leads out of it', () => {
  const scribble = '(memory.fill (i32.const 128) (i32.const 0xfe) (i32.const 600))';
  fs.writeFileSync('rogue.cart', cartOf(moduleOf({ code: scribble })));
  play(['rogue.cart'], ['game rogue', 'wait 5', 'press menu', 'choose Quit', 'expect Settings']);
});
