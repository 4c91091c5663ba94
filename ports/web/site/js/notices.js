// Messages above the console. Each topic shows only its latest.
import { find, make, makeButton } from './dom.js';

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
 * @param {{label: string, run: () => void}} [action]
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
