// Reads what pack.py writes. Browsers unpack only gzip, with which the site would pass its size.

const SIZE_BYTES = 4;
const [CONTEXT_BITS, PLACE_MASK] = [3, 1]; // lc, and both lp and pb
const [ODDS_BITS, LEARNING_BITS] = [11, 5];
const [STATES, FIRST_STATE_AFTER_COPY] = [12, 7];
const [FIRST_LONG_SLOT, FIRST_UNMODELLED_SLOT, ALIGN_BITS] = [4, 14, 4];

/** @param {number} count of bits, each with even odds */
const odds = (count) => new Uint16Array(count).fill(1 << (ODDS_BITS - 1));

class RangeDecoder {
  #input;
  #at = 1;
  #range = 0xffffffff;
  #code = 0;

  /** @param {Uint8Array} input */
  constructor(input) {
    this.#input = input;
    while (this.#at < 5) this.#code = this.#code * 256 + input[this.#at++];
  }

  get isPastEnd() {
    return this.#at > this.#input.length;
  }

  #refill() {
    if (this.#range >= 1 << 24) return;
    this.#range *= 256;
    this.#code = this.#code * 256 + (this.#input[this.#at++] ?? 0);
  }

  /** @type {(model: Uint16Array, index: number) => number} */
  bit(model, index) {
    this.#refill();
    const bound = (this.#range >>> ODDS_BITS) * model[index];
    if (this.#code < bound) {
      this.#range = bound;
      model[index] += ((1 << ODDS_BITS) - model[index]) >> LEARNING_BITS;
      return 0;
    }
    this.#range -= bound;
    this.#code -= bound;
    model[index] -= model[index] >> LEARNING_BITS;
    return 1;
  }

  /** @param {number} count of bits that have no model */
  plain(count) {
    let value = 0;
    for (; count > 0; count--) {
      this.#refill();
      this.#range >>>= 1;
      const bit = Number(this.#code >= this.#range);
      this.#code -= bit * this.#range;
      value = value * 2 + bit;
    }
    return value;
  }

  /** @type {(model: Uint16Array, start: number, count: number) => number} high bit first */
  tree(model, start, count) {
    let node = 1;
    for (let i = 0; i < count; i++) node = node * 2 + this.bit(model, start + node);
    return node - (1 << count);
  }

  /** @type {(model: Uint16Array, start: number, count: number) => number} low bit first */
  backwards(model, start, count) {
    const forwards = this.tree(model, start, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = value * 2 + ((forwards >> i) & 1);
    return value;
  }
}

/**
 * Damage within the stream gives wrong bytes, and no error.
 * @param {Uint8Array} packed discade.wasm.pack, with firmware.pack after it for the images
 * @param {number} [size] by default, that of the module
 */
export function unpack(packed, size) {
  // Some hosts answer with a page of their own for any file that they lack.
  if (packed[SIZE_BYTES] !== 0) throw new Error('the host sent another file.');

  const moduleSize = new DataView(packed.buffer).getUint32(packed.byteOffset, true);
  const out = new Uint8Array(size ?? moduleSize);
  const bits = new RangeDecoder(packed.subarray(SIZE_BYTES));
  const letters = odds((0x300 << CONTEXT_BITS) * (PLACE_MASK + 1));
  const [isCopy, isLong] = [0, 1].map(() => odds(STATES * (PLACE_MASK + 1)));
  const [isRecent, ...isOlder] = [0, 1, 2, 3].map(() => odds(STATES));
  const [newLengths, recentLengths, slots, middles, ends] = [512, 512, 256, 128, 16].map(odds);
  const recent = [0, 0, 0, 0]; // distances, less one
  let [at, state] = [0, 0];

  const readLetter = () => {
    const context = ((at & PLACE_MASK) << CONTEXT_BITS) + (out[at - 1] >> (8 - CONTEXT_BITS));
    // After a copy, the byte that would have come next is a guide, until a bit differs from it.
    let guided = state >= FIRST_STATE_AFTER_COPY ? 0x100 : 0;
    let [guide, node] = [guided && out[at - recent[0] - 1], 1];
    while (node < 0x100) {
      const expected = (guide <<= 1) & guided;
      const bit = bits.bit(letters, 0x300 * context + guided + expected + node);
      node = node * 2 + bit;
      guided &= bit ? expected : ~expected;
    }
    return node;
  };
  const readLength = (/** @type {Uint16Array} */ model) => {
    const start = 16 + 16 * (at & PLACE_MASK);
    if (!bits.bit(model, 0)) return 2 + bits.tree(model, start, 3);
    return bits.bit(model, 1) ? 18 + bits.tree(model, 256, 8) : 10 + bits.tree(model, start + 8, 3);
  };
  const readDistance = (/** @type {number} */ length) => {
    const slot = bits.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < FIRST_LONG_SLOT) return slot;
    const count = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) * 2 ** count;
    return slot < FIRST_UNMODELLED_SLOT
      ? least + bits.backwards(middles, least - slot, count)
      : least +
          (bits.plain(count - ALIGN_BITS) << ALIGN_BITS) +
          bits.backwards(ends, 0, ALIGN_BITS);
  };

  while (at < out.length) {
    const situation = state * (PLACE_MASK + 1) + (at & PLACE_MASK);
    const followsCopy = state >= FIRST_STATE_AFTER_COPY;
    let length = 0;

    if (!bits.bit(isCopy, situation)) {
      out[at] = readLetter();
      at++;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
    } else if (!bits.bit(isRecent, state)) {
      length = readLength(newLengths);
      recent.copyWithin(1, 0)[0] = readDistance(length);
      state = followsCopy ? 10 : 7;
    } else {
      let age = 0;
      while (age < isOlder.length && bits.bit(isOlder[age], state)) age++;
      recent.unshift(...recent.splice(age, 1));
      length = age > 0 || bits.bit(isLong, situation) ? readLength(recentLengths) : 1;
      state = followsCopy ? 11 : length > 1 ? 8 : 9;
    }
    for (; length > 0; length--, at++) out[at] = out[at - recent[0] - 1];
  }
  if (size === undefined && bits.isPastEnd) throw new Error('the file is cut short.');
  return out;
}
