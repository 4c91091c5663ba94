// Runs a cartridge's WebAssembly, in the page and in the desktop's JavaScriptCore. engine.h is the
// other side. It imports nothing, as the desktop takes it in as a plain script.
//
// Nothing can interrupt WebAssembly from outside. So each function and each loop is made to pay
// from a counter, and to call the module's one import when that runs out. The import reads the
// clock, and throws if the time is up.

const [TRAPPED, TOO_SLOW, UNFIT, MISSING] = [-1, -2, -3, -4];

const CALL_MS_MAX = 2000;
const GAP_MS_MAX = 250; // a longer gap between two looks at the clock is the computer asleep
const MEMORY_PAGES_MAX = 1024;
const TABLE_ENTRIES_MAX = 65536;
const LOCALS_MAX = 10_000;
const TOLLS_MAX = 200_000;

// Between two tolls, code only goes forwards. So a function's size is the most that it can do.
const FUEL = 20_000_000;
const BULK_TOLL = FUEL / 20;
const OUT_OF_FUEL = -1;
const SPARE_STACK_FRAMES = 1000;

const SECTION = {
  custom: 0,
  type: 1,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  code: 10,
  tag: 13,
};
const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  brTable: 0x0e,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  globalGet: 0x23,
  globalSet: 0x24,
  firstLoad: 0x28,
  lastStore: 0x3e,
  memoryGrow: 0x40,
  i32Const: 0x41,
  f32Const: 0x43,
  f64Const: 0x44,
  firstArithmetic: 0x45,
  i32Less: 0x48,
  i32Subtract: 0x6b,
  lastArithmetic: 0xc4,
  extended: 0xfc,
};
const EXTENDED = { lastTruncation: 7, memoryCopy: 10, memoryFill: 11 };
const TYPE = { none: 0x40, function: 0x60, functionReference: 0x70, f64: 0x7c, i32: 0x7f };
// unreachable, nop, else, end, return, drop and select
const OPS_WITH_NOTHING = new Set([0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b]);
// br, br_if, call, those of locals and globals, memory.size and the integer constants
const OPS_WITH_A_NUMBER = new Set([
  0x0c, 0x0d, 0x10, 0x20, 0x21, 0x22, 0x23, 0x24, 0x3f, 0x41, 0x42,
]);

/**
 * @param {unknown} condition
 * @param {string} cause
 */
function demand(condition, cause) {
  if (!condition) throw new Error(cause);
}

class Cursor {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isAtEnd() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** Unsigned LEB128. It passes over a signed one just as well. */
  number() {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that follow their count. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  numberType() {
    const type = this.byte();
    demand(type >= TYPE.f64 && type <= TYPE.i32, 'it uses a type that is not a number');
  }
}

/**
 * Five bytes of LEB128, which read the same signed and unsigned.
 * @param {number} value below 2^31
 */
function encoded(value) {
  return [0, 7, 14, 21].map((shift) => ((value >> shift) & 0x7f) | 0x80).concat(value >> 28);
}

/** @param {ArrayLike<number>[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/**
 * @param {number} counter the index of a global
 * @param {number} price
 */
function toll(counter, price) {
  const [get, set] = [OP.globalGet, OP.globalSet].map((op) => [op, ...encoded(counter)]);
  const outOfFuel = [OP.i32Const, OUT_OF_FUEL & 0x7f];
  return [
    [get, OP.i32Const, encoded(price), OP.i32Subtract, set],
    [get, OP.i32Const, 0, OP.i32Less, OP.if, TYPE.none],
    [OP.i32Const, encoded(FUEL), set],
    [Array(5).fill(outOfFuel).flat(), OP.call, 0, OP.drop, OP.end],
  ].flat(2);
}

/**
 * Passes over an instruction. Exceptions, tail calls and all else that could get round a toll, or
 * that not every browser has, are refused.
 * @param {Cursor} code
 * @returns {'loop' | 'bulk' | undefined} if a toll must follow it
 */
function passInstruction(code) {
  const op = code.byte();

  if (OPS_WITH_A_NUMBER.has(op)) {
    code.number();
  } else if (op >= OP.firstLoad && op <= OP.lastStore) {
    demand(code.number() <= 3, 'it names a memory');
    code.number();
  } else if (op >= OP.block && op <= OP.if) {
    if (code.bytes[code.at] === TYPE.none) code.at++;
    else code.numberType();
    return op === OP.loop ? 'loop' : undefined;
  } else if (op === OP.brTable || op === OP.callIndirect) {
    for (let left = op === OP.brTable ? code.number() + 1 : 2; left > 0; left--) code.number();
  } else if (op === OP.f32Const || op === OP.f64Const) {
    code.at += op === OP.f32Const ? 4 : 8;
  } else if (op === OP.memoryGrow) {
    code.number();
    return 'bulk';
  } else if (op === OP.extended) {
    const kind = code.number();
    if (kind <= EXTENDED.lastTruncation) return undefined;
    demand(kind === EXTENDED.memoryCopy || kind === EXTENDED.memoryFill, 'it changes a table');
    if (kind === EXTENDED.memoryCopy) code.number();
    code.number();
    return 'bulk';
  } else {
    const isArithmetic = op >= OP.firstArithmetic && op <= OP.lastArithmetic;
    demand(isArithmetic || OPS_WITH_NOTHING.has(op), `it uses instruction ${op}`);
  }
  return undefined;
}

/**
 * @param {Cursor} section of code
 * @param {number} counter
 */
function withTolls(section, counter) {
  const bulk = toll(counter, BULK_TOLL);
  /** @type {ArrayLike<number>[]} */
  const functions = [encoded(section.number())];
  let tolls = 0;

  while (!section.isAtEnd) {
    const code = new Cursor(section.sized());
    let locals = 0;
    for (let groups = code.number(); groups > 0; groups--, code.numberType()) {
      locals += code.number();
    }
    demand(locals <= LOCALS_MAX, 'a function has too many variables');

    const prices = { bulk, loop: toll(counter, code.bytes.length + locals) };
    const parts = [];
    let copied = 0;
    /** @type {ReturnType<typeof passInstruction>} */
    let due = 'loop';
    for (; !code.isAtEnd; due = passInstruction(code)) {
      if (due === undefined) continue;
      demand(++tolls <= TOLLS_MAX, 'it has too many functions and loops');
      parts.push(code.bytes.subarray(copied, (copied = code.at)), prices[due]);
    }
    const body = joined([...parts, code.bytes.subarray(copied)]);
    functions.push(encoded(body.length), body);
  }
  return joined(functions);
}

/** @param {Cursor} section of types */
function checkTypes(section) {
  for (let types = section.number(); types > 0; types--) {
    demand(section.byte() === TYPE.function, 'it uses a type that is not a function');
    for (let parameters = section.number(); parameters > 0; parameters--) section.numberType();
    for (let results = section.number(); results > 0; results--) section.numberType();
  }
}

/** @param {Cursor} section of tables, which no allowed instruction can grow */
function checkTable(section) {
  const isPlain = section.number() === 1 && section.byte() === TYPE.functionReference;
  demand(isPlain && section.byte() <= 1, 'it has a strange table');
  demand(section.number() <= TABLE_ENTRIES_MAX, 'its table is too large');
}

/** @param {Cursor} section of memories */
function checkMemory(section) {
  demand(section.number() === 1 && section.byte() === 1, 'its memory has no limit');
  section.number();
  demand(section.number() <= MEMORY_PAGES_MAX, 'its memory is too large');
}

/**
 * The module with tolls, or an error if it is not fit to run.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function compileWithTolls(bytes) {
  // So all that follows is well formed, and no code of the module's own can name the counter.
  demand(WebAssembly.validate(bytes), 'it is not valid WebAssembly');

  const file = new Cursor(bytes);
  /** @type {ArrayLike<number>[]} */
  const parts = [bytes.subarray(0, (file.at = 8))];
  const add = (/** @type {number} */ id, /** @type {Uint8Array} */ content) =>
    parts.push([id], encoded(content.length), content);
  let globals = new Cursor(Uint8Array.of(0));
  let counter = -1;

  while (!file.isAtEnd) {
    const id = file.byte();
    const section = new Cursor(file.sized());

    demand(id < SECTION.tag, 'it has exceptions');
    if (id === SECTION.type) checkTypes(section);
    if (id === SECTION.table) checkTable(section);
    if (id === SECTION.memory) checkMemory(section);
    if (id === SECTION.export) {
      counter = globals.number();
      const full = [TYPE.i32, 1, OP.i32Const, ...encoded(FUEL), OP.end];
      add(SECTION.global, joined([encoded(counter + 1), globals.bytes.subarray(globals.at), full]));
    }
    if (id === SECTION.global) {
      globals = section;
    } else if (id === SECTION.code) {
      demand(counter >= 0, 'it exports nothing');
      add(id, withTolls(section, counter));
    } else if (id !== SECTION.custom) {
      add(id, section.bytes);
    }
  }
  const module = new WebAssembly.Module(joined(parts));
  const imports = WebAssembly.Module.imports(module).map(
    (each) => `${each.kind} ${each.module}.${each.name}`,
  );
  demand(imports.length === 1 && imports[0] === 'function discade.ask', 'its imports are wrong');
  return module;
}

/**
 * Throws if the stack is nearly full. It must not run out later, in the middle of a save.
 * @param {number} frames
 * @returns {number}
 */
function descend(frames) {
  return frames > 0 ? descend(frames - 1) + 1 : 0;
}

export class Engine {
  #serve;
  #log;
  /** @type {WebAssembly.Exports} */
  #exports = {};
  #spentMs = 0;
  #lookedMs = 0;

  /**
   * @param {(...numbers: number[]) => number} serve answers a request; below 0 ends the game
   * @param {(line: string) => void} log takes the cause of a failure, for the game's author
   */
  constructor(serve, log) {
    this.#serve = serve;
    this.#log = log;
  }

  /** @type {(request: number, a: number, b: number, c: number, d: number) => number} */
  #ask = (request, a, b, c, d) => {
    const nowMs = Date.now();
    this.#spentMs += Math.min(Math.max(nowMs - this.#lookedMs, 0), GAP_MS_MAX);
    this.#lookedMs = nowMs;
    demand(this.#spentMs <= CALL_MS_MAX, `a call took over ${CALL_MS_MAX} ms`);
    if (request === OUT_OF_FUEL) return 0;

    descend(SPARE_STACK_FRAMES);
    const answer = this.#serve(request | 0, a | 0, b | 0, c | 0, d | 0);
    demand(answer >= 0, '');
    return answer;
  };

  /**
   * @param {number} failure what to answer if `work` throws in time
   * @param {() => number} work
   */
  #guard(failure, work) {
    this.#spentMs = 0;
    this.#lookedMs = Date.now();
    try {
      return work() & 0x7fffffff;
    } catch (error) {
      this.stop();
      if (error instanceof Error && error.message) this.#log(error.message);
      return this.#spentMs > CALL_MS_MAX ? TOO_SLOW : failure;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  start(bytes) {
    if (typeof WebAssembly !== 'object') return MISSING;
    /** @type {WebAssembly.Module | undefined} */
    let module;
    const unfit = this.#guard(UNFIT, () => ((module = compileWithTolls(bytes)), 0));

    return (
      unfit ||
      this.#guard(TRAPPED, () => {
        const imports = { discade: { ask: this.#ask } };
        this.stop();
        this.#exports = new WebAssembly.Instance(/** @type {object} */ (module), imports).exports;
        /** @type {() => void} */ (this.#exports._initialize)();
        return 0;
      })
    );
  }

  stop() {
    this.#exports = {};
  }

  /** @type {(entry: number, argument: number) => number} */
  enter(entry, argument) {
    const enter = /** @type {(...numbers: number[]) => number} */ (this.#exports.discade_enter);
    return this.#guard(TRAPPED, () => enter(entry, argument));
  }

  /**
   * Copies to or from the module's memory. False if the place is not all within it.
   * @param {number} address
   * @param {Uint8Array} ours
   * @param {number} isWrite
   */
  copy(address, ours, isWrite) {
    const { memory } = this.#exports;
    const start = address >>> 0;

    if (!(memory instanceof WebAssembly.Memory)) return false;
    if (start + ours.length > memory.buffer.byteLength) return false;
    const theirs = new Uint8Array(memory.buffer, start, ours.length);
    if (isWrite) theirs.set(ours);
    else ours.set(theirs);
    return true;
  }
}
