// Takes files from the player.
import { find, isDialogOpen } from './dom.js';

const FILE_MB_MAX = 256;

/**
 * Makes the button `#<id>` open the file input that follows it.
 * @param {string} id
 * @param {(files: File[]) => void} onFiles
 */
export function listenToPicker(id, onFiles) {
  const input = find(`#${id} + input`, HTMLInputElement);
  const button = find(`#${id}`, HTMLElement);

  button.addEventListener('click', () => button.ariaDisabled === 'true' || input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = ''; // or the same file could not be chosen twice
    if (files.length > 0) onFiles(files);
  });
}

/** @param {(files: File[]) => void} onFiles */
export function listenForDrops(onFiles) {
  const showTarget = (/** @type {boolean} */ on) => document.body.classList.toggle('dropping', on);

  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // What a file does must not happen unseen, or replace a question that is being asked.
    if (isDialogOpen()) event.dataTransfer.dropEffect = 'none';
    else showTarget(true);
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    event.preventDefault();
    showTarget(false);
    if (files.length > 0 && !isDialogOpen()) onFiles(files);
  });
}

/** @param {File} file */
export async function bytesOf(file) {
  if (file.size > FILE_MB_MAX * 2 ** 20) {
    throw new Error(`${file.name} is larger than ${FILE_MB_MAX} MB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read, or is a folder.`);
  });
  return new Uint8Array(buffer);
}
