"""Boosters: actions that a player earns. They cost no move, and make the game assisted.

The rules take any number of them; how many a player has is not their business. `legal_actions`
lists none, so no bot uses one.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.games.match3.grid import Cell, Swap

MORE_MOVES = 5


class BoosterKind(StrEnum):
    """Each value is the first word of that booster's text in a recording."""

    HAMMER = "hammer"
    FREE_SWAP = "free"
    MORE_MOVES = "more"


@dataclass(frozen=True)
class Hammer:
    """Hits one cell as a blast would."""

    kind: ClassVar = BoosterKind.HAMMER
    cell: Cell

    def __str__(self) -> str:
        return f"{self.kind} {int(self.cell.x)},{int(self.cell.y)}"


@dataclass(frozen=True)
class FreeSwap:
    """Swaps two neighbours, whether or not that makes a match."""

    kind: ClassVar = BoosterKind.FREE_SWAP
    swap: Swap

    def __str__(self) -> str:
        return f"{self.kind} {self.swap}"


@dataclass(frozen=True)
class MoreMoves:
    """Puts a lost level back into play, with `MORE_MOVES` added to its limit and to each fuse."""

    kind: ClassVar = BoosterKind.MORE_MOVES

    def __str__(self) -> str:
        return str(self.kind)


Booster = Hammer | FreeSwap | MoreMoves
Action = Swap | Booster

_CELL = r"(\d\d?),(\d\d?)"


def parse_action(text: str) -> Action:
    """The action whose `str` is `text`.

    >>> parse_action("hammer 3,4")
    Hammer(cell=Cell(x=3, y=4))
    """
    if found := re.fullmatch(rf"({FreeSwap.kind} )?{_CELL}>{_CELL}", text, re.ASCII):
        x, y, to_x, to_y = map(int, found.groups()[1:])
        swap = Swap(Cell(x, y), Cell(to_x, to_y))
        return FreeSwap(swap) if found[1] else swap
    if found := re.fullmatch(rf"{Hammer.kind} {_CELL}", text, re.ASCII):
        return Hammer(Cell(*map(int, found.groups())))
    if text == MoreMoves.kind:
        return MoreMoves()
    raise FormatError("“{text}” is not a swap such as 2,0>2,1.", text=printable(text))
