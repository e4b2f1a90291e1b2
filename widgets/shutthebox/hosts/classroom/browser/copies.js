/** The copies of classes that a teacher's browser keeps for Binder. They can outgrow localStorage, so are in IndexedDB. */

import { download } from "../../../ui/files.js";

const [DATABASE, VERSION, STORE] = ["shutthebox-class-copies", 1, "copies"];
/** The name in the tab's storage of the key of a copy that is being carried on with. */
export const CARRIED_ON = "carried-on";

/**
 * Each Binder has its own copy of a class, so opening an old file can never overwrite newer work.
 * @typedef {object} ClassCopy
 * @property {string} key
 * @property {string} server The tag of the database that it came from.
 * @property {string} id The class's id.
 * @property {number} time When it last changed.
 * @property {CopyLabel} label
 * @property {CopyChanges["added"]} rows
 */

/**
 * Makes one request in a transaction of its own, and waits until that has been committed.
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result>}
 */
function inTheStore(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Lists the copies, newest first. There are none if the browser refuses storage. @returns {Promise<ClassCopy[]>} */
export async function storedCopies() {
  const copies = await inTheStore((store) => store.getAll()).catch(() => []);
  return copies.sort((one, other) => other.time - one.time);
}

/** @param {ClassCopy} copy */
export function storeCopy(copy) {
  return inTheStore((store) => store.put(copy));
}

/** @param {string} key */
export function deleteCopy(key) {
  return inTheStore((store) => store.delete(key));
}

/** Writes the same file as Save this class does. @param {ClassCopy} copy @returns {DownloadView} */
export function fileOf(copy) {
  const file = JSON.parse(copy.label.empty_file);
  for (const [table, row] of Object.values(copy.rows)) file[table].push(row);
  const day = new Date(copy.time).toISOString().slice(0, 10);
  return { name: `${copy.label.name || "class"} ${day}.json`, text: JSON.stringify(file) };
}

/** @param {ClassCopy} copy */
export function downloadCopy(copy) {
  download(fileOf(copy));
}
