import assert from 'node:assert/strict';
import axe from 'axe-core';

export async function assertAccessible(player, state) {
  if (await player.page.evaluate(() => !window.axe)) await player.page.evaluate(axe.source);
  const { violations, passes } = await player.page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  assert.deepEqual(faults, [], state);
  assert.ok(passes.length > 10, state);
}
