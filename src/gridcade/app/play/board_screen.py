"""A screen with a board on it: a round or a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from gridcade.app.play.layout import HEADER_HEIGHT, PlayLayout, lay_out
from gridcade.app.play.panels import draw_caption, draw_tools
from gridcade.app.play.shared_table import SharedTable
from gridcade.app.play.stat_cards import draw_stat_cards, draw_stats
from gridcade.app.screen import Screen
from gridcade.app.shell import Shell
from gridcade.scenes import load_cover
from gridcade.scenes.hud import Stat, Tool
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.theme import FINE, GAP, GOLD, LEAD, SMALL, WIDE
from gridcade.ui.translation import say
from gridcade.ui.widgets import icon_button

_BULB = 16
_ROOMY_STAT_HEIGHT = 88


class BoardScreen(Screen):
    def __init__(self, shell: Shell, table: SharedTable) -> None:
        super().__init__(shell)
        self.table = table
        self.scene = table.scene
        self.cover = load_cover(table.game.id)
        self.accent = self.cover.accent
        self._announced_caption = ""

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
        caption = self.scene.caption()
        stats = [*self.scene.stats()]
        if not layout.is_strip and layout.stats.height >= (len(stats) + 1) * _ROOMY_STAT_HEIGHT:
            stats += self.extra_stats()
        self.notice_area = layout.notices
        # A board's opaque layer keeps what lies beneath its edges, so only still things go first.
        places = draw_stat_cards(ui, layout, stats)
        self.draw_board(ui, layout.board)
        draw_stats(ui, places, stats)
        draw_caption(ui, layout.caption, caption)
        draw_tools(ui, layout.tools, layout.tool_columns, tools)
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
        icon_button(ui, icon_name, place, label, on_press, icon_name)
        self.draw_title(ui, words)

    def draw_title(self, ui: Ui, rect: Rect) -> None:
        stamp, paint = (self, self.badge), partial(self._paint_title, ui, rect)
        ui.canvas.layer("title", rect.inset(-WIDE, -SMALL), stamp, paint)

    def _paint_title(self, ui: Ui, rect: Rect) -> None:
        is_long = ui.text_width(self.subtitle, FINE - 1) > rect.width
        title, subtitle = rect.moved(0, -6 if is_long else 0).cut_top(26)
        ui.heading(self.title, title, LEAD + 1)
        size = FINE - 2 if is_long else FINE - (ui.text_width(self.subtitle, FINE) > rect.width)
        subtitle = subtitle._replace(height=32 if is_long else 19)
        ui.paragraph(self.subtitle, subtitle, size, ui.theme.muted)
        if self.badge:
            self._draw_badge(ui, title)

    def _draw_badge(self, ui: Ui, title: Rect) -> None:
        """A bulb after the title, with its word too where there is room."""
        free = title.cut_left(ui.text_width(self.title, LEAD + 1, Face.DISPLAY), SMALL)[1]
        bulb, words = free.cut_left(_BULB, 2)
        color = ui.theme.legible(GOLD)
        if free.width < _BULB:
            bulb = Rect.around(title.x - GAP, title.y + 4, _BULB)
            ui.canvas.circle(*bulb.center, _BULB * 0.7, ui.theme.card)
        ui.canvas.picture(icon("hint", color), bulb.centered(_BULB))
        if ui.text_width(self.badge, FINE - 1) <= words.width:
            ui.text(self.badge, words, FINE - 1, color)
