"""Match-3's tools for the editor."""

from collections.abc import Sequence
from functools import cache, partial

from gridcade.core.phrase import Phrase
from gridcade.core.work import MeasuredWork
from gridcade.games.match3.campaign import LAST_LEVEL, LEVEL_NUMBERS, level_text, prepare_level
from gridcade.games.match3.draft import LONGER, PORTAL, SHORTER, LevelDraft
from gridcade.games.match3.symbols import (
    ANY_PIECE,
    EXIT,
    FUSE,
    HOLE,
)
from gridcade.scenes.match3 import editor_art, editor_form
from gridcade.scenes.match3.tray import Placement
from gridcade.scenes.workshop import Brush, Details, Marks, Template, Workshop
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture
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


class Match3Workshop(Workshop[LevelDraft]):
    draft_type = LevelDraft
    default_name = Phrase("My level")
    has_own_frame = True
    template_numbers = range(1, LAST_LEVEL + 1)

    def brushes(self, draft: LevelDraft) -> Sequence[Brush]:
        return _brushes() if draft.board.fuses else _brushes()[:-2]

    def draw(self, ui: Ui, camera: Camera, draft: LevelDraft, marks: Marks) -> None:
        placement = Placement(camera.grid, camera.cell_size)
        paint = partial(editor_art.paint_board, ui, placement, draft, marks)
        stamp = draft.rows, draft.gravity, draft.kinds, draft.fuse, tuple(marks.items())
        whole = placement.grid.inset(-placement.cell_size / 2)
        ui.canvas.layer("draft", whole, stamp, paint, opaque=not any(camera.overflows))

    def picture(self, draft: LevelDraft) -> Picture:
        return editor_art.whole_level(draft)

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


@cache
def _brushes() -> list[Brush]:
    return [
        Brush(symbol, label, editor_art.brush(symbol), _HINTS.get(symbol))
        for symbol, label in _LABELS.items()
    ]
