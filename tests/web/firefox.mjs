// The page's main tests, in Firefox: node tests/web/firefox.mjs
import { after } from 'node:test';

process.env.DISCADE_BROWSER = 'firefox';
const { closeSite } = await import('./support/site.mjs');
for (const name of ['games', 'keys', 'saves', 'recordings', 'cartridges']) {
  await import(`./${name}.mjs`);
}

after(closeSite);
