// The saves of a board at the other end of a serial port.
import { Refusal } from '../serial_shell.js';

/**
 * @typedef {import('../serial_shell.js').SerialShell} SerialShell
 * @typedef {import('./backups.js').Workbench} Workbench
 */

const RECORD_LINE = /^(save|data) /;

/**
 * The board's saves, as a save area. Throws if the wire has damaged them.
 * @param {SerialShell} shell
 * @param {Workbench} bench
 */
export async function readBoardSaves(shell, bench) {
  const lines = await shell.ask('backup');
  // The board may say other things meanwhile, such as a step of its self-test.
  const backup = lines.filter((line) => RECORD_LINE.test(line) || /^(begin|end)-backup/.test(line));
  return bench.restored(bench.blank, "the board's answer", backup.join('\n'));
}

/**
 * Restores a backup on the board, and reads the result back.
 * @param {SerialShell} shell
 * @param {Workbench} bench
 * @param {string} name
 * @param {Uint8Array} backup
 * @param {(share: number) => void} onProgress
 */
export async function restoreBoardSaves(shell, bench, name, backup, onProgress) {
  // Only what the console has checked and printed goes to the shell, never a line of the file.
  const before = await readBoardSaves(shell, bench);
  const wanted = bench.restored(before, name, backup);
  const owners = bench.changedOwners(before, wanted);
  const [mark, ...rest] = bench.partialBackupOf(wanted, owners).trim().split('\n');

  // Discade 1.0 knows no marks, and stores each record as it comes.
  const lines = await shell.ask(mark).then(
    () => rest,
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return rest.filter((line) => RECORD_LINE.test(line));
    },
  );
  for (const [index, line] of lines.entries()) {
    await shell.ask(line);
    onProgress((index + 1) / lines.length);
  }

  const after = await readBoardSaves(shell, bench);
  if (bench.changedOwners(wanted, after).some((owner) => owners.includes(owner))) {
    throw new Error(
      'the board took the backup, but its saves differ from it. Put this version of Discade on the board, and try again.',
    );
  }
}
