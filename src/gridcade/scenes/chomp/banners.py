"""Words over the maze, and the fade from one maze to the next."""

from typing import NamedTuple

from gridcade.games.chomp import Chomp, Phase
from gridcade.scenes.chomp import maze_view
from gridcade.scenes.chomp.art import PLAYER_COLOR
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp, overshoot
from gridcade.ui.text import Align
from gridcade.ui.theme import DARK
from gridcade.ui.translation import _

#: The share of a phase that a banner or a maze takes to come or go.
_FADE = 0.12


class Banner(NamedTuple):
    text: str
    color: str


def draw_ending(ui: Ui, placement: Placement, game: Chomp, ending: Banner) -> None:
    _draw_banner(ui, placement, game, *ending)


def draw_ready(ui: Ui, placement: Placement, game: Chomp) -> None:
    _draw_banner(ui, placement, game, _("Ready!"), PLAYER_COLOR)


def draw_phase(ui: Ui, placement: Placement, game: Chomp) -> None:
    """The banner and the fade of the game's phase, if it has any."""
    arriving, leaving = game.phase_progress / _FADE, (1 - game.phase_progress) / _FADE
    if game.phase is Phase.READY:
        if game.levels_cleared and not game.eaten_share:
            dim(ui, placement, game, 1 - arriving)
        with ui.canvas.faded(leaving):
            draw_ready(ui, placement, game)
    elif game.phase is Phase.LEVEL_CLEAR:
        if game.options.takes("level") and not game.is_decided:
            dim(ui, placement, game, 1 - leaving)
        with ui.canvas.faded(min(arriving, leaving)):
            drop = 1 if ui.reduced_motion else overshoot(arriving)
            _draw_banner(ui, placement, game, _("Maze cleared!"), DARK.good, drop)


def dim(ui: Ui, placement: Placement, game: Chomp, amount: float) -> None:
    if amount > 0:
        floor = maze_view.floor_color(game.maze, ui.theme.high_contrast)
        ui.canvas.box(placement.rect, floor, placement.corner_radius, amount)


def _draw_banner(
    ui: Ui, placement: Placement, game: Chomp, text: str, color: str, drop: float = 1
) -> None:
    size = clamp(placement.rect.width / 24, 17, 30)
    width, height = ui.text_width(text, size, Face.DISPLAY) + 1.6 * size, 1.6 * size
    y = _clear_height(placement, game, height) - (1 - drop) * size
    plate = Rect.around(placement.rect.center[0], y, width, height)
    ui.canvas.box(plate, maze_view.floor_color(game.maze), height / 2, 0.94)
    ui.canvas.box(plate, color, height / 2, stroke=2)
    ui.heading(text, plate, size, color, Align.CENTER)


def _clear_height(placement: Placement, game: Chomp, height: float) -> float:
    """Under the house, where fruit appears, unless a banner there would hide the player."""
    usual = placement.point(*game.maze.fruit)[1] if game.maze.fruit else placement.rect.center[1]
    player, clearance = placement.point(*game.player.tile)[1], height / 2 + placement.unit
    if abs(usual - player) >= clearance:
        return usual
    return player + clearance * (-1 if player > placement.rect.center[1] else 1)
