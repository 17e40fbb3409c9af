"""What happens on a board, one step an event.

The events alone rebuild the board (`BoardView.after`) and the goals (`Goal.after`). In a game of
turns a move returns all its events at once, to be shown one after another, each for its
`duration_ms`. In real time each event is returned as it begins, and several may overlap.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from gridcade.core.recording import Outcome
from gridcade.games.match3.boosters import Booster
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.pieces import Colour, Piece


class Placed(NamedTuple):
    cell: Cell
    piece: Piece


class Shape(StrEnum):
    """What a special, or a pair of them, does."""

    ROW = "row"
    COLUMN = "column"
    BOMB = "bomb"  # A diamond of radius 2.
    PRISM = "prism"  # Every piece of one colour.
    CROSS = "cross"  # Line + Line: a row and a column.
    WIDE_CROSS = "wide-cross"  # Line + Bomb: three rows and three columns.
    BIG_BOMB = "big-bomb"  # Bomb + Bomb: a diamond of radius 4.
    PRISM_LINES = "prism-lines"  # Prism + Line: its cells become Lines, whose blasts follow.
    PRISM_BOMBS = "prism-bombs"  # Prism + Bomb: likewise with Bombs.
    WHOLE_BOARD = "whole-board"  # Prism + Prism.


class Blast(NamedTuple):
    shape: Shape
    origin: Cell
    cells: tuple[Cell, ...]
    #: The colour of the special that fired, or the colour that a Prism takes.
    colour: Colour | None
    #: When it goes off, counted from the start of the step.
    delay_ms: int
    duration_ms: int


class RemovalCause(StrEnum):
    MATCH = "match"
    BLAST = "blast"
    PRISM = "prism"


class Removal(NamedTuple):
    cell: Cell
    piece: Piece
    cause: RemovalCause
    points: int
    delay_ms: int


class Blocker(StrEnum):
    JELLY = "jelly"
    LOCK = "lock"
    CRATE = "crate"
    SPREADER = "spreader"


class Damage(NamedTuple):
    cell: Cell
    blocker: Blocker
    layers_left: int
    points: int
    delay_ms: int


class Match(NamedTuple):
    """Runs of one colour that share a cell."""

    cells: tuple[Cell, ...]
    #: The special that they leave behind once the step's blasts are over.
    made: Placed | None


class Fall(NamedTuple):
    piece: Piece
    #: Where it starts, each bend, and where it lands. The stretches are straight or diagonal,
    #: or else a jump from a portal's mouth to its outlet.
    path: tuple[Cell, ...]
    #: A new piece starts beyond the edge, behind those that enter its lane before it.
    is_new: bool


class Ride(NamedTuple):
    """From the last cell of a belt that is no loop, a piece goes round to the first."""

    piece: Piece
    source: Cell
    target: Cell


class Swapped(NamedTuple):
    swap: Swap
    duration_ms: int = 150
    points: int = 0


class Boosted(NamedTuple):
    """The player used a booster. What it does to the board is told by the events that follow."""

    booster: Booster
    duration_ms: int = 0
    points: int = 0


class Cleared(NamedTuple):
    """One step of a cascade: its matches, the chain of blasts, and all that they did."""

    #: 1 for the player's own move, 2 for what falls into place after it, and so on.
    cascade: int
    matches: tuple[Match, ...]
    blasts: tuple[Blast, ...]
    removed: tuple[Removal, ...]
    damage: tuple[Damage, ...]
    duration_ms: int
    #: Those of `removed` and `damage` together.
    points: int

    @property
    def made(self) -> tuple[Placed, ...]:
        return tuple(match.made for match in self.matches if match.made)

    @property
    def cells_matched(self) -> frozenset[Cell]:
        return frozenset(cell for match in self.matches for cell in match.cells)

    @property
    def cells_hit(self) -> frozenset[Cell]:
        """The cells that lose their piece or a layer."""
        return frozenset(one.cell for one in self.removed).union(one.cell for one in self.damage)


class Fell(NamedTuple):
    falls: tuple[Fall, ...]
    duration_ms: int
    points: int = 0


class Exited(NamedTuple):
    """Drop items left the board."""

    items: tuple[Placed, ...]
    points: int
    duration_ms: int = 300


class Conveyed(NamedTuple):
    """The belts moved on by one cell."""

    rides: tuple[Ride, ...]
    duration_ms: int = 350
    points: int = 0


class Burned(NamedTuple):
    """These fuses, by their piece's id, have so many moves left. At 0 the level is lost."""

    fuses: Mapping[int, int]
    duration_ms: int = 150
    points: int = 0


class Spread(NamedTuple):
    """The spreader on `source` took the piece on `cell`."""

    source: Cell
    cell: Cell
    duration_ms: int = 300
    points: int = 0


class Shuffled(NamedTuple):
    """These pieces now stand here. One may have changed its colour, but never its id."""

    pieces: tuple[Placed, ...]
    duration_ms: int = 700
    points: int = 0


class BonusBegan(NamedTuple):
    """The level is won. The events that follow are the end bonus, whose showing may be skipped.

    They come all at once, to be shown one after another, even in real time.
    """

    spare_moves: int
    duration_ms: int = 600
    points: int = 0


class BonusLines(NamedTuple):
    """A spare move turned each of these pieces into a Line. They fire next."""

    lines: tuple[Placed, ...]
    points: int
    duration_ms: int = 600


class Finished(NamedTuple):
    outcome: Outcome
    duration_ms: int = 0
    points: int = 0


#: Every event has `duration_ms` and `points`. The points of all events add up to the score.
Event = (
    Swapped
    | Boosted
    | Cleared
    | Fell
    | Exited
    | Conveyed
    | Burned
    | Spread
    | Shuffled
    | BonusBegan
    | BonusLines
    | Finished
)
