// The save area as the text that localStorage holds. docs/internals/page.md gives the format.

const VERSION = 1;
const ERASED = 0xff;

/** @param {Uint8Array} flash */
function halvesOf(flash) {
  return [flash.subarray(0, flash.length / 2), flash.subarray(flash.length / 2)];
}

/** @param {Uint8Array} flash */
export function encode(flash) {
  const halves = halvesOf(flash).map((half) => {
    const used = half.subarray(0, half.findLastIndex((byte) => byte !== ERASED) + 1);
    return btoa(Array.from(used, (byte) => String.fromCharCode(byte)).join(''));
  });
  return JSON.stringify({ version: VERSION, halves });
}

/**
 * Throws if the text is damaged, or of a later version.
 * @param {string | null} text null gives a blank save area
 * @param {number} sizeBytes
 */
export function decode(text, sizeBytes) {
  const flash = new Uint8Array(sizeBytes).fill(ERASED);
  if (text === null) return flash;

  const { version, halves } = JSON.parse(text);
  if (version !== VERSION) throw new Error('the stored saves are from a newer Discade.');
  halvesOf(flash).forEach((half, i) => {
    half.set(Uint8Array.from(atob(halves[i]), (letter) => letter.charCodeAt(0)));
  });
  return flash;
}
