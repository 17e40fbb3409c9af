"""The board as a player sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from gridcade.core.diagram import Square, diagram
from gridcade.games.match3 import symbols
from gridcade.games.match3.boosters import MORE_MOVES, MoreMoves
from gridcade.games.match3.events import (
    Blocker,
    BonusLines,
    Boosted,
    Burned,
    Cleared,
    Conveyed,
    Event,
    Exited,
    Fell,
    Placed,
    Shuffled,
    Spread,
    Swapped,
)
from gridcade.games.match3.grid import Cell, Gravity
from gridcade.games.match3.pieces import Form, Piece

DEFAULT_FUSE_MOVES = 12

_DISCS = ("#ff4d68", "#ffdf2e", "#62de3e", "#3aa5ff", "#bd6bff", "#ff9426", "#f1eefc")
_FILLS = {Blocker.JELLY: "#3fa8a0", Blocker.CRATE: "#e3a355", Blocker.SPREADER: "#b8794f"}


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
    #: A piece that falls out of a portal's mouth, the key, falls on from its outlet.
    portals: Mapping[Cell, Cell] = field(default_factory=dict)
    #: The way that each cell of a belt carries its piece after a move.
    belts: Mapping[Cell, Gravity] = field(default_factory=dict)
    #: The moves left on each fuse, by the id of its piece; and those that a new fuse has.
    fuses: Mapping[int, int] = field(default_factory=dict)
    fuse_moves: int = DEFAULT_FUSE_MOVES

    def __str__(self) -> str:
        """In the symbols of a level file."""
        return symbols.grid_text([list(map(self.symbols_at, row)) for row in self._rows()])

    def _repr_svg_(self) -> str:
        return diagram([list(map(self._square, row)) for row in self._rows()])

    def symbols_at(self, cell: Cell) -> str:
        if cell not in self.cells:
            return symbols.HOLE
        piece, of = self.pieces.get(cell), symbols.SYMBOL_OF
        written = [of[piece.form]] if piece and piece.form is not Form.PLAIN else []
        if piece and piece.colour is not None:
            written.insert(0, piece.colour.name[0])
        if piece and self.fuses.get(piece.id, self.fuse_moves) != self.fuse_moves:
            written.append(str(self.fuses[piece.id]))
        written += [of[kind, at[cell]] for kind, at in self.blockers.items() if cell in at]
        written += [symbols.EXIT] * (cell in self.exits)
        written += [of[self.belts[cell]]] if cell in self.belts else []
        portals = zip(symbols.PORTAL_SYMBOLS, self.portals.items(), strict=False)
        written += [letter for letter, ends in portals if cell in ends]
        return "".join(written) or symbols.ANY_PIECE

    def _rows(self) -> list[list[Cell]]:
        return [[Cell(x, y) for x in range(self.width)] for y in range(self.height)]

    def _square(self, cell: Cell) -> Square:
        if cell not in self.cells:
            return Square()
        fills = (fill for kind, fill in _FILLS.items() if cell in self.blockers[kind])
        fill, label = next(fills, "#34347a"), self.symbols_at(cell)
        if (piece := self.pieces.get(cell)) is None:
            return Square(fill, label=label)
        return Square(fill, "#c3c6de" if piece.colour is None else _DISCS[piece.colour], 0.9, label)

    @property
    def fuse_cells(self) -> dict[Cell, int]:
        """The moves left on each fuse, by where it is."""
        fuses = self.fuses
        return {cell: fuses[piece.id] for cell, piece in self.pieces.items() if piece.id in fuses}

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
            case Conveyed(rides):
                left = (ride.source for ride in rides)
                return self._with(left, (Placed(ride.target, ride.piece) for ride in rides))
            case Burned(fuses):
                return replace(self, fuses={**self.fuses, **fuses})
            case Boosted(MoreMoves()):
                longer = {number: moves + MORE_MOVES for number, moves in self.fuses.items()}
                return replace(self, fuses=longer)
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
        fuses = {
            piece.id: self.fuses.get(piece.id, self.fuse_moves)
            for piece in pieces.values()
            if piece.form is Form.FUSE
        }
        return replace(self, pieces=pieces, fuses=fuses)

    def _with_layers(self, blocker: Blocker, cell: Cell, layers: int) -> Self:
        cells = {**self.blockers[blocker], cell: layers}
        if not layers:
            del cells[cell]
        return replace(self, blockers={**self.blockers, blocker: cells})
