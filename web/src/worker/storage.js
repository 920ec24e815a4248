// The saves, in IndexedDB. Each function rejects if the browser refuses or has no room.

const FILES = "files";
/** @type {IDBDatabase | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("retrotoys", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        database = undefined;
      };
      resolve(opened);
    };
  });
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  database ??= await open();
  const transaction = database.transaction(FILES, mode);
  /** It gives false if we ourselves have aborted. @type {Promise<boolean>} */
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => (transaction.error ? reject(transaction.error) : resolve(false));
  });
  return { files: transaction.objectStore(FILES), done };
}

/** @returns {Promise<import("./tab").Files>} */
export async function readAll() {
  const { files, done } = await begin("readonly");
  const [names, contents] = [files.getAllKeys(), files.getAll()];
  await done;
  return names.result.map((name, index) => [String(name), contents.result[index]]);
}

/**
 * Stores all the changes. If any file is not as expected, it stores none and returns false.
 * @param {import("./tab").Change[]} changes
 */
export async function store(changes) {
  const { files, done } = await begin("readwrite");
  for (const [name, expected, data] of changes) {
    const found = files.get(name);
    found.onsuccess = () => {
      const both = expected && found.result;
      const isSame = both ? indexedDB.cmp(expected, found.result) === 0 : expected === found.result;
      if (!isSame) files.transaction.abort();
    };
    if (data) files.put(data, name);
    else files.delete(name);
  }
  return done;
}
