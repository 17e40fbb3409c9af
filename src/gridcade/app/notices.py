"""Short messages that appear over any screen, wherever they hide no control."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gridcade.core.errors import GridcadeError
from gridcade.ui.context import Ui
from gridcade.ui.controls import Controls
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp, ease_out
from gridcade.ui.text import Align
from gridcade.ui.theme import GAP, RADIUS, SMALL, TIGHT, TOUCH_TARGET, mix
from gridcade.ui.translation import say
from gridcade.ui.widgets import Look, button, card

_WIDEST = 560
_NARROWEST = 130
_NARROWEST_ACROSS = 230
_LOWEST = 36
_ACTION_WIDTH = 68
_ARRIVAL_MS = 180


class _Style(NamedTuple):
    text_size: int
    padding: int


_ROOMY, _TIGHT = _Style(15, GAP), _Style(13, 2)


@dataclass
class Notice:
    text: str
    action: tuple[str, Callable[[], None]] | None = None
    #: It is true only for now, and is withdrawn when the player moves on.
    is_fleeting: bool = False
    shown_at_ms: int | None = None

    @property
    def reading_ms(self) -> int:
        return min(12_000, 2000 + 70 * len(self.text) + (3000 if self.action else 0))


class Notices:
    """Shown one at a time, each for as long as it takes to read."""

    def __init__(self, ui: Ui) -> None:
        self.controls = Controls(ui.click)
        self.queue: list[Notice] = []
        #: Where one was last drawn.
        self.place: Rect | None = None
        #: The room that the app must keep above the screen, for one that found no other.
        self.strip_height = 0.0
        self._announce = ui.platform.announce

    def add(self, text: str) -> None:
        self._queue_up(Notice(text))

    def add_fleeting(self, text: str, action: tuple[str, Callable[[], None]] | None = None) -> None:
        """Only the latest such notice stands."""
        self.withdraw_fleeting()
        self._queue_up(Notice(text, action, is_fleeting=True))

    def _queue_up(self, notice: Notice) -> None:
        if all(notice.text != waiting.text for waiting in self.queue):
            self.queue.append(notice)
        self._announce(notice.text)

    def report(self, error: GridcadeError) -> None:
        self.add(say(error.phrase))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A user's mistake ends the block and becomes a notice."""
        try:
            yield
        except GridcadeError as error:
            self.report(error)

    def withdraw_fleeting(self) -> None:
        self.queue = [notice for notice in self.queue if not notice.is_fleeting]

    def draw(
        self, ui: Ui, near: Rect | None, taken: Sequence[Rect] = (), spared: Sequence[Rect] = ()
    ) -> None:
        """Cover nothing that is `taken`, and what is `spared` only if there is no other room."""
        ui.controls = self.controls
        self.controls.drawn.clear()
        self.place, strip_height = None, 0.0
        if notice := self._current(ui.now_ms):
            age_ms = ui.now_ms - (notice.shown_at_ms or 0)
            ui.wake_in(0 if age_ms < _ARRIVAL_MS else notice.reading_ms - age_ms)
            area = ui.safe_area
            if self.strip_height:
                strip_height = self.strip_height
                strip = Rect(area.x, area.y - strip_height, area.width, strip_height)
                self.place = strip.inset(SMALL, 0).capped(_WIDEST, strip_height - SMALL)
            else:
                self.place = _find_place(ui, notice, near or area, (*taken, *spared))
                self.place = self.place or _find_place(ui, notice, near or area, tuple(taken))
            if self.place:
                with ui.canvas.faded(1 if ui.reduced_motion else ease_out(age_ms / _ARRIVAL_MS)):
                    _draw(ui, notice, self.place)
            else:
                strip_height = _size(ui, notice, area.width - 2 * SMALL, _ROOMY)[1] + SMALL
                strip_height = min(strip_height, area.height / 3)
        if strip_height != self.strip_height:
            self.strip_height = strip_height
            ui.wake_in(0)

    def _current(self, now_ms: int) -> Notice | None:
        while self.queue:
            notice = self.queue[0]
            if notice.shown_at_ms is None:
                notice.shown_at_ms = now_ms
            if now_ms - notice.shown_at_ms < notice.reading_ms:
                return notice
            del self.queue[0]
        return None


def _find_place(ui: Ui, notice: Notice, near: Rect, taken: tuple[Rect, ...]) -> Rect | None:
    """The place nearest to the top of `near`, in the larger type if that fits anywhere close."""
    x, y, found = near.center[0], max(near.y, ui.safe_area.y + SMALL), []
    for gap in _gaps(ui.safe_area.inset(TIGHT), taken):
        # In the larger type it also keeps a little way off its neighbours.
        for style, room in ((_ROOMY, gap.inset(SMALL, TIGHT)), (_TIGHT, gap)):
            width, height = _size(ui, notice, room.width, style)
            if height <= room.height and width <= room.width:
                left = clamp(x - width / 2, room.x, room.right - width)
                top = clamp(y, room.y, room.bottom - height)
                cost = math.hypot(left + width / 2 - x, top - y) + height + 100 * (style is _TIGHT)
                found.append((cost, Rect(left, top, width, height)))
                break
    return min(found)[1] if found else None


@lru_cache(maxsize=2)
def _gaps(area: Rect, taken: tuple[Rect, ...]) -> list[Rect]:
    """The largest empty rectangles of `area`, which overlap one another."""
    gaps = [area]
    for rect in taken:
        parts = set()
        for gap in gaps:
            hit = gap.overlap(rect.inset(-2))
            if not (hit.width and hit.height):
                parts.add(gap)
                continue
            parts |= {gap.cut_left(hit.x - gap.x)[0], gap.cut_right(gap.right - hit.right)[0]}
            parts |= {gap.cut_top(hit.y - gap.y)[0], gap.cut_bottom(gap.bottom - hit.bottom)[0]}
        gaps = [gap for gap in parts if gap.width >= _NARROWEST and gap.height >= _LOWEST]
    return gaps


def _size(ui: Ui, notice: Notice, room: float, style: _Style) -> tuple[float, float]:
    """In a narrow place the button stands under the words."""
    text_size, padding = style
    is_beside = notice.action is not None and room >= _NARROWEST_ACROSS
    margins = 2 * GAP + _ACTION_WIDTH * is_beside
    width = min(_WIDEST, room, ui.text_width(notice.text, text_size) + margins + SMALL)
    width = max(width, _NARROWEST_ACROSS if is_beside else _NARROWEST)
    height = ui.paragraph_height(notice.text, width - margins, text_size) + 2 * padding
    if is_beside:
        return width, max(height, TOUCH_TARGET + padding)
    return width, max(_LOWEST, height + (TOUCH_TARGET + TIGHT) * (notice.action is not None))


def _draw(ui: Ui, notice: Notice, rect: Rect) -> None:
    card(ui, rect, RADIUS, mix(ui.theme.card, ui.accent, 0.18))
    words = rect.inset(GAP, _TIGHT.padding)
    if notice.action:
        if rect.width >= _NARROWEST_ACROSS:
            place, words = words.cut_right(_ACTION_WIDTH)
            place = place.centered(_ACTION_WIDTH, TOUCH_TARGET).moved(SMALL, 0)
        else:
            place, words = words.cut_bottom(TOUCH_TARGET + TIGHT)
            place = place.cut_top(TOUCH_TARGET)[0]
        button(ui, "notice", place, *notice.action, look=Look.PRIMARY)
    ui.paragraph(notice.text, words, _ROOMY.text_size, align=Align.CENTER)
