// What bridge/services.py asks of the browser.

import { chooseFile, download } from "./files.js";
import { measureText } from "./lettering.js";

const KEPT_ANNOUNCEMENTS = 5;
// The browsers inside other apps, which drop a download made by a page. Nothing tells a page that
// this has happened, so they are known by name; `wv` marks any Android app's own web view.
const IN_APP =
  /MicroMessenger| QQ\/|Weibo|DingTalk|AlipayClient|aweme|FBA[NV]|Instagram| Line\/|; wv\)/;

export function makeServices(onPaste, installLibrary) {
  return {
    ownAddress: location.origin + location.pathname,
    hasShareSheet: Boolean(navigator.share),
    showShareSheet,
    libraryState: libraryStates(installLibrary),
    canFillScreen: Boolean(document.fullscreenEnabled),
    dropsDownloads: () => IN_APP.test(navigator.userAgent),
    isTouchFirst: matchMedia("(pointer: coarse)").matches,
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    localeName: navigator.language,
    announce,
    chooseFile,
    copyText,
    download,
    measureText,
    toggleFullScreen,
    logError: (report) => console.error(report),
    // Python's None is `undefined`, not `null`.
    prompt: (label, text) => prompt(label, text) ?? undefined,
    requestPaste: (label) => void readClipboard(label).then((text) => text && onPaste(text)),
    vibrate: (lengthMs) => hasHadGesture() && navigator.vibrate?.(lengthMs),
  };
}

/** Browsers allow no sound or vibration before the player's first click, tap or key. */
export function hasHadGesture() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** Gives a function that says how a library stands, and fetches it if it is missing. */
function libraryStates(installLibrary) {
  const states = new Map();
  return (name) => {
    if (!states.has(name)) {
      states.set(name, "loading");
      installLibrary(name).then(
        () => states.set(name, "ready"),
        () => states.set(name, "failed"),
      );
    }
    const state = states.get(name);
    // A failure is told once, and the next call tries again.
    if (state === "failed") states.delete(name);
    return state;
  };
}

function showShareSheet(text, url) {
  // Closing the sheet is an error too. After any, the dialog is still there to copy the link from.
  navigator.share({ text, url }).catch(() => {});
}

function announce(text) {
  const log = document.querySelector("#announcements");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild.remove();
}

async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyBySelecting(text);
  }
}

/** On plain HTTP, or if the player refuses, the browser's own field can still be pasted into. */
async function readClipboard(label) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt(label);
  }
}

/** The older way, and the only one on plain HTTP. */
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  document.execCommand("copy");
  field.remove();
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // Refused when no gesture led here, as after a controller's button.
  change?.catch(() => {});
}
