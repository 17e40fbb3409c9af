"""Asks before a link shows the replay of a board that the player has yet to finish."""

from gridcade.app import routes
from gridcade.app.screen import Question
from gridcade.core.recording import Recording
from gridcade.ui.translation import _


class SpoilerDialog(Question):
    def __init__(self, go: routes.Go, recording: Recording) -> None:
        super().__init__(go)
        self._recording = recording

    @property
    def title(self) -> str:
        return _("Watch this replay?")

    @property
    def consequence(self) -> str:
        return _("It shows a board that you have yet to finish. Your game on it would set no best.")

    @property
    def answers(self) -> tuple[str, str]:
        return _("Not now"), _("Watch it")

    def confirm(self) -> None:
        self.go(routes.OpenDocument(self._recording))
