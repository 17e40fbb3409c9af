// One IndexedDB object store of text values, behind promises.

// The version of this layout alone. What the values mean has a version of its own among them.
const VERSION = 1;
const ENTRIES = "entries";

export class Database {
  /** Whether this opening made it, and whether the browser had to wipe a corrupt one first. */
  isNew = false;
  wasWiped = false;
  #connection;

  constructor(name) {
    this.name = name;
  }

  get hasOpened() {
    return Boolean(this.#connection);
  }

  /** Makes a new connection, in place of any earlier one. */
  async open() {
    const request = indexedDB.open(this.name, VERSION);
    request.onupgradeneeded = (event) => {
      request.result.createObjectStore(ENTRIES);
      this.isNew = true;
      this.wasWiped = event.dataLoss === "total";
    };
    const connection = await resultOf(request);
    this.close();
    this.#connection = connection;
    // A newer Gridcade in another tab is waiting to upgrade it.
    this.#connection.onversionchange = () => this.close();
  }

  close() {
    this.#connection?.close();
  }

  /** Pairs of key and value, in order. */
  async readAll() {
    const entries = this.#entries("readonly");
    const [keys, values] = await Promise.all(
      [entries.getAllKeys(), entries.getAll()].map(resultOf),
    );
    const pairs = keys.map((key, index) => [key, values[index]]);
    return pairs.filter((pair) => pair.every((part) => typeof part === "string"));
  }

  async read(keys) {
    const entries = this.#entries("readonly");
    return Promise.all(keys.map(async (key) => [key, await resultOf(entries.get(key))]));
  }

  /** All of `changes` or none, in one transaction that starts at once. Null deletes a key. */
  async write(changes) {
    const entries = this.#entries("readwrite");
    const { transaction } = entries;
    try {
      for (const [key, value] of changes) {
        if (value === null) entries.delete(key);
        else entries.put(value, key);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    // Without this it would wait for one more turn of a page that may be closing.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  #entries(mode) {
    return this.#connection.transaction(ENTRIES, mode).objectStore(ENTRIES);
  }
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
