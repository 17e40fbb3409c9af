// Fetches the large files, and counts their bytes for the loading screen.

const WASM_TYPE = "application/wasm";

export class Downloads {
  #fetch = globalThis.fetch.bind(globalThis);
  #sizes;
  #totalBytes;
  #receivedBytes = 0;
  #onProgress;
  #fail;

  /** `sizes` gives the bytes of each file, by its name. */
  constructor(sizes, onProgress) {
    this.#sizes = sizes;
    this.#totalBytes = Object.values(sizes).reduce((sum, bytes) => sum + bytes);
    this.#onProgress = onProgress;
    // Pyodide only logs a file that fails to arrive, and then waits for ever.
    this.failed = new Promise((_, reject) => (this.#fail = reject));
  }

  async fetch(url, options) {
    const name = String(url).split("/").pop();
    try {
      const response = await this.#fetch(url, options);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      this.#count(response.clone().body, this.#sizes[name]).catch((error) =>
        this.#report(name, error),
      );
      return withWasmType(response);
    } catch (error) {
      throw this.#report(name, error);
    }
  }

  async bytes(url) {
    return (await this.fetch(url)).arrayBuffer();
  }

  async #count(body, expectedBytes) {
    const reader = body.getReader();
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes += part.value.length;
      this.#receivedBytes += part.value.length;
      this.#onProgress(Math.min(1, this.#receivedBytes / this.#totalBytes));
    }
    if (bytes !== expectedBytes) throw new Error(`${bytes} bytes, not ${expectedBytes}`);
  }

  #report(name, cause) {
    const error = new Error(`${name}: ${cause.message}`);
    error.name = "DownloadError";
    this.#fail(error);
    return error;
  }
}

/** Browsers compile WebAssembly only under its own MIME type, which some hosts do not know. */
function withWasmType(response) {
  const isMislabelled =
    response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM_TYPE;
  return isMislabelled
    ? new Response(response.body, { headers: { "Content-Type": WASM_TYPE } })
    : response;
}
