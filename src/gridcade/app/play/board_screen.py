"""A screen with a board on it: a round or a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from gridcade.app.play.coach_corner import draw_coach_corner
from gridcade.app.play.layout import HEADER_HEIGHT, PlayLayout, lay_out
from gridcade.app.play.panels import draw_tools
from gridcade.app.play.shared_table import SharedTable
from gridcade.app.play.stat_cards import draw_stat_cards, draw_stats, place_of_token
from gridcade.app.play.title import paint_title
from gridcade.app.screen import Screen
from gridcade.app.shell import Shell
from gridcade.scenes import load_cover
from gridcade.scenes.hud import Stat, Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import GAP, SMALL, WIDE
from gridcade.ui.translation import say

_ROOMY_STAT_HEIGHT = 88


class BoardScreen(Screen):
    def __init__(self, shell: Shell, table: SharedTable) -> None:
        super().__init__(shell)
        self.table = table
        self.scene = table.scene
        self.cover = load_cover(table.game.id)
        self.accent = self.cover.accent
        self._announced_caption = ""
        self._is_title_covered = False

    @property
    def title(self) -> str:
        return say(self.cover.title)

    @property
    def subtitle(self) -> str:
        options = self.table.game.options
        return self.cover.table_name(options.mode, options.preset_key)

    @property
    def badge(self) -> str:
        return ""

    def caption(self) -> str:
        return self.scene.caption()

    def tip(self) -> str:
        return ""

    def extra_stats(self) -> Sequence[Stat]:
        """Shown after the scene's own, where there is room to spare."""
        return ()

    def handle(self, event: Input) -> None:
        """For an onlooker: keys work the buttons, and the pointer may pan and zoom the board."""
        if isinstance(event, Key):
            super().handle(event)
        elif not self.controls.handle(event):
            self.scene.handle(event)

    def draw_table(self, ui: Ui, area: Rect, tools: Sequence[Tool]) -> PlayLayout:
        layout = lay_out(area, self.scene, len(tools))
        caption = self.caption()
        stats = [*self.scene.stats()]
        if not layout.is_strip and layout.stats.height >= (len(stats) + 1) * _ROOMY_STAT_HEIGHT:
            stats += self.extra_stats()
        self.notice_area = layout.notices
        # A board's opaque layer keeps what lies beneath its edges, so only still things go first.
        places = draw_stat_cards(ui, layout, stats)
        self.draw_board(ui, layout.board)
        if layout.pad:
            self.scene.draw_pad(ui, layout.pad)
        draw_stats(ui, places, stats)
        self._is_title_covered = bool(caption) and layout.header.contains(*layout.caption.center)
        draw_coach_corner(ui, layout.caption, caption, self.tip())
        draw_tools(ui, layout.tools, layout.tool_columns, tools)
        self.scene.draw_over_stats(ui, partial(place_of_token, ui, places, stats))
        if caption and caption != self._announced_caption:
            self.shell.platform.announce(caption)
        self._announced_caption = caption
        return layout

    def draw_board(self, ui: Ui, rect: Rect) -> None:
        self.scene.draw(ui, rect)

    def draw_header(
        self, ui: Ui, rect: Rect, icon_name: str, label: str, on_press: Callable[[], None]
    ) -> None:
        place, words = rect.cut_left(HEADER_HEIGHT, GAP)
        draw_tools(ui, place, 1, [Tool(icon_name, label, icon_name, on_press)], shows_labels=False)
        if not self._is_title_covered:
            self.draw_title(ui, words)

    def draw_title(self, ui: Ui, rect: Rect) -> None:
        def paint() -> None:
            paint_title(ui, rect, self.title, self.subtitle, self.badge)

        ui.canvas.layer("title", rect.inset(-WIDE, -SMALL), (self, self.badge), paint)
