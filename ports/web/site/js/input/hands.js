// Gathers what every source of input holds into one record a tick. A press that begins and ends
// between two ticks still counts.

/**
 * @typedef {'a' | 'b' | 'menu' | 'up' | 'down' | 'left' | 'right'} Button
 * @typedef {import('../machine.js').Point} Point
 */

export const FINGERS = 2;
const STICK_MAX = 100;

class Finger {
  /** @type {Point | null} */
  #place = null;
  /** @type {(Point | null)[]} landings and lifts that no tick has seen yet */
  #edges = [];

  /** @param {Point | null} place */
  move(place) {
    if (place && !this.#place) this.#edges.push(place);
    // The place of a lift decides a drag, however fast it was.
    if (!place && this.#place) this.#edges.push(this.#place, null);
    this.#place = place;
  }

  take() {
    const edge = this.#edges.shift();
    return edge === undefined ? this.#place : edge;
  }
}

const makeFingers = () => Array.from({ length: FINGERS }, () => new Finger());

export class Hands {
  /** @type {Map<string, Button>} by the key, finger or pad button that holds it */
  #held = new Map();
  /** @type {Set<Button>} */
  #tapped = new Set();
  /** @type {Map<string, Point>} */
  #pushes = new Map();
  /** @type {Point | null} */
  #flick = null;
  #fingers = makeFingers();
  /** @type {string[]} letters that no tick has seen yet */
  #typed = [];

  /**
   * @param {string} source
   * @param {Button} button
   */
  press(source, button) {
    this.#held.set(source, button);
    this.#tapped.add(button);
  }

  /**
   * @param {string} source
   * @param {Point} push each -1 to 1
   */
  push(source, push) {
    this.#pushes.set(source, push);
    this.#flick = push;
  }

  /** @param {string} source */
  release(source) {
    this.#held.delete(source);
    this.#pushes.delete(source);
  }

  /**
   * @param {Point | null} point in the panel's pixels; null lifts the finger
   * @param {number} [finger]
   */
  touch(point, finger = 0) {
    this.#fingers[finger].move(point);
  }

  /** @param {string} letter */
  type(letter) {
    this.#typed.push(letter);
  }

  /** For when whatever is held will be let go where the page cannot hear it. */
  releaseAll() {
    this.#held.clear();
    this.#tapped.clear();
    this.#pushes.clear();
    this.#flick = null;
    this.#fingers = makeFingers();
    this.#typed = [];
  }

  /** @returns {import('../machine.js').Input} */
  take() {
    // Buttons wait for the letters, so that Enter never overtakes the last of them.
    const typed = this.#typed.shift() ?? '';
    const down = new Set(typed ? [] : [...this.#held.values(), ...this.#tapped]);
    const [push = this.#flick ?? { x: 0, y: 0 }] = this.#pushes.values();
    /** @type {(less: Button, more: Button, analogue: number) => number} */
    const axis = (less, more, analogue) =>
      Math.round(STICK_MAX * (Number(down.has(more)) - Number(down.has(less)) || analogue));

    if (!typed) this.#tapped.clear();
    this.#flick = null;
    return {
      a: down.has('a'),
      b: down.has('b'),
      menu: down.has('menu'),
      stick: { x: axis('left', 'right', push.x), y: axis('up', 'down', push.y) },
      fingers: this.#fingers.map((finger) => finger.take()),
      typed,
    };
  }
}
