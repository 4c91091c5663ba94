// A player at one tab, with real keys, clicks and fingers. Unless `realTime` is asked for, the
// test hands out the monitor's frames, so nothing depends on how fast the machine is.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

const PATIENCE_TICKS = 3600;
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

export class Player {
  static async open(context, address, { realTime = false, prepare }) {
    const player = new Player();
    player.page = await context.newPage();
    player.devtools = await context.newCDPSession(player.page);
    if (!realTime) await player.page.addInitScript(takeOverFrames);
    if (prepare) await player.page.addInitScript(prepare);
    await player.page.goto(address);
    await player.#awaitStart();
    return player;
  }

  async #awaitStart() {
    // Playwright's own look-ups count as a gesture, which would hide a fault of the sound.
    const expression = `new Promise((resolve) => {
      const look = () => document.querySelector('#loading') ? setTimeout(look, 10)
        : resolve(window.showFrame?.(0) ?? navigator.maxTouchPoints);
      look();
    })`;
    const answer = await this.devtools.send('Runtime.evaluate', { expression, awaitPromise: true });
    this.hasFingers = answer.result.value > 0;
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

  /** The screen, as a screen reader is given it. */
  async words() {
    return (await this.page.locator('#words p').allTextContents()).join('\n');
  }

  notices() {
    return this.page.locator('#notices').innerText();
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
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    const type = points.length > 0 ? 'touchStart' : 'touchEnd';
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Where a finger presses that button of the device, or pushes its stick that way. */
  async placeOf(button) {
    const [right, down] = PUSHES[button] ?? [0, 0];
    const box = await this.page.evaluate(
      (id) => document.getElementById(id).getBoundingClientRect().toJSON(),
      PUSHES[button] ? 'stick' : button,
    );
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
    const control = await this.#until('#controls button', new RegExp(`^${label}$`, 'i'));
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
    return this.page.locator(selector).evaluate((canvas) => {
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
    });
  }

  click(name) {
    return this.page.getByRole('button', { name }).click();
  }

  async pick(buttonName, name, content) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.click(buttonName),
    ]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Drops a file from the disk on the window. */
  async drop(path) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await this.devtools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    }
  }

  async downloadOf(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async awaitOnCard(name) {
    await this.page.locator('#card').getByText(name).waitFor();
  }

  async awaitNotice(pattern) {
    await this.page.locator('#notices p').filter({ hasText: pattern }).waitFor();
  }
}
