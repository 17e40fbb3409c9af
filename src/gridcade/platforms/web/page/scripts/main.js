// Starts the page: loads Python, the font and the saves side by side, then joins the parts.

import { BackButton } from "./back-button.js";
import { Display } from "./display.js";
import { Downloads } from "./downloads.js";
import { listenForFiles } from "./files.js";
import { listenToGamepads } from "./gamepads.js";
import { followTyping, listenToKeyboard } from "./keyboard.js";
import { loadFont } from "./lettering.js";
import { Loop } from "./loop.js";
import { showPageState } from "./page-state.js";
import { Painter } from "./painter.js";
import { listenToPointers } from "./pointers.js";
import { BRIDGE_MODULE, installLibrary, startPython } from "./python.js";
import { makeServices } from "./services.js";
import { Snapshot } from "./snapshot.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";

// How far the loading bar stands after each stage.
const DOWNLOADED = 0.7;
const PYTHON_STARTED = 0.9;

/** `site` is written into index.html by site.py. Resolves when the first picture is up. */
export async function start(site, hasFailedBefore, onProgress) {
  const downloads = new Downloads(site.downloadSizes, (done) =>
    onProgress(done * DOWNLOADED, done === 1),
  );
  const store = new Store();
  const snapshot = new Snapshot(site);
  if (hasFailedBefore) await snapshot.discard();
  const loading = [startPython(site, downloads, snapshot), loadFont(), store.open()];
  const [pyodide] = await Promise.race([Promise.all(loading), downloads.failed]);
  onProgress(PYTHON_STARTED, true);
  // The rest does not let the page draw, so the bar gets its turn now.
  await new Promise((resolve) => setTimeout(resolve));

  const canvas = document.querySelector("canvas");
  const display = new Display(canvas, document.querySelector("#safe-area"));
  const backButton = new BackButton();
  const visit = {
    viewport: display.viewport,
    // Some chat programs add their own parameters after a second `?`.
    parameters: Object.fromEntries(new URLSearchParams(location.search.replaceAll("?", "&"))),
    isReload: backButton.isReload,
    fragment: backButton.firstLink,
  };
  const { Bridge } = pyodide.pyimport(BRIDGE_MODULE);
  const services = makeServices(
    (text) => loop.send("pasted", { text }),
    (name) => installLibrary(pyodide, site, name).finally(() => loop.wake()),
  );
  const bridge = Bridge(services, store, JSON.stringify(visit));

  const painter = new Painter(canvas);
  const speaker = new Speaker();
  const loop = new Loop(bridge, display, painter, (frame) => {
    speaker.play(frame.audio);
    showPageState(frame.page);
    followTyping(frame.page.typingPlace);
    backButton.follow(frame.page);
  });
  display.onChange = () => loop.wake();
  backButton.onBack = () => loop.send("back");
  backButton.onLink = (fragment) => {
    bridge.open_link(fragment);
    loop.wake();
  };
  store.onOtherTab = () => {
    bridge.store.note_other_tab();
    loop.wake();
  };
  store.reportTo((problem) => {
    bridge.store.report(problem);
    loop.wake();
  });
  listenToPointers(canvas, loop);
  listenToKeyboard(loop);
  listenToGamepads(loop);
  passOnFiles(site, pyodide, bridge, loop);
  listenToBrowser(canvas, painter, bridge, loop);
  // For the browser's console, the tests and the benchmark.
  globalThis.gridcade = { pyodide, bridge, loop };

  loop.runNow();
  await painter.whenIdle();
  // Only now, since checking and storing every file would slow the start.
  keepForOffline();
  // A browser may refuse the space, and then the next visit starts as this one did.
  setTimeout(() => snapshot.keep().catch(() => {}));
}

function passOnFiles(site, pyodide, bridge, loop) {
  listenForFiles(site.maxFileBytes, async (name, contentBase64) => {
    await installLibrary(pyodide, site, "charset_normalizer").then(
      () => bridge.open_file(Math.floor(performance.now()), name, contentBase64),
      () => bridge.report_no_download(),
    );
    loop.wake();
  });
}

function listenToBrowser(canvas, painter, bridge, loop) {
  // A hidden tab gets no more frames and may be ended unannounced, so it saves at once.
  const leave = () => {
    loop.send("focus-lost");
    loop.runNow();
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : loop.wake()));
  canvas.addEventListener("contextrestored", () => {
    painter.forgetRenders();
    bridge.repaint();
    loop.wake();
  });
}

function keepForOffline() {
  // Plain HTTP and some private windows allow no service worker; the page works without one.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
