"""The panel of classic, timed and zen: the board's size and kinds, and classic's own choices."""

from functools import lru_cache

from gridcade.games.match3 import BoardView, Match3, Options
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.options import (
    DEFAULT_KINDS,
    DEFAULT_SIZE,
    DEFAULT_TARGET,
    MAX_SIZE,
    MAX_TARGET,
    MIN_SIZE,
)
from gridcade.games.match3.pieces import COLOURS, MAX_KINDS, MIN_KINDS
from gridcade.scenes.match3.art import form_picture
from gridcade.scenes.match3.display import BoardDisplay
from gridcade.scenes.match3.info import GRAVITY_NAMES
from gridcade.scenes.match3.painter import BoardPainter
from gridcade.scenes.match3.tray import Placement
from gridcade.scenes.presenter import Setup
from gridcade.ui.context import Ui
from gridcade.ui.fields import NumberField
from gridcade.ui.form import scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import GAP, WIDE
from gridcade.ui.translation import _, say

_TARGET_STEP = 250
_FORM_WIDTH = 380
# A number, and a choice with its label above it.
_PAIR_HEIGHT = 140
_SMALLEST_PREVIEW = 110
_SMALLEST_PIECE = 28


class BoardSetup(Setup[Options]):
    def __init__(self, options: Options) -> None:
        self._mode = options.mode
        self._size = NumberField(options.size or DEFAULT_SIZE, MIN_SIZE, MAX_SIZE)
        self._kinds = options.kinds or DEFAULT_KINDS[options.mode]
        self._target = NumberField(
            options.target or DEFAULT_TARGET, _TARGET_STEP, MAX_TARGET, _TARGET_STEP
        )
        self._gravity = options.gravity or Gravity.DOWN.value

    def options(self) -> Options:
        if self._mode != "classic":
            return Options(self._mode, size=self._size.value, kinds=self._kinds)
        return Options(
            self._mode,
            size=self._size.value,
            kinds=self._kinds,
            target=self._target.value,
            gravity=self._gravity,
        )

    def draw(self, ui: Ui, rect: Rect) -> None:
        height = _PAIR_HEIGHT * (2 if self._mode == "classic" else 1)
        if rect.width > _FORM_WIDTH + _SMALLEST_PREVIEW:
            rows, preview = rect.cut_right(min(_FORM_WIDTH, rect.width * 0.58), WIDE)
            rows = rows.capped(rows.width, height)
        else:
            rows, preview = rect.cut_bottom(min(height, rect.height), GAP)
        if min(preview.width, preview.height) >= _SMALLEST_PREVIEW:
            self._draw_board(ui, preview.fit(1))
        elif preview.height >= _SMALLEST_PIECE:
            self._draw_kinds(ui, preview)
        self._draw_form(ui, rows)

    def _draw_form(self, ui: Ui, rect: Rect) -> None:
        with scrolling_form(ui, "board", rect) as form:
            form.number("size", _("Board size"), self._size)
            kinds = [(count, str(count)) for count in range(MIN_KINDS, MAX_KINDS + 1)]
            form.choice("kinds", _("Kinds of piece"), kinds, self._kinds, self._choose_kinds)
            if self._mode == "classic":
                form.number("target", _("Target"), self._target)
                ways = [(way, say(name)) for way, name in GRAVITY_NAMES.items()]
                form.choice("gravity", _("Pieces fall"), ways, self._gravity, self._choose_gravity)

    def _choose_kinds(self, kinds: int) -> None:
        self._kinds = kinds

    def _choose_gravity(self, gravity: str) -> None:
        self._gravity = gravity

    def _draw_kinds(self, ui: Ui, rect: Rect) -> None:
        size = min(rect.height, rect.width / MAX_KINDS)
        places = rect.centered(size * self._kinds, size).columns(self._kinds)
        for colour, place in zip(COLOURS, places, strict=False):
            ui.canvas.picture(form_picture(colour), place)

    def _draw_board(self, ui: Ui, rect: Rect) -> None:
        size = min(max(self._size.value, MIN_SIZE), MAX_SIZE)
        board = _sample_board(size, self._kinds, self._gravity)
        painter = BoardPainter(
            ui, BoardDisplay(board, reduced_motion=True), Placement.within(rect, board, ui.canvas)
        )
        painter.floor()
        painter.pieces(None)


@lru_cache(maxsize=1)
def _sample_board(size: int, kinds: int, gravity: str) -> BoardView:
    return Match3(Options("classic", size=size, kinds=kinds, gravity=gravity)).board
