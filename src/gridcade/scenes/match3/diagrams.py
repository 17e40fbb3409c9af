"""Small boards as pictures, for the cards that teach."""

from collections.abc import Iterator
from functools import cache

from gridcade.games.match3 import Blocker, BoardView
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.grid_text import read_grid
from gridcade.scenes.match3.art import (
    DEGREES_OF,
    LIT_CELL,
    SIDE,
    belt_shapes,
    blocker_picture,
    nested,
    picture,
    piece_picture,
    portal_pairs,
    portal_picture,
)
from gridcade.scenes.match3.tray import tray_shapes
from gridcade.ui.picture import Picture, placed
from gridcade.ui.theme import DARK, GOLD, INK, WHITE

_LIT = "!"
_EMPTY = "_"
#: Each arrow's turn, and its step from the middle of its cell.
_ARROWS = {">": (0, 1, 0), "v": (90, 0, 1), "<": (180, -1, 0), "^": (270, 0, -1)}
_BELTS = {"→": ">", "↓": "v", "←": "<", "↑": "^"}
# SDL draws no text, so these are the counts that a fuse in a diagram may have.
_DIGITS = {1: "M-5-7L2-12V12", 5: "M7-12H-5L-6-2C12-7 11 17-7 10"}
_OUR_SYMBOLS = str.maketrans(dict.fromkeys([_LIT, *_ARROWS]) | {_EMPTY: "."} | _BELTS)
_BORDER = 44


@cache
def diagram(drawing: str) -> Picture:
    """A small board in the symbols of a level file, with rows split by `/`.

    Also, `!` lights a cell, `_` empties it and `>v<^` add an arrow; so belts are `→↓←↑`.
    """
    rows = [row.split() for row in drawing.split("/")]
    plain = [[symbols.translate(_OUR_SYMBOLS) for symbols in row] for row in rows]
    board = read_grid(plain, [0] * len(rows), Gravity.DOWN)
    marks = {(x, y): symbols for y, row in enumerate(rows) for x, symbols in enumerate(row)}
    shapes = [
        tray_shapes(board.cells, DARK),
        belt_shapes(board.belts),
        *_blockers(board, Blocker.JELLY),
    ]
    shapes += [_light(*cell) for cell, symbols in marks.items() if _LIT in symbols]
    shapes += [
        _at(piece_picture(piece), *cell)
        for cell, piece in board.pieces.items()
        if _EMPTY not in marks[cell]
    ]
    shapes += _blockers(board, Blocker.CRATE, Blocker.SPREADER, Blocker.LOCK)
    shapes += [_at(picture("exit"), x, y + 0.45, 0.45) for x, y in sorted(board.exits)]
    shapes += _portals_belts_and_fuses(board)
    shapes += [
        _at(picture("arrow"), x + step_x / 2, y + step_y / 2, 0.55, degrees)
        for (x, y), symbols in marks.items()
        for symbol, (degrees, step_x, step_y) in _ARROWS.items()
        if symbol in symbols
    ]
    return _centred(board, "".join(shapes))


def _portals_belts_and_fuses(board: BoardView) -> Iterator[str]:
    for pair, mouth, outlet in portal_pairs(board):
        yield _at(portal_picture(pair, is_mouth=True), mouth.x, mouth.y + 0.47)
        yield _at(portal_picture(pair, is_mouth=False), outlet.x, outlet.y - 0.47)
    for (x, y), way in board.belts.items():
        dx, dy = way.step
        yield _at(picture("chevron"), x + dx / 2, y + dy / 2, 0.32, DEGREES_OF[way] + 90)
    for (x, y), moves in board.fuse_cells.items():
        badge = (
            f'<circle r="23" fill="{WHITE}" stroke="{INK}" stroke-width="3"/>'
            f'<path d="{_DIGITS[moves]}" fill="none" stroke="{INK}" stroke-width="6"'
            ' stroke-linecap="round" stroke-linejoin="round"/>'
        )
        yield placed(badge, (x + 0.75) * SIDE, (y + 0.75) * SIDE)


def _centred(board: BoardView, shapes: str) -> Picture:
    width, height = board.width * SIDE, board.height * SIDE
    unit = max((width + _BORDER) / 3, (height + _BORDER) / 2)
    shift = f"translate({(3 * unit - width) / 2:.1f} {(2 * unit - height) / 2:.1f})"
    return Picture.of_shapes(3 * unit, 2 * unit, f'<g transform="{shift}">{shapes}</g>')


def _at(inner: Picture, x: float, y: float, cells_wide: float = 1, degrees: float = 0) -> str:
    return nested(inner, (x + 0.5) * SIDE, (y + 0.5) * SIDE, cells_wide * SIDE, degrees)


def _blockers(board: BoardView, *blockers: Blocker) -> list[str]:
    return [
        _at(blocker_picture(blocker, layers), *cell)
        for blocker in blockers
        for cell, layers in board.blockers[blocker].items()
    ]


def _light(x: int, y: int) -> str:
    place = f'x="{x * SIDE + 4}" y="{y * SIDE + 4}" width="92" height="92" rx="15"'
    return f'<rect {place} fill="{LIT_CELL}" stroke="{GOLD}" stroke-width="5"/>'
