"""Which actions the rules take, and why they refuse the others."""

from gridcade.core.errors import IllegalActionError
from gridcade.core.files import printable
from gridcade.core.options import is_whole_number
from gridcade.games.mines.actions import (
    Button,
    CancelButtons,
    Chord,
    Click,
    Mark,
    Open,
    Press,
    Release,
    SetQuestionMarks,
)
from gridcade.games.mines.field import Field
from gridcade.games.mines.grid import Cell, Grid
from gridcade.games.mines.observation import OPENABLE


def check_legal(action: object, field: Field, start_cell: Cell | None) -> None:
    match action:
        case Open() | Mark() | Chord():
            _check_click(action, field, start_cell)
        case Press(Button(), pointer) | Release(Button(), pointer):
            if pointer is not None:
                index_of(field.grid, pointer)
        case CancelButtons() | SetQuestionMarks():
            pass
        case _:
            raise IllegalActionError(
                "“{text}” is not a Minesweeper action.", text=printable(repr(action))
            )


def index_of(grid: Grid, cell: Cell) -> int:
    """The index of what a caller gave as a cell, which may be any object."""
    is_pair = isinstance(cell, tuple) and len(cell) == 2
    if not (is_pair and all(map(is_whole_number, cell)) and grid.contains(cell)):
        raise IllegalActionError(
            "There is no cell {cell} on this board.", cell=printable(str(cell))
        )
    return grid.index(cell)


def _check_click(click: Click, field: Field, start_cell: Cell | None) -> None:
    index = index_of(field.grid, click.cell)
    cell = field.grid.cells[index]
    if isinstance(click, Chord):
        if not (field.has_its_flags(index) and field.openable_around(index)):
            raise IllegalActionError("A chord on {cell} would open nothing.", cell=cell)
    elif field.is_open(index):
        raise IllegalActionError("Cell {cell} is already open.", cell=cell)
    elif isinstance(click, Open) and field.tiles[index] not in OPENABLE:
        raise IllegalActionError("Cell {cell} has a flag on it.", cell=cell)
    elif isinstance(click, Open) and start_cell not in (None, cell):
        raise IllegalActionError("Open the marked cell {cell} first.", cell=start_cell)
