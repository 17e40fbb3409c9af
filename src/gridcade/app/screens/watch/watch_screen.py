"""Shows a game that another program is playing."""

from gridcade.app.board.board_screen import BoardScreen, viewer_scene
from gridcade.app.routes import Go
from gridcade.core.game import AnyGame
from gridcade.player.settings import Settings
from gridcade.ui.context import Ui


class WatchScreen(BoardScreen):
    name = "watch"

    def __init__(self, go: Go, settings: Settings, ui: Ui, game: AnyGame) -> None:
        super().__init__(go, viewer_scene(game, settings, ui))

    def update(self, elapsed_ms: int) -> None:
        self.scene.update(elapsed_ms)

    def draw(self, ui: Ui) -> None:
        self.draw_title(ui, self.draw_board_and_panels(ui, ui.safe_area, ()).header)
