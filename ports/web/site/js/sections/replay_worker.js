// A script runs to its end in one call, so it gets a thread that the page can stop.
import { Card } from '../card.js';
import { Machine } from '../machine.js';

/**
 * @typedef {{picture?: import('../machine.js').Picture, printed: string, outcome?: string}} Progress
 */

const REPORT_EVERY_MS = 50;

addEventListener('message', async ({ data: { module, files, unlisted, name, text } }) => {
  const machine = await Machine.create(module, Object.assign(new Card(files), { unlisted }));
  let nextReportMs = 0;

  const report = (/** @type {string | undefined} */ outcome) => {
    const view = machine.framesShown > 0 ? machine.picture : undefined;
    const picture = view && { ...view, pixels: view.pixels.slice() };
    postMessage({ picture, printed: machine.takePrinted(), outcome });
    nextReportMs = performance.now() + REPORT_EVERY_MS;
  };

  machine.onScriptTick = () => performance.now() >= nextReportMs && report(undefined);
  try {
    report(machine.playScript(name, text) ? 'Played to the end.' : 'Stopped by an error.');
  } catch (error) {
    report(`The console stopped. ${error}`);
  }
});
