"""The panel in which the player chooses who plays, a maze and a level to start on."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase
from gridcade.games.chomp import Options, Personality
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE, designed_maze
from gridcade.games.chomp.options import EATER, GHOST, GHOST_KINDS, MAX_LEVEL
from gridcade.games.chomp.turns.game import usual_maze
from gridcade.scenes.chomp import art, maze_view
from gridcade.scenes.chomp.info import COURTYARD, DIRECTION_PAD, GAME_SPEED, MAZE_TITLES, TOUR
from gridcade.scenes.presenter import Setup, SetupContext
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.fields import NumberField
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp
from gridcade.ui.picture import Picture
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, DARK, FINE, GAP, RADIUS, SMALL, TIGHT, mix
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import chosen_mark, hotspot

_COLUMNS = 4
_LABEL_HEIGHT = 22
_TILE_HEIGHTS = (96, 170)
#: What the rows under the mazes take, so that a roomy panel need not scroll.
_ROWS_HEIGHT = 184
_TILE_COLOR = "#0b0d24"
#: What a mode plays when no maze is chosen, if that is not the first.
_USUAL_MAZES = {"arcade": TOUR, "turns": COURTYARD}
_LINE_UP_HEIGHT = 64
#: With no mazes to choose from, the line-ups have the panel to themselves.
_TALL_LINE_UP_HEIGHTS = (104, 300)


class _LineUp(NamedTuple):
    """Who plays, as one of a row of tiles."""

    id: str
    label: str
    pictures: tuple[Picture, ...]
    players: int = 1
    side: str = EATER


def _line_ups(options: Options) -> list[_LineUp]:
    citrus, melon, ghost = art.portrait(0), art.portrait(1), art.ghost_portrait(Personality.BLINKY)
    if options.takes("side"):
        bot = art.tag(1, is_bot=True)
        return [
            _LineUp("eater", _("Eat first"), (citrus, bot)),
            _LineUp("ghost", _("Ghost first"), (ghost, bot), side=GHOST),
            _LineUp("2", _("Two players"), (citrus, melon), players=2),
        ]
    alone = _LineUp("1", _("One player"), (citrus,))
    together = _LineUp("2", _("Two together"), (citrus, melon), players=2)
    return [alone, together] if options.takes("players") else []


def highest_level(mode: str, context: SetupContext) -> int:
    """The furthest that the player has come in `mode`, in any maze."""
    levels = (peaks.get("level", 1) for key, peaks in context.progress.items() if key[0] == mode)
    return min(max(levels, default=1), MAX_LEVEL)


class ChompSetup(Setup[Options]):
    def __init__(self, options: Options, context: SetupContext) -> None:
        self._options = options
        self._settings = context.settings
        highest = highest_level(options.mode, context) if options.takes("level") else 1
        self._level = NumberField(min(options.level, highest), 1, highest)

    def options(self) -> Options:
        check_range(Phrase("level"), self._level.value, 1, self._level.highest)
        return replace(self._options, level=self._level.value)

    def draw(self, ui: Ui, rect: Rect) -> None:
        with scrolling_form(ui, "chomp setup", rect) as form:
            options, room = self._options, rect.height - _ROWS_HEIGHT
            if line_ups := _line_ups(options):
                tall = clamp(min(room, rect.width / 2), *_TALL_LINE_UP_HEIGHTS)
                row = form.row(_LINE_UP_HEIGHT if options.takes("maze") else tall)
                self._draw_line_ups(ui, row, line_ups)
                room -= row.height + GAP
            if options.takes("maze"):
                self._draw_mazes(form, room / 2)
            if options.takes("level"):
                self._draw_level(form)
            if options.takes("ghosts"):
                kinds = list(zip(GHOST_KINDS, (_("Random"), _("Hunting")), strict=True))
                form.choice("ghosts", _("Ghosts"), kinds, options.ghosts, self._choose_ghosts)
            else:
                form.preference(self._settings, GAME_SPEED)
            if options.players == 1:
                form.preference(self._settings, DIRECTION_PAD)

    def _draw_line_ups(self, ui: Ui, row: Rect, line_ups: list[_LineUp]) -> None:
        options = self._options
        for each, place in zip(line_ups, row.columns(len(line_ups), SMALL), strict=True):
            choose = partial(self._line_up, each)
            is_chosen = (each.players, each.side) == (options.players, options.side)
            _draw_line_up(ui, Control(f"who.{each.id}", place, each.label, choose), each, is_chosen)

    def _line_up(self, chosen: _LineUp) -> None:
        self._options = replace(self._options, players=chosen.players, side=chosen.side)

    def _draw_level(self, form: FormLayout) -> None:
        if self._level.highest > 1:
            form.number("level", _("Practise from level"), self._level)
        else:
            form.note(_("Reach level 2, and you can practise from any level you have seen."))

    def _draw_mazes(self, form: FormLayout, room: float) -> None:
        usual = _USUAL_MAZES.get(self._options.mode, MAZE_NAMES[0])
        names = list(dict.fromkeys((usual, *MAZE_NAMES, RANDOM_MAZE)))
        height = clamp(min(room, form.free.width / _COLUMNS + _LABEL_HEIGHT), *_TILE_HEIGHTS)
        for first in range(0, len(names), _COLUMNS):
            places = form.row(height, SMALL).columns(_COLUMNS, SMALL)
            for name, place in zip(names[first:], places, strict=False):
                choose = partial(self._choose, None if name == usual else name)
                control = Control(f"maze.{name}", place, say(MAZE_TITLES[name]), choose)
                _draw_choice(form.ui, control, name, name == (self._options.maze or usual))

    def _choose_ghosts(self, kind: str) -> None:
        self._options = replace(self._options, ghosts=kind)

    def _choose(self, maze: str | None) -> None:
        self._options = replace(self._options, maze=maze, maze_text=None)


def _draw_tile(ui: Ui, control: Control) -> None:
    lit = hotspot(ui, control)
    ui.canvas.box(control.rect, mix(_TILE_COLOR, ui.accent, round(0.12 * lit, 2)), RADIUS)


def _draw_line_up(ui: Ui, control: Control, line_up: _LineUp, is_chosen: bool) -> None:
    """The figures stand before the label in a wide tile, and above it in any other."""
    _draw_tile(ui, control)
    inner, count = control.rect.inset(SMALL, TIGHT + 2), len(line_up.pictures)
    if inner.width > 4 * inner.height:
        size: float = BODY + 1
        figures_width = count * (inner.height - SMALL)
        width = figures_width + SMALL + ui.text_width(control.label, size, Face.DISPLAY) + 2
        figures, label = inner.capped(width, inner.height).cut_left(figures_width, SMALL)
    else:
        size = clamp(inner.height / 9, FINE + 1, 24)
        label, figures = inner.inset(0, inner.height / 16).cut_bottom(1.3 * size)
        figures = figures.moved(-SMALL * (inner.width < 100), 0)  # Clear of the tick.
    side = min(figures.height, figures.width / 2 if figures.height > 60 else figures.width, 150)
    places = figures.centered(count * side, side).columns(count)
    for picture, place in zip(line_up.pictures, places, strict=True):
        ui.canvas.picture(picture, place.fit(1).inset(side / 16))
    ui.heading(control.label, label, size, ui.accent if is_chosen else DARK.text, Align.CENTER)
    if is_chosen:
        chosen_mark(ui, control.rect)


def _draw_choice(ui: Ui, control: Control, name: str, is_chosen: bool) -> None:
    _draw_tile(ui, control)
    rect = control.rect
    label, picture = rect.inset(TIGHT + 2).cut_bottom(_LABEL_HEIGHT - 2, 2)
    _draw_preview(ui, name, picture)
    ui.heading(control.label, label, FINE + 1, ui.accent if is_chosen else DARK.text, Align.CENTER)
    if is_chosen:
        chosen_mark(ui, rect)


def _draw_preview(ui: Ui, name: str, rect: Rect) -> None:
    if name == RANDOM_MAZE:
        ui.canvas.picture(art.dice(), rect.fit(1))
    elif name == TOUR:
        rows = rect.fit(1.35).rows(2, 2)
        places = [place for row in rows for place in row.columns(3, 2)]
        for each, place in zip(MAZE_NAMES, places, strict=True):
            _draw_preview(ui, each, place)
    else:
        maze = usual_maze() if name == COURTYARD else designed_maze(name)
        ui.canvas.picture(maze_view.preview(maze), rect.fit(maze_view.aspect(maze)))
