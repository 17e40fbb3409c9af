"""Match-3's tools for the editor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from gridcade.core.phrase import Phrase
from gridcade.core.work import MeasuredWork
from gridcade.games.match3 import Blocker, BoardView, Cell, Colour, Form
from gridcade.games.match3.campaign import LAST_LEVEL, LEVEL_NUMBERS, level_text, prepare_level
from gridcade.games.match3.draft import LONGER, PORTAL, SHORTER, LevelDraft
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
from gridcade.scenes.match3 import art, editor_form
from gridcade.scenes.match3.display import BoardDisplay
from gridcade.scenes.match3.painter import BoardPainter
from gridcade.scenes.match3.tray import Placement
from gridcade.scenes.workshop import Brush, Details, Marks, Template, Workshop, mark_picture
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture
from gridcade.ui.theme import INK, WHITE
from gridcade.ui.translation import _

_LABELS = {
    "j": Phrase("Jelly"),
    "1": Phrase("Crate"),
    "L": Phrase("Lock"),
    HOLE: Phrase("Holes"),
    "I": Phrase("Cupcake"),
    EXIT: Phrase("Exit"),
    "J": Phrase("Jelly ×2"),
    "2": Phrase("Crate ×2"),
    "3": Phrase("Crate ×3"),
    "S": Phrase("Spreader"),
    PORTAL: Phrase("Portal"),
    FUSE: Phrase("Fuse"),
    ">": Phrase("Belt right"),
    "<": Phrase("Belt left"),
    "v": Phrase("Belt down"),
    "^": Phrase("Belt up"),
    "-": Phrase("Row Line"),
    "|": Phrase("Column Line"),
    "@": Phrase("Bomb"),
    "*": Phrase("Prism"),
    ANY_PIECE: Phrase("Any piece"),
    "R": Phrase("Red"),
    "Y": Phrase("Yellow"),
    "G": Phrase("Green"),
    "B": Phrase("Blue"),
    "P": Phrase("Purple"),
    "O": Phrase("Orange"),
    "W": Phrase("White"),
    LONGER: Phrase("Fuse +1"),
    SHORTER: Phrase("Fuse −1"),
}
_HINTS = {
    EXIT: Phrase("Cupcakes leave through exits, at the foot of a column."),
    PORTAL: Phrase("Put one end at the foot of a column, and the other at the top of another."),
    FUSE: Phrase("The level is lost if a fuse is not matched before it burns down."),
    ANY_PIECE: Phrase("The faint pieces are dealt afresh in every game."),
}
#: A piece that the deal will choose is drawn small and faint.
_RANDOM_SIZE, _RANDOM_ALPHA = 0.6, 0.3
_HOLE_EDGE = "#8f88c9"


class Match3Workshop(Workshop[LevelDraft]):
    draft_type = LevelDraft
    default_name = Phrase("My level")
    has_own_frame = True
    template_numbers = range(1, LAST_LEVEL + 1)

    def brushes(self, draft: LevelDraft) -> Sequence[Brush]:
        return _brushes() if draft.board.fuses else _brushes()[:-2]

    def draw(self, ui: Ui, camera: Camera, draft: LevelDraft, marks: Marks) -> None:
        canvas, placement = ui.canvas, Placement(camera.grid, camera.cell_size)
        board, random_pieces, uncoloured = _as_shown(draft)
        painter = BoardPainter(ui, BoardDisplay(board, reduced_motion=True), placement)
        painter.floor()
        for hole in draft.find(HOLE):
            canvas.picture(_hole(), placement.square(*hole), 0.45)
        for cell, picture in random_pieces.items():
            canvas.picture(picture, placement.square(*cell, _RANDOM_SIZE), _RANDOM_ALPHA)
        painter.pieces(None)
        for x, y in uncoloured:
            canvas.picture(_any_colour(), placement.square(x - 0.3, y - 0.3, 0.36))
        for place, mark in marks.items():
            canvas.picture(mark_picture(mark), placement.square(*place))

    def picture(self, draft: LevelDraft) -> Picture:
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

    def templates(self, seed: int) -> Sequence[Template]:
        return list(map(self.numbered_template, LEVEL_NUMBERS))

    def numbered_template(self, number: int) -> Template:
        label = _("Level {number}", number=number)
        return Template(str(number), label, partial(_text_of, number))

    def draw_details(self, form: Details[LevelDraft], draft: LevelDraft) -> None:
        editor_form.draw(form, draft)


def _text_of(number: int) -> MeasuredWork[str]:
    yield from prepare_level(number)
    return level_text(number)


def _some_colour(cell: Cell, kinds: int) -> Colour:
    return COLOURS[(cell.x * 3 + cell.y * 2 + cell.x * cell.y // 3) % kinds]


@lru_cache(maxsize=1)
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


def _stroke(path: str, color: str, width: int) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" {ends}/>'


@cache
def _hole() -> Picture:
    corners = "M18 34V18H34M66 18H82V34M82 66V82H66M34 82H18V66"
    return _square(_stroke(corners, _HOLE_EDGE, 6))


def _badge(path: str) -> Picture:
    disc = f'<circle cx="50" cy="50" r="45" fill="{WHITE}" stroke="{INK}" stroke-width="8"/>'
    return _square(disc + _stroke(path, INK, 11))


@cache
def _any_colour() -> Picture:
    return _badge("M36 37Q38 24 52 25Q68 30 59 43Q50 48 50 56M50 73V74")


@cache
def _brushes() -> list[Brush]:
    return [
        Brush(symbol, label, _brush_picture(symbol), _HINTS.get(symbol))
        for symbol, label in _LABELS.items()
    ]


def _brush_picture(symbol: str) -> Picture:
    if symbol in BLOCKER_SYMBOLS:
        return art.blocker_picture(*BLOCKER_SYMBOLS[symbol])
    if symbol in COLOUR_SYMBOLS:
        return art.form_picture(COLOUR_SYMBOLS[symbol])
    if symbol in FORM_SYMBOLS:
        form = FORM_SYMBOLS[symbol]
        return art.form_picture(None if form in COLOURLESS else Colour.BLUE, form)
    if symbol in BELT_SYMBOLS:
        return _square(
            art.nested(art.picture("arrow"), 50, 50, 100, art.DEGREES_OF[BELT_SYMBOLS[symbol]] + 90)
        )
    if symbol in (LONGER, SHORTER):
        sign = _badge("M28 50H72" + "M50 28V72" * (symbol == LONGER))
        return _square(art.nested(_brush_picture(FUSE), 45, 55, 90) + art.nested(sign, 76, 24, 46))
    if symbol == ANY_PIECE:
        places = zip(COLOURS, (27, 73, 27, 73), (27, 27, 73, 73), strict=False)
        pieces = "".join(art.nested(art.form_picture(each), x, y, 52) for each, x, y in places)
        return _square(pieces + art.nested(_any_colour(), 50, 50, 44))
    return {HOLE: _hole(), EXIT: art.picture("exit"), PORTAL: art.picture("ring")}[symbol]
