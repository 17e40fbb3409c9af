"""Where the tiles of a maze lie on the screen."""

from typing import NamedTuple, Self

from gridcade.games.chomp import Maze
from gridcade.scenes.chomp import walls
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import RADIUS


class Placement(NamedTuple):
    rect: Rect
    #: The middle of the top left tile.
    left: float
    top: float
    #: The side of a tile.
    unit: float

    @classmethod
    def within(cls, maze: Maze, space: Rect) -> Self:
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
