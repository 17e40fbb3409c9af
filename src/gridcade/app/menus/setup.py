"""Choosing a game's mode and options."""

from functools import partial

from gridcade.app import launch
from gridcade.app.play.demo_screen import DemoScreen
from gridcade.app.play.lesson_dialog import LessonDialog
from gridcade.app.screen import Page
from gridcade.app.shell import Shell
from gridcade.core.errors import OptionError
from gridcade.scenes import load_cover, load_presenter
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.text import Align
from gridcade.ui.theme import BUTTON_HEIGHT, GAP, PAD, SMALL, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, icon_button, segments


class SetupScreen(Page):
    name = "setup"
    size = (860, 740)

    def __init__(self, shell: Shell, game_id: str, mode: str | None = None) -> None:
        super().__init__(shell)
        self._game_id = game_id
        self._cover = load_cover(game_id)
        self._presenter = load_presenter(game_id)
        self._lobby = launch.lobby_of(shell, game_id)
        self.accent = self._cover.accent
        self.controls.focus = self.controls.default = "start"
        self._choose_mode(mode)

    @property
    def title(self) -> str:
        return say(self._cover.title)

    def _choose_mode(self, mode: str | None) -> None:
        self._suggested = launch.suggested_options(self.shell, self._game_id, mode)
        self._setup = self._presenter.setup(self._suggested, self._lobby)
        self.controls.scrolls.clear()

    def _explain(self) -> None:
        lesson = partial(self._presenter.how_to_play, self._suggested, self.shell.ui)
        self.shell.push(LessonDialog(self.shell, lesson))

    def _show_demo(self) -> None:
        with self.shell.reporting_mistakes():
            game = launch.new_game(self._game_id, self._setup.options())
            self.shell.push(DemoScreen(self.shell, game))

    def draw_header(self, ui: Ui, rect: Rect) -> Rect:
        place, rest = rect.cut_right(rect.height, SMALL)
        icon_button(ui, "help", place, _("How to play"), self._explain, "help")
        place, rest = rest.cut_right(rect.height, GAP)
        icon_button(ui, "demo", place, _("Demo"), self._show_demo, "robot")
        if _is_short(ui):
            tabs, rest = rest.cut_right(rest.width * 0.7, GAP)
            self._draw_modes(ui, tabs.centered(tabs.width, TOUCH_TARGET))
        return rest

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        if _is_short(ui):
            side, body = rect.cut_right(rect.width * 0.3, PAD + SMALL)
            start, rest = side.cut_bottom(BUTTON_HEIGHT, SMALL)
            words, picture = rest.cut_bottom(88, SMALL)
            ui.canvas.picture(art(f"{self._game_id}/cover"), picture.fit(1.5))
        else:
            tabs, rest = rect.cut_top(TOUCH_TARGET + 4, GAP)
            self._draw_modes(ui, tabs)
            start, rest = rest.cut_bottom(BUTTON_HEIGHT + 4, SMALL)
            words, body = rest.cut_bottom(46, SMALL)
            start = start.capped(360, start.height)
        self._setup.draw(ui, body)
        try:
            begin = partial(self._lobby.start, self._setup.options())
            text, color = say(self._cover.modes[self._suggested.mode].blurb), ui.theme.muted
        except OptionError as error:
            begin, text, color = None, say(error.phrase), ui.theme.bad
        ui.paragraph(text, words, 15, color, Align.CENTER)
        button(ui, "start", start, _("Start"), begin, "play", Look.PRIMARY)

    def _draw_modes(self, ui: Ui, rect: Rect) -> None:
        modes = [(key, say(mode.name)) for key, mode in self._cover.modes.items()]
        segments(ui, "mode", rect, modes, self._suggested.mode, self._choose_mode)


def _is_short(ui: Ui) -> bool:
    return ui.safe_area.height < 520
