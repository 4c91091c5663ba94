// The buttons that give the game the full screen, and that lead on to the page below it. Where a
// browser has no full screen for pages, as on an iPhone, the console still gets the whole window.
import { attendToScreen } from './device.js';
import { find } from './dom.js';

/** @param {import('./loop.js').Loop} loop */
export function offerFullScreen(loop) {
  const button = find('#full-screen', HTMLElement);
  // The layouts of phones give the game all the room, so they serve any full screen.
  const layouts = [
    { link: find('link[href$="upright.css"]', HTMLLinkElement), filled: '(orientation: portrait)' },
    {
      link: find('link[href$="sideways.css"]', HTMLLinkElement),
      filled: '(orientation: landscape)',
    },
  ].map((layout) => ({ ...layout, usual: layout.link.media }));

  const fill = (/** @type {boolean} */ on) => {
    document.body.classList.toggle('filled', on);
    for (const { link, filled, usual } of layouts) link.media = on ? filled : usual;
    button.title = on ? 'Leave full screen' : 'Full screen';
    button.setAttribute('aria-label', button.title);
    attendToScreen();
  };

  button.addEventListener('click', async () => {
    const on = !document.body.classList.contains('filled');
    fill(on);
    try {
      if (!on) return await document.exitFullscreen();
      await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
      // @ts-expect-error: only the browsers of some phones have it
      await screen.orientation.lock('landscape');
    } catch {
      // The game has what this browser can give.
    }
  });
  find('#more', HTMLElement).addEventListener('click', () => {
    loop.pause();
    find('header', HTMLElement).scrollIntoView();
  });
  document.addEventListener('fullscreenchange', () => {
    if (document.fullscreenElement) return;
    // Esc is the menu's key, but here the browser takes it.
    if (document.body.classList.contains('filled')) loop.pause();
    fill(false);
  });
}
