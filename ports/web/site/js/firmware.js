// The firmware images. pack.py describes how they are stored.
import { crc32 } from './crc32.js';
import { download } from './dom.js';
import { fetchOurs } from './fetch.js';

/** @typedef {{board: string, name: string, start: number, size: number, crc: number}} Image */

const STEP_HEADER_BYTES = 12;

/**
 * @param {ArrayBuffer} moduleBytes
 * @param {Image[]} images
 */
async function unpack(moduleBytes, images) {
  const packed = (await fetchOurs('firmware.pack')).body;
  const steps = await new Response(
    packed?.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
  const numbers = new DataView(steps);
  const out = new Uint8Array(images.reduce((sum, { size }) => sum + size, moduleBytes.byteLength));

  out.set(new Uint8Array(moduleBytes));
  for (let at = 0, end = moduleBytes.byteLength; at < steps.byteLength;) {
    const [fresh, source, repeated] = [0, 4, 8].map((field) => numbers.getUint32(at + field, true));
    out.set(new Uint8Array(steps, at + STEP_HEADER_BYTES, fresh), end);
    out.copyWithin(end + fresh, source, source + repeated);
    at += STEP_HEADER_BYTES + fresh;
    end += fresh + repeated;
  }
  return out;
}

/** @returns {Promise<Image[]>} */
export async function listImages() {
  return (await fetchOurs('firmware.json')).json();
}

/**
 * @param {Image} image
 * @param {Image[]} images all of them
 * @param {ArrayBuffer} moduleBytes
 */
export async function downloadImage({ name, start, size, crc }, images, moduleBytes) {
  const bytes = (await unpack(moduleBytes, images)).slice(start, start + size);
  if (crc32(bytes) !== crc) throw new Error('the image does not match its checksum.');
  download(name, bytes);
}
