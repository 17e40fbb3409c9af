// The loading and failure screens. Written into index.html, and in older JavaScript than the
// rest, so that it can speak even when no other script arrives or parses.

(function (site) {
  // Pyodide gives no word of some failures, so a long silence counts as one.
  const PATIENCE_MS = 60000;
  const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  const HAS_MENDED = "gridcade.has-mended";
  const root = document.documentElement;
  const cover = document.querySelector("#cover");
  let watchdog = 0;

  function chooseLanguage() {
    let language = new URLSearchParams(location.search).get("lang");
    try {
      language = language || localStorage.getItem("gridcade.language");
    } catch {
      // Then the browser's language decides.
    }
    return /^zh/i.test(language || navigator.language) ? "zh" : "en";
  }

  function showProgress(done, isStarting) {
    cover.style.setProperty("--done", done);
    cover.classList.toggle("is-starting", isStarting);
    cover.querySelector("#progress").setAttribute("aria-valuenow", Math.floor(100 * done));
    clearTimeout(watchdog);
    watchdog = setTimeout(() => mendOrFail("stalled", ""), PATIENCE_MS);
  }

  function showFailure(cause, detail) {
    clearTimeout(watchdog);
    for (const words of cover.querySelectorAll("[data-cause]")) {
      words.classList.toggle("is-cause", words.dataset.cause === cause);
    }
    cover.querySelector("code").textContent = detail;
    root.dataset.state = "failed";
  }

  function showError(error) {
    // Each engine has its own words for a module that did not arrive.
    const isDownload = error.name === "DownloadError" || /import.* module/i.test(error.message);
    mendOrFail(isDownload ? "download" : "other", String(error.message).trim().split("\n").pop());
  }

  /** A kept copy may be damaged, so a start that fails is tried once more, with fresh files. */
  async function mendOrFail(cause, detail) {
    if (root.dataset.state === "loading" && works(noteFirstFailure)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => showFailure(cause, detail), PATIENCE_MS);
      const arrivals = await Promise.all(site.startFiles.map(fetchAfresh));
      if (arrivals.every(Boolean)) return location.reload();
    }
    showFailure(cause, detail);
  }

  /** Where this cannot be noted it throws, or the page would reload for ever. */
  function noteFirstFailure() {
    const isFirst = !sessionStorage.getItem(HAS_MENDED);
    sessionStorage.setItem(HAS_MENDED, "yes");
    return isFirst;
  }

  /** The header tells service-worker.js to replace its copy too. */
  function fetchAfresh(url) {
    return fetch(url, { cache: "reload", headers: { "X-Afresh": "yes" } })
      .then((response) => response.ok && response.blob())
      .catch(() => false);
  }

  /** Safari learned to look behind in 16.4, and Firefox to round a rectangle in 112. */
  function isNewEnough() {
    return works(() => new RegExp("(?<=a)") && CanvasRenderingContext2D.prototype.roundRect);
  }

  function works(attempt) {
    try {
      return Boolean(attempt());
    } catch {
      return false;
    }
  }

  async function load() {
    showProgress(0, false);
    try {
      const main = await import(new URL(site.main, document.baseURI).href);
      const hasFailedBefore = works(() => sessionStorage.getItem(HAS_MENDED));
      await main.start(site, hasFailedBefore, (done, isStarting) => {
        if (root.dataset.state === "loading") showProgress(done, isStarting);
      });
      root.dataset.state = "ready";
      clearTimeout(watchdog);
      works(() => sessionStorage.removeItem(HAS_MENDED));
    } catch (error) {
      console.error(error);
      showError(error);
    }
  }

  root.lang = chooseLanguage();
  cover.querySelector("button").onclick = () => location.reload();
  // The app gets over its own bugs. One that reaches here has stopped it.
  addEventListener("error", ({ error }) => {
    if (error && (error.name === "PythonError" || error.pyodide_fatal_error)) showError(error);
  });
  if (location.protocol === "file:") showFailure("file", "");
  else if (!isNewEnough()) showFailure("old", "");
  else if (!works(() => new WebAssembly.Module(EMPTY_MODULE))) showFailure("webassembly", "");
  else load();
})(JSON.parse(document.querySelector("#site").textContent));
