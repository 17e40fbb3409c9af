"""The game's own bot, playing one round after another for show. Nothing is saved."""

from collections.abc import Sequence

from gridcade.app.board.board_screen import BoardScreen
from gridcade.app.board.runner import GameRunner, strongest_bot
from gridcade.app.routes import Go
from gridcade.core.game import AnyGame
from gridcade.player.settings import Settings
from gridcade.scenes.context import SceneContext
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.sound import Sound
from gridcade.ui.translation import _


class DemoScreen(BoardScreen):
    name = "demo"

    def __init__(self, go: Go, settings: Settings, ui: Ui, game: AnyGame) -> None:
        self._settings, self._ui = settings, ui
        self._runner = self._runner_of(game)
        super().__init__(go, self._runner.scene)
        self.controls.focus = "back"

    @property
    def title(self) -> str:
        return _("Demo")

    def _runner_of(self, game: AnyGame) -> GameRunner:
        return GameRunner(SceneContext(game, self._settings, self._ui), strongest_bot(game.id))

    def update(self, elapsed_ms: int) -> None:
        self._runner.update(elapsed_ms)

    def work(self) -> None:
        self._runner.work()
        game = self.game
        if game.is_over and not self.scene.is_busy:
            self._runner = self._runner_of(type(game)(game.options, game.seed + 1))
            self.scene = self._runner.scene

    def loops(self) -> Sequence[Sound]:
        return self.scene.loops()

    def draw(self, ui: Ui) -> None:
        overlays = [tool for tool in self.scene.tools() if tool.intent is Intent.COACH]
        layout = self.draw_board_and_panels(ui, ui.safe_area, overlays)
        self.draw_header(ui, layout.header, "back", _("Back"), self.back)
        ui.wake_in(self._runner.wake_ms or 0)
