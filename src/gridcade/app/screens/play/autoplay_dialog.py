"""Asks before Autoplay voids a round that counts."""

from gridcade.app import routes
from gridcade.app.board.round_runner import RoundRunner
from gridcade.app.screen import Question
from gridcade.ui.translation import _


class AutoplayDialog(Question):
    def __init__(self, go: routes.Go, runner: RoundRunner) -> None:
        super().__init__(go)
        self._runner = runner

    @property
    def title(self) -> str:
        return _("Let the coach play?")

    @property
    def consequence(self) -> str:
        if self._runner.round.daily:
            return _("This round will then not count, and will not keep your daily streak.")
        return _("This round will then not count, and will earn no best and no progress.")

    @property
    def answers(self) -> tuple[str, str]:
        return _("Keep playing"), _("Autoplay")

    def confirm(self) -> None:
        self._runner.start_autoplay()
        self.back()
