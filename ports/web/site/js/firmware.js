// The firmware images. pack.py describes how they are stored.
import { crc32 } from './crc32.js';
import { download } from './dom.js';
import { joined } from './engine.js';
import { fetchOurs } from './fetch.js';
import { unpack } from './lzma.js';

/** @typedef {{board: string, name: string, start: number, size: number, crc: number}} Image */

/** @returns {Promise<Image[]>} */
export async function listImages() {
  return (await fetchOurs('firmware.json')).json();
}

/**
 * @param {Image} image
 * @param {Uint8Array} packedModule
 */
export async function downloadImage({ name, start, size, crc }, packedModule) {
  const rest = new Uint8Array(await (await fetchOurs('firmware.pack')).arrayBuffer());
  const bytes = unpack(joined([packedModule, rest]), start + size).slice(start);
  if (crc32(bytes) !== crc) throw new Error('the image does not match its checksum.');
  download(name, bytes);
}
