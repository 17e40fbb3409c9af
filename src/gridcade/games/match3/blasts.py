"""What each special and each pair of specials covers."""

from functools import lru_cache

from gridcade.games.match3.events import Shape
from gridcade.games.match3.grid import Grid
from gridcade.games.match3.pieces import Form

SHAPE_OF = {
    Form.ROW_LINE: Shape.ROW,
    Form.COLUMN_LINE: Shape.COLUMN,
    Form.BOMB: Shape.BOMB,
    Form.PRISM: Shape.PRISM,
}

DURATION_MS = {
    Shape.ROW: 250,
    Shape.COLUMN: 250,
    Shape.BOMB: 300,
    Shape.CROSS: 300,
    Shape.WIDE_CROSS: 400,
    Shape.BIG_BOMB: 450,
    Shape.PRISM: 600,
    Shape.PRISM_LINES: 600,
    Shape.PRISM_BOMBS: 600,
    Shape.WHOLE_BOARD: 900,
}

#: What a Prism turns the pieces of a colour into, in turn.
CONVERSIONS = {
    Shape.PRISM: (),
    Shape.PRISM_LINES: (Form.ROW_LINE, Form.COLUMN_LINE),
    Shape.PRISM_BOMBS: (Form.BOMB,),
}

_WITH_PRISM = {
    Form.PLAIN: Shape.PRISM,
    Form.ROW_LINE: Shape.PRISM_LINES,
    Form.COLUMN_LINE: Shape.PRISM_LINES,
    Form.BOMB: Shape.PRISM_BOMBS,
    Form.PRISM: Shape.WHOLE_BOARD,
}
_BY_BOMB_COUNT = (Shape.CROSS, Shape.WIDE_CROSS, Shape.BIG_BOMB)


def pair_shape(one: Form, other: Form) -> Shape:
    if Form.PRISM in (one, other):
        return _WITH_PRISM[other if one is Form.PRISM else one]
    return _BY_BOMB_COUNT[(one, other).count(Form.BOMB)]


@lru_cache(maxsize=256)
def area(grid: Grid, shape: Shape, origin: int) -> tuple[int, ...]:
    """The spots under a blast that does not go by colour, nearest first."""
    x, y = grid.cell_at[origin]
    offsets = ((abs(cell.x - x), abs(cell.y - y), spot) for cell, spot in grid.spot_of.items())
    covered = sorted((dx + dy, spot) for dx, dy, spot in offsets if _covers(shape, dx, dy))
    return tuple(spot for _, spot in covered)


def _covers(shape: Shape, dx: int, dy: int) -> bool:
    match shape:
        case Shape.ROW:
            return dy == 0
        case Shape.COLUMN:
            return dx == 0
        case Shape.CROSS:
            return min(dx, dy) == 0
        case Shape.WIDE_CROSS:
            return min(dx, dy) <= 1
        case Shape.BOMB:
            return dx + dy <= 2
        case Shape.BIG_BOMB:
            return dx + dy <= 4
    return True
