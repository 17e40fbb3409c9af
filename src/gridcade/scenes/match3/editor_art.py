"""A level's draft as the editor draws it, and the pictures of its brushes.

The tray is laid from small pictures, one round each corner where four cells meet. Its one large
picture would take several frames to render after each new hole or belt.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from gridcade.core.draft import Place
from gridcade.games.match3 import Blocker, BoardView, Cell, Colour, Form
from gridcade.games.match3.draft import LONGER, PORTAL, SHORTER, LevelDraft
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.pieces import COLOURLESS, COLOURS
from gridcade.games.match3.symbols import (
    ANY_PIECE,
    BELT_SYMBOLS,
    BLOCKER_SYMBOLS,
    COLOUR_SYMBOLS,
    EXIT,
    FORM_SYMBOLS,
    FUSE,
    HOLE,
)
from gridcade.scenes.match3 import art
from gridcade.scenes.match3.display import BoardDisplay
from gridcade.scenes.match3.painter import BoardPainter
from gridcade.scenes.match3.tray import Placement, tray_shapes
from gridcade.scenes.workshop import Marks, mark_picture
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture, placed, stroked
from gridcade.ui.theme import INK, WHITE, Theme

#: A piece that the deal will choose is drawn small and faint.
_RANDOM_SIZE, _RANDOM_ALPHA = 0.6, 0.3
_HOLE_EDGE = "#8f88c9"


def paint_board(ui: Ui, placement: Placement, draft: LevelDraft, marks: Marks) -> None:
    canvas, (board, random_pieces, uncoloured) = ui.canvas, _as_shown(draft)
    painter = BoardPainter(ui, BoardDisplay(board, reduced_motion=True), placement)
    _paint_tray(ui, placement, board)
    if board.gravity is not Gravity.DOWN:
        painter.entrances(board)
    painter.floor_blockers()
    for hole in draft.find(HOLE):
        canvas.picture(_hole(), placement.square(*hole), 0.45)
    for cell, picture in random_pieces.items():
        canvas.picture(picture, placement.square(*cell, _RANDOM_SIZE), _RANDOM_ALPHA)
    painter.pieces(None)
    for x, y in uncoloured:
        canvas.picture(_any_colour(), placement.square(x - 0.3, y - 0.3, 0.36))
    for place, mark in marks.items():
        canvas.picture(mark_picture(mark), placement.square(*place))


def _paint_tray(ui: Ui, placement: Placement, board: BoardView) -> None:
    half = ui.canvas.snap(placement.cell_size / 2)
    cells: dict[Place, Gravity | bool] = {cell: board.belts.get(cell, True) for cell in board.cells}
    for y in range(-1, board.height):
        for x in range(-1, board.width):
            looks = tuple(map(cells.get, ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))))
            if any(looks):
                picture = _tray_corner(looks, (x + y) % 2, ui.theme)
                ui.canvas.picture(picture, placement.square(x, y).moved(half, half))


@lru_cache(maxsize=256)
def _tray_corner(looks: tuple[Gravity | bool | None, ...], parity: int, theme: Theme) -> Picture:
    """`looks` says of four cells, in reading order, whether each is there, or its belt's way."""
    cells = {Cell(parity + at % 2, at // 2): look for at, look in enumerate(looks) if look}
    belts = {cell: look for cell, look in cells.items() if isinstance(look, Gravity)}
    shapes = tray_shapes(frozenset(cells), theme) + art.belt_shapes(belts)
    return _square(placed(shapes, -art.SIDE * (parity + 0.5), -art.SIDE / 2))


def whole_level(draft: LevelDraft) -> Picture:
    """Plain and quick, for a thumbnail."""

    def squares(cells: Sequence[Cell], color: str, inset: int, radius: int) -> str:
        size = f'width="{100 - 2 * inset}" height="{100 - 2 * inset}" rx="{radius}"'
        return "".join(
            f'<rect x="{100 * x + inset}" y="{100 * y + inset}" {size} fill="{color}"/>'
            for x, y in cells
        )

    board = draft.board
    shapes = squares(sorted(board.cells), "#3d3685", 3, 18)
    shapes += squares(list(board.belts), "#8891b5", 3, 6)
    shapes += squares([*board.portals, *board.portals.values()], "#c77dff", 3, 40)
    for blocker in (Blocker.JELLY, Blocker.LOCK, Blocker.CRATE, Blocker.SPREADER):
        inset = 3 if blocker is Blocker.JELLY else 12
        shapes += squares(list(board.blockers[blocker]), art.BLOCKER_TINTS[blocker], inset, 18)
    for cell, piece in board.pieces.items():
        is_drawn = piece.colour is not None or piece.form is not Form.PLAIN
        tint = art.tint_of(piece.colour if is_drawn else _some_colour(cell, draft.kinds))
        shapes += squares([cell], tint, 14 if is_drawn else 31, 40)
    return Picture.of_shapes(100 * draft.width, 100 * draft.height, shapes)


def _some_colour(cell: Cell, kinds: int) -> Colour:
    """Neighbours draw on different colours, so that no match seems to be waiting."""
    colours = COLOURS[(cell.x + cell.y) % 2 : kinds : 2]
    return colours[(cell.x * 5 + cell.y * 7 + cell.x * cell.y) // 3 % len(colours)]


def _as_shown(draft: LevelDraft) -> tuple[BoardView, dict[Cell, Picture], list[Cell]]:
    """The board of drawn pieces; the plain ones left to chance; and the specials that are."""
    pieces, random_pieces, uncoloured = dict(draft.board.pieces), {}, []
    for cell, piece in draft.board.pieces.items():
        if piece.colour is None and piece.form not in COLOURLESS:
            pieces[cell] = piece._replace(colour=_some_colour(cell, draft.kinds))
            if piece.form is Form.PLAIN:
                random_pieces[cell] = art.piece_picture(pieces.pop(cell))
            else:
                uncoloured.append(cell)
    return replace(draft.board, pieces=pieces), random_pieces, uncoloured


def _square(shapes: str) -> Picture:
    return Picture.of_shapes(art.SIDE, art.SIDE, shapes)


@cache
def _hole() -> Picture:
    corners = "M18 34V18H34M66 18H82V34M82 66V82H66M34 82H18V66"
    return _square(stroked(corners, _HOLE_EDGE, 6))


def _badge(path: str) -> Picture:
    disc = f'<circle cx="50" cy="50" r="45" fill="{WHITE}" stroke="{INK}" stroke-width="8"/>'
    return _square(disc + stroked(path, INK, 11))


@cache
def _any_colour() -> Picture:
    return _badge("M36 37Q38 24 52 25Q68 30 59 43Q50 48 50 56M50 73V74")


def brush(symbol: str) -> Picture:
    if symbol in BLOCKER_SYMBOLS:
        return art.blocker_picture(*BLOCKER_SYMBOLS[symbol])
    if symbol in COLOUR_SYMBOLS:
        return art.form_picture(COLOUR_SYMBOLS[symbol])
    if symbol in FORM_SYMBOLS:
        form = FORM_SYMBOLS[symbol]
        return art.form_picture(None if form in COLOURLESS else Colour.BLUE, form)
    if symbol in BELT_SYMBOLS:
        return art.belt_picture(BELT_SYMBOLS[symbol])
    if symbol in (LONGER, SHORTER):
        sign = _badge("M28 50H72" + "M50 28V72" * (symbol == LONGER))
        return _square(art.nested(brush(FUSE), 45, 55, 90) + art.nested(sign, 76, 24, 46))
    if symbol == ANY_PIECE:
        places = zip(COLOURS, (27, 73, 27, 73), (27, 27, 73, 73), strict=False)
        pieces = "".join(art.nested(art.form_picture(each), x, y, 52) for each, x, y in places)
        return _square(pieces + art.nested(_any_colour(), 50, 50, 44))
    return {HOLE: _hole(), EXIT: art.picture("exit"), PORTAL: _portal()}[symbol]


def _portal() -> Picture:
    ends = ((True, 34), (False, 66))
    return _square(
        "".join(art.nested(art.portal_picture(0, is_mouth=each), 50, y, 84) for each, y in ends)
    )
