"""Reads the grid of a level file: a board written as rows of symbols."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self, TypeVar

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase
from gridcade.games.match3.events import Blocker
from gridcade.games.match3.grid import MAX_SIDE, Cell, Gravity
from gridcade.games.match3.pieces import COLOURLESS, Colour, Form, Piece
from gridcade.games.match3.symbols import (
    BELT_SYMBOLS,
    BLOCKER_SYMBOLS,
    COLOUR_SYMBOLS,
    EXIT,
    FORM_SYMBOLS,
    FUSE,
    HOLE,
    PORTAL_SYMBOLS,
    SYMBOLS,
)
from gridcade.games.match3.view import DEFAULT_FUSE_MOVES, BoardView

T = TypeVar("T")

MAX_FUSE_MOVES = 99

_FUSE_COUNT = re.compile(rf"(?<={FUSE})[0-9]+")
_REACH = range(-MAX_SIDE, MAX_SIDE)
_FILLS_CELL = frozenset({Blocker.CRATE, Blocker.SPREADER})


def fault(line: int, why: Phrase) -> FormatError:
    return FormatError("Line {line}: {why}", line=line, why=why)


def read_grid(
    rows: list[list[str]], lines: list[int], gravity: Gravity, fuse_moves: int = DEFAULT_FUSE_MOVES
) -> BoardView:
    """The board whose cells are drawn in `rows`, which stand on `lines` of their file."""
    reader, width = _GridReader(fuse_moves), len(rows[0])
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
    return BoardView(
        *(width, len(rows), gravity, cells, exits, reader.pieces, reader.blockers),
        *(reader.portals(gravity), reader.belts, reader.fuses, fuse_moves),
    )


def plain_board(size: int, gravity: Gravity) -> BoardView:
    return read_grid([["."] * size] * size, [0] * size, gravity)


def fits(symbols: str) -> bool:
    """Whether these known symbols may share a cell."""
    return symbols == HOLE or _Drawn.read(symbols).fits


class _Drawn(NamedTuple):
    """What the symbols of one cell stand for."""

    symbols: str
    colours: list[Colour]
    forms: list[Form]
    blockers: list[tuple[Blocker, int]]
    belts: list[Gravity]
    portals: list[str]
    #: The digits after a fuse's symbol.
    fuse_count: str

    @classmethod
    def read(cls, written: str) -> Self:
        count = _FUSE_COUNT.search(written)
        symbols = _FUSE_COUNT.sub("", written)

        def meanings(table: Mapping[str, T]) -> list[T]:
            return [table[symbol] for symbol in symbols if symbol in table]

        return cls(
            symbols,
            meanings(COLOUR_SYMBOLS),
            meanings(FORM_SYMBOLS),
            meanings(BLOCKER_SYMBOLS),
            meanings(BELT_SYMBOLS),
            [symbol for symbol in symbols if symbol in PORTAL_SYMBOLS],
            count[0] if count else "",
        )

    @property
    def covers(self) -> list[Blocker]:
        return [blocker for blocker, _ in self.blockers if blocker is not Blocker.JELLY]

    @property
    def fits(self) -> bool:
        colours, forms, covers = self.colours, self.forms, self.covers
        # A belt could carry no cover along, so it counts as one.
        counts = len(covers) + len(self.belts), len(self.blockers) - len(covers), len(self.portals)
        if HOLE in self.symbols or max(len(colours), len(forms), *counts) > 1:
            return False
        if not _FILLS_CELL.isdisjoint(covers):
            return not colours and not forms
        if Form.ITEM in forms and covers:
            return False
        return not colours or COLOURLESS.isdisjoint(forms)


class _GridReader:
    def __init__(self, fuse_moves: int) -> None:
        self.fuse_moves = fuse_moves
        self.cells: list[Cell] = []
        self.exits: list[Cell] = []
        self.pieces: dict[Cell, Piece] = {}
        self.blockers: dict[Blocker, dict[Cell, int]] = {blocker: {} for blocker in Blocker}
        self.portal_ends: dict[str, list[Cell]] = {}
        self.belts: dict[Cell, Gravity] = {}
        self.fuses: dict[int, int] = {}

    def add(self, cell: Cell, symbols: str) -> Phrase | None:
        """Draw one cell, or say what is wrong with it."""
        drawn = _Drawn.read(symbols)
        if problem := _problem_with(drawn, cell, symbols):
            return problem
        self.cells.append(cell)
        if EXIT in symbols:
            self.exits.append(cell)
        for blocker, layers in drawn.blockers:
            self.blockers[blocker][cell] = layers
        for way in drawn.belts:
            self.belts[cell] = way
        for letter in drawn.portals:
            self.portal_ends.setdefault(letter, []).append(cell)
        if _FILLS_CELL.isdisjoint(drawn.covers):
            colour = drawn.colours[0] if drawn.colours else None
            piece = self.pieces[cell] = Piece(len(self.pieces) + 1, colour, *drawn.forms)
            if piece.form is Form.FUSE:
                self.fuses[piece.id] = int(drawn.fuse_count or self.fuse_moves)
        return None

    def portals(self, gravity: Gravity) -> dict[Cell, Cell]:
        """Of a letter's two cells, the mouth is the one with fewer cells beneath it.

        With more or fewer than two, each leads to itself. The checks refuse that, but an editor
        can still show it.
        """
        step_x, step_y = gravity.step

        def beneath_and_above(cell: Cell) -> tuple[int, int]:
            column = (Cell(cell.x + step_x * far, cell.y + step_y * far) for far in _REACH)
            sides = [far > 0 for far, other in zip(_REACH, column, strict=True) if other in cells]
            return sides.count(True), -sides.count(False)

        cells, portals = frozenset(self.cells), {}
        for _letter, ends in sorted(self.portal_ends.items()):
            if len(ends) == 2:
                mouth, outlet = sorted(ends, key=beneath_and_above)
                portals[mouth] = outlet
            else:
                portals |= {end: end for end in ends}
        return portals


def _problem_with(drawn: _Drawn, cell: Cell, written: str) -> Phrase | None:
    for symbol in drawn.symbols:
        if symbol not in SYMBOLS:
            return Phrase(
                "Unknown symbol “{symbol}” in cell {x},{y}. The symbols are: {symbols}",
                symbol=printable(symbol) or ascii(symbol),
                x=cell.x,
                y=cell.y,
                symbols=" ".join(SYMBOLS),
            )
    if not drawn.fits:
        return Phrase(
            "The symbols “{symbols}” cannot share cell {x},{y}.",
            symbols=printable(written),
            x=cell.x,
            y=cell.y,
        )
    if drawn.fuse_count and not 1 <= int(drawn.fuse_count) <= MAX_FUSE_MOVES:
        return Phrase(
            "The fuse in cell {x},{y} must count from 1 to {highest} moves.",
            x=cell.x,
            y=cell.y,
            highest=MAX_FUSE_MOVES,
        )
    return None
