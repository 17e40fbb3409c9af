"""Short messages that slide in over any screen."""

from collections.abc import Callable
from dataclasses import dataclass

from gridcade.core.errors import GridcadeError
from gridcade.ui.context import Ui
from gridcade.ui.controls import Controls
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import ease_out
from gridcade.ui.text import Align
from gridcade.ui.theme import GAP, PAD, RADIUS, SMALL, TOUCH_TARGET, mix
from gridcade.ui.translation import say
from gridcade.ui.widgets import Look, button, card

_WIDEST = 560
# Wider than any panel beside a board, and narrower than a phone.
_NARROWEST_ACROSS = 250
_ACTION_WIDTH = 88
_TEXT_SIZE = 15
_ARRIVAL_MS = 180


@dataclass
class Notice:
    text: str
    action: tuple[str, Callable[[], None]] | None = None
    #: It speaks of the round in play, and goes when play moves on.
    is_about_round: bool = False
    shown_at_ms: int | None = None

    @property
    def reading_ms(self) -> int:
        return min(12_000, 2000 + 70 * len(self.text) + (3000 if self.action else 0))


class Notices:
    """Shown one at a time, each for as long as it takes to read."""

    def __init__(self, ui: Ui) -> None:
        self.controls = Controls(ui.click)
        self.queue: list[Notice] = []
        self._announce = ui.platform.announce

    def add(self, text: str) -> None:
        self._queue_up(Notice(text))

    def add_about_round(self, text: str, action: tuple[str, Callable[[], None]] | None) -> None:
        """Only the latest such notice stands."""
        self.withdraw_offers()
        self._queue_up(Notice(text, action, is_about_round=True))

    def _queue_up(self, notice: Notice) -> None:
        if all(notice.text != waiting.text for waiting in self.queue):
            self.queue.append(notice)
        self._announce(notice.text)

    def report(self, error: GridcadeError) -> None:
        self.add(say(error.phrase))

    def withdraw_offers(self) -> None:
        self.queue = [notice for notice in self.queue if not notice.is_about_round]

    def draw(self, ui: Ui, area: Rect | None) -> None:
        ui.controls = self.controls
        self.controls.drawn.clear()
        while self.queue:
            notice = self.queue[0]
            if notice.shown_at_ms is None:
                notice.shown_at_ms = ui.now_ms
            age_ms = ui.now_ms - notice.shown_at_ms
            if age_ms < notice.reading_ms:
                ui.wake_in(0 if age_ms < _ARRIVAL_MS else notice.reading_ms - age_ms)
                arrival = 1 if ui.reduced_motion else ease_out(age_ms / _ARRIVAL_MS)
                with ui.canvas.faded(arrival):
                    slide = 20 * (1 - arrival)
                    area = area or ui.safe_area.inset(GAP, SMALL)
                    if area.width < _NARROWEST_ACROSS:
                        _draw_in_column(ui, notice, area.moved(0, slide))
                    else:
                        _draw_across(ui, notice, area.moved(0, -slide))
                return
            del self.queue[0]


def _draw_across(ui: Ui, notice: Notice, area: Rect) -> None:
    margins = 2 * PAD + (_ACTION_WIDTH if notice.action else 0)
    width = min(_WIDEST, area.width, ui.text_width(notice.text, _TEXT_SIZE) + margins + SMALL)
    text_height = ui.paragraph_height(notice.text, width - margins, _TEXT_SIZE)
    height = min(ui.safe_area.bottom - area.y, max(TOUCH_TARGET + GAP, text_height + 2 * GAP))
    rect = Rect(area.center[0] - width / 2, area.y, width, height)
    place, words = rect.inset(PAD, SMALL).cut_right(_ACTION_WIDTH if notice.action else 0)
    _draw(
        ui, notice, rect, words, place.centered(_ACTION_WIDTH - SMALL, TOUCH_TARGET).moved(GAP, 0)
    )


def _draw_in_column(ui: Ui, notice: Notice, column: Rect) -> None:
    action_height = TOUCH_TARGET + SMALL if notice.action else 0
    text_height = ui.paragraph_height(notice.text, column.width - 2 * GAP, _TEXT_SIZE)
    rect = column.cut_bottom(min(column.height, text_height + action_height + 2 * GAP))[0]
    place, words = rect.inset(GAP).cut_bottom(action_height)
    _draw(ui, notice, rect, words, place.cut_top(SMALL)[1])


def _draw(ui: Ui, notice: Notice, rect: Rect, words: Rect, action: Rect) -> None:
    card(ui, rect, RADIUS, mix(ui.theme.card, ui.accent, 0.18))
    ui.paragraph(notice.text, words, _TEXT_SIZE, align=Align.CENTER)
    if notice.action:
        button(ui, "notice", action, *notice.action, look=Look.PRIMARY)
