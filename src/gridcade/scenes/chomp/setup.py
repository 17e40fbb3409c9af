"""The panel in which the player chooses a maze and a level to start on."""

from dataclasses import replace
from functools import partial

from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase
from gridcade.games.chomp import Options
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE, designed_maze
from gridcade.games.chomp.options import MAX_LEVEL
from gridcade.scenes.chomp import maze_view
from gridcade.scenes.chomp.info import DIRECTION_PAD, GAME_SPEED, MAZE_TITLES, TOUR
from gridcade.scenes.presenter import Setup, SetupContext
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.fields import NumberField
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp
from gridcade.ui.picture import art
from gridcade.ui.text import Align
from gridcade.ui.theme import DARK, FINE, RADIUS, SMALL, TIGHT, mix
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import chosen_mark, hotspot

_COLUMNS = 4
_LABEL_HEIGHT = 22
_TILE_HEIGHTS = (96, 170)
#: What the rows under the mazes take, so that a roomy panel need not scroll.
_ROWS_HEIGHT = 184
_TILE_COLOR = "#0b0d24"


def highest_level(mode: str, context: SetupContext) -> int:
    """The furthest that the player has come in `mode`, in any maze."""
    levels = (peaks.get("level", 1) for key, peaks in context.progress.items() if key[0] == mode)
    return min(max(levels, default=1), MAX_LEVEL)


class ChompSetup(Setup[Options]):
    def __init__(self, options: Options, context: SetupContext) -> None:
        self._options = options
        self._settings = context.settings
        highest = highest_level(options.mode, context)
        self._level = NumberField(min(options.level, highest), 1, highest)

    def options(self) -> Options:
        check_range(Phrase("level"), self._level.value, 1, self._level.highest)
        return replace(self._options, level=self._level.value)

    def draw(self, ui: Ui, rect: Rect) -> None:
        with scrolling_form(ui, "chomp setup", rect) as form:
            self._draw_mazes(form, (rect.height - _ROWS_HEIGHT) / 2)
            if self._level.highest > 1:
                form.number("level", _("Practise from level"), self._level)
            else:
                form.note(_("Reach level 2, and you can practise from any level you have seen."))
            form.preference(self._settings, GAME_SPEED)
            form.preference(self._settings, DIRECTION_PAD)

    def _draw_mazes(self, form: FormLayout, room: float) -> None:
        # Classic has no tour: left to itself, it stays in the first maze.
        is_classic = self._options.mode == "classic"
        usual = MAZE_NAMES[0] if is_classic else TOUR
        names = list(dict.fromkeys((usual, *MAZE_NAMES, RANDOM_MAZE)))
        height = clamp(min(room, form.free.width / _COLUMNS + _LABEL_HEIGHT), *_TILE_HEIGHTS)
        for first in range(0, len(names), _COLUMNS):
            places = form.row(height, SMALL).columns(_COLUMNS, SMALL)
            for name, place in zip(names[first:], places, strict=False):
                choose = partial(self._choose, None if name == usual else name)
                control = Control(f"maze.{name}", place, say(MAZE_TITLES[name]), choose)
                _draw_choice(form.ui, control, name, name == (self._options.maze or usual))

    def _choose(self, maze: str | None) -> None:
        self._options = replace(self._options, maze=maze, maze_text=None)


def _draw_choice(ui: Ui, control: Control, name: str, is_chosen: bool) -> None:
    canvas, rect, lit = ui.canvas, control.rect, hotspot(ui, control)
    canvas.box(rect, mix(_TILE_COLOR, ui.accent, round(0.12 * lit, 2)), RADIUS)
    label, picture = rect.inset(TIGHT + 2).cut_bottom(_LABEL_HEIGHT - 2, 2)
    _draw_preview(ui, name, picture)
    ui.heading(control.label, label, FINE + 1, ui.accent if is_chosen else DARK.text, Align.CENTER)
    if is_chosen:
        chosen_mark(ui, rect)


def _draw_preview(ui: Ui, name: str, rect: Rect) -> None:
    if name == RANDOM_MAZE:
        ui.canvas.picture(art("chomp/dice"), rect.fit(1))
    elif name == TOUR:
        rows = rect.fit(1.35).rows(2, 2)
        places = [place for row in rows for place in row.columns(3, 2)]
        for each, place in zip(MAZE_NAMES, places, strict=True):
            _draw_preview(ui, each, place)
    else:
        maze = designed_maze(name)
        ui.canvas.picture(maze_view.preview(maze), rect.fit(maze_view.aspect(maze)))
