// The saves, in IndexedDB. Each method rejects if the browser refuses, has no room or is silent.

const FILES = "files";
const PATIENCE_MS = 5000;

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  #onCutOff;

  /** @param {() => void} onCutOff is called if the browser ends the connection, as to clear it. */
  constructor(onCutOff) {
    this.#onCutOff = onCutOff;
  }

  /** @returns {Promise<import("./tab").Files>} */
  async readAll() {
    const { files, done } = await this.#begin("readonly");
    const [names, contents] = [files.getAllKeys(), files.getAll()];
    await done;
    return names.result.map((name, index) => [String(name), contents.result[index]]);
  }

  /**
   * Stores all the changes. If any file is not as expected, it stores none and returns false.
   * @param {import("./tab").Change[]} changes
   */
  async store(changes) {
    const { files, done } = await this.#begin("readwrite");
    for (const [name, expected, data] of changes) {
      const found = files.get(name);
      found.onsuccess = () => {
        if (!isSame(expected, found.result)) files.transaction.abort();
      };
      if (data) files.put(data, name);
      else files.delete(name);
    }
    return done;
  }

  /** The next use connects anew. */
  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(FILES, mode);
    /** It gives false if we ourselves have aborted. @type {Promise<boolean>} */
    const done = inTime((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => (transaction.error ? reject(transaction.error) : resolve(false));
    });
    return { files: transaction.objectStore(FILES), done };
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return inTime((resolve, reject) => {
      const request = indexedDB.open("retrotoys", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const opened = request.result;
        opened.onclose = opened.onversionchange = () => {
          opened.close();
          this.#onCutOff();
        };
        resolve(opened);
      };
    });
  }
}

/**
 * @template T
 * @param {(resolve: (value: T) => void, reject: (reason: unknown) => void) => void} ask
 * @returns {Promise<T>}
 */
function inTime(ask) {
  let timer = 0;
  const answer = new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new Error("the storage does not answer")), PATIENCE_MS);
    ask(resolve, reject);
  });
  return answer.finally(() => clearTimeout(timer));
}

/**
 * @param {Uint8Array | undefined} one
 * @param {Uint8Array | undefined} other
 */
function isSame(one, other) {
  return one && other ? indexedDB.cmp(one, other) === 0 : one === other;
}
