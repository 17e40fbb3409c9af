"""The game's own bot, playing one round after another for show. Nothing is saved."""

from collections.abc import Sequence

from gridcade.app.play.board_screen import BoardScreen
from gridcade.app.play.round import Round
from gridcade.app.shell import Shell
from gridcade.app.storage.rounds import RoundState
from gridcade.core.game import AnyGame
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.sound import Sound
from gridcade.ui.translation import _


class DemoScreen(BoardScreen):
    name = "demo"

    def __init__(self, shell: Shell, game: AnyGame) -> None:
        self.round = Round(shell, RoundState(game))
        super().__init__(shell, self.round)
        self.round.toggle_autoplay()
        self.controls.focus = "back"

    @property
    def title(self) -> str:
        return _("Demo")

    def update(self, elapsed_ms: int) -> None:
        self.round.update(elapsed_ms)

    def work(self) -> None:
        self.round.work()
        game = self.round.game
        if game.is_over and not self.scene.is_busy:
            self.shell.screens[-1] = DemoScreen(self.shell, type(game)(game.options, game.seed + 1))

    def loops(self) -> Sequence[Sound]:
        return self.scene.loops()

    def draw(self, ui: Ui) -> None:
        overlays = [tool for tool in self.scene.tools() if tool.intent is Intent.COACH]
        layout = self.draw_table(ui, ui.safe_area, overlays)
        self.draw_header(ui, layout.header, "back", _("Back"), self.back)
        ui.wake_in(self.round.wake_ms or 0)
