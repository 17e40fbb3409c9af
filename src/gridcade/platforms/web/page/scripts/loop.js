// Runs a frame when there is input or the app asks for one, and otherwise does nothing.

export class Loop {
  #frame;
  #display;
  #painter;
  #onFrame;
  #events = [];
  #nowMs = 0;
  #isRunning = false;
  #request = 0;
  #timer = 0;

  constructor(bridge, display, painter, onFrame) {
    // Each look-up of a Python method makes a new proxy, so this one is kept.
    this.#frame = bridge.frame;
    this.#display = display;
    this.#painter = painter;
    this.#onFrame = onFrame;
  }

  /** Queue an event for bridge/input.py. */
  send(kind, fields = {}, timeMs = performance.now()) {
    this.#events.push([kind, { time_ms: Math.floor(timeMs), ...fields }]);
    this.#nowMs = Math.max(this.#nowMs, timeMs);
    this.wake();
  }

  /** Ask for a frame when the display is next ready. */
  wake() {
    this.#request ||= requestAnimationFrame((timeMs) => {
      this.#request = 0;
      if (this.#painter.isBehind) this.wake();
      else this.runNow(timeMs);
    });
  }

  /**
   * Run a frame without waiting. Safari opens the file chooser, the clipboard and full screen
   * only to the handler of a gesture, so a frame that may press a button runs inside it.
   */
  runNow(timeMs = performance.now()) {
    // A prompt holds its frame open, and the browser still reports the loss of focus.
    if (this.#isRunning) return;
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.#request = 0;
    this.#nowMs = Math.max(this.#nowMs, timeMs);
    const { viewport } = this.#display;
    const frame = this.#call([Math.floor(this.#nowMs), viewport, this.#events.splice(0)]);
    if (frame.commands) this.#painter.paint(frame.commands, viewport);
    this.#onFrame(frame);
    if (frame.wakeMs === 0) this.wake();
    else if (frame.wakeMs !== null) this.#timer = setTimeout(() => this.wake(), frame.wakeMs);
  }

  #call(request) {
    this.#isRunning = true;
    try {
      return JSON.parse(this.#frame(JSON.stringify(request)));
    } finally {
      this.#isRunning = false;
    }
  }
}
