"""The map of a game's road of levels, which is that mode's home."""

from collections.abc import Callable
from functools import partial

from gridcade.app import routes
from gridcade.app.screen import Screen
from gridcade.core.options import GameOptions
from gridcade.player.journey import Journey, Road
from gridcade.player.player import Player, new_game
from gridcade.scenes import load_info, load_presenter
from gridcade.scenes.journey import MapContext
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.sound import Sound
from gridcade.ui.theme import PAD, RADIUS, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import card, icon_button, segments

_ROW_HEIGHT = 48
_WIDEST_TABS = 440
_PURSE_WIDTH = 300
_TAB_STEPS = {Intent.LEFT: -1, Intent.RIGHT: 1}


class MapScreen(Screen):
    name = "map"

    def __init__(self, go: routes.Go, player: Player, ui: Ui, game_id: str, road: Road) -> None:
        super().__init__(go)
        self._game_id, self._info, self._mode = game_id, load_info(game_id), road.mode
        journey = Journey(road, player.store, player.records(game_id), player.clock)
        prepare = partial(player.prepare, game_id)
        context = MapContext(journey, player.settings, ui, self._start, prepare)
        self.map = load_presenter(game_id).map(context)
        self.accent = self._info.accent
        self.controls.focus = "start"

    @property
    def title(self) -> str:
        return say(self._info.title)

    def music(self) -> Sound:
        return self.map.music()

    def back(self) -> None:
        if self.map.is_celebrating:
            self.map.end_celebration()
        else:
            super().back()

    def handle(self, event: Input) -> None:
        """Up and down belong to the road, so left and right lead through all the buttons."""
        if isinstance(event, Key) and event.is_down:
            if self.map.take_key(event):
                self.controls.focus = "start"
                return
            if event.intent in _TAB_STEPS:
                event = Key(event.time_ms, "Tab", True, shift=_TAB_STEPS[event.intent] < 0)
        super().handle(event)

    def update(self, elapsed_ms: int) -> None:
        self.map.update(elapsed_ms)

    def work(self) -> None:
        self.map.work()

    def _start(self, options: GameOptions) -> None:
        self.go(routes.NewRound(self._game_id, options, is_remembered=True))

    def _choose_mode(self, mode: str) -> None:
        if mode != self._mode:
            self.leave_for(routes.Setup(self._game_id, mode))

    def _links(self) -> list[tuple[str, str, Callable[[], None], str]]:
        game_id, options = self._game_id, self.map.options
        return [
            ("demo", _("Demo"), lambda: self.go(routes.Demo(new_game(game_id, options))), "robot"),
            ("help", _("How to play"), self.going(routes.HowToPlay(game_id, options)), "help"),
        ]

    def draw(self, ui: Ui) -> None:
        area, links = ui.safe_area, self._links()
        area = area.inset(SMALL if min(area.width, area.height) < 560 else PAD)
        links_width = len(links) * (TOUCH_TARGET + TIGHT) - TIGHT
        header, free = area.cut_top(_ROW_HEIGHT, SMALL)
        back, tabs = header.cut_left(_ROW_HEIGHT, SMALL)
        second, below = free.cut_top(TOUCH_TARGET, SMALL)
        if area.is_portrait:
            (buttons, purse), free = second.cut_right(links_width, TIGHT), below
            purse = purse._replace(width=min(purse.width, _PURSE_WIDTH))
        else:
            buttons, tabs = tabs.cut_right(links_width, SMALL)
            purse = second.cut_right(min(_PURSE_WIDTH, area.width * 0.36))[0]
        self.map.draw(ui, purse, free)
        if self.map.is_celebrating:
            self.controls.focus = "go-on"
            return
        if self.controls.focus == "go-on":
            self.controls.focus = "start"
        icon_button(ui, "back", back, _("Back"), self.back, "back")
        self._draw_modes(ui, tabs._replace(width=min(tabs.width, _WIDEST_TABS)))
        places = buttons.columns(len(links), TIGHT)
        for (name, label, on_press, picture), place in zip(links, places, strict=True):
            icon_button(ui, name, place, label, on_press, picture)

    def _draw_modes(self, ui: Ui, rect: Rect) -> None:
        card(ui, rect, RADIUS)
        modes = [(key, say(mode.name)) for key, mode in self._info.modes.items()]
        segments(ui, "mode", rect, modes, self._mode, self._choose_mode)
