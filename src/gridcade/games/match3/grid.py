"""The shape of a board: what never changes during a game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

MAX_SIDE = 12


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    x: int
    y: int


class Swap(NamedTuple):
    """A move: drag the piece on `source` to `target`, its side neighbour.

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

    def beyond(self, cell: Cell) -> Cell:
        """The neighbour of `cell` that lies this way."""
        step_x, step_y = self.step
        return Cell(cell.x + step_x, cell.y + step_y)


@dataclass(frozen=True, slots=True)
class Lane:
    """The way that pieces fall, holes left out.

    That is a column, or with sideways gravity a row, or several that portals join end to end.
    """

    #: From the end where pieces come to rest to the end where they enter.
    spots: tuple[int, ...]
    #: A slice of a list of spots that takes in all of these, holes included.
    span: slice
    #: The cell just beyond the entry, and the step that leads further out.
    gate: Cell
    outward: tuple[int, int]
    #: The mouth and outlet of each portal on the way, in the order that a piece meets them.
    portals: tuple[tuple[Cell, Cell], ...] = ()

    def queue_cell(self, place: int) -> Cell:
        """Where a new piece waits outside the board with `place` others ahead of it."""
        if not place:
            return self.gate
        (x, y), (step_x, step_y) = self.gate, self.outward
        return Cell(x + step_x * place, y + step_y * place)


class Grid:
    """Tables for one shape of board. Get one from `grid_for`.

    Inside the rules a cell goes by its *spot*, an index into flat lists. Every row ends in one
    unused spot, so that looking sideways never wraps into the next row.
    """

    def __init__(
        self,
        width: int,
        height: int,
        holes: frozenset[Cell],
        gravity: Gravity,
        portals: tuple[tuple[Cell, Cell], ...] = (),
        belts: tuple[tuple[Cell, Gravity], ...] = (),
    ) -> None:
        """The portals and belts must have passed the checks of a level."""
        self.width, self.height, self.gravity = width, height, gravity
        self.portals, self.belts = dict(portals), dict(belts)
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
        self._depths = [x * self._fall_x + y * self._fall_y for x, y in self.cell_at]
        self.lanes = tuple(self._joined_by_portals(self._columns()))
        self.lane_of = {spot: lane for lane in self.lanes for spot in lane.spots}
        #: Where a belt takes the piece on each of its spots.
        self.rides = {
            self.spot_of[source]: self.spot_of[target] for source, target in _rides(self.belts)
        }

    def depth(self, spot: int) -> int:
        """Grows by one with each cell in the direction of gravity, and through each portal."""
        return self._depths[spot]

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
        spots = self._existing((x - side_x, y - side_y), (x + side_x, y + side_y))
        if self.portals:
            # A piece that slid back to before a portal would go round and round.
            return tuple(each for each in spots if self.depth(each) < self.depth(spot))
        return spots

    def _existing(self, *cells: tuple[int, int]) -> tuple[int, ...]:
        return tuple(y * self.stride + x for x, y in cells if (x, y) in self.spot_of)

    def _columns(self) -> list[Lane]:
        groups: dict[int, list[int]] = {}
        for cell, spot in self.spot_of.items():
            groups.setdefault(cell.x if self._fall_y else cell.y, []).append(spot)
        return [self._lane(groups[key]) for key in sorted(groups)]

    def _lane(self, spots: list[int]) -> Lane:
        span = slice(spots[0], spots[-1] + 1, self.stride if self._fall_y else 1)
        upward = tuple(sorted(spots, key=self.depth, reverse=True))
        x, y = self.cell_at[upward[-1]]
        gate = Cell(x - self._fall_x, y - self._fall_y)
        return Lane(upward, span, gate, (-self._fall_x, -self._fall_y))

    def _joined_by_portals(self, columns: list[Lane]) -> Iterator[Lane]:
        """Also adds to the depth of each column that a portal feeds."""
        entered_at = {self.cell_at[column.spots[-1]]: column for column in columns}
        fed = set(self.portals.values())
        for lane in (column for first, column in entered_at.items() if first not in fed):
            while outlet := self.portals.get(mouth := self.cell_at[lane.spots[0]]):
                spots = entered_at[outlet].spots
                deeper = self.depth(lane.spots[0]) + 1 - self.depth(spots[-1])
                for spot in spots:
                    self._depths[spot] += deeper
                portals = (*lane.portals, (mouth, outlet))
                lane = replace(lane, spots=spots + lane.spots, span=slice(None), portals=portals)
            yield lane


def _rides(belts: Mapping[Cell, Gravity]) -> Iterator[tuple[Cell, Cell]]:
    """From each cell of a belt to the next, and from the last of an open belt to its first."""
    behind = {way.beyond(cell): cell for cell, way in belts.items()}
    for cell, way in belts.items():
        target = way.beyond(cell)
        if target not in belts:
            target = cell
            while target in behind:
                target = behind[target]
        yield cell, target


grid_for = lru_cache(maxsize=16)(Grid)
