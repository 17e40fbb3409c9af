"""Shows a game that another program is playing."""

from gridcade.app.play.board_screen import BoardScreen
from gridcade.app.play.shared_table import SharedTable
from gridcade.app.shell import Shell
from gridcade.core.game import AnyGame
from gridcade.ui.context import Ui


class WatchScreen(BoardScreen):
    name = "watch"

    def __init__(self, shell: Shell, game: AnyGame) -> None:
        super().__init__(shell, SharedTable(shell, game))

    def update(self, elapsed_ms: int) -> None:
        self.scene.update(elapsed_ms)

    def draw(self, ui: Ui) -> None:
        self.draw_title(ui, self.draw_table(ui, ui.safe_area, ()).header)
