"""A friend's answer to the player's challenge: both results."""

from functools import partial

from gridcade.app import routes
from gridcade.app.board.rival import RESULTS_HEIGHT, draw_results, verdict
from gridcade.app.board.tools import draw_buttons
from gridcade.app.screen import Dialog
from gridcade.scenes import load_info
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.stack import Block, draw_stack, stack_height
from gridcade.ui.theme import BUTTON_HEIGHT
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look

_WIDTH = 400


class AnswerDialog(Dialog):
    name = "answer"

    def __init__(self, go: routes.Go, route: routes.ShowAnswer) -> None:
        super().__init__(go)
        self._answer, self._own = route
        self._recording = self._answer.recording()
        self._info = load_info(self._recording.game)
        self.controls.focus = "watch"

    @property
    def title(self) -> str:
        return say(self._info.title)

    @property
    def announcement(self) -> str:
        return f"{self.title} {verdict(self._info, self._own, self._answer)}"

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        return _WIDTH, stack_height(self._blocks(ui))

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        ui.accent = self._info.accent
        draw_stack(self._blocks(ui), rect)
        ui.accent = self.accent

    def _blocks(self, ui: Ui) -> list[Block]:
        watch = self.link("watch", _("Watch their game"), "film", routes.Replay(self._recording))
        again = self.link("again", _("Play again"), "restart", routes.PlayChallenge(self._answer))
        return [
            (RESULTS_HEIGHT, partial(draw_results, ui, self._info, self._own, self._answer)),
            (BUTTON_HEIGHT, partial(draw_buttons, ui, tools=[watch], look=Look.PRIMARY)),
            (BUTTON_HEIGHT - 4, partial(draw_buttons, ui, tools=[again])),
        ]
