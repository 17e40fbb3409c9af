"""Asks before a game's records are cleared."""

from gridcade.app import routes
from gridcade.app.screen import Question
from gridcade.scenes import load_info
from gridcade.ui.translation import _


class ClearRecordsDialog(Question):
    def __init__(self, go: routes.Go, game_id: str) -> None:
        super().__init__(go)
        self._game_id = game_id

    @property
    def title(self) -> str:
        return _("Clear these records?")

    @property
    def consequence(self) -> str:
        return _(
            "Every result, best and replay of {game} is deleted for good."
            " Stars, open levels and the daily streak stay.",
            game=load_info(self._game_id).title,
        )

    @property
    def answers(self) -> tuple[str, str]:
        return _("Keep them"), _("Clear records")

    def confirm(self) -> None:
        self.leave_for(routes.ClearRecords(self._game_id))
