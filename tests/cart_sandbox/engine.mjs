// engine.js by itself, under a clock that leaps, so that a hang is over in a moment.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Engine } from '../../ports/virtual/sandbox/engine.js';
import {
  CRASHES,
  ENTRIES,
  FOR_EVER,
  HANGS,
  MISFITS,
  SAMPLER,
  SAVES_EVER_DEEPER,
  ask,
  moduleOf,
} from './carts.mjs';

const [TRAPPED, TOO_SLOW, UNFIT] = [-1, -2, -3];
let [nowMs, leapMs] = [0, 0];
Date.now = () => (nowMs += leapMs);

/** The first failure, or 0. */
function run(module, { leap = 0, serve = () => 0 } = {}) {
  const engine = new Engine(serve, () => {});
  leapMs = leap;
  return engine.start(module) || engine.enter(ENTRIES.update, 0);
}

const TIME_FLIES = { leap: 250 };

for (const [name, parts] of Object.entries(HANGS)) {
  test(`${name} is stopped`, () => assert.equal(run(moduleOf(parts), TIME_FLIES), TOO_SLOW));
}
for (const [name, parts] of Object.entries(CRASHES)) {
  test(`${name} is a crash`, () => assert.equal(run(moduleOf(parts)), TRAPPED));
}
for (const [name, parts] of Object.entries(MISFITS)) {
  test(`a module with ${name} is refused`, () => assert.equal(run(moduleOf(parts)), UNFIT));
}

test('a module is timed from its first instruction', () => {
  for (const entry of ['instantiation', 'constructors']) {
    assert.equal(run(moduleOf({ entry, code: FOR_EVER }), TIME_FLIES), TOO_SLOW);
  }
});

test('a computer that slept in the middle of a call does not end the game', () => {
  assert.equal(run(moduleOf({ code: ask(3) + ask(3) }), { leap: 3_600_000 }), 0);
});

test('the stack never runs out while a request is being served', () => {
  const useStack = (frames) => (frames > 0 ? useStack(frames - 1) + 1 : 0);
  let unfinished = 0;
  const serve = () => (unfinished++, useStack(100), unfinished--, 0);

  assert.equal(run(moduleOf(SAVES_EVER_DEEPER), { serve }), TRAPPED);
  assert.equal(unfinished, 0);
});

test('memory grows to its limit, and copies stay within it', () => {
  const engine = new Engine(
    () => 0,
    () => {},
  );
  const grow = (pages) => `(drop (memory.grow (i32.const ${pages})))`;
  const copy = (address) => engine.copy(address, new Uint8Array(2), 0);

  engine.start(moduleOf({ memory: '1 2', code: grow(1) + grow(1) }));
  assert.deepEqual([65534, 65535, -1].map(copy), [true, false, false]);
  assert.equal(engine.enter(ENTRIES.update, 0), 0);
  assert.deepEqual([131070, 131071].map(copy), [true, false]);
});

test('a real module with a byte changed is refused, or runs, or is stopped', () => {
  const module = SAMPLER.subarray(SAMPLER.length - SAMPLER.readUInt32LE(28));
  const outcomes = new Set();

  for (let round = 1; round <= 60; round++) {
    const changed = Uint8Array.from(module);
    changed[(round * round * 7919) % 30_000] ^= round;
    outcomes.add(run(changed, TIME_FLIES));
  }
  assert.ok(outcomes.has(UNFIT) && outcomes.size > 1, [...outcomes].join());
});
