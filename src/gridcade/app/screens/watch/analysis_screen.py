"""A position from a file, as the coach sees it."""

from gridcade.app.board.board_screen import BoardScreen
from gridcade.app.board.tools import shortcuts_of, take_shortcut
from gridcade.app.screen import margin
from gridcade.core.work import URGENT_MS
from gridcade.ui.context import Ui
from gridcade.ui.events import Input
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import GAP, RADIUS, SMALL, TOUCH_TARGET
from gridcade.ui.translation import _
from gridcade.ui.widgets import card

_MORE_CAPTION = 24
_BAR_SIZE = (400, TOUCH_TARGET + GAP)


class AnalysisScreen(BoardScreen):
    """The scene's pad holds whatever can be changed about the position."""

    name = "analysis"

    @property
    def title(self) -> str:
        return _("Analysis")

    @property
    def subtitle(self) -> str:
        return super().title

    def update(self, elapsed_ms: int) -> None:
        self.scene.update(elapsed_ms)

    def work(self) -> None:
        self.scene.context.tasks.run(URGENT_MS)

    def handle(self, event: Input) -> None:
        if not take_shortcut(event, shortcuts_of(self.scene.tools())):
            super().handle(event)

    def draw_board(self, ui: Ui, rect: Rect) -> None:
        """The coach says more here than in a round, and on a phone would cover the last row."""
        is_tight = ui.safe_area.is_portrait and margin(ui) == GAP
        super().draw_board(ui, rect.cut_bottom(_MORE_CAPTION * is_tight)[1])

    def draw(self, ui: Ui) -> None:
        space = SMALL if margin(ui) == GAP else margin(ui)
        row, area = ui.safe_area.cut_bottom(_BAR_SIZE[1] + space)
        layout = self.draw_board_and_panels(ui, area, self.scene.tools())
        self.draw_header(ui, layout.header, "back", _("Back"), self.back)
        bar = row.cut_top(_BAR_SIZE[1])[0].inset(space, 0).capped(*_BAR_SIZE)
        card(ui, bar, RADIUS + 2)
        self.scene.draw_pad(ui, bar.inset(GAP / 2).cut_left(SMALL)[1])
        if self.scene.context.tasks:
            ui.wake_in(0)
