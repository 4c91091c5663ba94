// Plays a recording or a script in a dialog, on a console of its own with no saves.
import { find } from '../dom.js';
import { attempt } from '../notices.js';
import { Panel } from '../panel.js';
import { bytesOf, listenToPicker } from '../picker.js';
import { fileOf } from './cartridges.js';

/**
 * @param {WebAssembly.Module} module
 * @param {import('../machine.js').Machine} machine whose cartridges a recording may name
 * @param {import('../card.js').Card} card
 * @param {import('../loop.js').Loop} loop
 */
export function offerRecordings(module, machine, card, loop) {
  const dialog = find('#replay', HTMLDialogElement);
  const status = find('#replay [role=status]', HTMLElement);
  const output = find('#replay pre', HTMLElement);
  const canvas = find('#replay canvas', HTMLCanvasElement);
  const panel = new Panel(canvas);

  /** @param {import('./replay_worker.js').Progress} progress */
  const showProgress = ({ picture, printed, outcome }) => {
    if (picture) {
      canvas.hidden = false;
      panel.show(picture);
    }
    output.append(printed);
    if (outcome) {
      status.textContent = outcome;
      output.scrollTop = output.scrollHeight;
    }
  };

  const replay = async (/** @type {File} */ file) => {
    const text = await bytesOf(file);
    const worker = new Worker(new URL('replay_worker.js', import.meta.url), { type: 'module' });

    loop.pause();
    find('#replay h2', HTMLElement).textContent = file.name;
    status.textContent = 'Playing at full speed…';
    output.textContent = '';
    canvas.hidden = true;
    dialog.showModal();
    dialog.addEventListener('close', () => worker.terminate(), { once: true });
    worker.onmessage = (event) => showProgress(event.data);
    worker.onerror = () => (status.textContent = 'The player did not load.');
    const script = new TextDecoder().decode(text);
    const cartridges = machine.cartridges.filter(({ name }) => script.includes(name.split('/')[1]));
    const unlisted = cartridges.map(fileOf);
    worker.postMessage({ module, files: card.files, unlisted, name: file.name, text });
  };

  listenToPicker('play-recording', ([file]) => attempt('Nothing was played', () => replay(file)));
}
