// Keys and pasted text. The browser keeps its own shortcuts.

const BROWSER_KEYS = /^(F5|F6|F11|F12|Browser.*|Audio.*|Media.*|PrintScreen|)$/;

export function listenToKeyboard(loop) {
  function read(event) {
    const isDown = event.type === "keydown";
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

  addEventListener("keydown", read);
  addEventListener("keyup", read);
  addEventListener("paste", (event) => {
    loop.send("pasted", { text: event.clipboardData.getData("text") }, event.timeStamp);
  });
}
