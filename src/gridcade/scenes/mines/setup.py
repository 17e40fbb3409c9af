"""Choosing the board: its difficulty, and a preset or any width, height and number of mines."""

import math
from functools import lru_cache, partial
from random import Random

from gridcade.core.phrase import Phrase
from gridcade.games.mines import Cell, Options
from gridcade.games.mines.board import MINE, Board
from gridcade.games.mines.options import (
    MAX_HEIGHT,
    MAX_WIDTH,
    NO_GUESS,
    PRESETS,
    BoardSize,
    max_mines,
    min_side,
)
from gridcade.scenes.mines.art import DAYLIGHT, digits
from gridcade.scenes.mines.info import DIFFICULTY_NAMES, preset_name
from gridcade.scenes.presenter import Setup
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.fields import NumberField
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, RADIUS, SMALL, TIGHT, WIDE, mix
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import chosen_mark, hotspot

_DIFFICULTY_NOTES = {
    None: Phrase("Easy, medium or hard, as it comes."),
    "easy": Phrase("One number at a time is enough."),
    "medium": Phrase("Needs two numbers together."),
    "hard": Phrase("Needs three numbers, or the mine counter."),
}
_NARROWEST_CARD = 132
_CARD_HEIGHT = 168
_LOW_CARD_HEIGHT = 132
_FIELDS_WIDTH = 340

_BACK_COLOR = "#1d4f9c"
_LINE_COLOR = "#9db4de"
_FLAG_COLOR = "#e8243c"
# In a smaller cell a number would be a speck.
_SMALLEST_NUMBERED_CELL = 8


class MinesSetup(Setup[Options]):
    """The fields always hold the size. A preset fills them in, and is lit while they match it."""

    def __init__(self, options: Options) -> None:
        self._mode = options.mode
        self._difficulty = options.difficulty
        #: None once a size has been carried over from another mode.
        self._suggested_size: BoardSize | None = options.size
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
                return Options(self._mode, name, difficulty=self._difficulty)
        width, height, mines = self._size
        return Options(
            self._mode, width=width, height=height, mines=mines, difficulty=self._difficulty
        )

    def carry_over(self, earlier: Setup[Options]) -> None:
        """A size that the player has set, but not yet played, goes with them to another mode."""
        if isinstance(earlier, MinesSetup) and earlier._size != earlier._suggested_size:
            self._suggested_size = None
            self._choose(earlier._size)

    def draw(self, ui: Ui, rect: Rect) -> None:
        self._mines.highest = max(1, max_mines(self._mode, *self._size[:2]))
        with scrolling_form(ui, "setup", rect) as form:
            if self._mode == NO_GUESS:
                self._draw_difficulty(form, is_wide=rect.width > 760)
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

    def _draw_difficulty(self, form: FormLayout, is_wide: bool) -> None:
        def choose(name: str) -> None:
            self._difficulty = name or None

        choices = [("", _("Any")), *((key, say(name)) for key, name in DIFFICULTY_NAMES.items())]
        note = _DIFFICULTY_NOTES[self._difficulty]
        label = _("Difficulty: {note}", note=note) if is_wide else _("Difficulty")
        form.choice("difficulty", label, choices, self._difficulty or "", choose)
        if not is_wide:
            form.note(say(note))

    def _draw_presets(self, ui: Ui, form: FormLayout, is_roomy: bool) -> None:
        """In as few rows as fit. The cards of the last row share its whole width."""
        names, most = list(PRESETS), max(1, int((form.free.width + GAP) // (_NARROWEST_CARD + GAP)))
        columns = math.ceil(len(names) / math.ceil(len(names) / most))
        for first in range(0, len(names), columns):
            row, place = (
                names[first : first + columns],
                form.row(_CARD_HEIGHT if is_roomy else _LOW_CARD_HEIGHT),
            )
            for name, card in zip(row, place.columns(len(row), GAP), strict=True):
                self._draw_preset(ui, name, card)

    def _draw_preset(self, ui: Ui, name: str, rect: Rect) -> None:
        theme, size, label = (
            ui.theme,
            PRESETS[name],
            preset_name(self._mode, Options(preset=name).preset_key),
        )
        lit = hotspot(ui, Control(f"preset.{name}", rect, label, partial(self._choose, size)))
        is_chosen = size == self._size
        tint = 0.2 if is_chosen else round(0.1 * lit, 2)
        ui.canvas.box(rect, mix(theme.well, ui.accent, tint), RADIUS)
        words, picture = rect.inset(SMALL).cut_bottom(40, TIGHT)
        _draw_thumbnail(ui, _to_scale(picture.inset(TIGHT), size), size)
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
            _draw_thumbnail(ui, picture.inset(0, TIGHT), size)
            density = _(
                "{percent}% of the cells are mines", percent=round(100 * mines / width / height)
            )
            ui.text(density, words, FINE, ui.theme.muted, Align.CENTER)


def _to_scale(space: Rect, size: BoardSize) -> Rect:
    """A smaller board is drawn smaller, though not in full proportion."""
    share = min(1, 0.55 + size.height / 44)
    return space.centered(space.width, space.height * share)


def _draw_thumbnail(ui: Ui, space: Rect, size: BoardSize) -> None:
    place = space.fit(size.width / size.height)
    ui.canvas.picture(_thumbnail(size, place.width / size.width >= _SMALLEST_NUMBERED_CELL), place)


@lru_cache(maxsize=16)
def _thumbnail(size: BoardSize, has_numbers: bool) -> Picture:
    """A board part cleared. Cells of a kind share one path, so that 2,048 are quick to draw."""
    width, height, mines = size
    cells = [Cell(x, y) for y in range(height) for x in range(width)]
    board = Board.from_cells(width, height, Random(width + height).sample(cells, mines))
    seen = {
        cell: number
        for cell, number in zip(cells, board.numbers, strict=True)
        if (cell.x / width) ** 2 + (1 - cell.y / height) ** 2 < 0.6
    }
    opened = {cell: number for cell, number in seen.items() if number != MINE}
    # Two digits after a cell's x or y are the hundredths of a cell.
    covers = "".join(f"M{x}14 {y}14h72v72h-72Z" for x, y in cells if (x, y) not in opened)
    floors = "".join(f"M{x}00 {y}00h100v100h-100Z" for x, y in opened)
    flags = "".join(f"M{x}28 {y}18l54 28l-54 28Z" for x, y in seen if (x, y) not in opened)
    numbers = "".join(
        digits(str(number), DAYLIGHT.numbers[number - 1], 100 * x + 50, 100 * y + 50, 1.15, 14)
        for (x, y), number in opened.items()
        if number and has_numbers
    )
    right, bottom = 100 * width, 100 * height
    return Picture.of_shapes(
        right,
        bottom,
        '<defs><linearGradient id="covers" gradientUnits="userSpaceOnUse" x1="0" y1="0" '
        f'x2="{right}" y2="{bottom}"><stop offset="0%" stop-color="#7cc6ff"/>'
        f'<stop offset="100%" stop-color="{DAYLIGHT.cover}"/></linearGradient></defs>'
        f'<rect width="{right}" height="{bottom}" rx="16" fill="{_BACK_COLOR}"/>'
        f'<path d="{floors}" fill="{DAYLIGHT.ground}" stroke="{_LINE_COLOR}" stroke-width="8"/>'
        f'<path d="{covers}" fill="url(#covers)" stroke="url(#covers)" stroke-width="18" '
        f'stroke-linejoin="round"/><path d="{flags}" fill="{_FLAG_COLOR}" stroke="{_FLAG_COLOR}" '
        f'stroke-width="8" stroke-linejoin="round"/>{numbers}',
    )
