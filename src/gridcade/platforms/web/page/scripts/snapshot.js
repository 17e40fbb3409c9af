// A copy of Python's memory with Gridcade imported, kept on the device to start the next visit.
// It is taken before any save is read, so it holds nothing of the player's.

// Pyodide cannot restore a memory that has grown past its first 30 MB.
const MAX_BYTES = 31 << 20;

export class Snapshot {
  // Several copies of the site may share an origin, and so its caches.
  #cacheName = `gridcade-snapshot ${new URL(".", document.baseURI)}`;
  #caches = cachesIfAllowed();
  #key;
  #taken;

  /** It serves one export in one browser, since Python adapts to its browser as it starts. */
  constructor({ pyodide, bundle }) {
    this.#key = `snapshot?${new URLSearchParams({
      pyodide: pyodide.folder,
      bundle,
      browser: navigator.userAgent,
    })}`;
  }

  /** The kept copy, if there is one. Awaiting its `memory` throws if it is damaged. */
  async find() {
    const matching = this.#caches?.match(this.#key, { cacheName: this.#cacheName });
    const kept = await matching?.catch(() => {});
    // Pyodide holds on to its options, and a real promise would hold on to the bytes.
    return kept && { memory: { then: (...handlers) => readChecked(kept).then(...handlers) } };
  }

  take(pyodide) {
    this.#taken = this.#caches && pyodide.makeMemorySnapshot();
  }

  /** Stores what was taken, if anything, in place of any older copy. */
  async keep() {
    const taken = this.#taken;
    this.#taken = undefined;
    if (!taken || taken.length > MAX_BYTES) return;
    const memory = withoutEmptyEnd(taken);
    const headers = { "X-Digest": await digestOf(memory) };
    await this.discard();
    const cache = await this.#caches.open(this.#cacheName);
    await cache.put(this.#key, new Response(memory, { headers }));
  }

  async discard() {
    await this.#caches?.delete(this.#cacheName).catch(() => {});
  }
}

/** Plain HTTP has none, and a browser that refuses storage may throw at the very name. */
function cachesIfAllowed() {
  try {
    return caches;
  } catch {
    return undefined;
  }
}

async function readChecked(response) {
  const memory = new Uint8Array(await response.arrayBuffer());
  if (response.headers.get("X-Digest") === (await digestOf(memory))) return memory;
  throw new Error("The snapshot is damaged.");
}

function withoutEmptyEnd(memory) {
  const words = new Uint32Array(memory.buffer);
  let count = words.length;
  while (!words[count - 1]) count -= 1;
  return memory.subarray(0, count * words.BYTES_PER_ELEMENT);
}

async function digestOf(bytes) {
  return String(new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)));
}
