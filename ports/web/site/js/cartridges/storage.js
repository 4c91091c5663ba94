// Cartridges in IndexedDB, each under its own name, so that no tab writes over another's.

const NAME = `discade-cartridges:${new URL('.', location.href).pathname}`;
const FILES = 'files';

/**
 * Runs one transaction, and gives the result of its request once all is stored.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} makeRequest
 * @returns {Promise<T>}
 */
function transact(mode, makeRequest) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: 'name' });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(FILES, mode, { durability: 'strict' });
        const request = makeRequest(transaction.objectStore(FILES));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

export class Storage {
  /** @type {(name: string) => void} another tab has stored or removed it */
  onChange = () => {};

  #tabs = new BroadcastChannel(NAME);

  constructor() {
    this.#tabs.onmessage = ({ data }) => this.onChange(data);
  }

  /**
   * @param {string} [name] of the only one wanted
   * @returns {Promise<import('../card.js').CardFile[]>}
   */
  read(name) {
    return transact('readonly', (files) => files.getAll(name));
  }

  /**
   * @param {string} name
   * @param {Uint8Array | null} bytes null removes it
   */
  async write(name, bytes) {
    await transact('readwrite', (files) =>
      bytes ? files.put({ name, bytes }) : /** @type {IDBRequest} */ (files.delete(name)),
    );
    this.#tabs.postMessage(name);
  }
}
