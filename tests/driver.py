"""Plays the real app through input events, with no display."""

from gridcade.app import routes
from gridcade.app.double_tap import DOUBLE_TAP_MS
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.ui import translation
from gridcade.ui.events import Button, Key, Pointer, PointerPhase
from gridcade.ui.platform import Viewport


class WatchedPlatform(HeadlessPlatform):
    """Notes what the app asks of it."""

    def __init__(self, store=None, *, is_touch=False):
        super().__init__(store, is_touch=is_touch)
        self.announced, self.buzzes, self.files = [], [], {}
        self.clipboard = self.window_size = None
        self.has_quit = False

    def announce(self, text):
        self.announced.append(text)

    def vibrate(self, length_ms):
        self.buzzes.append(length_ms)

    def copy_text(self, text):
        self.clipboard = text

    def save_file(self, name, content):
        self.files[name] = content
        return name

    def grow_window(self, width, height):
        self.window_size = width, height

    def quit(self):
        self.has_quit = True


class Driver(Headless):
    """Positions are in layout units. Painting is off unless asked for, which keeps tests quick."""

    def __init__(
        self, size=(1280, 800), language="en", *, touch=False, ratio=1, store=None, paints=False
    ):
        viewport = Viewport(round(size[0] * ratio), round(size[1] * ratio), ratio)
        super().__init__(viewport, language, WatchedPlatform(store, is_touch=touch))
        self.touch, self.paints = touch, paints
        self.sounds, self.texts, self.svgs = [], [], set()
        self._layer_texts = {}
        self.step(0)

    def step(self, elapsed_ms=16, events=()):
        self.frame = super().step(elapsed_ms, events)
        self.sounds += [sound.name for sound, _volume in self.frame.sounds]
        return self.frame

    def paint(self, frame):
        target = self.texts = []
        for name, *values in frame.commands:
            if name == "paint":
                kept = self._layer_texts.get(values[0], []) if values[-1] == "keep" else []
                target = self._layer_texts[values[0]] = kept
            elif name == "painted":
                target = self.texts
            elif name == "layer":
                self.texts += self._layer_texts[values[0]]
            elif name == "text":
                target.append(values[0])
        self.svgs |= {command[2] for command in frame.commands if command[0] == "define"}
        if self.paints:
            super().paint(frame)

    @property
    def screen(self):
        return self.app.top.name

    @property
    def player(self):
        return self.app.player

    @property
    def store(self):
        return self.player.store

    @property
    def runner(self):
        return self.app.navigator.playing

    @property
    def round(self):
        return self.runner.round

    @property
    def result(self):
        return self.round.ending.result

    @property
    def scene(self):
        """That of the topmost screen with a board."""
        screens = reversed(self.app.navigator.screens)
        return next(screen.scene for screen in screens if hasattr(screen, "scene"))

    @property
    def game(self):
        return self.scene.game

    @property
    def controls(self):
        return self.app.top.controls.drawn | self.app.notices.controls.drawn

    @property
    def notices(self):
        return [notice.text for notice in self.app.notices.queue]

    def play(self, game_id, **flags):
        """Start a game as the command line would, closing any introduction."""
        given = {name.replace("_", "-"): str(value) for name, value in flags.items()}
        self.go(routes.PlayFlags(game_id, given))
        if self.screen == "help":
            self.press("got-it")
        return self

    def go(self, route):
        self.app.go(route)
        self.step()
        return self.wait_for_level()

    def wait_for_level(self):
        """A process makes each endless level only once, so no test can expect to see that."""
        while self.screen == "wait" and self.app.top.title == translation._("Making the level"):
            self.step(0)
        return self

    def go_home(self):
        return self.go(routes.Home())

    def autoplay(self):
        self.key("KeyB")
        if self.screen == "question":
            self.press("confirm")

    def scrub(self, share):
        """Drag a replay's slider to this share of its length."""
        track = self.controls["scrub"].rect.inset(11, 0)
        self.click(track.x + share * track.width, track.center[1])
        self.step(0)

    def send(self, *events):
        return self.step(16, events)

    def pointer(self, phase, x, y, button=Button.LEFT, finger=None, shift=False):
        """An event for `send`."""
        scale = self.app.ui.canvas.scale
        finger = 0 if self.touch and finger is None else finger
        button = Button.NONE if phase is PointerPhase.MOVE else button
        return Pointer(self.now_ms, phase, x * scale, y * scale, button, finger, shift)

    def click(self, x, y, button=Button.LEFT):
        """A click of its own, never half of a double tap."""
        if self.app.double_tap.blocks(
            Pointer(self.now_ms, PointerPhase.DOWN, x, y), self.app.top.controls
        ):
            self.step(DOUBLE_TAP_MS)
        for phase in (PointerPhase.DOWN, PointerPhase.UP):
            self.send(self.pointer(phase, x, y, button))

    def drag(self, start, end, steps=4):
        self.send(self.pointer(PointerPhase.DOWN, *start))
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            self.send(self.pointer(PointerPhase.MOVE, x, y))
        self.send(self.pointer(PointerPhase.UP, *end))

    def press(self, control_id):
        """Click the middle of a control, scrolling to it first if need be."""
        self.wait_until(lambda: not getattr(self.app.top, "is_too_new_to_press", False))
        control = self.controls[control_id]
        if control.scroll:
            control.scroll.reveal(control.rect)
            self.step()
        self.click(*self.controls[control_id].rect.center)
        self.wait_for_level()

    def key(self, *codes, **details):
        for code in codes:
            self.send(Key(self.now_ms, code, True, **details), Key(self.now_ms, code, False))

    def wait_until(self, condition, limit_ms=60_000, step_ms=50):
        for _ in range(limit_ms // step_ms):
            if condition():
                return
            self.step(step_ms)
        raise AssertionError(f"still not so after {limit_ms} ms, on {self.screen}")
