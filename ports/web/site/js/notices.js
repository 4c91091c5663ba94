// Messages that lie over the page. Each topic shows only its latest.
import { find, make, makeButton } from './dom.js';

/** @typedef {{label: string, run: () => void}} Action */

const NEWS_MS = 10_000;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} topic */
export function clearNotice(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * @param {string} topic
 * @param {string} text
 * @param {Action} [action]
 */
export function showNotice(topic, text, action) {
  if (shown.get(topic)?.firstChild?.textContent === text) return;
  clearNotice(topic);

  const notice = make('div', make('p', text));
  if (action) notice.append(makeButton(action.label, action.run));
  // It stays in `shown`, so that a trouble which goes on is not announced again.
  const dismiss = makeButton('×', () => notice.remove());
  dismiss.setAttribute('aria-label', 'Dismiss');
  notice.append(dismiss);
  shown.set(topic, notice);
  find('#notices', HTMLElement).append(notice);
}

/**
 * Tells that something went well. It needs no answer, so it goes away by itself.
 * @param {string} text
 */
export function showNews(text) {
  clearNotice('task');
  showNotice('task', text);
  const notice = shown.get('task');
  setTimeout(() => notice?.remove(), NEWS_MS);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Does what the player asked for, and shows the cause if it fails.
 * @param {string} failure how the message begins
 * @param {() => Promise<void>} task
 */
export async function attempt(failure, task) {
  clearNotice('task');
  try {
    await task();
  } catch (error) {
    showNotice('task', `${failure}: ${causeOf(error)}`);
  }
}

export const RELOAD = { label: 'Reload', run: () => location.reload() };
