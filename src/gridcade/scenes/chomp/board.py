"""The still part of the board: floor, walls and dots."""

from collections.abc import Iterable

from gridcade.games.chomp import Chomp, Maze, Tile
from gridcade.scenes.chomp import art, walls
from gridcade.scenes.chomp.placement import Placement
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture

_DOT_TILES = 0.52
#: Classic's dots are few, and each matters more.
_SPARSE_DOT_TILES = 0.72
_SHADOW = 12


class Board:
    """One cached layer, in which only the dots that have come or gone are drawn again."""

    def __init__(self) -> None:
        self._painted_dots: frozenset[Tile] = frozenset()

    def draw(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        has_changed = game.dots is not self._painted_dots
        ui.canvas.layer(
            "chomp board",
            placement.rect.inset(-2 * _SHADOW),
            (self, game.maze),
            lambda: _paint(ui, placement, game),
            opaque=True,
            retouch=(lambda: self._retouch(ui, placement, game)) if has_changed else None,
        )
        self._painted_dots = game.dots

    def _retouch(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        floor = art.patch(walls.floor_color(game.maze, ui.theme.high_contrast))
        _stamp(ui, placement, game, floor, self._painted_dots - game.dots)
        _stamp(ui, placement, game, _dot(game.maze), game.dots - self._painted_dots)


def _paint(ui: Ui, placement: Placement, game: Chomp) -> None:
    canvas, theme, maze, radius = ui.canvas, ui.theme, game.maze, placement.corner_radius
    canvas.shadow(placement.rect.moved(0, 5), theme.shadow, radius, _SHADOW, 0.55)
    canvas.box(placement.rect, walls.floor_color(maze, theme.high_contrast), radius)
    canvas.picture(walls.maze_picture(maze, theme.high_contrast), placement.rect)
    _stamp(ui, placement, game, _dot(maze), game.dots)


def _dot(maze: Maze) -> Picture:
    return art.dot(walls.bright(maze.dot_colour))


def _stamp(
    ui: Ui, placement: Placement, game: Chomp, picture: Picture, tiles: Iterable[Tile]
) -> None:
    size = _DOT_TILES if game.rules.dots_on_straights else _SPARSE_DOT_TILES
    size = max(size, 2 / (placement.unit * ui.canvas.scale))
    for x, y in tiles:
        ui.canvas.picture(picture, placement.square(x, y, size))
