// Starts Orbit in Chromium, from the site that DISCADE_SITE names, and prints what it logs.
import { closeSite, inBrowser } from '../web/support/site.mjs';

try {
  await inBrowser('desktop', async (open, context) => {
    context.on('console', (message) => console.log(message.text()));
    const player = await open();

    await player.choose('Orbit');
    await player.expect(/Median 5, sine 0.8415, tables agree/);
  });
} finally {
  await closeSite();
}
