"""The still part of the board: floor, walls and dots."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from gridcade.games.chomp import Chomp, Maze, Tile
from gridcade.scenes.chomp import art, walls
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.theme import RADIUS

_DOT_TILES = 0.52
#: Classic's dots are few, and each matters more.
_SPARSE_DOT_TILES = 0.72
_SHADOW = 12


class Grid(NamedTuple):
    """Where a maze lies on the screen."""

    rect: Rect
    #: The middle of the top left tile.
    left: float
    top: float
    #: The side of a tile.
    unit: float

    @classmethod
    def fitted(cls, maze: Maze, space: Rect) -> Self:
        rect = space.fit(walls.aspect(maze))
        unit = rect.width / (maze.width + 2 * walls.MARGIN_TILES)
        inset = (walls.MARGIN_TILES + 0.5) * unit
        return cls(rect, rect.x + inset, rect.y + inset, unit)

    @property
    def corner_radius(self) -> float:
        return min(RADIUS, self.unit)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.unit, self.top + y * self.unit

    def square(self, x: float, y: float, tiles: float) -> Rect:
        """A square `tiles` wide, centred on a place in the maze."""
        side = tiles * self.unit
        return Rect(
            self.left + x * self.unit - side / 2, self.top + y * self.unit - side / 2, side, side
        )


class Board:
    """One cached layer, in which only the dots that have come or gone are drawn again."""

    def __init__(self) -> None:
        self._painted_dots: frozenset[Tile] = frozenset()

    def draw(self, ui: Ui, grid: Grid, game: Chomp) -> None:
        has_changed = game.dots is not self._painted_dots
        ui.canvas.layer(
            "chomp board",
            grid.rect.inset(-2 * _SHADOW),
            (self, game.maze),
            lambda: _paint(ui, grid, game),
            opaque=True,
            retouch=(lambda: self._retouch(ui, grid, game)) if has_changed else None,
        )
        self._painted_dots = game.dots

    def _retouch(self, ui: Ui, grid: Grid, game: Chomp) -> None:
        floor = art.patch(walls.floor_color(game.maze, ui.theme.high_contrast))
        _stamp(ui, grid, game, floor, self._painted_dots - game.dots)
        _stamp(ui, grid, game, _dot(game.maze), game.dots - self._painted_dots)


def _paint(ui: Ui, grid: Grid, game: Chomp) -> None:
    canvas, theme, maze, radius = ui.canvas, ui.theme, game.maze, grid.corner_radius
    canvas.shadow(grid.rect.moved(0, 5), theme.shadow, radius, _SHADOW, 0.55)
    canvas.box(grid.rect, walls.floor_color(maze, theme.high_contrast), radius)
    canvas.picture(walls.maze_picture(maze, theme.high_contrast), grid.rect)
    _stamp(ui, grid, game, _dot(maze), game.dots)


def _dot(maze: Maze) -> Picture:
    return art.dot(walls.bright(maze.dot_colour))


def _stamp(ui: Ui, grid: Grid, game: Chomp, picture: Picture, tiles: Iterable[Tile]) -> None:
    size = _DOT_TILES if game.rules.dots_on_straights else _SPARSE_DOT_TILES
    size = max(size, 2 / (grid.unit * ui.canvas.scale))
    for x, y in tiles:
        ui.canvas.picture(picture, grid.square(x, y, size))
