// Game controllers, whose buttons and left stick arrive as keys.

// By their number in the browser's standard layout.
const BUTTONS = {
  0: "PadA",
  1: "PadB",
  2: "PadX",
  3: "PadY",
  4: "PadLeftShoulder",
  5: "PadRightShoulder",
  8: "PadSelect",
  9: "PadStart",
  12: "PadUp",
  13: "PadDown",
  14: "PadLeft",
  15: "PadRight",
};
const AXES = [
  ["PadLeft", "PadRight"],
  ["PadUp", "PadDown"],
];
// The stick must come well back before it counts as let go, or it would chatter at the edge.
const PUSHED = 0.55;
const LET_GO = 0.3;
const POLL_MS = 8;

/** Browsers send no event for a button, so controllers are polled while any is connected. */
export function listenToGamepads(loop) {
  // By each controller's index, the codes that are held on it.
  let held = new Map();
  let timer = 0;

  function poll() {
    const pads = navigator.getGamepads().filter(Boolean);
    const now = new Map(pads.map((pad) => [pad.index, heldOn(pad, held.get(pad.index))]));
    for (const pad of held.keys()) if (!now.has(pad)) loop.send("unplugged", { pad });
    for (const [pad, codes] of now) sendChanges(loop, pad, codes, held.get(pad));
    held = now;
    clearTimeout(timer);
    if (pads.length) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  try {
    poll();
  } catch {
    // Plain HTTP, or a frame round the page, may rule controllers out.
  }
}

function sendChanges(loop, pad, now, before = new Set()) {
  for (const code of before) if (!now.has(code)) loop.send("key", { code, is_down: false, pad });
  for (const code of now) if (!before.has(code)) loop.send("key", { code, is_down: true, pad });
}

function heldOn(pad, heldBefore = new Set()) {
  const pressed = Object.keys(BUTTONS).filter((number) => pad.buttons[number]?.pressed);
  const tilts = AXES.flatMap((codes, axis) => {
    const code = codes[pad.axes[axis] > 0 ? 1 : 0];
    return Math.abs(pad.axes[axis]) > (heldBefore.has(code) ? LET_GO : PUSHED) ? [code] : [];
  });
  return new Set([...pressed.map((number) => BUTTONS[number]), ...tilts]);
}
