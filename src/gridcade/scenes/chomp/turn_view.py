"""Draws a position of Chomp by turns, gliding from the last one, and what a bot searched."""

from collections.abc import Sequence
from typing import NamedTuple

from gridcade.games.chomp.geometry import Direction
from gridcade.games.chomp.maze import Personality
from gridcade.games.chomp.turns.board import ghosts_in_order
from gridcade.games.chomp.turns.game import TurnChomp
from gridcade.games.chomp.turns.state import TurnState
from gridcade.scenes.chomp import art, maze_view
from gridcade.scenes.chomp.art import Fright
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.ui.context import Ui
from gridcade.ui.motion import ease_in, lerp, pulse
from gridcade.ui.text import Align
from gridcade.ui.theme import INK, WHITE, mix

#: Smaller than in real time, since here it matters exactly which tile each is on.
_SPRITE_TILES = 1.35
_PELLET_TILES = 1.2
#: A ghost with no more fright than this turns pale.
_WARNING_FRIGHT = 8
_SMALLEST_BADGE = 14
_FIRST_SEARCHED, _LAST_SEARCHED = "#ff7a45", "#5b6cff"
_SEARCH_SHADES = 24


class Glide(NamedTuple):
    """How far everybody has come from where they were `before`, from 0 to 1."""

    before: TurnState
    progress: float

    def position(self, state: TurnState, agent: int) -> tuple[float, float]:
        (x1, y1), (x2, y2) = self.before.positions[agent], state.positions[agent]
        if abs(x2 - x1) + abs(y2 - y1) > 1:  # An eaten ghost is home at once.
            return x2, y2
        return lerp(x1, x2, self.progress), lerp(y1, y2, self.progress)


def personalities(state: TurnState) -> list[Personality]:
    """Each ghost's look, which is that of the ghost that starts there in real time."""
    by_start = {tile: who for who, tile in state.maze.ghost_starts}
    return [by_start[tile] for tile in ghosts_in_order(state.maze)]


def draw_searched(ui: Ui, placement: Placement, tiles: Sequence[tuple[int, int]]) -> None:
    """From warm for the first tile searched to cool for the last."""

    def paint() -> None:
        for order, (x, y) in enumerate(tiles):
            shade = order * _SEARCH_SHADES // len(tiles) / _SEARCH_SHADES
            color = mix(_FIRST_SEARCHED, _LAST_SEARCHED, shade)
            ui.canvas.box(placement.square(x, y, 0.9), color, placement.unit / 5, 0.5)

    ui.canvas.layer("chomp searched", placement.rect, tiles, paint)


def draw_pellets(ui: Ui, placement: Placement, state: TurnState) -> None:
    pellet = art.pellet(maze_view.bright(state.maze.dot_colour))
    for x, y in state.pellets:
        ui.canvas.picture(pellet, placement.square(x, y, _PELLET_TILES))


def draw_arrow(
    ui: Ui, placement: Placement, state: TurnState, way: Direction, color: str, tiles: float
) -> None:
    x, y = state.player
    place = placement.square(x + way.dx, y + way.dy, tiles)
    ui.canvas.picture(art.chevron(color), place, degrees=art.DEGREES[way])


def draw_player(
    ui: Ui, placement: Placement, game: TurnChomp, glide: Glide, faded: float = 0
) -> None:
    """Once caught, the player spins away as `faded` goes from 0 to 1."""
    state, mouth = game.state, art.RESTING_MOUTH
    if glide.progress < 1 and glide.before.player != state.player:
        mouth = round((1 - pulse(glide.progress, 1)) * art.RESTING_MOUTH)
    picture = art.player(game.facing, mouth, is_dazed=state.lost and glide.progress == 1)
    place = placement.square(*glide.position(state, 0), _SPRITE_TILES)
    if ui.reduced_motion:
        ui.canvas.picture(picture, place, 1 - faded)
    elif faded < 1:
        ui.canvas.picture(picture, place, scale=1 - faded**3, degrees=720 * ease_in(faded))


def draw_ghosts(
    ui: Ui, placement: Placement, game: TurnChomp, glide: Glide, looks: Sequence[Personality]
) -> None:
    hem = game.action_count % art.HEM_FRAMES
    for agent, (ghost, who) in enumerate(zip(game.state.ghosts, looks, strict=True), 1):
        x, y = glide.position(game.state, agent)
        place = placement.square(x, y, _SPRITE_TILES)
        if ghost.fright:
            fright = Fright.FLASH if ghost.fright <= _WARNING_FRIGHT else Fright.BLUE
            ui.canvas.picture(art.ghost(who, hem, fright), place)
            _draw_count(ui, placement, x + 0.5, y - 0.5, ghost.fright)
        else:
            ui.canvas.picture(art.ghost(who, hem), place)
            ui.canvas.picture(art.eyes(ghost.direction or Direction.DOWN), place)


def _draw_count(ui: Ui, placement: Placement, x: float, y: float, count: int) -> None:
    badge = placement.square(x, y, max(0.55, 1.5 * _SMALLEST_BADGE / placement.unit))
    if placement.unit >= _SMALLEST_BADGE:
        ui.canvas.box(badge, WHITE, badge.width / 2)
        ui.heading(str(count), badge, badge.height * 0.6, INK, Align.CENTER)
