// Plays a new project's game in Chromium, from the site that DISCADE_SITE names.
import { closeSite, inBrowser } from '../web/support/site.mjs';

try {
  await inBrowser('desktop', async (open) => {
    const player = await open();

    await player.choose('Sky Race');
    await player.choose('Play');
    await player.hold('left');
    await player.expect(/New record/);
    await player.release('left');
    await player.reload();
    await player.choose('Sky Race');
    await player.expect(/Best 1/);
  });
} finally {
  await closeSite();
}
