"""The brushes: as many as fit beside the board, and a card with all of them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from gridcade.app import routes
from gridcade.app.screen import Dialog
from gridcade.app.screens.edit.editor.layout import KEY_GAP
from gridcade.player.editing import Editing
from gridcade.scenes.workshop import AnyWorkshop, Brush
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.form import scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import DARK, RADIUS, SMALL, TIGHT, TOUCH_TARGET, mix
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import card, hotspot, icon_button

_GROUND = "#14163a"
_LABEL_SIZE = 12
_LABEL_HEIGHT = 15
#: A tile of this size has room for its label.
_LABELLED = (70, 58)
_TALLEST = 76


class Palette:
    """If not all fit, a brush chosen on the card replaces the one that was used longest ago."""

    def __init__(self, editing: Editing, workshop: AnyWorkshop, go: routes.Go) -> None:
        self._editing, self._workshop, self._go = editing, workshop, go
        #: Symbols, in the order of their places, and in the order of their last use.
        self._shown: list[str] = []
        self._used: list[str] = []

    def draw_panel(self, ui: Ui, rect: Rect) -> None:
        brushes, inside = self._workshop.brushes(self._editing.draft), rect.inset(SMALL)
        columns = min(len(brushes), 3)
        rows = math.ceil(len(brushes) / columns)
        height = max(_LABELLED[1], min(_TALLEST, (inside.height - SMALL) / rows - KEY_GAP))
        inside = inside.cut_top(min(inside.height, rows * (height + KEY_GAP) + TIGHT))[0]
        card(ui, inside.inset(-SMALL), RADIUS + TIGHT)
        _draw_all(ui, inside, brushes, self._editing, columns, height, self._editing.choose)

    def draw_bar(self, ui: Ui, rect: Rect) -> None:
        editing = self._editing
        brushes = {brush.symbol: brush for brush in self._workshop.brushes(editing.draft)}
        across, down = (
            max(1, int((side + KEY_GAP) // (TOUCH_TARGET + KEY_GAP))) for side in rect[2:]
        )
        if len(brushes) <= across * down:
            across = min(across, math.ceil(len(brushes) / down))
            down = math.ceil(len(brushes) / across)
        height = min(_TALLEST, (rect.height + KEY_GAP) / down - KEY_GAP)
        rows = rect.cut_top(down * (height + KEY_GAP) - KEY_GAP)[0].rows(down, KEY_GAP)
        places = [place for row in rows for place in row.columns(across, KEY_GAP)]
        if len(brushes) > len(places):
            more = partial(self._go, routes.ChooseBrush(editing))
            icon_button(ui, "brushes", places.pop(), _("All"), more, "grid", shows_label=True)
        for symbol, place in zip(self._at_hand(list(brushes), len(places)), places, strict=False):
            _draw_tile(ui, place, brushes[symbol], editing, editing.choose)

    def _at_hand(self, symbols: list[str], count: int) -> list[str]:
        chosen = self._editing.brush
        if len(self._shown) != min(count, len(symbols)) or not set(self._shown) <= set(symbols):
            self._shown = symbols[:count]
            self._used = self._shown[::-1]
        if self._shown and chosen in symbols and chosen not in self._shown:
            self._shown[self._shown.index(self._used.pop(0))] = chosen
        if chosen in self._shown:
            self._used = [*(each for each in self._used if each != chosen), chosen]
        return self._shown


class BrushDialog(Dialog):
    def __init__(self, go: routes.Go, editing: Editing, workshop: AnyWorkshop) -> None:
        super().__init__(go)
        self.name = f"{editing.game_id}-edit-brushes"
        self._editing, self._brushes = editing, workshop.brushes(editing.draft)
        self.controls.focus = f"brush {editing.brush}"

    @property
    def title(self) -> str:
        return _("Brushes")

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        width = min(room.width, 560)
        rows = math.ceil(len(self._brushes) / _columns(width))
        return width, rows * (_LABELLED[1] + KEY_GAP) + TIGHT

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        columns = _columns(rect.width)
        _draw_all(ui, rect, self._brushes, self._editing, columns, _LABELLED[1], self._choose)

    def _choose(self, symbol: str) -> None:
        self._editing.choose(symbol)
        self.back()


def _columns(width: float) -> int:
    return max(1, int((width + KEY_GAP) // (_LABELLED[0] + KEY_GAP)))


def _draw_all(
    ui: Ui,
    rect: Rect,
    brushes: Sequence[Brush],
    editing: Editing,
    columns: int,
    height: float,
    choose: Callable[[str], None],
) -> None:
    with scrolling_form(ui, "brushes", rect) as form:
        for first in range(0, len(brushes), columns):
            places = form.row(height, KEY_GAP).columns(columns, KEY_GAP)
            for brush, place in zip(brushes[first:], places, strict=False):
                _draw_tile(ui, place, brush, editing, choose)
        form.row(TIGHT, 0)


def _draw_tile(
    ui: Ui, rect: Rect, brush: Brush, editing: Editing, choose: Callable[[str], None]
) -> None:
    canvas, label, is_chosen = ui.canvas, say(brush.label), brush.symbol == editing.brush_in_use
    lit = hotspot(ui, Control(f"brush {brush.symbol}", rect, label, partial(choose, brush.symbol)))
    canvas.box(rect, mix(_GROUND, ui.accent, 0.26 if is_chosen else round(0.14 * lit, 2)), RADIUS)
    place = rect.inset(TIGHT + 1)
    if rect.width > 3 * rect.height:
        wide = place.centered(place.height + SMALL + ui.text_width(label) + 1, place.height)
        place, words = wide.cut_left(place.height, SMALL)
        ui.text(label, words, color=DARK.text)
    elif rect.width >= _LABELLED[0] and rect.height >= _LABELLED[1]:
        words, place = rect.inset(2, TIGHT).cut_bottom(_LABEL_HEIGHT)
        ui.text(label, words, _LABEL_SIZE, DARK.text if is_chosen else DARK.muted, Align.CENTER)
    canvas.picture(brush.picture, place.fit(1))
    if is_chosen:
        canvas.box(rect, ui.accent, RADIUS, stroke=3)
    else:  # Its ground is as dark as the backdrop.
        canvas.box(rect, DARK.outline, RADIUS, stroke=1)
