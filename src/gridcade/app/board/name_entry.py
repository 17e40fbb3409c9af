"""The row on a result card in which the player signs an entry among the ten best."""

from functools import partial

from gridcade.app import routes
from gridcade.player.records import MAX_NAME_LENGTH, HighScore, Records
from gridcade.ui.context import Ui
from gridcade.ui.fields import TextField
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import SMALL, TOUCH_TARGET
from gridcade.ui.translation import _
from gridcade.ui.widgets import button

_PLACE_WIDTH = 112


class NameEntry:
    """The last name stands there already and every edit is kept, so nothing needs confirming."""

    def __init__(self, go: routes.Go, records: Records, entry: HighScore) -> None:
        result = entry.result
        self._records, self._entry = records, entry
        self._field = TextField(MAX_NAME_LENGTH, entry.name, partial(records.rename, result.id))
        table = routes.HighScores(result.game, result.mode, result.preset, result.id)
        self._show_table = partial(go, table)

    def refresh(self) -> None:
        """The name may have been changed in the table."""
        self._entry = self._records.high_score(self._entry.result) or self._entry
        self._field.text = self._entry.name

    def draw(self, ui: Ui, next_focus: str, rect: Rect) -> None:
        """Enter moves the focus on to the control `next_focus`."""
        controls = ui.controls
        rect = rect.centered(rect.width, max(rect.height, TOUCH_TARGET))  # Even on a crowded card.
        place, rest = rect.cut_left(_PLACE_WIDTH, SMALL)
        label = _("No. {place}", place=self._entry.place)
        button(ui, "high-scores", place, label, self._show_table, "trophy")
        self._field.draw(
            ui, "name", rest, _("Your name"), lambda: setattr(controls, "focus", next_focus)
        )
        if controls.focus != "name":
            self._field.select_all()
