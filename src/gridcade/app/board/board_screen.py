"""A screen with a board on it, such as a round, a replay or a trial."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from gridcade.app.board.coach_corner import draw_coach_corner
from gridcade.app.board.layout import HEADER_HEIGHT, NARROWEST_HEADER, KeptLayout, PlayLayout
from gridcade.app.board.stat_cards import draw_stat_cards, draw_stats, place_of_token
from gridcade.app.board.tools import draw_mute, draw_tools
from gridcade.app.routes import Go
from gridcade.app.screen import Screen
from gridcade.core.game import AnyGame
from gridcade.player.settings import Settings
from gridcade.scenes import load_info, load_presenter
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Stat, Tool
from gridcade.scenes.scene import AnyScene
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.events import Input, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, icon
from gridcade.ui.preferences import SOUND
from gridcade.ui.sound import Sound
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, LEAD, SMALL, TIGHT, TOUCH_TARGET, WIDE, mix
from gridcade.ui.translation import language, say

_ROOMY_STAT_HEIGHT = 88
_BULB = 16
_TITLE_SIZE = LEAD + 1


def viewer_scene(game: AnyGame, settings: Settings, ui: Ui) -> AnyScene:
    """A scene in which the player can only look on."""
    return load_presenter(game.id).scene_type(SceneContext(game, settings, ui))


class BoardScreen(Screen):
    def __init__(self, go: Go, scene: AnyScene) -> None:
        super().__init__(go)
        self.scene = scene
        self.info = load_info(self.game.id)
        self.accent = self.info.accent
        self._announced_caption = ""
        self._is_title_covered = False
        self._kept: KeptLayout | None = None
        self._drawn_tools: Sequence[Tool] = ()

    @property
    def game(self) -> AnyGame:
        game: AnyGame = self.scene.game
        return game

    @property
    def title(self) -> str:
        return say(self.info.title)

    @property
    def subtitle(self) -> str:
        options = self.game.options
        return _table_name(self.game.id, options.mode, options.preset_key, language())

    @property
    def badge(self) -> str:
        return ""

    def caption(self) -> str:
        return self.scene.caption()

    def tip(self) -> str:
        return ""

    def music(self) -> Sound | None:
        return self.scene.music()

    def scenery(self, ui: Ui) -> Picture | None:
        return self.scene.scenery(ui)

    def extra_stats(self) -> Sequence[Stat]:
        """Shown after the scene's own, where there is room to spare."""
        return ()

    def handle(self, event: Input) -> None:
        """For an onlooker: keys work the buttons, and the pointer may pan and zoom the board."""
        if isinstance(event, Key):
            super().handle(event)
        elif not self.controls.handle(event):
            self.scene.handle(event)

    def tools(self) -> Sequence[Tool]:
        """Those beside a board that can be played."""
        return ()

    def controls_take(self, event: Input) -> bool:
        """The game may have moved on since its tools were drawn, so they act as they would now."""
        if not (isinstance(event, Pointer) and event.phase is PointerPhase.MOVE):
            actions = {tool.id: tool.on_press for tool in self.tools()}
            for tool in self._drawn_tools:
                if control := self.controls.drawn.get(tool.id):
                    control.on_press = actions.get(tool.id)
        return super().controls_take(event)

    def draw_board_and_panels(self, ui: Ui, area: Rect, tools: Sequence[Tool]) -> PlayLayout:
        self._drawn_tools = tools
        if not (self._kept and self._kept.suits(area, self.scene, len(tools))):
            self._kept = KeptLayout(area, self.scene, len(tools))
        layout, caption = self._kept.layout, self.caption()
        stats = [*self.scene.stats()]
        if not layout.is_strip and layout.stats.height >= (len(stats) + 1) * _ROOMY_STAT_HEIGHT:
            stats += self.extra_stats()
        # A board's opaque layer keeps what lies beneath its edges, so only still things go first.
        places = draw_stat_cards(ui, layout, stats)
        self.notice_area, self.spared = layout.header, places
        self.kept_clear = [layout.board, *filter(None, [layout.pad])]
        self.draw_board(ui, layout.board)
        if layout.pad:
            self.scene.draw_pad(ui, layout.pad)
        draw_stats(ui, places, stats)
        self._is_title_covered = bool(caption) and layout.header.contains(*layout.caption.center)
        words = layout.caption, caption, self.tip()
        ui.canvas.repeat("coach", words, partial(draw_coach_corner, ui, *words))
        draw_tools(ui, layout.tools, layout.tool_columns, tools)
        self.scene.draw_over_stats(ui, partial(place_of_token, ui, places, stats))
        if caption and caption != self._announced_caption:
            ui.platform.announce(caption)
        self._announced_caption = caption
        return layout

    def draw_board(self, ui: Ui, rect: Rect) -> None:
        self.scene.draw(ui, rect)

    def draw_header(
        self, ui: Ui, rect: Rect, icon_name: str, label: str, on_press: Callable[[], None]
    ) -> None:
        """`on_press` must do the same for as long as `label` stays."""
        is_sounding = self.scene.context.settings[SOUND]
        words = None if self._is_title_covered else (self.subtitle, self.badge)
        draw = partial(self._draw_header, ui, rect, Tool(icon_name, label, icon_name, on_press))
        ui.repeat("header", (rect, label, is_sounding, words), draw)

    def _draw_header(self, ui: Ui, rect: Rect, way_out: Tool) -> None:
        if is_stacked := rect.height > HEADER_HEIGHT:
            buttons, words = rect.cut_top(TOUCH_TARGET, TIGHT)
            place, mute = buttons.columns(2, SMALL)
        else:
            place, words = rect.cut_left(HEADER_HEIGHT, SMALL)
            mute = words.cut_right(TOUCH_TARGET)[0]
        draw_tools(ui, place, 1, [way_out], shows_labels=False)
        if is_stacked or rect.width >= NARROWEST_HEADER:
            draw_mute(ui, mute, self.scene.context.settings)
            words = words if is_stacked else words.cut_right(TOUCH_TARGET, TIGHT)[1]
        if not self._is_title_covered:
            self.draw_title(ui, words)

    def draw_title(self, ui: Ui, rect: Rect) -> None:
        def paint() -> None:
            if rect.height < TOUCH_TARGET:
                _paint_title_line(ui, rect, self.subtitle or self.title, self.badge)
            else:
                _paint_title(ui, rect, *self._titles_within(ui, rect.width), self.badge)

        stamp = self, self.subtitle, self.badge
        ui.canvas.layer("title", rect.inset(-WIDE, -SMALL), stamp, paint)

    def _titles_within(self, ui: Ui, width: float) -> tuple[str, str]:
        """The game's name gives way first, since the board says it. Any other title stays."""
        title, subtitle = self.title, self.subtitle
        names_the_game = title == say(self.info.title)
        while " · " in subtitle and ui.text_width(subtitle, FINE - 1) > width:
            first, subtitle = subtitle.split(" · ", 1)
            title = first if names_the_game else title
        return title, subtitle


@lru_cache(maxsize=2)
def _table_name(game_id: str, mode: str, preset: str, _language: str) -> str:
    return load_info(game_id).table_name(mode, preset)


def _paint_title_line(ui: Ui, rect: Rect, text: str, badge: str) -> None:
    if badge:
        bulb, rect = rect.cut_right(_BULB, TIGHT)
        ui.canvas.picture(icon("hint", ui.theme.legible(GOLD)), bulb.centered(_BULB))
    while " · " in text and ui.text_width(text, FINE - 2) > rect.width:
        text = text.split(" · ", 1)[1]
    ui.text(text, rect, FINE, align=Align.CENTER)


def _paint_title(ui: Ui, rect: Rect, title: str, subtitle: str, badge: str) -> None:
    upper, lower = rect.cut_top(26)
    ui.heading(title, upper, _TITLE_SIZE)
    # Stronger than other small print, since it may stand on a landscape.
    ui.text(subtitle, lower._replace(height=19), FINE, mix(ui.theme.muted, ui.theme.text, 0.5))
    if badge:
        _paint_badge(ui, upper, title, badge)


def _paint_badge(ui: Ui, row: Rect, title: str, badge: str) -> None:
    """A bulb after the title, with its word if there is room; failing that, on the button."""
    free = row.cut_left(ui.text_width(title, _TITLE_SIZE, Face.DISPLAY), SMALL)[1]
    bulb, words = free.cut_left(_BULB, 2)
    color = ui.theme.legible(GOLD)
    if free.width < _BULB:
        bulb = Rect.around(row.x - GAP - 4, row.y + 5, _BULB)
        ui.canvas.circle(*bulb.center, _BULB * 0.7, ui.theme.card)
    ui.canvas.picture(icon("hint", color), bulb.centered(_BULB))
    if ui.text_width(badge, FINE - 1) <= words.width:
        ui.text(badge, words, FINE - 1, color)
