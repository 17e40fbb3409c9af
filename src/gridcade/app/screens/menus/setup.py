"""Choosing a game's mode and options."""

from contextlib import suppress
from typing import Any

from gridcade.app import routes
from gridcade.app.choices import Choices
from gridcade.app.screen import Page
from gridcade.core.errors import OptionError
from gridcade.core.options import GameOptions
from gridcade.player.player import new_game
from gridcade.scenes import load_info, load_presenter
from gridcade.scenes.presenter import Setup
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import BUTTON_HEIGHT, GAP, PAD, SMALL, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, icon_button, segments

_SCHOOL_WIDTH = 170


class SetupScreen(Page):
    name = "setup"
    size = (860, 740)

    def __init__(self, go: routes.Go, choices: Choices, mode: str | None) -> None:
        super().__init__(go)
        self._choices, self._game_id = choices, choices.game_id
        self._info = load_info(self._game_id)
        self._has_school = load_presenter(self._game_id).school() is not None
        self._setup: Setup[Any] | None = None
        self.accent = self._info.accent
        self.controls.focus = self.controls.default = "start"
        self._choose_mode(mode)

    @property
    def title(self) -> str:
        return say(self._info.title)

    def _choose_mode(self, mode: str | None) -> None:
        if self._info.road and mode == self._info.road.mode:  # Its home is the map.
            self.leave_for(routes.Setup(self._game_id, mode))
            return
        self._suggested = self._choices.suggest(mode)
        earlier = self._setup
        self._setup = load_presenter(self._game_id).setup(self._suggested, self._choices.context)
        if self._setup:
            self._setup.start = self._start
            if earlier:
                self._setup.carry_over(earlier)
        self.controls.scrolls.clear()

    def _options(self) -> GameOptions:
        """Raises `OptionError` while what is filled in describes no game."""
        options: GameOptions = self._setup.options() if self._setup else self._suggested
        return options

    def _start(self) -> None:
        self.go(routes.NewRound(self._game_id, self._options(), is_remembered=True))

    def _show_demo(self) -> None:
        with suppress(OptionError):  # The page already says what is wrong.
            self.go(routes.Demo(new_game(self._game_id, self._options())))

    def _show_help(self) -> None:
        options = self._suggested
        with suppress(OptionError):
            options = self._options()
        self.go(routes.HowToPlay(self._game_id, options))

    def _show_top_ten(self) -> None:
        with suppress(OptionError):
            options = self._options()
            self.go(routes.HighScores(self._game_id, options.mode, options.preset_key))

    def draw_header(self, ui: Ui, rect: Rect) -> Rect:
        place, rest = rect.cut_right(rect.height, SMALL)
        icon_button(ui, "help", place, _("How to play"), self._show_help, "help")
        mode = self._suggested.mode
        if self._info.ranking.table_of(mode, "") and not _is_short(ui):
            place, rest = rest.cut_right(rect.height, SMALL)
            icon_button(ui, "high-scores", place, _("Top ten"), self._show_top_ten, "trophy")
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
            if self._has_school:
                school, rest = rest.cut_bottom(TOUCH_TARGET + 4, SMALL)
                self._draw_way_to_school(ui, school)
            words, picture = rest.cut_bottom(88, SMALL)
            ui.canvas.picture(self._info.cover, picture.fit(1.5))
        else:
            tabs, rest = rect.cut_top(TOUCH_TARGET + 4, GAP)
            self._draw_modes(ui, tabs)
            start, rest = rest.cut_bottom(BUTTON_HEIGHT + 4, SMALL)
            words, body = rest.cut_bottom(46, SMALL)
            start = start.capped(360 + _SCHOOL_WIDTH * self._has_school, start.height)
            if self._has_school:
                school, start = start.cut_left(min(_SCHOOL_WIDTH, start.width * 0.42), SMALL)
                self._draw_way_to_school(ui, school)
        if self._setup:
            self._setup.draw(ui, body)
        else:
            ui.canvas.picture(self._info.cover, body.fit(1.5))
        try:
            self._options()
            begin = self._start
            text, color = say(self._info.modes[self._suggested.mode].blurb), ui.theme.muted
        except OptionError as error:
            begin, text, color = None, say(error.phrase), ui.theme.bad
        ui.paragraph(text, words, 15, color, Align.CENTER)
        button(ui, "start", start, _("Start"), begin, "play", Look.PRIMARY)

    def _draw_way_to_school(self, ui: Ui, rect: Rect) -> None:
        button(ui, "school", rect, _("School"), self.going(routes.School(self._game_id)), "school")

    def _draw_modes(self, ui: Ui, rect: Rect) -> None:
        modes = [(key, say(mode.name)) for key, mode in self._info.modes.items()]
        segments(ui, "mode", rect, modes, self._suggested.mode, self._choose_mode)


def _is_short(ui: Ui) -> bool:
    return ui.safe_area.height < 520
