// Text values under sorted text keys, in memory.

const LAST_CHARACTER = "\uffff";

export class Mirror {
  #values;
  #keys;

  /** `entries` are pairs of key and value, in the order of their keys. */
  constructor(entries = []) {
    this.#values = new Map(entries);
    this.#keys = [...this.#values.keys()];
  }

  get(key) {
    return this.#values.get(key);
  }

  keys(prefix, last = Infinity) {
    const end = this.#placeOf(prefix + LAST_CHARACTER);
    return this.#keys.slice(Math.max(this.#placeOf(prefix), end - last), end);
  }

  /** Up to `length` pairs of key and value under `prefix`, from the first key past `after`. */
  page(prefix, after, length) {
    const start = Math.max(this.#placeOf(prefix), this.#placeOf(`${after}\0`));
    const end = Math.min(this.#placeOf(prefix + LAST_CHARACTER), start + length);
    return this.#keys.slice(start, end).map((key) => [key, this.#values.get(key)]);
  }

  count(prefix) {
    return this.#placeOf(prefix + LAST_CHARACTER) - this.#placeOf(prefix);
  }

  /** Anything but text deletes the key. */
  set(key, value) {
    if (typeof value === "string") {
      if (!this.#values.has(key)) this.#keys.splice(this.#placeOf(key), 0, key);
      this.#values.set(key, value);
    } else if (this.#values.delete(key)) {
      this.#keys.splice(this.#placeOf(key), 1);
    }
  }

  /** How many keys come before `key`. */
  #placeOf(key) {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
