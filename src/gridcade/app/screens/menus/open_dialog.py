"""Opening a link, a code or a file."""

from gridcade.app import routes
from gridcade.app.screen import Dialog
from gridcade.core.errors import GridcadeError
from gridcade.games.codes import MAX_CODE_LENGTH
from gridcade.games.documents import read_document
from gridcade.games.sharing.envelope import marks_in
from gridcade.games.sharing.messages import find_shared
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Pasted
from gridcade.ui.fields import TextField
from gridcade.ui.geometry import Rect
from gridcade.ui.platform import Platform
from gridcade.ui.text import Align
from gridcade.ui.theme import BUTTON_HEIGHT, SMALL
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button

_WIDTH = 440
_NOTE_HEIGHT = 48


class OpenDialog(Dialog):
    name = "open"

    def __init__(self, go: routes.Go, platform: Platform) -> None:
        super().__init__(go)
        self._platform = platform
        self._field = TextField(MAX_CODE_LENGTH + 1)  # So that too much is seen to be too much.
        self._refusal: tuple[str, GridcadeError] | None = None
        self.controls.focus = "code"

    @property
    def title(self) -> str:
        return _("Open")

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        return _WIDTH, 2 * (BUTTON_HEIGHT + _NOTE_HEIGHT) + 3 * SMALL

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        code_part, file_part = rect.rows(2, SMALL)
        entry, note = code_part.cut_top(BUTTON_HEIGHT, SMALL / 2)
        go, field = entry.cut_right(96, SMALL)
        self._field.draw(ui, "code", field, _("Link or code"), self._play)
        button(ui, "go", go, _("Play"), self._play if self._field.text else None, look=Look.PRIMARY)
        if self._refusal and self._refusal[0] == self._field.text:
            ui.paragraph(say(self._refusal[1].phrase), note, 14, ui.theme.bad, Align.CENTER)
        else:
            words = _("Paste a shared link or code, or a Minesweeper position.")
            ui.paragraph(words, note, 14, ui.theme.muted, Align.CENTER)
        choose, note = file_part.cut_top(BUTTON_HEIGHT, SMALL / 2)
        button(ui, "file", choose, _("Open a file"), self.going(routes.ChooseFile()), "folder")
        if ui.is_touch:
            words = _("A replay, level, maze or mine field.")
        else:
            words = _("A replay, level, maze or mine field. Dropping it here works too.")
        ui.paragraph(words, note, 14, ui.theme.muted, Align.CENTER)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pasted) and _is_drawing(event.text):
            self._open_text(event.text)
        else:
            super().handle(event)

    def _open_text(self, text: str) -> None:
        try:
            document = read_document("clipboard.txt", text.encode(errors="replace"))
        except GridcadeError as error:
            self._refuse(error)
        else:
            self.go(routes.OpenDocument(document))

    def _refuse(self, error: GridcadeError) -> None:
        self._refusal = self._field.text, error
        self._platform.announce(say(error.phrase))

    def _play(self) -> None:
        try:
            find_shared(self._field.text, spare_seed=0)
        except GridcadeError as error:
            self._refuse(error)
        else:
            self.go(routes.OpenLink(self._field.text))


def _is_drawing(text: str) -> bool:
    """Whether it has rows, as a position or a maze has, and is not a message round a code."""
    if len(text.strip().splitlines()) < 2 or marks_in(text):
        return False
    try:
        find_shared(text, spare_seed=0)
    except GridcadeError:
        return True
    return False
