"""A game's unfinished rounds, any of which can be continued."""

from collections.abc import Sequence
from functools import partial

from gridcade.app import routes
from gridcade.app.screen import Dialog
from gridcade.player.clock import local_time
from gridcade.player.saved_rounds import SavedRound
from gridcade.scenes import load_info
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.form import scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import GAP, TIGHT
from gridcade.ui.translation import _
from gridcade.ui.widgets import LIST_ROW_HEIGHT, ListRow, list_row


class RoundList(Dialog):
    name = "unfinished"

    def __init__(self, go: routes.Go, rounds: Sequence[SavedRound]) -> None:
        super().__init__(go)
        self._rounds = rounds
        self.controls.focus = "round.0"

    @property
    def title(self) -> str:
        return _("Unfinished games")

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        return 420, len(self._rounds) * (LIST_ROW_HEIGHT + TIGHT) + GAP

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        with scrolling_form(ui, "rounds", rect) as form:
            for index, saved in enumerate(self._rounds):
                row, place = _row_of(saved, ui), form.row(LIST_ROW_HEIGHT, TIGHT)
                resume = partial(self.go, routes.Continue(saved.game, saved.id))
                list_row(ui, Control(f"round.{index}", place, row.title, resume), row)
            form.row(0, GAP)


def _row_of(saved: SavedRound, ui: Ui) -> ListRow:
    info = load_info(saved.game)
    title = info.table_name(saved.mode, saved.preset)
    if saved.daily:
        title = _("Daily of {day}", day=saved.daily[5:])
    when = f"{local_time(saved.clock_ms or saved.at_ms):%m-%d %H:%M}"
    shows_score = saved.mode and not info.ranking.by_time
    return ListRow(
        badge=("calendar" if saved.daily else "clock", ui.theme.muted),
        title=title or _("Saved game"),
        details=" · ".join([when, *[_("Practice")] * saved.is_practice]),
        amount=f"{saved.score:,}" if shows_score else "",
    )
