"""Controls that are typed into."""

from collections.abc import Callable
from dataclasses import dataclass

from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, GAP, LEAD, RADIUS, SMALL, TOUCH_TARGET
from gridcade.ui.translation import _
from gridcade.ui.widgets import hotspot, icon_button


@dataclass
class NumberField:
    """A number that can be stepped within a range, or typed freely for its owner to judge."""

    value: int
    lowest: int
    highest: int
    step: int = 1
    #: Until a digit is typed, the next one replaces the number instead of extending it.
    _is_typing: bool = False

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
        self._is_typing &= has_focus
        control = Control(
            control_id,
            middle,
            f"{label} {self.value}",
            on_press=lambda: self._prompt(ui, label),
            on_adjust=self._adjust,
            on_type=self._type,
        )
        _draw_well(ui, control)
        ui.heading(f"{self.value}", middle.inset(SMALL, 0), LEAD, align=Align.CENTER)

    def _stepper(self, direction: int) -> Callable[[], None] | None:
        at_end = self.value <= self.lowest if direction < 0 else self.value >= self.highest
        return None if at_end else lambda: self._adjust(direction)

    def _adjust(self, direction: int) -> None:
        self._is_typing = False
        self.value = max(self.lowest, min(self.highest, self.value + direction * self.step))

    def _type(self, typed: str) -> None:
        if typed == "\b":
            self.value //= 10
        elif typed.isdecimal():
            digits = f"{self.value}{typed}" if self._is_typing else typed
            self.value = int(digits[: len(str(self.highest)) + 1])
        else:
            return
        self._is_typing = True

    def _prompt(self, ui: Ui, label: str) -> None:
        self._is_typing = False
        if ui.is_touch and (answer := ui.platform.prompt(label, str(self.value))):
            self._type(answer.strip())


@dataclass
class TextField:
    """One line that can be typed, pasted and rubbed out from its end."""

    max_length: int
    text: str = ""

    def draw(
        self, ui: Ui, control_id: str, rect: Rect, label: str, on_enter: Callable[[], None]
    ) -> None:
        def press() -> None:
            answer = ui.platform.prompt(label, self.text) if ui.is_touch else None
            if answer is not None:
                self.text = ""
                self._type(answer)
            if self.text:
                on_enter()

        _draw_well(ui, Control(control_id, rect, label, press, on_type=self._type))
        inside = rect.inset(GAP, 0)
        tail = self.text[-80:]
        while ui.text_width(tail, BODY, Face.BODY) > inside.width:
            tail = tail[1:]
        ui.text(tail or label, inside, BODY, None if tail else ui.theme.muted)
        if ui.controls.focus == control_id:
            caret = Rect.around(inside.x + ui.text_width(tail), inside.center[1], 2, 22)
            ui.canvas.box(caret, ui.accent)

    def _type(self, typed: str) -> None:
        shown = "".join(char for char in typed[: self.max_length] if char.isprintable())
        self.text = self.text[:-1] if typed == "\b" else (self.text + shown)[: self.max_length]


def _draw_well(ui: Ui, control: Control) -> None:
    lit = hotspot(ui, control)
    ui.canvas.box(control.rect, ui.theme.well, RADIUS)
    has_focus = ui.controls.focus == control.id
    edge = ui.accent if has_focus else ui.theme.outline
    ui.canvas.box(control.rect, edge, RADIUS, 1 if has_focus else 0.6 + 0.4 * lit, stroke=1.5)
