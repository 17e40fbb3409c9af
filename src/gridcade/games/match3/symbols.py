"""The symbols in which a board is written, in a level file and at the prompt."""

from collections.abc import Sequence

from gridcade.games.match3.events import Blocker
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.pieces import Colour, Form

ANY_PIECE, HOLE, EXIT, FUSE = ".", "x", "E", "F"
COLOUR_SYMBOLS = {colour.name[0]: colour for colour in Colour}
FORM_SYMBOLS = {
    "-": Form.ROW_LINE,
    "|": Form.COLUMN_LINE,
    "@": Form.BOMB,
    "*": Form.PRISM,
    "I": Form.ITEM,
    FUSE: Form.FUSE,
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
BELT_SYMBOLS = {"<": Gravity.LEFT, ">": Gravity.RIGHT, "^": Gravity.UP, "v": Gravity.DOWN}
PORTAL_SYMBOLS = tuple("abcdef")
SYMBOLS = (
    *(ANY_PIECE, HOLE, *COLOUR_SYMBOLS, *FORM_SYMBOLS, *BLOCKER_SYMBOLS, EXIT),
    *(*BELT_SYMBOLS, *PORTAL_SYMBOLS),
)
#: By a form, a belt's way, or a blocker with its layers.
SYMBOL_OF: dict[object, str] = {
    meaning: symbol
    for table in (FORM_SYMBOLS, BLOCKER_SYMBOLS, BELT_SYMBOLS)
    for symbol, meaning in table.items()
}


def grid_text(rows: Sequence[Sequence[str]]) -> str:
    """Each cell's symbols, in even columns."""
    width = max(len(cell) for row in rows for cell in row)
    return "\n".join(" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)
