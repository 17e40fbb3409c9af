"""What a screen draws with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gridcade.ui.canvas import Canvas
from gridcade.ui.controls import Control, Controls
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Keymap
from gridcade.ui.motion import clamp
from gridcade.ui.platform import Platform
from gridcade.ui.scroll import Scroll
from gridcade.ui.sound import CLICK, Sound
from gridcade.ui.text import LINE_SPACING, Align, Fitted, Typesetter
from gridcade.ui.theme import BODY, BRAND, DARK, HEADING, TIGHT

_SMALLEST_TEXT = 10
_MOST_SHRINK = 0.6
# From a line's middle down to its baseline, in text sizes; it suits both scripts.
_BASELINE_DROP = 0.36
_EASE_MS = 110
_PHONE_WIDTH = 520


class Label(NamedTuple):
    """A few words that have been measured, to be drawn cheaply wherever they move."""

    text: str
    size_px: int
    face: Face
    width: float

    def draw(self, canvas: Canvas, x: float, y: float, color: str) -> None:
        """Centred on the point."""
        text, size_px, face, width = self
        baseline = y + size_px / canvas.scale * _BASELINE_DROP
        canvas.glyphs(text, x - width / 2, baseline, size_px, face, color)


class Ui:
    """The canvas, the current look, and the controls of the screen being drawn."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.canvas = Canvas()
        self.controls = Controls()
        self.keymap = Keymap({})
        self.theme = DARK
        self.accent = BRAND
        #: The whole window, and the part of it that notches and system bars leave free.
        self.window = self.safe_area = Rect(0, 0, 0, 0)
        self.now_ms = 0
        self.reduced_motion = False
        #: Whether the player last used a finger.
        self.is_touch = platform.is_touch_first
        #: When the next frame is needed; None if only input can change the picture.
        self.wake_ms: int | None = None
        #: Texts that had to be cut short in this frame. For our own texts that is a bug.
        self.cut_texts: list[str] = []
        #: Sounds to start with the next frame.
        self.sounds: list[Sound] = []
        self._typesetter = Typesetter(platform.measure_text)
        self._scroll: Scroll | None = None
        self._elapsed_ms = 0
        self._eased: dict[str, float] = {}
        self._eased_before: dict[str, float] = {}

    @property
    def is_phone(self) -> bool:
        return self.is_touch and min(self.window.width, self.window.height) < _PHONE_WIDTH

    def click(self) -> None:
        self.sounds.append(CLICK)

    def begin_frame(self, now_ms: int) -> None:
        was_moving = self.wake_ms == 0
        self._elapsed_ms = min(now_ms - self.now_ms, 100 if was_moving else 16)
        self.now_ms = now_ms
        self.wake_ms = self._scroll = None
        self.cut_texts = []
        self._eased_before, self._eased = self._eased, {}

    def wake_in(self, delay_ms: int) -> None:
        """Ask for another frame; 0 means the display's next."""
        self.wake_ms = max(0, delay_ms if self.wake_ms is None else min(self.wake_ms, delay_ms))

    def ease(self, key: str, target: float, start: float | None = None) -> float:
        """A value between 0 and 1 that follows `target` over a few frames, from any `start`."""
        value = self._eased_before.get(key, target if start is None else start)
        value = target if self.reduced_motion else value
        reach = self._elapsed_ms / _EASE_MS
        value = self._eased[key] = clamp(target, value - reach, value + reach)
        if value != target:
            self.wake_in(0)
        return value

    # Controls

    def add(self, control: Control) -> None:
        control.scroll = self._scroll
        self.controls.drawn[control.id] = control

    def repeat(self, name: str, stamp: object, draw: Callable[[], None]) -> None:
        """As `Canvas.repeat`, for a part with controls. What they do must be in `stamp` too."""
        drawn, kept = self.controls.drawn, self.controls.repeated

        def draw_and_keep() -> None:
            count = len(drawn)
            draw()
            kept[name] = dict([*drawn.items()][count:])

        if self.controls.singled_out.isdisjoint(kept.get(name, ())):
            stamp = stamp, self.is_touch, self.keymap
            self.canvas.repeat((name, self.controls), stamp, draw_and_keep)
            drawn |= kept[name]
        else:
            draw_and_keep()

    @contextmanager
    def scrolling(self, name: str, rect: Rect) -> Iterator[Scroll]:
        """Clip to `rect` and let it scroll. Draw from `rect.y - offset`; set `content_height`."""
        scroll = self.controls.scrolls.setdefault(name, Scroll(rect))
        scroll.rect = rect
        scroll.glide(self._elapsed_ms)
        self._scroll = scroll
        with self.canvas.clipped(rect.inset(-TIGHT, 0)):
            yield scroll
        self._scroll = None
        if scroll.speed or scroll.offset > scroll.limit:
            self.wake_in(0)
        if scroll.limit:
            length = rect.height * rect.height / scroll.content_height
            top = rect.y + (rect.height - length) * clamp(scroll.offset / scroll.limit)
            self.canvas.box(Rect(rect.right + TIGHT, top, 4, length), self.theme.muted, 2, 0.5)

    # Text

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = BODY,
        color: str | None = None,
        align: Align = Align.LEFT,
        face: Face = Face.BODY,
    ) -> None:
        """One line, centred in the height of `rect` and shrunk to its width."""
        width = round(rect.width * self.canvas.scale)
        fitted = self._typesetter.fit_line(text, width, *self._size_range(size), face)
        self._draw_lines(text, fitted, rect, color, align, face)

    def heading(
        self,
        text: str,
        rect: Rect,
        size: float = HEADING,
        color: str | None = None,
        align: Align = Align.LEFT,
    ) -> None:
        self.text(text, rect, size, color, align, Face.DISPLAY)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = BODY,
        color: str | None = None,
        align: Align = Align.LEFT,
    ) -> None:
        """Wrapped text, centred in the height of `rect` and shrunk to fit it."""
        box = round(rect.width * self.canvas.scale), round(rect.height * self.canvas.scale)
        fitted = self._typesetter.fit_paragraph(text, *box, *self._size_range(size), Face.BODY)
        self._draw_lines(text, fitted, rect, color, align, Face.BODY)

    def label(self, text: str, size: float = BODY, face: Face = Face.BODY) -> Label:
        scale = self.canvas.scale
        size_px = max(1, round(size * scale))
        return Label(text, size_px, face, self._typesetter.width(text, size_px, face) / scale)

    def text_width(self, text: str, size: float = BODY, face: Face = Face.BODY) -> float:
        return self.label(text, size, face).width

    def paragraph_height(self, text: str, width: float, size: float = BODY) -> float:
        scale, size_px = self.canvas.scale, self._size_range(size)[0]
        lines = self._typesetter.wrap(text, round(width * scale), size_px, Face.BODY)
        return len(lines) * size_px * LINE_SPACING / scale

    def _size_range(self, size: float) -> tuple[int, int]:
        smallest = min(size, max(_SMALLEST_TEXT, size * _MOST_SHRINK))
        return max(1, round(size * self.canvas.scale)), max(1, round(smallest * self.canvas.scale))

    def _draw_lines(
        self, text: str, fitted: Fitted, rect: Rect, color: str | None, align: Align, face: Face
    ) -> None:
        if fitted.is_cut:
            self.cut_texts.append(text)
        size = fitted.size / self.canvas.scale
        middle = rect.y + (rect.height - (len(fitted.lines) - 1) * size * LINE_SPACING) / 2
        for line in fitted.lines:
            width = self._typesetter.width(line, fitted.size, face) / self.canvas.scale
            x, baseline = (
                rect.x + (rect.width - width) * align.value,
                middle + size * _BASELINE_DROP,
            )
            if line:
                self.canvas.glyphs(line, x, baseline, fitted.size, face, color or self.theme.text)
            middle += size * LINE_SPACING
