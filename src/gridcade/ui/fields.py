"""Controls that are typed into."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridcade.core.drawings import plain_symbols
from gridcade.core.files import printable
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control, Edit
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, GAP, LEAD, RADIUS, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, hotspot, icon_button

_WHOLE_NUMBER = re.compile(r"\d+|\d{1,3}(?:[, ']\d{3})+")
_LARGEST_SHOWN = 999_999
_SELECTION_HEIGHT = 28


@dataclass
class NumberField:
    """A number that can be stepped within a range, or typed freely for its owner to judge."""

    value: int
    lowest: int
    highest: int
    step: int = 1
    #: Why what was last typed or pasted was not taken; empty if it was.
    refusal: str = ""
    refused_ms: int = 0
    #: Until a digit is typed, the number is selected: the next digit replaces it.
    _is_selected: bool = True

    def draw(self, ui: Ui, control_id: str, rect: Rect, label: str) -> None:
        less, rest = rect.cut_left(TOUCH_TARGET, SMALL)
        more, middle = rest.cut_right(TOUCH_TARGET, SMALL)
        for name, place, direction, words in (
            ("minus", less, -1, _("Less")),
            ("plus", more, 1, _("More")),
        ):
            icon_button(ui, f"{control_id}.{name}", place, words, self._stepper(direction), name)
            if stepper := ui.controls.drawn.get(f"{control_id}.{name}"):
                stepper.can_focus = False
        has_focus = ui.controls.focus == control_id
        if not has_focus:
            self._is_selected, self.refusal = True, ""
        control = Control(
            control_id,
            middle,
            f"{label} {self.value}",
            on_press=partial(self._prompt, ui, label),
            on_adjust=self._adjust,
            on_type=partial(self._type, ui),
        )
        _draw_well(ui, control, middle, is_refusing=bool(self.refusal))
        inside = middle.inset(SMALL, 0)
        if has_focus and self._is_selected and not ui.is_touch:
            width = min(inside.width, ui.text_width(str(self.value), LEAD, Face.DISPLAY))
            _draw_selection(ui, inside.centered(width, inside.height))
        ui.heading(str(self.value), inside, LEAD, align=Align.CENTER)

    def _stepper(self, direction: int) -> Callable[[], None] | None:
        at_end = self.value <= self.lowest if direction < 0 else self.value >= self.highest
        return None if at_end else lambda: self._adjust(direction)

    def _adjust(self, direction: int) -> None:
        self._is_selected, self.refusal = True, ""
        self.value = max(self.lowest, min(self.highest, self.value + direction * self.step))

    def _prompt(self, ui: Ui, label: str) -> None:
        self._is_selected = True
        if ui.is_touch and (answer := ui.platform.prompt(label, str(self.value))):
            self._enter(ui, answer)

    def _type(self, ui: Ui, typed: str | Edit) -> None:
        match typed:
            case Edit.SELECT_ALL:
                self._is_selected = True
            case Edit.COPY:
                ui.platform.copy_text(str(self.value))
            case Edit.BACKSPACE | Edit.CLEAR:
                self.value = self.value // 10 if typed is Edit.BACKSPACE else 0
                self._is_selected, self.refusal = False, ""
            case "," | "，":
                pass  # It may part thousands, as in 1,500.
            case str() if len(typed) == 1 and not self._is_selected:
                self._enter(ui, f"{self.value or ''}{typed}")
            case str():
                self._enter(ui, typed)

    def _enter(self, ui: Ui, text: str) -> None:
        number = plain_symbols(text[:100]).strip()
        digits = re.sub(r"\D", "", number)
        if not _WHOLE_NUMBER.fullmatch(number):
            self.refusal = _("“{text}” is not a whole number.", text=printable(text, 20))
        elif int(digits) > max(self.highest, _LARGEST_SHOWN):
            self.refusal = _("That is too large. The most is {highest}.", highest=self.highest)
        else:
            self.value, self._is_selected, self.refusal = int(digits), False, ""
            return
        self.refused_ms = ui.now_ms
        ui.platform.announce(self.refusal)


@dataclass
class TextField:
    """One line that is typed or pasted, and rubbed out from its end or all at once."""

    max_length: int
    text: str = ""
    #: Takes the text after each edit.
    on_change: Callable[[str], None] | None = None
    _is_selected: bool = False

    def draw(
        self, ui: Ui, control_id: str, rect: Rect, label: str, on_enter: Callable[[], None]
    ) -> None:
        def enter() -> None:
            if self.text:
                on_enter()

        def press() -> None:
            answer = ui.platform.prompt(label, self.text) if ui.is_touch else None
            self._is_selected = True
            if answer is not None:
                self._type(ui, answer)
                enter()

        has_focus = ui.controls.focus == control_id
        self._is_selected &= has_focus and bool(self.text)
        on_type = partial(self._type, ui)
        end, inside = rect.cut_right(TOUCH_TARGET)
        control = Control(
            control_id, inside, label, press, on_type=on_type, on_enter=enter, takes_spaces=True
        )
        _draw_well(ui, control, rect)
        self._draw_text(ui, inside.cut_left(GAP)[1], label, has_focus)
        self._draw_button(ui, control_id, end)

    def select_all(self) -> None:
        """So that what is typed next replaces the text. It holds while the field has the focus."""
        self._is_selected = True

    def _draw_text(self, ui: Ui, rect: Rect, label: str, has_focus: bool) -> None:
        tail = self.text[-80:]
        while ui.text_width(tail, BODY, Face.BODY) > rect.width:
            tail = tail[1:]
        written = rect._replace(width=ui.text_width(tail))
        if self._is_selected:
            _draw_selection(ui, written)
        elif has_focus:
            ui.canvas.box(Rect.around(written.right, rect.center[1], 2, 22), ui.accent)
        ui.text(tail or label, rect, BODY, None if tail else ui.theme.muted)

    def _draw_button(self, ui: Ui, field_id: str, rect: Rect) -> None:
        """Paste while the field is empty, and then Clear. Each leaves the focus in the field."""

        def press() -> None:
            ui.controls.focus = field_id
            if self.text:
                self._type(ui, Edit.CLEAR)
            else:
                ui.platform.request_paste()

        name, label, icon = (
            ("clear", _("Clear"), "close") if self.text else ("paste", _("Paste"), "paste")
        )
        icon_button(ui, f"{field_id}.{name}", rect, label, press, icon, Look.QUIET)

    def _type(self, ui: Ui, typed: str | Edit) -> None:
        kept = "" if self._is_selected else self.text
        match typed:
            case Edit.COPY:
                ui.platform.copy_text(self.text)
            case Edit.BACKSPACE:
                self.text = kept[:-1]
            case Edit.CLEAR:
                self.text = ""
            case str() if typed.isspace():
                self.text = f"{kept.rstrip()} ".lstrip()[: self.max_length]
            case str():
                self.text = (kept + printable(" ".join(typed.split()), self.max_length))[
                    : self.max_length
                ]
        self._is_selected = typed is Edit.SELECT_ALL or (typed is Edit.COPY and self._is_selected)
        if self.on_change:
            self.on_change(self.text)


def _draw_well(ui: Ui, control: Control, rect: Rect, is_refusing: bool = False) -> None:
    lit = hotspot(ui, control)
    ui.canvas.box(rect, ui.theme.well, RADIUS)
    has_focus = ui.controls.focus == control.id
    edge = ui.theme.bad if is_refusing else ui.accent if has_focus else ui.theme.outline
    ui.canvas.box(rect, edge, RADIUS, 1 if has_focus else 0.6 + 0.4 * lit, stroke=1.5)


def _draw_selection(ui: Ui, text: Rect) -> None:
    ui.canvas.box(text.centered(text.width + TIGHT, _SELECTION_HEIGHT), ui.accent, TIGHT, 0.35)
