// Decides which tab saves. A tab in view holds a lock, or waits for it; a hidden tab lets go, so
// the turn follows the player. Plain HTTP has no locks, and there a tab takes the turn unasked.

// A lock can change hands before the last holder's writes have reached this tab.
const SETTLING_MS = 100;
// A tab that the player has just left needs a moment to let go.
const PATIENCE_MS = 1000;

export class Turn {
  /** True while another tab is known to have the turn. */
  isElsewhere = false;
  /** Called when the turn is gained, and when it is found to be elsewhere. */
  onChange = () => {};

  #name;
  #request = new AbortController();

  /** @param {string} name the same in all tabs that share saves */
  constructor(name) {
    this.#name = name;
  }

  /** Resolves once it is known whether another tab has the turn. */
  async begin() {
    const held = (await navigator.locks?.query())?.held ?? [];
    this.isElsewhere = held.some((lock) => lock.name === this.#name);

    const followView = () => (document.hidden ? this.#request.abort() : this.#ask(false));
    document.addEventListener('visibilitychange', followView);
    followView();
  }

  /** Takes the turn from whichever tab has it. */
  seize() {
    this.#ask(true);
  }

  /** @param {boolean} isElsewhere */
  #set(isElsewhere) {
    this.isElsewhere = isElsewhere;
    this.onChange();
  }

  /** @param {boolean} steal */
  async #ask(steal) {
    this.#request.abort();
    if (!navigator.locks) return this.#set(false);

    const { signal } = (this.#request = new AbortController());
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const later = (/** @type {number} */ ms, /** @type {boolean} */ isElsewhere) =>
      setTimeout(() => signal.aborted || this.#set(isElsewhere), ms);
    const waiting = later(PATIENCE_MS, true);

    try {
      await navigator.locks.request(this.#name, steal ? { steal } : { signal }, () => {
        clearTimeout(waiting);
        later(SETTLING_MS, false);
        return ended;
      });
    } catch (error) {
      const wasSeized = !signal.aborted && error instanceof Error && error.name === 'AbortError';
      if (!wasSeized) return;
      this.#ask(false);
      this.#set(true);
    }
  }
}
