"""The pieces: their colours, and their forms from plain to Prism."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Colour(IntEnum):
    """A game with five kinds of piece uses the first five."""

    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3
    PURPLE = 4
    ORANGE = 5
    WHITE = 6


class Form(StrEnum):
    PLAIN = "plain"
    ROW_LINE = "row-line"
    COLUMN_LINE = "column-line"
    BOMB = "bomb"
    PRISM = "prism"
    ITEM = "item"
    #: Matches like a plain piece, and loses the level if it is still there when its count ends.
    FUSE = "fuse"


COLOURS = tuple(Colour)
LINES = (Form.ROW_LINE, Form.COLUMN_LINE)
SPECIALS = frozenset({*LINES, Form.BOMB, Form.PRISM})
COLOURLESS = frozenset({Form.PRISM, Form.ITEM})
MIN_KINDS, MAX_KINDS = 4, len(COLOURS)


class Piece(NamedTuple):
    """A piece keeps its `id` as it moves, and no other piece of the game ever has that id."""

    id: int
    #: None for a Prism and for a drop item.
    colour: Colour | None
    form: Form = Form.PLAIN

    def combines_with(self, other: "Piece") -> bool:
        """Whether swapping the two sets something off even without a run."""
        forms = (self.form, other.form)
        if Form.PRISM in forms:
            return Form.ITEM not in forms
        return SPECIALS.issuperset(forms)
