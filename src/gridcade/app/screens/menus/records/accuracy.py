"""Accuracy over time and the most frequent mistake, from the reviews of recent games."""

from contextlib import suppress

from gridcade.core.errors import GridcadeError
from gridcade.core.work import URGENT_MS, Tasks, Work
from gridcade.games import load_kit, make_judge, start_review
from gridcade.player.records import Records
from gridcade.ui.chart import draw_chart
from gridcade.ui.form import FormLayout
from gridcade.ui.theme import SMALL
from gridcade.ui.translation import _

#: Of the latest games, so many are reviewed here if the player has not had them reviewed.
_CATCH_UP = 10
#: A longer game would keep the others waiting.
_LONGEST_MS = 15 * 60_000


class AccuracySection:
    def __init__(self, game_id: str, records: Records, tasks: Tasks) -> None:
        self._game_id, self._records, self.tasks = game_id, records, tasks
        # Asking loads the rules, so it waits until the screen is up.
        self._has_judge = True
        self.load()
        tasks.add(self._catch_up(), lambda _nothing: None)

    def load(self) -> None:
        self._accuracies = [each.accuracy for each in self._records.recent_reviews()]
        self._commonest = self._records.recent_faults().most_common(1)

    def work(self) -> None:
        self.tasks.run(URGENT_MS)

    def _catch_up(self) -> Work[None]:
        records = self._records
        self._has_judge = load_kit(self._game_id).judge is not None
        for result in records.latest(_CATCH_UP) if self._has_judge else ():
            is_wanted = result.is_own_play and result.time_ms <= _LONGEST_MS
            if is_wanted and records.review(result.id) is None:
                # Its replay may be gone or damaged.
                with suppress(GridcadeError):
                    review = yield from start_review(records.replay(result.id)).run()
                    records.add_review(result.id, review)
                    self.load()

    def draw(self, form: FormLayout) -> None:
        """Its height never changes, so that nothing moves under a finger as reviews come in."""
        if not self._has_judge:
            return
        ui = form.ui
        form.heading(_("Accuracy"))
        too_few = _("Your accuracy is charted here after two games.")
        draw_chart(ui, form.row(130, SMALL), self._accuracies, None, str, too_few, (0, 100))
        ui.paragraph(self._finding(), form.row(44, SMALL), 15)

    def _finding(self) -> str:
        for kind, count in self._commonest:
            if name := make_judge(self._game_id).KINDS.get(kind):
                return _(
                    "Your most frequent mistake: {kind} ({count} in {games} recent games)",
                    kind=name,
                    count=count,
                    games=len(self._accuracies),
                )
        return _("The coach found no fault in your recent games.") if self._accuracies else ""
