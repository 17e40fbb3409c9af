"""Reads the grid of a level file: a board written as rows of symbols."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase
from gridcade.games.match3.events import Blocker
from gridcade.games.match3.grid import Cell, Gravity
from gridcade.games.match3.pieces import COLOURLESS, Colour, Form, Piece
from gridcade.games.match3.view import BoardView

HOLE, EXIT = "x", "E"
COLOUR_SYMBOLS = {colour.name[0]: colour for colour in Colour}
FORM_SYMBOLS = {
    "-": Form.ROW_LINE,
    "|": Form.COLUMN_LINE,
    "@": Form.BOMB,
    "*": Form.PRISM,
    "I": Form.ITEM,
}
BLOCKER_SYMBOLS = {
    "j": (Blocker.JELLY, 1),
    "J": (Blocker.JELLY, 2),
    "L": (Blocker.LOCK, 1),
    "1": (Blocker.CRATE, 1),
    "2": (Blocker.CRATE, 2),
    "3": (Blocker.CRATE, 3),
    "S": (Blocker.SPREADER, 1),
}
SYMBOLS = (".", HOLE, *COLOUR_SYMBOLS, *FORM_SYMBOLS, *BLOCKER_SYMBOLS, EXIT)
_FILLS_CELL = frozenset({Blocker.CRATE, Blocker.SPREADER})


def fault(line: int, why: Phrase) -> FormatError:
    return FormatError("Line {line}: {why}", line=line, why=why)


def read_grid(rows: list[list[str]], lines: list[int], gravity: Gravity) -> BoardView:
    """The board whose cells are drawn in `rows`, which stand on `lines` of their file."""
    reader, width = _GridReader(), len(rows[0])
    for y, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if len(row) != width:
            why = Phrase(
                "This row has {cells} cells, but the first has {width}.",
                cells=len(row),
                width=width,
            )
            raise fault(line, why)
        for x, symbols in enumerate(row):
            if symbols != HOLE and (problem := reader.add(Cell(x, y), symbols)):
                raise fault(line, problem)
    cells, exits = frozenset(reader.cells), frozenset(reader.exits)
    return BoardView(width, len(rows), gravity, cells, exits, reader.pieces, reader.blockers)


def plain_board(size: int, gravity: Gravity) -> BoardView:
    return read_grid([["."] * size] * size, [0] * size, gravity)


@dataclass
class _GridReader:
    cells: list[Cell] = field(default_factory=list)
    exits: list[Cell] = field(default_factory=list)
    pieces: dict[Cell, Piece] = field(default_factory=dict)
    blockers: Mapping[Blocker, dict[Cell, int]] = field(
        default_factory=lambda: {blocker: {} for blocker in Blocker}
    )

    def add(self, cell: Cell, symbols: str) -> Phrase | None:
        """Draw one cell, or say what is wrong with it."""
        for symbol in symbols:
            if symbol not in SYMBOLS:
                return Phrase(
                    "Unknown symbol “{symbol}” in cell {x},{y}. The symbols are: {symbols}",
                    symbol=printable(symbol) or ascii(symbol),
                    x=cell.x,
                    y=cell.y,
                    symbols=" ".join(SYMBOLS),
                )
        colours = [COLOUR_SYMBOLS[symbol] for symbol in symbols if symbol in COLOUR_SYMBOLS]
        forms = [FORM_SYMBOLS[symbol] for symbol in symbols if symbol in FORM_SYMBOLS]
        blockers = [BLOCKER_SYMBOLS[symbol] for symbol in symbols if symbol in BLOCKER_SYMBOLS]
        kinds = [blocker for blocker, _ in blockers]
        if HOLE in symbols or not _fit_together(colours, forms, kinds):
            return Phrase(
                "The symbols “{symbols}” cannot share cell {x},{y}.",
                symbols=printable(symbols),
                x=cell.x,
                y=cell.y,
            )
        self.cells.append(cell)
        if EXIT in symbols:
            self.exits.append(cell)
        for blocker, layers in blockers:
            self.blockers[blocker][cell] = layers
        if _FILLS_CELL.isdisjoint(kinds):
            colour = colours[0] if colours else None
            self.pieces[cell] = Piece(len(self.pieces) + 1, colour, *forms)
        return None


def _fit_together(colours: list[Colour], forms: list[Form], blockers: list[Blocker]) -> bool:
    jellies = blockers.count(Blocker.JELLY)
    if max(len(colours), len(forms), jellies, len(blockers) - jellies) > 1:
        return False
    if not _FILLS_CELL.isdisjoint(blockers):
        return not colours and not forms
    if Form.ITEM in forms and Blocker.LOCK in blockers:
        return False
    return not colours or COLOURLESS.isdisjoint(forms)
