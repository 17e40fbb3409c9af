"""A progress bar, for work that the player has to wait for."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gridcade.app.notices import Notices
from gridcade.app.routes import Go
from gridcade.app.screen import Screen
from gridcade.core.errors import GridcadeError
from gridcade.core.phrase import Phrase
from gridcade.core.work import WAITING_MS, Job
from gridcade.ui.context import Ui
from gridcade.ui.picture import art
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, BUTTON_HEIGHT, GAP, HEADING, PAD, WIDE
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import button, card, progress_bar

T = TypeVar("T")


class WaitScreen(Screen, Generic[T]):
    name = "wait"

    def __init__(
        self,
        go: Go,
        ui: Ui,
        notices: Notices,
        title: Phrase,
        job: Job[T],
        on_done: Callable[[T], None],
        can_cancel: bool,
    ) -> None:
        super().__init__(go)
        self._stopwatch_ms, self._notices = ui.platform.stopwatch_ms, notices
        self._title, self._job, self._on_done, self._can_cancel = title, job, on_done, can_cancel
        self.controls.focus = "cancel"

    @property
    def title(self) -> str:
        return say(self._title)

    def back(self) -> None:
        if self._can_cancel:
            super().back()

    def work(self) -> None:
        try:
            is_done = self._job.run(self._stopwatch_ms, WAITING_MS)
        except GridcadeError as error:
            self._notices.report(error)
            self.back()
        else:
            if is_done:
                self._on_done(self._job.answer)

    def draw(self, ui: Ui) -> None:
        rect = ui.safe_area.inset(PAD).capped(400, 300 if self._can_cancel else 240)
        card(ui, rect)
        rest = rect.inset(WIDE, PAD)
        if self._can_cancel:
            place, rest = rest.cut_bottom(BUTTON_HEIGHT, GAP)
            button(ui, "cancel", place.capped(200, BUTTON_HEIGHT), _("Cancel"), self.back)
        figure, rest = rest.cut_bottom(28)
        bar, rest = rest.cut_bottom(12, GAP)
        title, picture = rest.cut_bottom(36, GAP)
        ui.canvas.picture(art("coach"), picture.fit(1))
        ui.heading(self.title, title, HEADING, align=Align.CENTER)
        progress_bar(ui, bar, self._job.share_done)
        ui.text(f"{self._job.share_done:.0%}", figure, BODY, ui.theme.muted, Align.CENTER)
        ui.wake_in(0)
