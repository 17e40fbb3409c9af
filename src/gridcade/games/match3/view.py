"""The board as a player sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from gridcade.games.match3.events import (
    Blocker,
    BonusLines,
    Cleared,
    Event,
    Exited,
    Fell,
    Placed,
    Shuffled,
    Spread,
    Swapped,
)
from gridcade.games.match3.grid import Cell, Gravity
from gridcade.games.match3.pieces import Piece


@dataclass(frozen=True)
class BoardView:
    """A board at one moment. It never changes: `after` gives the next one."""

    width: int
    height: int
    gravity: Gravity
    #: The cells that exist. The rest of the rectangle is holes.
    cells: frozenset[Cell]
    #: Drop items leave from these cells, in the direction of gravity.
    exits: frozenset[Cell]
    pieces: Mapping[Cell, Piece]
    #: For each kind of blocker, the cells that have it and their layers.
    blockers: Mapping[Blocker, Mapping[Cell, int]]

    def after(self, event: Event) -> Self:
        """The board once `event` has happened."""
        match event:
            case Swapped((source, target)):
                pieces = self.pieces
                return self._with(
                    (), [Placed(source, pieces[target]), Placed(target, pieces[source])]
                )
            case Cleared():
                view = self._with((removal.cell for removal in event.removed), event.made)
                for damage in event.damage:
                    view = view._with_layers(damage.blocker, damage.cell, damage.layers_left)
                return view
            case Fell(falls):
                left = (fall.path[0] for fall in falls if not fall.is_new)
                return self._with(left, (Placed(fall.path[-1], fall.piece) for fall in falls))
            case Exited(items):
                return self._with((item.cell for item in items), ())
            case Spread(cell=cell):
                return self._with([cell], ())._with_layers(Blocker.SPREADER, cell, 1)
            case Shuffled(placed) | BonusLines(placed):
                return self._with((), placed)
        return self

    def _with(self, emptied: Iterable[Cell], placed: Iterable[Placed]) -> Self:
        pieces = dict(self.pieces)
        for cell in emptied:
            del pieces[cell]
        pieces.update(placed)
        return replace(self, pieces=pieces)

    def _with_layers(self, blocker: Blocker, cell: Cell, layers: int) -> Self:
        cells = {**self.blockers[blocker], cell: layers}
        if not layers:
            del cells[cell]
        return replace(self, blockers={**self.blockers, blocker: cells})
