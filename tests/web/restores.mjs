// The page's own restoring, with no browser, so that it can be tried with thousands of files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Card } from '../../ports/web/site/js/card.js';
import { unpack } from '../../ports/web/site/js/lzma.js';
import { Machine } from '../../ports/web/site/js/machine.js';
import { Workbench } from '../../ports/web/site/js/saves/backups.js';
import { ROOT, SITE } from './support/server.mjs';

const module = await WebAssembly.compile(unpack(readFileSync(join(SITE, 'discade.wasm.pack'))));
const bench = new Workbench(await Machine.create(module, new Card()));
const old = readFileSync(join(ROOT, 'tests/web/fixtures/every-game-1.0.txt'));
const whole = bench.backupOf(bench.restored(bench.blank, 'old', old));

/** The saves that a restore gives, as a backup, or the cause of its refusal. */
function outcomeOf(backup) {
  try {
    bench.describeRestore(bench.blank, 'file', backup);
    return bench.backupOf(bench.restored(bench.blank, 'file', backup));
  } catch (error) {
    assert.match(error.message, /^file/);
    return { refusal: error.message };
  }
}

test('a backup with any end, line or letter missing is restored whole or refused', () => {
  const lines = whole.split(/(?<=\n)/);
  const damaged = [
    ...[...whole].flatMap((_, at) => [whole.slice(0, at), whole.slice(0, at) + whole.slice(at + 1)]),
    ...lines.map((_, lost) => lines.filter((_, index) => index !== lost).join('')),
  ];
  for (const backup of damaged) {
    const outcome = outcomeOf(backup);
    assert.ok(outcome === whole || outcome.refusal, backup);
  }
});

test('a backup that an editor has saved again is restored, or refused with the cause', () => {
  for (const text of [`\uFEFF${whole}`, whole.replaceAll('\n', ' \r\n\r\n'), whole.trim()]) {
    assert.equal(outcomeOf(text), whole);
  }
  assert.match(outcomeOf(Buffer.from(`\uFEFF${whole}`, 'utf16le')).refusal, /not UTF-8/);
});
