"""The home screen: a card for each game."""

from collections.abc import Callable
from functools import partial

from gridcade.app.menus.game_card import GameCard
from gridcade.app.screen import Screen, margin
from gridcade.app.shell import Shell
from gridcade.games import GAME_IDS
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.preferences import LANGUAGE
from gridcade.ui.theme import BODY, GAP, HEADING, SMALL, TITLE
from gridcade.ui.translation import _, language
from gridcade.ui.widgets import button, icon_button

_LARGEST = (1180, 720)
_LARGEST_PORTRAIT = (680, 980)
_MENU_HEIGHT = 56


class HomeScreen(Screen):
    name = "home"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.resume()
        self.controls.focus = f"{GAME_IDS[0]}.play"

    @property
    def title(self) -> str:
        return _("Gridcade")

    def resume(self) -> None:
        self._cards: list[GameCard] = []

    def back(self) -> None:
        """There is nowhere further up."""

    def draw(self, ui: Ui) -> None:
        self._cards = self._cards or [GameCard(self.shell, game_id) for game_id in GAME_IDS]
        space = margin(ui)
        area = ui.safe_area.inset(space)
        if area.is_portrait:
            header, rest = area.capped(*_LARGEST_PORTRAIT).cut_top(48, space * 0.75)
            menu, rest = rest.cut_bottom(_MENU_HEIGHT, space * 0.75)
            places = rest.rows(len(self._cards), space * 0.75)
        else:
            is_roomy = area.height > 520
            header, rest = area.capped(*_LARGEST).cut_top(76 if is_roomy else 50, space)
            menu, header = header.cut_right(min(360, header.width * 0.48), SMALL)
            menu = menu.capped(menu.width, _MENU_HEIGHT)
            places = rest.columns(len(self._cards), space)
        toggle, header = header.cut_right(64, SMALL)
        self._draw_name(ui, header)
        other, label = ("en", "EN") if language() == "zh" else ("zh", "中文")
        switch = partial(self.shell.settings.__setitem__, LANGUAGE, other)
        button(ui, "language", toggle.capped(64, _MENU_HEIGHT), label, switch)
        self._draw_menu(ui, menu)
        for card, place in zip(self._cards, places, strict=True):
            card.draw(ui, place)

    def _draw_name(self, ui: Ui, rect: Rect) -> None:
        logo, words = rect.cut_left(rect.height, GAP)
        ui.canvas.picture(art("logo"), logo)
        if rect.height < 60:
            ui.heading(self.title, words, HEADING + 2)
            return
        name, motto = words.cut_top(rect.height * 0.62)
        ui.heading(self.title, name, TITLE + 4)
        ui.text(_("Fair, remembered and coached"), motto, BODY, ui.theme.muted)

    def _draw_menu(self, ui: Ui, rect: Rect) -> None:
        entries: list[tuple[str, str, Callable[[], None], str]] = [
            ("records", _("Records"), self.shell.go.records, "trophy"),
            ("open", _("Open"), self.shell.go.open, "folder"),
            ("settings", _("Settings"), self.shell.go.settings, "settings"),
        ]
        if self.shell.platform.can_quit:
            entries.append(("quit", _("Quit"), self.shell.platform.quit, "power"))
        places = rect.columns(len(entries), SMALL)
        for (name, label, act, picture), place in zip(entries, places, strict=True):
            icon_button(ui, name, place, label, act, picture, shows_label=True)
