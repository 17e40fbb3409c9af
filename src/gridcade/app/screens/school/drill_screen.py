"""A drill: one fresh position after another, for as long as the player likes or the clock lasts."""

from collections.abc import Mapping, Sequence
from typing import Any

from gridcade.app import routes
from gridcade.app.board.exercise_screen import ExerciseScreen
from gridcade.core.game import AnyGame
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.player.player import Player, fresh_seed
from gridcade.scenes.hud import Stat, Tool
from gridcade.scenes.school import ExerciseScene, School
from gridcade.ui.context import Ui
from gridcade.ui.translation import _, clock_text, say

TIME_MS = 60_000
#: What a position costs if it takes a wrong move or a look at the answer.
PENALTY_MS = 5000
_URGENT_MS = 10_000
#: Time to see what the move did, before the next position.
_LOOKING_MS = 650
#: The end of the time can catch a finger on its way to the board, and so to a button.
_GRACE_MS = 500


class DrillScreen(ExerciseScreen):
    name = "drill"

    def __init__(
        self, go: routes.Go, player: Player, ui: Ui, route: routes.Drill, school: School
    ) -> None:
        super().__init__(go, player.settings, ui, route.game_id, school)
        self._route, self._rng = route, Rng(fresh_seed() if route.seed is None else route.seed)
        self._faults: Mapping[str, int] = player.records(route.game_id).recent_faults()
        self.solved = self._streak = self._over_ms = 0
        self.left_ms = TIME_MS
        self._is_best = False
        self._penalised: ExerciseScene[Any] | None = None
        self.begin()

    @property
    def title(self) -> str:
        return say(self.school.drills[self._route.drill_id].title)

    @property
    def subtitle(self) -> str:
        return _("Beat the clock") if self._route.is_timed else _("Drill")

    def next_exercise(self) -> Work[AnyGame]:
        return self.school.deal(self._route.drill_id, self._faults, self._rng)

    def note_solved(self, scene: ExerciseScene[Any]) -> None:
        self.solved += scene.is_clean
        self._streak += scene.is_clean

    def update(self, elapsed_ms: int) -> None:
        super().update(elapsed_ms)
        if not self.left_ms:
            self._over_ms += elapsed_ms
        elif self.scene and not self.scene.is_clean and self._penalised is not self.scene:
            self._penalised, self._streak = self.scene, 0
            self._spend(PENALTY_MS)
        elif self.is_playing:
            self._spend(elapsed_ms)
        elif self.solved_ms > _LOOKING_MS:
            self.move_on()

    def _spend(self, time_ms: int) -> None:
        if self._route.is_timed:
            self.left_ms = max(0, self.left_ms - time_ms)
        if not self.left_ms:
            self.stop_play()
            self._is_best = self.report_card.note_score(self._route.drill_id, self.solved)
            if self._is_best:
                self.celebrate()

    def stats(self) -> Sequence[Stat]:
        solved = Stat(_("Solved"), str(self.solved))
        if not self._route.is_timed:
            return solved, Stat(_("In a row"), str(self._streak))
        time, share = clock_text(self.left_ms + 999), self.left_ms // 1000 * 1000 / TIME_MS
        is_urgent = self.left_ms < _URGENT_MS
        return solved, Stat(_("Time left"), time, progress=share, is_urgent=is_urgent)

    def closing_words(self) -> tuple[str, str] | None:
        if self.left_ms:
            return None
        best = self.report_card.best(self._route.drill_id)
        words = _("Solved in a minute: {solved}. Your best: {best}.", solved=self.solved, best=best)
        return _("A new best!") if self._is_best else _("Time's up!"), words

    def ways_on(self) -> Sequence[Tool]:
        if self.left_ms:
            return []
        is_ready = self._over_ms > _GRACE_MS
        return [
            Tool("done", _("Done"), "check", self.back if is_ready else None),
            Tool("next", _("Try again"), "restart", self._again if is_ready else None),
        ]

    def _again(self) -> None:
        self.leave_for(self._route)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.is_playing and self._route.is_timed:
            ui.wake_in(self.left_ms % 1000 or 1000)
        elif not self.is_playing and self._over_ms <= _GRACE_MS:
            ui.wake_in(0)
