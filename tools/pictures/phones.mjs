// Photographs the page on a phone, into the current folder, with the tests' player.
import { fire, startBattle, startChess } from '../../tests/web/support/plays.mjs';
import { closeSite, inBrowser } from '../../tests/web/support/site.mjs';

async function photograph(size, path, play) {
  await inBrowser(size, async (open) => {
    const player = await open('?seed=4');
    await play(player);
    await player.wait(120);
    await player.page.screenshot({ path, scale: 'css' });
  });
}

await photograph('phone', 'upright.png', async (player) => {
  await startBattle(player);
  for (const [index, cell] of ['E5', 'C7', 'H3', 'B2', 'G8'].entries()) {
    await fire(player, cell, index + 1);
  }
});
await photograph('phone on its side', 'sideways.png', startChess);
await closeSite();
