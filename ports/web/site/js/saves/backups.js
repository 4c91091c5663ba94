// Works on save areas and backups with a spare console, so that the player's is never half changed.
import { allOf } from '../dom.js';
import { decode } from './encoding.js';

const SETTINGS_OWNER = 0;

/**
 * The records of a backup, sorted, by whose they are.
 * @param {string} backup as the console prints it
 */
function recordsByOwner(backup) {
  /** @type {Map<number, string>} */
  const owners = new Map();
  for (const record of backup.match(/^save .*\n(data .*\n)*/gm)?.sort() ?? []) {
    const owner = Number(record.split(' ')[1]);
    owners.set(owner, (owners.get(owner) ?? '') + record);
  }
  return owners;
}

export class Workbench {
  #spare;
  #played;

  /**
   * @param {import('../machine.js').Machine} spare
   * @param {import('../machine.js').Machine} played only to name its games
   */
  constructor(spare, played = spare) {
    this.#spare = spare;
    this.#played = played;
  }

  get blank() {
    return decode(null, this.#spare.flash.length);
  }

  /** @param {Uint8Array} flash */
  backupOf(flash) {
    this.#spare.flash.set(flash);
    return this.#spare.backup();
  }

  /** @param {Uint8Array} flash */
  #recordsOf(flash) {
    return recordsByOwner(this.backupOf(flash));
  }

  /**
   * A copy of `flash` with the backup restored. Throws the cause if the backup is refused.
   * @param {Uint8Array} flash
   * @param {string} name of the backup, for a message
   * @param {Uint8Array | string} backup
   */
  restored(flash, name, backup) {
    this.#spare.flash.set(flash);
    this.#spare.restoreBackup(name, backup);
    return this.#spare.flash.slice();
  }

  /**
   * The owners, which are the games and the settings, whose records differ.
   * @param {Uint8Array} before
   * @param {Uint8Array} after
   */
  changedOwners(before, after) {
    const [old, now] = [this.#recordsOf(before), this.#recordsOf(after)];
    return [...new Set([...old.keys(), ...now.keys()])].filter(
      (owner) => old.get(owner) !== now.get(owner),
    );
  }

  /**
   * A backup of those owners alone.
   * @param {Uint8Array} flash
   * @param {number[]} owners
   */
  partialBackupOf(flash, owners) {
    const records = this.#recordsOf(flash);
    const lines = owners.map((owner) => records.get(owner) ?? '').join('');
    return this.backupOf(this.restored(this.blank, 'the saves', lines));
  }

  /**
   * Their saves, with ours for each game that only we have changed. A game's records belong
   * together, so two tabs' records of one game are never mixed.
   * @param {Uint8Array} base what both began from
   * @param {Uint8Array} ours
   * @param {Uint8Array} theirs
   */
  merge(base, ours, theirs) {
    const taken = this.changedOwners(base, theirs);
    const owners = this.changedOwners(base, ours).filter((owner) => !taken.includes(owner));
    try {
      return this.restored(theirs, 'the saves', this.partialBackupOf(ours, owners));
    } catch {
      return theirs; // Both do not fit, and what is stored comes first.
    }
  }

  /**
   * As "the settings and Chess", or nothing for no owners.
   * @param {number[]} owners
   */
  #nameOwners(owners) {
    const titles = [...this.#played.games, ...this.#played.cartridges]
      .filter((game) => owners.includes(game.owner))
      .map((game) => game.title);
    const settings = owners.includes(SETTINGS_OWNER) ? ['the settings'] : [];
    const others =
      owners.length > titles.length + settings.length ? ['games that this page lacks'] : [];
    return allOf([...titles, ...others, ...settings]);
  }

  /**
   * Whose saves these are, or nothing if there are none.
   * @param {Uint8Array} flash
   */
  nameContents(flash) {
    return this.#nameOwners([...this.#recordsOf(flash).keys()]);
  }

  /**
   * Says what a restore would do. Throws the cause if it is refused, or would change nothing.
   * @param {Uint8Array} flash
   * @param {string} name
   * @param {Uint8Array} backup
   * @returns {string[]} sentences
   */
  describeRestore(flash, name, backup) {
    const changed = this.changedOwners(flash, this.restored(flash, name, backup));
    if (changed.length === 0) throw new Error(`${name} holds no saves that are not there already.`);

    const present = [...this.#recordsOf(flash).keys()];
    const replaced = this.#nameOwners(changed.filter((owner) => present.includes(owner)));
    const added = this.#nameOwners(changed.filter((owner) => !present.includes(owner)));
    const kept = this.#nameOwners(present.filter((owner) => !changed.includes(owner)));
    return [
      replaced
        ? `This replaces what is saved for ${replaced}. It cannot be undone.`
        : 'Nothing will be replaced.',
      added && `It adds saves for ${added}.`,
      kept && `It keeps what is saved for ${kept}.`,
    ].filter(Boolean);
  }
}
