"""Drives the real site, for the tests and the benchmark.

Input is the browser's own: mouse, touch and keys. Python in the page is only asked where
things are and how they stand.
"""

import base64
import json
import math
import shutil
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import Error as PlaywrightError

from gridcade.app.double_tap import DOUBLE_TAP_MS, DOUBLE_TAP_REACH
from gridcade.platforms.web import server
from tests.waiting import eventually

PC = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_START_S = 300
_PATIENCE_S = 30

_ASK = """([source, expression]) => {
  const { pyodide, bridge, loop } = window.gridcade;
  window.ask ??= pyodide.runPython(`
import json
names = {}
def ask(bridge, source, expression):
    from gridcade.app import routes
    app, runner = bridge.app, bridge.app.navigator.playing
    names.update(bridge=bridge, app=app, routes=routes, runner=runner)
    names.update(game=runner and runner.game, scene=runner and runner.scene)
    exec(source, names)
    return json.dumps(eval(expression, names))
ask`);
  const answer = window.ask(bridge, source, expression);
  if (source) loop.runNow();
  return answer;
}"""
_DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def find_chromium():
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def launch_chromium(playwright, *flags):
    arguments = ["--disable-quic", *flags]
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(site):
    """The server of `gridcade web`, which answers until the process ends. Gives its address."""
    listener = server.listen("127.0.0.1", 0)
    with server.site_server(site, listener) as running:
        threading.Thread(target=running.run, daemon=True).start()
        yield server.local_url(listener)


@contextmanager
def static_host(folder, handler=QuietFiles):
    """The plainest of web hosts, on this computer. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as host:
        # Browsers hang up in mid-answer when a page closes.
        host.handle_error = lambda *_: None
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


class Visitor:
    """One page of the site, in any browser. Positions are in the app's layout units.

    A subclass has `evaluate`, `click_page`, `key`, `reload`, `download` and `upload`.
    """

    sleep = staticmethod(time.sleep)
    _last_click = (0, 0), 0.0

    def wait_for(self, condition, limit_s=_PATIENCE_S):
        return eventually(condition, limit_s, self.sleep)

    def final_state(self):
        def read():
            # A start that fails reloads the page once, and a question asked meanwhile is lost.
            with suppress(PlaywrightError):
                return self.evaluate("() => document.documentElement?.dataset.state")

        return self.wait_for(lambda: (state := read()) in ("ready", "failed") and state, _START_S)

    def ask(self, expression, first=""):
        """A Python expression's value, given `app`, `routes`, `runner`, `game` and `scene`."""
        return json.loads(self.evaluate(_ASK, [first, expression]))

    def run(self, source):
        self.ask("None", first=source)

    def wait_until(self, expression):
        self.wait_for(lambda: self.ask(f"bool({expression})"))

    def wait_for_screen(self, name):
        self.wait_for(lambda: self.screen == name)

    @property
    def screen(self):
        return self.evaluate("() => document.documentElement.dataset.screen")

    @property
    def notices(self):
        return self.ask("[notice.text for notice in app.notices.queue]")

    @property
    def announcements(self):
        lines = "[...document.querySelectorAll('[aria-live] p')]"
        return self.evaluate(f"() => {lines}.map((line) => line.textContent)")

    def on_page(self, x, y):
        scale = self.ask("app.ui.canvas.scale") / self.evaluate("() => devicePixelRatio")
        return x * scale, y * scale

    def click(self, x, y):
        """A click of its own, never half of a double tap."""
        place = self.on_page(x, y)
        last_place, last_time = self._last_click
        if math.dist((x, y), last_place) < DOUBLE_TAP_REACH:
            self.sleep(max(0, last_time + DOUBLE_TAP_MS / 1000 - time.monotonic()))
        self.click_page(*place)
        self._last_click = (x, y), time.monotonic()

    def press(self, control_id):
        self.wait_until(f"{control_id!r} in app.top.controls.drawn")
        # A still card has no frames of its own to tell it the time, so each question brings one.
        self.wait_for(lambda: not self.ask("getattr(app.top, 'is_too_new_to_press', 0)", "pass"))
        control = f"app.top.controls.drawn[{control_id!r}]"
        self.run(f"if {control}.scroll: {control}.scroll.reveal({control}.rect)")
        # A screen slides in, and its controls with it.
        before, place = None, self.ask(f"{control}.rect.center")
        while place != before:
            self.evaluate("() => new Promise(requestAnimationFrame)")
            before, place = place, self.ask(f"{control}.rect.center")
        self.click(*place)


class Tab(Visitor):
    """A page in Chromium, which can also be a phone's."""

    def __init__(self, context, *, touch=False):
        self.page = context.new_page()
        self.touch = touch
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.devtools = context.new_cdp_session(self.page)
        self.evaluate, self.key = self.page.evaluate, self.page.keyboard.press

    def open(self, url):
        self.page.goto(url, wait_until="commit")
        return self.started()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.started()

    def started(self):
        assert self.final_state() == "ready", self.errors
        return self

    def sleep(self, seconds):
        # Playwright answers routes and hears events only while it is the one that waits.
        self.page.wait_for_timeout(1000 * seconds)

    @contextmanager
    def pretending(self, name, value):
        """While `navigator` has that value, as it would on another device."""
        define = "([name, how]) => void Object.defineProperty(navigator, name, how)"
        self.page.evaluate(define, [name, {"value": value, "configurable": True}])
        try:
            yield
        finally:
            self.page.evaluate("(name) => delete navigator[name]", name)

    def download(self, control_id, folder):
        with self.page.expect_download() as download:
            self.press(control_id)
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def upload(self, control_id, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(control_id)
        chooser.value.set_files(path)

    def drop(self, name, content):
        self.page.evaluate(_DROP, [name, base64.b64encode(content).decode()])

    def click_page(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def fingers(self, phase, *places):
        """`phase` is Start, Move or End, and `places` are where the fingers then are."""
        points = [
            dict(zip("xy", self.on_page(*place), strict=True), id=finger)
            for finger, place in enumerate(places)
        ]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
        )

    def touch_down(self, x, y):
        if self.touch:
            self.fingers("Start", (x, y))
        else:
            self.slide(x, y)
            self.page.mouse.down()

    def slide(self, x, y):
        if self.touch:
            self.fingers("Move", (x, y))
        else:
            self.page.mouse.move(*self.on_page(x, y))

    def lift(self):
        if self.touch:
            self.fingers("End")
        else:
            self.page.mouse.up()

    def drag(self, start, end, steps=3):
        self.touch_down(*start)
        for step in range(1, steps + 1):
            self.slide(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        self.lift()

    def play(self, game_id, **flags):
        """Start a game as a link would, without the wait for a new page."""
        given = {name: str(value) for name, value in flags.items()}
        self.run(f"app.go(routes.PlayFlags({game_id!r}, {given}))")
        if self.screen == "help":
            self.page.keyboard.press("Escape")
        self.run("app.notices.queue.clear()")
        self.wait_for_screen(game_id)
