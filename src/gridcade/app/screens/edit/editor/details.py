"""A draft's name, size and settings: a panel beside the board, or a card where there is no room."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Dialog
from gridcade.core.draft import Draft
from gridcade.player.editing import Editing
from gridcade.player.shelf import MAX_NAME_LENGTH
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.context import Ui
from gridcade.ui.events import Input
from gridcade.ui.fields import NumberField, TextField
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.theme import FINE, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import button

NAME = "name"


@dataclass
class _Number:
    field: NumberField
    edit: Callable[[Any, int], Draft]
    #: What the draft had when this was last drawn.
    value: int


class DetailsForm:
    """This is the `Details` that a workshop adds its rows to."""

    layout: FormLayout

    def __init__(self, editing: Editing, workshop: AnyWorkshop, notices: Notices) -> None:
        self._editing, self._workshop, self._notices = editing, workshop, notices
        self._name = TextField(MAX_NAME_LENGTH, editing.name, self._rename)
        self._numbers: dict[str, _Number] = {}

    def _rename(self, typed: str) -> None:
        self._editing.rename(typed.strip() or say(self._workshop.default_name))

    def select_name(self) -> None:
        self._name.text = self._editing.name
        self._name.select_all()

    def draw(self, ui: Ui, rect: Rect, on_named: Callable[[], None]) -> None:
        draft = self._editing.draft
        if ui.controls.focus not in (NAME, f"{NAME}.clear", f"{NAME}.paste"):
            self._name.text = self._editing.name
        with scrolling_form(ui, "details", rect) as self.layout:
            self._name.draw(ui, NAME, self.layout.row(), _("Name"), on_named)
            self._workshop.draw_details(self, draft)
            self._draw_size(ui, draft)
            if not ui.is_touch:
                self._draw_keys(ui)

    def _draw_size(self, ui: Ui, draft: Draft) -> None:
        sides = range(draft.SIDES[0], draft.SIDES[1] + 1)
        self.number("width", _("Width"), draft.width, sides, lambda d, n: d.resized(n, d.height))
        self.number("height", _("Height"), draft.height, sides, lambda d, n: d.resized(d.width, n))
        mirror = self.changing(lambda draft: draft.mirrored())
        row = self.layout.row(TOUCH_TARGET + 4, SMALL)
        button(ui, "mirror-half", row, _("Mirror the left half"), mirror, "edit/mirror")

    def _draw_keys(self, ui: Ui) -> None:
        key = ui.keymap.label
        self.layout.heading(_("Keys"))
        for keys, deed in (
            (f"← ↑ ↓ →  {key(Intent.CONFIRM)}", _("Move and paint")),
            (_("{key}, right click", key=key(Intent.MARK)), _("Erase")),
            (f"1-9, {key(Intent.COACH)}", _("Brushes")),
            (_("+ −, wheel"), _("Zoom")),
            (key(Intent.PAUSE), _("Play it, and back")),
            ("Tab, Esc", _("Buttons, and back")),
        ):
            left, right = self.layout.row(22, 0).columns(2, SMALL)
            ui.text(deed, left, FINE + 1, ui.theme.muted)
            ui.text(keys, right, FINE + 1)
        self.layout.row(TIGHT)

    def changing(self, edit: Callable[[Any], Draft]) -> Callable[[], None]:
        return partial(self._change, edit)

    def number(
        self,
        control_id: str,
        label: str,
        value: int,
        allowed: range,
        edit: Callable[[Any, int], Draft],
        place: Rect | None = None,
    ) -> None:
        ui, lowest, highest = self.layout.ui, allowed.start, allowed.stop - 1
        number = self._numbers.get(control_id)
        if not number or number.value != value or ui.controls.focus != control_id:
            field = number.field if number else NumberField(value, lowest, highest)
            field.value, number = value, _Number(field, edit, value)
        self._numbers[control_id], number.edit, field = number, edit, number.field
        field.lowest, field.highest, field.step = lowest, highest, allowed.step
        if place:
            field.draw(ui, control_id, place, label)
        else:
            self.layout.number(control_id, label, field)
        if field.value != value:
            words = _("This can be from {lowest} to {highest}.", lowest=lowest, highest=highest)
            self.layout.note(words, ui.theme.bad)

    def settle(self) -> None:
        """Call after each event: a number that has been stepped or typed goes into the draft."""
        for control_id, number in self._numbers.items():
            field, edit = number.field, number.edit
            if field.value != number.value and field.lowest <= field.value <= field.highest:
                number.value = field.value
                self._change(partial(_with_number, edit, field.value), control_id)

    def _change(self, edit: Callable[[Any], Draft], setting: str = "") -> None:
        with self._notices.reporting():
            self._editing.change(edit, setting)


def _with_number(edit: Callable[[Any, int], Draft], value: int, draft: Draft) -> Draft:
    return edit(draft, value)


class DetailsDialog(Dialog):
    def __init__(
        self, go: routes.Go, route: routes.EditDetails, workshop: AnyWorkshop, notices: Notices
    ) -> None:
        super().__init__(go)
        self.name = f"{route.editing.game_id}-edit-details"
        self._form = DetailsForm(route.editing, workshop, notices)
        if route.is_for_name:
            self.controls.focus = NAME
            self._form.select_name()

    @property
    def title(self) -> str:
        return _("Setup")

    def handle(self, event: Input) -> None:
        super().handle(event)
        self._form.settle()

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        """As tall as its rows, which is known once they have been drawn."""
        scroll = self.controls.scrolls.get("details")
        if scroll is None:
            ui.wake_in(0)
        return 400, scroll.content_height + 1 if scroll else room.height

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        self._form.draw(ui, rect, self.back)
