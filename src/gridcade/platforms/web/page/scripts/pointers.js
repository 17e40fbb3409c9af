// The mouse, fingers and the wheel.

// Each button's number in `event.button` is its place here; its bit in `event.buttons` differs.
const BUTTONS = [
  { name: "left", bit: 1 },
  { name: "middle", bit: 4 },
  { name: "right", bit: 2 },
];
// On a Mac this is the right click, though browsers report the left button as the one held.
const CTRL_CLICK = { name: "right", bit: 1 };
const TOUCH_PHASES = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
};
// How far one notch of a wheel scrolls in each `deltaMode`: pixels, lines and pages.
const NOTCH = [100, 3, 1];
// A touchpad's pinch comes as a wheel with Ctrl, in steps far smaller than a notch.
const PINCH_NOTCH = 20;
// What would otherwise scroll, zoom, select or open a menu.
const BROWSER_GESTURES = ["contextmenu", "gesturestart", "touchstart", "touchend", "wheel"];

export function listenToPointers(canvas, loop) {
  const held = new Set();

  function place({ clientX, clientY }) {
    const { width, height } = canvas.getBoundingClientRect();
    return { x: (clientX * canvas.width) / width, y: (clientY * canvas.height) / height };
  }

  function send(event, phase, button = "none") {
    const finger = event.pointerType === "mouse" ? null : event.pointerId;
    const fields = { phase, ...place(event), button, finger, shift: event.shiftKey };
    loop.send("pointer", fields, event.timeStamp);
    if (phase === "up") loop.runNow();
  }

  function readTouch(event) {
    const phase = TOUCH_PHASES[event.type];
    const isHoveringPen = event.pointerType === "pen" && phase === "move" && !event.buttons;
    if (phase && !isHoveringPen) send(event, phase, phase === "move" ? "none" : "left");
  }

  // A second button comes as a move with other `buttons`, not as another down or up.
  function readMouse(event) {
    if (event.type === "pointercancel" || (event.type === "pointerleave" && !held.size)) {
      held.clear();
      send(event, "cancel");
      return;
    }
    const isFirstDown = event.type === "pointerdown";
    const changed = isFirstDown && isCtrlClick(event) ? CTRL_CLICK : BUTTONS[event.button];
    for (const button of [...held].filter(({ bit }) => isFirstDown || !(event.buttons & bit))) {
      held.delete(button);
      send(event, "up", button.name);
    }
    if (!changed) {
      send(event, "move");
    } else if (event.buttons & changed.bit && !held.has(changed)) {
      held.add(changed);
      canvas.setPointerCapture(event.pointerId);
      send(event, "down", changed.name);
    }
  }

  function readWheel(event) {
    const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < PINCH_NOTCH;
    const notch = isPinch ? PINCH_NOTCH : NOTCH[event.deltaMode];
    const turn = { dx: event.deltaX / notch, dy: event.deltaY / notch, ctrl: event.ctrlKey };
    loop.send("wheel", { ...place(event), ...turn }, event.timeStamp);
  }

  for (const type of [...Object.keys(TOUCH_PHASES), "pointerleave"]) {
    canvas.addEventListener(type, (event) =>
      event.pointerType === "mouse" ? readMouse(event) : readTouch(event),
    );
  }
  canvas.addEventListener("wheel", readWheel, { passive: true });
  for (const type of BROWSER_GESTURES) canvas.addEventListener(type, refuse, { passive: false });
  // The middle button chords, and must not start the browser's own scrolling.
  canvas.addEventListener("mousedown", (event) => event.button === 1 && refuse(event));
  addEventListener("blur", () => held.clear());
}

function isCtrlClick({ ctrlKey, buttons }) {
  return ctrlKey && buttons === CTRL_CLICK.bit && navigator.platform.startsWith("Mac");
}

function refuse(event) {
  if (event.cancelable) event.preventDefault();
}
