// Fetches the large files, and counts their bytes for the loading screen.

const WASM_TYPE = "application/wasm";

export class Downloads {
  #fetch = globalThis.fetch.bind(globalThis);
  #receivedBytes = 0;
  #totalBytes;
  #onProgress;
  #finish;
  #fail;

  constructor(totalBytes, onProgress) {
    this.#totalBytes = totalBytes;
    this.#onProgress = onProgress;
    this.finished = new Promise((resolve) => (this.#finish = resolve));
    // Pyodide only logs a file that fails to arrive, and then waits for ever.
    this.failed = new Promise((_, reject) => (this.#fail = reject));
  }

  async fetch(url, options) {
    try {
      const response = await this.#fetch(url, options);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      this.#count(response.clone().body).catch((error) => this.#report(url, error));
      return withWasmType(response);
    } catch (error) {
      throw this.#report(url, error);
    }
  }

  async bytes(url) {
    return (await this.fetch(url)).arrayBuffer();
  }

  async #count(body) {
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      this.#receivedBytes += part.value.length;
      this.#onProgress(Math.min(1, this.#receivedBytes / this.#totalBytes));
    }
    if (this.#receivedBytes >= this.#totalBytes) this.#finish();
  }

  #report(url, cause) {
    const error = new Error(`${String(url).split("/").pop()}: ${cause.message}`);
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
