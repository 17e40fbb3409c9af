"""How far the player has come in a game's school."""

from gridcade.core.data import COUNT, is_valid
from gridcade.player.settings import Settings


class ReportCard:
    """Each lesson and drill has a key of its own, so that two devices' backups add up."""

    def __init__(self, settings: Settings, game_id: str) -> None:
        self._settings, self._game_id = settings, game_id

    def is_done(self, lesson_id: str) -> bool:
        return bool(self._settings.recall(f"{self._game_id}.lesson.{lesson_id}"))

    def note_done(self, lesson_id: str) -> None:
        self._settings.remember(f"{self._game_id}.lesson.{lesson_id}", {"done": True})

    def best(self, drill_id: str) -> int:
        """The most that were solved against the clock."""
        best = self._settings.recall(f"{self._game_id}.drill.{drill_id}").get("best", 0)
        return best if is_valid(best, COUNT) else 0

    def note_score(self, drill_id: str, solved: int) -> bool:
        """Returns whether it is a new best."""
        if is_best := solved > self.best(drill_id):
            self._settings.remember(f"{self._game_id}.drill.{drill_id}", {"best": solved})
        return is_best
