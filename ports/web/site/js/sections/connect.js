// "Connect to a board": its version, self-test, crash report, saves and cartridges.
import { download, find, make } from '../dom.js';
import { causeOf } from '../notices.js';
import { bytesOf, listenToPicker } from '../picker.js';
import { ask } from '../question.js';
import { readBoardSaves, restoreBoardSaves } from '../saves/on_board.js';
import { Refusal, SerialShell } from '../serial_shell.js';
import { offerBoardCartridges } from './board_cartridges.js';

/** @typedef {{requestPort(): Promise<import('../serial_shell.js').SerialPort>}} Serial */

const REPORT_LINES_MAX = 400;
const NO_SERIAL =
  'This browser does not let this page use a serial port. Chrome and Edge on a computer do, if the page comes over HTTPS or from your own computer.';

const dialog = find('#link', HTMLDialogElement);
const status = find('#link [role=status]', HTMLElement);
const report = find('#link pre', HTMLElement);

/** @param {string} text */
function say(text) {
  status.textContent = text;
}

/**
 * @param {string} label
 * @returns {(share: number) => void} moves the bar
 */
function showBar(label) {
  const bar = make('progress');
  bar.ariaLabel = label;
  status.replaceChildren(`${label}… `, bar);
  return (share) => (bar.value = share);
}

/**
 * Adds a line of the board's to the report. Indented, it also stays plain text in a bug tracker.
 * @param {string} line
 */
function note(line) {
  // The first is the heading, and a board that repeats a complaint need not be heard twice.
  if (report.lastChild?.textContent === `    ${line}\n`) return;
  if (report.childNodes.length > REPORT_LINES_MAX) report.childNodes[1].remove();
  report.append(`    ${line}\n`);
  report.scrollTop = report.scrollHeight;
  find('#link-report', HTMLElement).hidden = false;
}

/**
 * Runs a command, and adds it and its answer to the report.
 * @param {SerialShell} shell
 * @param {string} command
 */
function askForReport(shell, command) {
  report.append(`\n${command}:\n\n`);
  return shell.ask(command, note);
}

/** @param {SerialShell} shell */
async function readCrash(shell) {
  const lines = await askForReport(shell, 'crash');
  await askForReport(shell, 'stats');
  return lines.includes('crash: none')
    ? 'The board has not crashed since its power came on.'
    : 'The board has crashed, and the report below says where.';
}

/** @param {SerialShell} shell */
async function runSelfTest(shell) {
  const verdict = await askForReport(shell, 'selftest').then(
    () => 'The board passed its own checks.',
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return 'The board failed a check, and the report below says which.';
    },
  );
  return `${verdict} Now answer the questions on its screen; the results appear below.`;
}

/**
 * @param {SerialShell} shell
 * @param {import('../saves/backups.js').Workbench} bench
 */
async function backUp(shell, bench) {
  const flash = await readBoardSaves(shell, bench);
  const names = bench.nameContents(flash);
  if (names === '') throw new Error('the board has saved nothing yet.');
  download('discade-board-backup.txt', bench.backupOf(flash));
  return `The backup is downloaded. It holds what is saved for ${names}.`;
}

/**
 * @param {SerialShell} shell
 * @param {import('../saves/backups.js').Workbench} bench
 * @param {File} file
 */
async function restore(shell, bench, file) {
  const backup = await bytesOf(file);
  const effects = bench.describeRestore(await readBoardSaves(shell, bench), file.name, backup);
  if (!(await ask(`Restore ${file.name} on the board?`, effects, 'Restore'))) {
    return 'Nothing was restored.';
  }
  await restoreBoardSaves(shell, bench, file.name, backup, showBar('Restoring'));
  return `${file.name} is restored on the board.`;
}

async function copyReport() {
  try {
    await navigator.clipboard.writeText(report.textContent ?? '');
    say('The report is copied. Paste it into your bug, and add what you did and what you saw.');
  } catch {
    getSelection()?.selectAllChildren(report);
    say('The browser would not copy the report. It is selected, so copy it yourself.');
  }
}

/**
 * @param {import('../machine.js').Machine} machine
 * @param {import('../device.js').BoardPages} pages
 * @param {import('../saves/backups.js').Workbench} bench
 * @param {import('../loop.js').Loop} loop
 */
export function offerConnection(machine, pages, bench, loop) {
  const { serial } = /** @type {{serial?: Serial}} */ (navigator);
  /** @type {SerialShell | null} */
  let connected = null;
  /** @type {Promise<void> | null} the port serves one task at a time */
  let working = null;

  const showConnection = () => {
    find('#link-start', HTMLElement).hidden = connected !== null || !serial;
    find('#link-work', HTMLElement).hidden = connected === null;
  };
  const disconnect = async () => {
    const shell = connected;
    connected = null;
    showConnection();
    await shell?.close();
  };

  /** @type {(failure: string, task: () => Promise<string>) => void} */
  const work = (failure, task) => {
    const showBusy = (/** @type {boolean} */ busy) =>
      dialog
        .querySelectorAll('#link-work button')
        .forEach((button) => (button.ariaDisabled = String(busy)));
    if (working) return;
    showBusy(true);
    say('Asking the board…');
    working = task()
      .then(say, (error) => say(`${failure}: ${causeOf(error)}`))
      .finally(() => {
        working = null;
        showBusy(false);
      });
  };
  /** @type {(failure: string, task: (shell: SerialShell) => Promise<string>) => void} */
  const workOnBoard = (failure, task) =>
    work(failure, async () => {
      const shell = connected;
      if (!shell) throw new Error('the board was unplugged.');
      await shell.greet();
      return task(shell);
    });

  const listCartridges = offerBoardCartridges(machine, workOnBoard, showBar);

  const connect = async () => {
    const port = await serial?.requestPort().catch(() => null);
    if (!port) return 'No port was chosen.';
    const shell = await SerialShell.open(port).catch(() => {
      throw new Error('the port did not open. Close any other program that uses it.');
    });
    report.replaceChildren(`A report from a Discade board, read with ${navigator.userAgent}\n\n`);
    shell.onRemark = (line) => /^(ok|want [\d ]+|installed \w+)$/.test(line) || note(line);
    shell.onLost = () => {
      say('The board was unplugged.');
      disconnect();
    };
    try {
      const version = await shell.greet();
      note(version);
      const crash = await readCrash(shell);
      await listCartridges(shell);
      connected = shell;
      showConnection();
      find('#link-self-test', HTMLElement).focus();
      return `Connected: ${version}. ${crash}`;
    } catch (error) {
      await shell.close();
      throw new Error(`${causeOf(error)} Check that this is its port, and that Discade is on it.`);
    }
  };

  find('#link dl', HTMLElement).replaceChildren(
    ...machine.boards.flatMap(({ id, name }) => {
      const advice = pages[id]?.serial;
      return advice ? [make('dt', name), make('dd', advice)] : [];
    }),
  );
  find('#connect', HTMLElement).onclick = () => {
    loop.pause();
    if (!working) say(serial ? '' : NO_SERIAL);
    showConnection();
    dialog.showModal();
  };
  // Other programs can use the port again, but no task is cut short.
  dialog.onclose = async () => {
    await working;
    if (!dialog.open) await disconnect();
  };
  find('#link-choose', HTMLElement).onclick = () => work('Not connected', connect);
  find('#link-self-test', HTMLElement).onclick = () =>
    workOnBoard('The self-test did not run', runSelfTest);
  find('#link-crash', HTMLElement).onclick = () =>
    workOnBoard('The report was not read', readCrash);
  find('#link-back-up', HTMLElement).onclick = () =>
    workOnBoard('No backup was made', (shell) => backUp(shell, bench));
  listenToPicker('link-restore', ([file]) =>
    workOnBoard('The restore failed', (shell) => restore(shell, bench, file)),
  );
  find('#link-copy', HTMLElement).onclick = copyReport;
}
