// The page's tests, in one process so that they share a browser: node tests/web/all.mjs
import { after } from 'node:test';
import { closeSite } from './support/site.mjs';
import './page.mjs';
import './games.mjs';
import './input.mjs';
import './keys.mjs';
import './time.mjs';
import './saves.mjs';
import './restores.mjs';
import './tabs.mjs';
import './files.mjs';
import './phones.mjs';
import './access.mjs';
import './guides.mjs';
import './connect.mjs';
import './recordings.mjs';
import './cartridges.mjs';
import './board_cartridges.mjs';

after(closeSite);
