"""Events: what an action did to the board."""

from dataclasses import dataclass

from gridcade.games.mines.grid import Cell
from gridcade.games.mines.observation import Tile


@dataclass(frozen=True, slots=True)
class Opened:
    """Safe cells opened: first those clicked, then each wave that the zeros before it reached."""

    waves: tuple[tuple[Cell, ...], ...]
    by_chord: bool


@dataclass(frozen=True, slots=True)
class Marked:
    """`cell` now shows `tile`: a flag, a question mark, or its plain cover."""

    cell: Cell
    tile: Tile


@dataclass(frozen=True, slots=True)
class ChordRefused:
    """The mouse chorded a number that has too few or too many flags around it."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class StartCellMissed:
    """The mouse clicked elsewhere while the marked `start` is still covered. Nothing opened."""

    start: Cell


@dataclass(frozen=True, slots=True)
class Won:
    """The last safe cell is open. `flagged` are the mines that got their flag just now."""

    flagged: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Lost:
    """`mines` are the others that had no flag, now shown. A chord can explode several."""

    exploded: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    wrong_flags: tuple[Cell, ...]


Event = Opened | Marked | ChordRefused | StartCellMissed | Won | Lost
