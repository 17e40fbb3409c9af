"""Rows of labelled controls, one under another."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from gridcade.player.settings import Preference, Settings
from gridcade.ui.context import Ui
from gridcade.ui.fields import NumberField
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import tinted
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, LEAD, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import say
from gridcade.ui.widgets import segments, slider, switch

T = TypeVar("T")

_NUMBER_WIDTH = 190
_SLIDER_WIDTH = 230
_WIDTH_PER_CHOICE = 92
_NARROWEST_LABEL = 140
_FADE = 24
#: A form scrolls to a new note for this long, since it grows by that note only a frame later.
_REVEAL_MS = 200


class FormLayout:
    def __init__(self, ui: Ui, rect: Rect) -> None:
        self.ui = ui
        #: Where the next row goes.
        self.free = rect

    def row(self, height: float = TOUCH_TARGET, gap: float = GAP) -> Rect:
        row, self.free = self.free.cut_top(height, gap)
        return row

    def heading(self, text: str) -> None:
        ui = self.ui
        ui.heading(text, self.row(36, TIGHT), LEAD, ui.theme.legible(ui.accent))

    def note(self, text: str, color: str | None = None) -> None:
        height = self.ui.paragraph_height(text, self.free.width, 15)
        self.ui.paragraph(text, self.row(height), 15, color or self.ui.theme.muted)

    def labelled(self, label: str, control_width: float) -> Rect:
        """Write the label and return its control's place: beside it, or under it if narrow."""
        needed = min(_NARROWEST_LABEL, self.ui.text_width(label))
        if self.free.width - control_width - GAP < needed:
            self.ui.text(label, self.row(22, TIGHT))
            return self.row()
        place, words = self.row().cut_right(control_width, GAP)
        self.ui.text(label, words)
        return place

    def switch(
        self, control_id: str, label: str, is_on: bool, on_change: Callable[[bool], None]
    ) -> None:
        row = self.row()
        self.ui.text(label, row.cut_right(54, GAP)[1])
        switch(self.ui, control_id, row, label, is_on, on_change)

    def choice(
        self,
        control_id: str,
        label: str,
        choices: Sequence[tuple[T, str]],
        chosen: T | None,
        on_choose: Callable[[T], None],
    ) -> None:
        place = self.labelled(label, _WIDTH_PER_CHOICE * len(choices))
        segments(self.ui, control_id, place, choices, chosen, on_choose)

    def number(self, control_id: str, label: str, field: NumberField) -> None:
        ui, place = self.ui, self.labelled(label, _NUMBER_WIDTH)
        field.draw(ui, control_id, place, label)
        if field.refusal:
            self.note(field.refusal, ui.theme.bad)
            scroll = ui.controls.drawn[control_id].scroll
            if scroll and ui.now_ms < field.refused_ms + _REVEAL_MS:
                scroll.reveal(place._replace(height=self.free.y - place.y))
                ui.wake_in(0)

    def percent(
        self, control_id: str, label: str, value: int, on_change: Callable[[int], None]
    ) -> None:
        figure, track = self.labelled(label, _SLIDER_WIDTH).cut_right(2.4 * BODY, SMALL)
        self.ui.text(f"{value}%", figure, FINE, self.ui.theme.muted, Align.RIGHT)
        slider(
            self.ui, control_id, track, label, value / 100, lambda f: on_change(5 * round(20 * f))
        )

    def preference(self, settings: Settings, preference: Preference[Any]) -> None:
        def change(value: object) -> None:
            settings[preference] = value

        key, label, value = preference.key, say(preference.label), settings[preference]
        if preference.choices:
            choices = [(choice, say(name)) for choice, name in preference.choices]
            self.choice(key, label, choices, value, change)
        elif isinstance(value, bool):
            self.switch(key, label, value, change)
        else:
            self.percent(key, label, value, change)


@contextmanager
def scrolling_form(ui: Ui, name: str, rect: Rect) -> Iterator[FormLayout]:
    """A form that scrolls when its rows outgrow `rect`."""
    with ui.scrolling(name, rect) as scroll:
        top = rect.y - scroll.offset
        form = FormLayout(ui, rect._replace(y=top + TIGHT))
        yield form
        scroll.content_height = form.free.y - GAP + TIGHT - top
        # Rows fade into the card at an edge that hides more of them.
        fade, wide = tinted("fade", ui.theme.card), rect.inset(-TIGHT, -1)
        above, below = scroll.offset / _FADE, (scroll.limit - scroll.offset) / _FADE
        ui.canvas.picture(fade, wide.cut_top(_FADE)[0], above, degrees=180)
        ui.canvas.picture(fade, wide.cut_bottom(_FADE)[0], below)
