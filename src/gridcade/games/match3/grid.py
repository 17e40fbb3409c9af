"""The shape of a board: what never changes during a game."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

MAX_SIDE = 12


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    x: int
    y: int


class Swap(NamedTuple):
    """The game's one action: drag the piece on `source` to `target`, its side neighbour.

    The direction matters only for two specials, which go off around `target`.

    >>> str(Swap(Cell(2, 0), Cell(2, 1)))
    '2,0>2,1'
    """

    source: Cell
    target: Cell

    def __str__(self) -> str:
        (x, y), (to_x, to_y) = self
        return f"{int(x)},{int(y)}>{int(to_x)},{int(to_y)}"

    def reversed(self) -> "Swap":
        return Swap(self.target, self.source)


class Gravity(StrEnum):
    DOWN = "down"
    UP = "up"
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> tuple[int, int]:
        """What falling one cell adds to x and to y."""
        return {"down": (0, 1), "up": (0, -1), "left": (-1, 0), "right": (1, 0)}[self]


@dataclass(frozen=True, slots=True)
class Lane:
    """A column, or with sideways gravity a row: the way that pieces fall, holes left out."""

    #: From the end where pieces come to rest to the end where they enter.
    spots: tuple[int, ...]
    #: The same stretch as a slice of a list of spots, holes included.
    span: slice
    #: The cell just beyond the entry, and the step that leads further out.
    gate: Cell
    outward: tuple[int, int]

    def queue_cell(self, place: int) -> Cell:
        """Where a new piece waits outside the board with `place` others ahead of it."""
        (x, y), (step_x, step_y) = self.gate, self.outward
        return Cell(x + step_x * place, y + step_y * place) if place else self.gate


class Grid:
    """Tables for one shape of board. Get one from `grid_for`.

    Inside the rules a cell goes by its *spot*, an index into flat lists. Every row ends in one
    unused spot, so that looking sideways never wraps into the next row.
    """

    def __init__(self, width: int, height: int, holes: frozenset[Cell], gravity: Gravity) -> None:
        self.width, self.height, self.gravity = width, height, gravity
        self.stride = width + 1
        self.cell_at = tuple(Cell(x, y) for y in range(height) for x in range(self.stride))
        #: The playable cells, in reading order.
        self.spot_of = {
            cell: spot
            for spot, cell in enumerate(self.cell_at)
            if cell.x < width and cell not in holes
        }
        self.cells = frozenset(self.spot_of)
        self.spots = tuple(self.spot_of.values())
        self.neighbours = [
            self._existing((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) for x, y in self.cell_at
        ]
        self.swaps_right = [Swap(cell, Cell(cell.x + 1, cell.y)) for cell in self.cell_at]
        self.swaps_down = [Swap(cell, Cell(cell.x, cell.y + 1)) for cell in self.cell_at]
        self._fall_x, self._fall_y = gravity.step
        self.lanes = self._lanes()
        self.lane_of = {spot: lane for lane in self.lanes for spot in lane.spots}

    def depth(self, spot: int) -> int:
        """Grows by one with each cell in the direction of gravity."""
        x, y = self.cell_at[spot]
        return x * self._fall_x + y * self._fall_y

    def below(self, spot: int) -> tuple[int, ...]:
        spots = self.lane_of[spot].spots
        return spots[: spots.index(spot)]

    def above(self, spot: int) -> tuple[int, ...]:
        spots = self.lane_of[spot].spots
        return spots[spots.index(spot) + 1 :]

    def diagonally_above(self, spot: int) -> tuple[int, ...]:
        """The spots from which a piece may slide diagonally into `spot`, left or top first."""
        x, y = self.cell_at[spot]
        x, y = x - self._fall_x, y - self._fall_y
        side_x, side_y = abs(self._fall_y), abs(self._fall_x)
        return self._existing((x - side_x, y - side_y), (x + side_x, y + side_y))

    def _existing(self, *cells: tuple[int, int]) -> tuple[int, ...]:
        return tuple(y * self.stride + x for x, y in cells if (x, y) in self.spot_of)

    def _lanes(self) -> tuple[Lane, ...]:
        groups: dict[int, list[int]] = {}
        for cell, spot in self.spot_of.items():
            groups.setdefault(cell.x if self._fall_y else cell.y, []).append(spot)
        return tuple(self._lane(groups[key]) for key in sorted(groups))

    def _lane(self, spots: list[int]) -> Lane:
        span = slice(spots[0], spots[-1] + 1, self.stride if self._fall_y else 1)
        upward = tuple(sorted(spots, key=self.depth, reverse=True))
        x, y = self.cell_at[upward[-1]]
        gate = Cell(x - self._fall_x, y - self._fall_y)
        return Lane(upward, span, gate, (-self._fall_x, -self._fall_y))


grid_for = lru_cache(maxsize=16)(Grid)
