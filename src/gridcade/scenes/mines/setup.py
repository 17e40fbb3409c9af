"""Choosing the size of the board: a preset, or any width, height and number of mines."""

from functools import partial

from gridcade.games.mines import Options
from gridcade.games.mines.options import (
    MAX_HEIGHT,
    MAX_WIDTH,
    PRESETS,
    BoardSize,
    max_mines,
    min_side,
)
from gridcade.scenes.mines.cover import preset_name
from gridcade.scenes.mines.thumbnail import draw_thumbnail
from gridcade.scenes.presenter import Setup
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.fields import NumberField
from gridcade.ui.form import Form, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, RADIUS, SMALL, TIGHT, WIDE, mix
from gridcade.ui.translation import _
from gridcade.ui.widgets import chosen_mark, hotspot

_WIDE_ENOUGH_FOR_A_ROW = 480
_CARD_HEIGHT = 212
_LOW_CARD_HEIGHT = 140
_FIELDS_WIDTH = 340


class MinesSetup(Setup[Options]):
    """The fields always hold the size. A preset fills them in, and is lit while they match it."""

    def __init__(self, options: Options) -> None:
        self._mode = options.mode
        width, height, mines = options.size
        self._width = NumberField(width, min_side(self._mode), MAX_WIDTH)
        self._height = NumberField(height, min_side(self._mode), MAX_HEIGHT)
        self._mines = NumberField(mines, 1, MAX_WIDTH * MAX_HEIGHT)

    @property
    def _size(self) -> BoardSize:
        return BoardSize(self._width.value, self._height.value, self._mines.value)

    def options(self) -> Options:
        for name, size in PRESETS.items():
            if size == self._size:
                return Options(self._mode, name)
        width, height, mines = self._size
        return Options(self._mode, width=width, height=height, mines=mines)

    def draw(self, ui: Ui, rect: Rect) -> None:
        self._mines.highest = max(1, max_mines(self._mode, *self._size[:2]))
        with scrolling_form(ui, "setup", rect) as form:
            self._draw_presets(ui, form, is_roomy=rect.width > 640 and rect.height > 400)
            form.heading(_("Custom"))
            beside = form.free.cut_left(_FIELDS_WIDTH, 2 * WIDE)[1]
            has_preview = beside.width > _FIELDS_WIDTH / 2
            if has_preview:
                form.free = form.free._replace(width=_FIELDS_WIDTH)
            form.number("width", _("Width"), self._width)
            form.number("height", _("Height"), self._height)
            form.number("mines", _("Mines"), self._mines)
            if has_preview:
                self._draw_preview(ui, beside._replace(height=form.free.y - GAP - beside.y))

    def _choose(self, size: BoardSize) -> None:
        self._width.value, self._height.value, self._mines.value = size

    def _draw_presets(self, ui: Ui, form: Form, is_roomy: bool) -> None:
        columns = len(PRESETS) if form.free.width >= _WIDE_ENOUGH_FOR_A_ROW else 2
        places = [
            place
            for _row in range(len(PRESETS) // columns)
            for place in form.row(_CARD_HEIGHT if is_roomy else _LOW_CARD_HEIGHT).columns(
                columns, GAP
            )
        ]
        for name, place in zip(PRESETS, places, strict=True):
            self._draw_preset(ui, name, place)

    def _draw_preset(self, ui: Ui, name: str, rect: Rect) -> None:
        theme, size, label = ui.theme, PRESETS[name], preset_name(self._mode, name)
        lit = hotspot(ui, Control(f"preset.{name}", rect, label, partial(self._choose, size)))
        is_chosen = size == self._size
        tint = 0.2 if is_chosen else round(0.1 * lit, 2)
        ui.canvas.box(rect, mix(theme.well, ui.accent, tint), RADIUS)
        words, picture = rect.inset(SMALL).cut_bottom(40, TIGHT)
        draw_thumbnail(ui, _to_scale(picture.inset(TIGHT), size), size)
        title, details = words.cut_top(22)
        ui.heading(label, title, BODY, align=Align.CENTER)
        facts = _("{width}×{height} · {mines} mines", **size._asdict())
        ui.text(facts, details, FINE, theme.muted, Align.CENTER)
        if is_chosen:
            chosen_mark(ui, rect)
        elif theme.high_contrast:
            ui.canvas.box(rect, theme.outline, RADIUS, stroke=1.5)

    def _draw_preview(self, ui: Ui, rect: Rect) -> None:
        ui.canvas.box(rect, ui.theme.well, RADIUS)
        width, height, mines = size = self._size
        if 0 < width <= MAX_WIDTH and 0 < height <= MAX_HEIGHT and mines <= width * height:
            words, picture = rect.inset(GAP, SMALL).cut_bottom(20, TIGHT)
            draw_thumbnail(ui, picture.inset(0, TIGHT), size)
            density = _(
                "{percent}% of the cells are mines", percent=round(100 * mines / width / height)
            )
            ui.text(density, words, FINE, ui.theme.muted, Align.CENTER)


def _to_scale(space: Rect, size: BoardSize) -> Rect:
    """A smaller board is drawn smaller, though not in full proportion."""
    share = min(1, 0.55 + size.height / 36)
    return space.centered(space.width, space.height * share)
