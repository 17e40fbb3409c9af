"""Trying a moment of a review again, and hearing whether the new move was better.

A try is no round: nothing of it is saved or counted.
"""

from collections.abc import Sequence
from typing import Any

from gridcade.app import routes
from gridcade.app.board import verdicts
from gridcade.app.board.runner import GameRunner
from gridcade.app.board.side_game import SideGameScreen
from gridcade.app.screen import Dialog
from gridcade.core.game import AnyGame
from gridcade.core.judge import Moment
from gridcade.core.review import JudgeFeed
from gridcade.core.work import URGENT_MS, Tasks
from gridcade.games import make_judge
from gridcade.player.settings import Settings
from gridcade.scenes import load_presenter
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import overshoot
from gridcade.ui.picture import icon
from gridcade.ui.sound import HINT
from gridcade.ui.text import Align
from gridcade.ui.theme import BUTTON_HEIGHT, GAP, SMALL, text_on
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button

# Time to see what the move did, before a card covers the board.
_LOOKING_MS = 600
_BADGE_SIZE = 60


class JudgedRunner(GameRunner):
    """Shows the judge each step until it has judged the try. Then the game stands still."""

    def __init__(self, context: SceneContext[AnyGame], tried: Moment) -> None:
        self.judged: Moment | None = None
        #: Whether the judge has seen a step, and wants to see more.
        self.goes_on = False
        self.judging = Tasks(context.tasks.stopwatch_ms)
        self._judge = make_judge(context.game.id).suited_to(context.game.options)
        self._tried = tried
        self._feed = JudgeFeed(context.game, self._judge)
        super().__init__(context)

    @property
    def is_done(self) -> bool:
        return self.judged is not None or (self.game.is_over and not self.judging)

    def update(self, elapsed_ms: int) -> None:
        if self.judged and not self.scene.is_busy:
            self.scene.update(elapsed_ms)
        else:
            super().update(elapsed_ms)

    def work(self) -> None:
        super().work()
        self.judging.run(URGENT_MS)

    def _changed(self, action: Any, events: Sequence[Any]) -> None:
        if self.judged is None and (step := self._feed.step(action, events)):
            self.judging.add(self._judge.see_retry(step, self._tried), self._hear)

    def _hear(self, judged: Moment | None) -> None:
        self.goes_on = judged is None
        if judged:
            self.judged, self.context.play = judged, None
            self.judging.cancel()


class TryAgainScreen(SideGameScreen):
    name = "try-again"
    runner: JudgedRunner

    def __init__(self, go: routes.Go, settings: Settings, ui: Ui, route: routes.TryAgain) -> None:
        context = SceneContext(route.game.copy(), settings, ui)
        super().__init__(go, JudgedRunner(context, route.moment))
        self._route = route
        self._done_ms = 0
        self.scene.look_at(route.moment)
        self.get_ready()

    @property
    def title(self) -> str:
        return _("Try again")

    @property
    def is_done(self) -> bool:
        return self.runner.is_done

    def tools(self) -> list[Tool]:
        return [*super().tools(), self.link("review", _("Review"), "review", routes.Back())]

    def caption(self) -> str:
        if self.is_done:
            return ""
        why = load_presenter(self.game.id).why_a_try_goes_on() if self.runner.goes_on else ""
        return super().caption() or why or _("Find something better than what was played here.")

    def update(self, elapsed_ms: int) -> None:
        super().update(elapsed_ms)
        if self.is_done and not self.scene.is_busy:
            self._done_ms += elapsed_ms

    def work(self) -> None:
        super().work()
        if self._done_ms > _LOOKING_MS:
            self.go(routes.TryResult(self._route, self.runner.judged))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.is_done or self.runner.judging:
            ui.wake_in(0)


class TryResultDialog(Dialog):
    name = "try-result"

    def __init__(self, go: routes.Go, ui: Ui, route: routes.TryResult) -> None:
        super().__init__(go)
        self._route, self._judged = route.attempt, route.judged
        # A moment of any kind is a fault, or else a mishap such as being trapped again.
        self._is_sound = self._judged is not None and not (
            self._judged.kind or self._judged.verdict.is_fault
        )
        self.controls.focus = "review" if self._is_sound else "again"
        if self._is_sound:
            ui.sounds.append(HINT)

    @property
    def title(self) -> str:
        old, new = self._route.moment, self._judged
        if new is None:
            return _("Game over")
        if self._is_sound:
            return _("Better!") if old.verdict.is_fault else _("Just as good")
        if not new.verdict.is_fault:
            return say(make_judge(self._route.game.id).KINDS[new.kind])
        return _("No better") if self._is_no_better else _("Better, but not best")

    @property
    def _is_no_better(self) -> bool:
        if self._judged is None or not self._judged.verdict.is_fault:
            return False
        old, new = self._route.moment.verdict, self._judged.verdict
        return not old.is_fault or new.severity >= old.severity

    @property
    def announcement(self) -> str:
        return f"{self.title} {self._reason}"

    @property
    def _reason(self) -> str:
        return (
            say(self._judged.reason)
            if self._judged
            else _("It ended before the try could be judged.")
        )

    def handle(self, event: Input) -> None:
        """A steering key that is still held must not move the focus."""
        if not (isinstance(event, Key) and event.is_repeat):
            super().handle(event)

    def back(self) -> None:
        """The try is over, so its screen closes too."""
        super().back()
        self.go(routes.Back())

    def _try_again(self) -> None:
        self.leave_for(self._route)

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        words = ui.paragraph_height(self._reason, min(400, room.width))
        return 400, _BADGE_SIZE + words + BUTTON_HEIGHT + 3 * GAP

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        badge, rest = rect.cut_top(_BADGE_SIZE, GAP)
        row, words = rest.cut_bottom(BUTTON_HEIGHT, GAP)
        color = verdicts.color_of(self._judged.verdict) if self._judged else ui.theme.muted
        ui.canvas.circle(*badge.center, _BADGE_SIZE / 2, color)
        sign = "check" if self._is_sound else "close" if self._is_no_better else "minus"
        picture = icon(sign, text_on(color))
        ui.canvas.picture(picture, badge.centered(32), scale=overshoot(self.arrival(ui)))
        ui.paragraph(self._reason, words, align=Align.CENTER)
        again, review = row.columns(2, SMALL)
        looks = (Look.PLAIN, Look.PRIMARY) if self._is_sound else (Look.PRIMARY, Look.PLAIN)
        button(ui, "again", again, _("Try again"), self._try_again, "restart", looks[0])
        button(ui, "review", review, _("Review"), self.back, "review", looks[1])
