// A player at one tab, with real keys, clicks and fingers. Unless `realTime` is asked for, the
// test hands out the monitor's frames, so nothing depends on how fast the machine is.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_TICKS = 3600;
export const PATIENCE_MS = 90_000;
const KEYS = {
  a: 'z',
  b: 'x',
  menu: 'Escape',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};
const PUSHES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

function takeOverFrames() {
  let waiting = [];
  let nowMs = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrame = (afterMs) => {
    const due = waiting;
    waiting = [];
    nowMs += afterMs;
    due.forEach((callback) => callback(nowMs));
  };
}

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Waits, in real time, until `look` finds something. */
export async function eventually(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  return assert.fail(`${typeof what === 'function' ? await what() : what} did not come`);
}

export class Player {
  /** `tab` is from chromium.mjs or firefox.mjs. */
  static async open(tab, address, { realTime = false, prepare, hasFingers }) {
    const { page, devtools, click, pick, downloadOf, bringToFront } = tab;
    const player = new Player();

    Object.assign(player, {
      tab,
      page,
      devtools,
      click,
      pick,
      downloadOf,
      bringToFront,
      hasFingers,
    });
    if (!realTime) await tab.prepare(takeOverFrames);
    if (prepare) await tab.prepare(prepare);
    await page.goto(address);
    await player.#awaitStart();
    return player;
  }

  #awaitStart() {
    return this.tab.evaluateUnseen(`new Promise((resolve) => {
      const look = () => document.querySelector('#loading progress') ? setTimeout(look, 10)
        : resolve(window.showFrame?.(0));
      look();
    })`);
  }

  async reload(query) {
    await (query ? this.page.goto(new URL(query, this.page.url()).href) : this.page.reload());
    await this.#awaitStart();
  }

  wait(ticks) {
    return this.page.evaluate((left) => {
      for (; left > 0; left -= 6) window.showFrame((Math.min(left, 6) * 1000) / 60);
    }, ticks);
  }

  /** The text of each element that matches, a line each. */
  textOf(selector) {
    return this.page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.textContent).join('\n'),
      selector,
    );
  }

  /** Waits for the page, with no time passing in the game. */
  awaitText(selector, pattern) {
    return eventually(
      async () => `${pattern}, in place of "${await this.textOf(selector)}",`,
      async () => pattern.test(await this.textOf(selector)),
    );
  }

  boxOf(selector) {
    return this.page.evaluate(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
  }

  /** The screen, as a screen reader is given it. */
  words() {
    return this.textOf('#words p');
  }

  notices() {
    return this.textOf('#notices p');
  }

  /** Whether the device shows that it does not save. */
  async warns() {
    return (await this.boxOf('#not-saving')).width > 0;
  }

  /** Answers the page's question, and returns what it said. */
  async answer(label) {
    await this.awaitText('#question[open]', /./);
    const question = await this.textOf('#question :is(h2, p)');
    await this.click(new RegExp(`^${label}$`));
    return question;
  }

  /** Lets time pass until an element matches. */
  async #until(selector, pattern) {
    const found = await this.page.evaluate(
      ([selector, pattern, patience]) => {
        for (let ticks = 0; ticks < patience; ticks += 6) {
          const match = [...document.querySelectorAll(selector)].find((each) =>
            pattern.test(each.textContent),
          );
          if (match) return { ...match.getBoundingClientRect().toJSON(), disabled: match.disabled };
          window.showFrame(100);
        }
        return null;
      },
      [selector, pattern, PATIENCE_TICKS],
    );
    return (
      found ?? assert.fail(`${pattern} did not appear. The screen says:\n${await this.words()}`)
    );
  }

  expect(pattern) {
    return this.#until('#words p', pattern);
  }

  /** Fingers that are down, each {x, y} in the window. */
  fingers(...points) {
    return this.tab.fingers(points);
  }

  /** Where a finger presses that button of the device, or pushes its stick that way. */
  async placeOf(button) {
    const [right, down] = PUSHES[button] ?? [0, 0];
    const box = await this.boxOf(`#${PUSHES[button] ? 'stick' : button}`);
    return {
      x: centreOf(box).x + right * box.width * 0.4,
      y: centreOf(box).y + down * box.height * 0.4,
    };
  }

  async hold(...buttons) {
    if (this.hasFingers)
      return this.fingers(...(await Promise.all(buttons.map((each) => this.placeOf(each)))));
    for (const button of buttons) await this.page.keyboard.down(KEYS[button]);
  }

  async release(...buttons) {
    if (this.hasFingers) return this.fingers();
    for (const button of buttons) await this.page.keyboard.up(KEYS[button]);
  }

  /** No tick passes while it is down, which is the hardest case. */
  async press(button) {
    await this.hold(button);
    await this.release(button);
    await this.wait(12);
  }

  /** Taps or clicks the control with this label, or walks the stick to it where that does nothing. */
  async choose(label) {
    const control = await this.#until(
      '#controls button[aria-disabled=false]',
      new RegExp(`^${label}$`, 'i'),
    );
    const target = centreOf(control);

    if (control.disabled) {
      await this.#walkTo(target);
      return this.press('a');
    }
    await (this.hasFingers
      ? this.page.touchscreen.tap(target.x, target.y)
      : this.page.mouse.click(target.x, target.y));
    return this.wait(12);
  }

  async #walkTo(target) {
    for (let steps = 0; steps < 24; steps++) {
      const box = await this.#until('#controls [aria-current=true]', /./);
      const [right, down] = [target.x - centreOf(box).x, target.y - centreOf(box).y];
      if (Math.abs(down) > box.height / 2) await this.press(down > 0 ? 'down' : 'up');
      else if (Math.abs(right) > box.width / 2) await this.press(right > 0 ? 'right' : 'left');
      else return;
    }
    assert.fail('the stick did not reach the control');
  }

  /** What the desktop's `hash` would print for the pixels of a canvas. */
  hash(selector = '#screen canvas') {
    return this.page.evaluate((selector) => {
      const canvas = document.querySelector(selector);
      const scale = canvas.width / (canvas.width * 3 === canvas.height * 4 ? 320 : 480);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let crc = ~0;
      for (let y = 0; y < canvas.height; y += scale) {
        for (let x = 0; x < canvas.width; x += scale) {
          const at = (y * canvas.width + x) * 4;
          crc ^= ((data[at] >> 3) << 11) | ((data[at + 1] >> 2) << 5) | (data[at + 2] >> 3);
          for (let bit = 0; bit < 16; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
        }
      }
      return `frame ${(~crc >>> 0).toString(16).padStart(8, '0')}\n`;
    }, selector);
  }

  /** Drops files from the disk on the window. Chromium only. */
  async drop(...files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await this.devtools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    }
  }

  awaitOnCard(name) {
    return eventually(name, async () => (await this.textOf('#card')).includes(name));
  }

  awaitNotice(pattern) {
    return this.awaitText('#notices p', pattern);
  }
}
