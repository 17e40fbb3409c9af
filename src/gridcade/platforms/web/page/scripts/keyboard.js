// Keys, and text that is pasted or comes from an input method. The browser keeps its own shortcuts.

const BROWSER_KEYS = /^(F5|F6|F11|F12|Browser.*|Audio.*|Media.*|PrintScreen|)$/;

// The `keyCode` of a key that an input method has taken.
const COMPOSING = 229;

// An input method writes only into a real field, so this one lies unseen over the app's own.
const field = Object.assign(document.createElement("input"), {
  id: "typing",
  autocomplete: "off",
  hidden: true,
});

/** `place` is the left and top of the field that has the focus, as CSS, or null if none has. */
export function followTyping(place) {
  field.hidden = !place;
  if (place) {
    [field.style.left, field.style.top] = place;
    field.focus({ preventScroll: true });
  }
}

export function listenToKeyboard(loop) {
  function read(event) {
    const isDown = event.type === "keydown";
    if (isDown && (event.isComposing || event.keyCode === COMPOSING)) return;
    if (BROWSER_KEYS.test(event.code) || (isDown && event.altKey)) return;
    const ctrl = event.ctrlKey || event.metaKey;
    // Select all is for the app's own fields.
    if ((!ctrl || event.code === "KeyA") && !event.altKey) event.preventDefault();
    const fields = {
      code: event.code,
      is_down: isDown,
      is_repeat: event.repeat,
      text: isDown && [...event.key].length === 1 ? event.key : "",
      shift: event.shiftKey,
      ctrl,
    };
    loop.send("key", fields, event.timeStamp);
    if (isDown && !event.repeat) loop.runNow();
  }

  function readField(event) {
    field.classList.toggle("composing", Boolean(event.isComposing));
    if (event.isComposing || !field.value) return;
    loop.send("pasted", { text: field.value }, event.timeStamp);
    field.value = "";
  }

  document.body.append(field);
  field.addEventListener("input", readField);
  field.addEventListener("compositionend", readField);
  addEventListener("keydown", read);
  addEventListener("keyup", read);
  addEventListener("paste", (event) => {
    if (event.target === field) event.preventDefault();
    loop.send("pasted", { text: event.clipboardData.getData("text") }, event.timeStamp);
  });
}
