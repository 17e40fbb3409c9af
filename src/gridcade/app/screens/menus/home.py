"""The home screen: a card for each game."""

import math
from functools import partial

from gridcade.app import routes
from gridcade.app.last_choice import choices_key, last_mode
from gridcade.app.screen import Screen, margin
from gridcade.core.work import URGENT_MS, MeasuredWork, Tasks
from gridcade.games import game_ids
from gridcade.player.daily import daily_game
from gridcade.player.player import Player
from gridcade.scenes import load_info
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art, icon, tinted
from gridcade.ui.preferences import LANGUAGE
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BODY,
    BUTTON_HEIGHT,
    CARD_RADIUS,
    FINE,
    GAP,
    GOLD,
    HEADING,
    INK,
    PAD,
    SMALL,
    TIGHT,
    TITLE,
    TOUCH_TARGET,
    WHITE,
    mix,
)
from gridcade.ui.translation import _, language, say
from gridcade.ui.widgets import Look, button, card, hotspot, icon_button

_LARGEST = (1180, 720)
_LARGEST_PORTRAIT = (680, 980)
_MENU_HEIGHT = 56
_LOWEST_CARD = 146
_NARROWEST_CARD = 140
_ART_ASPECT = 1.5
_NARROW_BUTTON = 110
_ARROW = 14
_GLOW_SCALE = 5
#: Work for later loads a game's code, which must not hold up the first picture or a quick press.
_IDLE_MS = 600
# The illustrations are drawn for a dark ground, whatever the theme.
_ART_TOP, _ART_BOTTOM = "#3a2aa0", "#191552"


class HomeScreen(Screen):
    name = "home"

    def __init__(self, go: routes.Go, player: Player, ui: Ui) -> None:
        super().__init__(go)
        self._player = player
        self._making_dailies = Tasks(ui.platform.stopwatch_ms)
        self._is_idle = False
        self._cards: list[GameCard] = []
        self._day = player.clock.today()
        self.controls.focus = f"{game_ids()[0]}.play"

    @property
    def title(self) -> str:
        return _("Gridcade")

    def refresh(self) -> None:
        self._cards = []

    def resume(self) -> None:
        self.refresh()

    def back(self) -> None:
        """There is nowhere further up."""

    def work(self) -> None:
        if self._is_idle:
            self._making_dailies.run(URGENT_MS)

    def _read_cards(self) -> None:
        self._day = self._player.clock.today()
        self._cards = [GameCard(self.go, self._player, game_id) for game_id in game_ids()]
        self._making_dailies.cancel()
        for game_id, each in zip(game_ids(), self._cards, strict=True):
            if each.has_streak_to_keep and load_info(game_id).road:
                self._making_dailies.add(self._make_daily(game_id), lambda _nothing: None)

    def _make_daily(self, game_id: str) -> MeasuredWork[None]:
        """A level of an endless road takes seconds on a phone, which a regular is spared."""
        yield from self._player.prepare(game_id, daily_game(game_id, self._day).options)

    def draw(self, ui: Ui) -> None:
        clock = self._player.clock
        if not self._cards or self._day != clock.today():
            self._read_cards()
        ui.wake_in(clock.ms_until_tomorrow())
        self._is_idle = self.age_ms(ui) >= _IDLE_MS
        if self._making_dailies:
            ui.wake_in(max(0, _IDLE_MS - self.age_ms(ui)))
        space = margin(ui)
        area = ui.safe_area.inset(space)
        if area.is_portrait:
            space *= 0.75
            header, rest = area.capped(*_LARGEST_PORTRAIT).cut_top(48, space)
            menu, rest = rest.cut_bottom(_MENU_HEIGHT, space)
        else:
            header, rest = area.capped(*_LARGEST).cut_top(76 if area.height > 520 else 50, space)
            menu, header = header.cut_right(min(400, header.width * 0.5), SMALL)
            menu = menu.capped(menu.width, _MENU_HEIGHT)
        toggle, header = header.cut_right(64, SMALL)
        self._draw_name(ui, header)
        other, label = ("en", "EN") if language() == "zh" else ("zh", "中文")
        switch = partial(self._player.settings.__setitem__, LANGUAGE, other)
        button(ui, "language", toggle.capped(64, _MENU_HEIGHT), label, switch)
        self._draw_menu(ui, menu)
        fitting = max(1, int((rest.width + space) // (_NARROWEST_CARD + space)))
        self._draw_cards(ui, rest, 1 if area.is_portrait else min(fitting, len(self._cards)), space)

    def _draw_cards(self, ui: Ui, rect: Rect, columns: int, space: float) -> None:
        """Cards that would be squeezed scroll instead."""
        rows = math.ceil(len(self._cards) / columns)

        def draw(area: Rect) -> None:
            places = (
                cell for row in area.rows(rows, space) for cell in row.columns(columns, space)
            )
            for each, place in zip(self._cards, places, strict=False):
                each.draw(ui, place)

        needed = rows * (_LOWEST_CARD + space) - space
        if needed <= rect.height:
            draw(rect)
            return
        with ui.scrolling("cards", rect) as scroll:
            scroll.content_height = needed
            draw(Rect(rect.x, rect.y - scroll.offset, rect.width, needed))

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
        entries = [
            ("shelf", _("Shelf"), self.going(routes.Shelf()), "shelf"),
            ("records", _("Records"), self.going(routes.Records()), "trophy"),
            ("open", _("Open"), self.going(routes.EnterCode()), "folder"),
            ("settings", _("Settings"), self.going(routes.Settings()), "settings"),
        ]
        if ui.platform.can_quit:
            entries.append(("quit", _("Quit"), ui.platform.quit, "power"))
        places = rect.columns(len(entries), SMALL)
        for (name, label, act, picture), place in zip(entries, places, strict=True):
            icon_button(ui, name, place, label, act, picture, shows_label=True)


class GameCard:
    """Reads the store once, when it is made."""

    def __init__(self, go: routes.Go, player: Player, game_id: str) -> None:
        self._play = partial(go, routes.Play(game_id))
        self._choose_mode = partial(go, routes.Setup(game_id))
        self._play_daily = partial(go, routes.Daily(game_id))
        self._id = game_id
        self._info = load_info(game_id)
        self._usual_mode = next(iter(self._info.modes))
        self._mode = last_mode(player.settings.recall(choices_key(game_id)), self._info.modes)
        self._open_journey = partial(go, routes.Setup(game_id, self._usual_mode))
        self._saved = player.to_continue(game_id)
        standings, today = player.records(game_id).standings(), player.clock.today()
        self._standing = next((t for t in standings.played_tables if t.best is not None), None)
        self._progress = standings.progress
        self._streak = standings.daily_streak(today)
        self._has_done_daily = today.isoformat() in standings.dailies

    @property
    def has_streak_to_keep(self) -> bool:
        return self._streak > 0 and not self._has_done_daily

    def draw(self, ui: Ui, rect: Rect) -> None:
        outer_accent, ui.accent = ui.accent, self._info.accent
        card(ui, rect)
        if rect.width > rect.height * 1.3:
            self._draw_wide(ui, rect.inset(GAP - 2 if rect.height < 190 else PAD))
        else:
            self._draw_tall(ui, rect.inset(PAD if rect.height > 400 else GAP - 2))
        ui.accent = outer_accent

    def _draw_tall(self, ui: Ui, rect: Rect) -> None:
        is_roomy = rect.height > 400
        gap = GAP if is_roomy else TIGHT + 2
        extras, rest = rect.cut_bottom(BUTTON_HEIGHT - 4 if is_roomy else TOUCH_TARGET, gap)
        play, rest = rest.cut_bottom(BUTTON_HEIGHT + 6 if is_roomy else TOUCH_TARGET + 2, gap)
        words, picture = rest.cut_bottom(122 if is_roomy else 46, gap)
        self._draw_art(ui, picture)
        self._draw_words(ui, words, Align.CENTER)
        self._draw_buttons(ui, play, *extras.columns(2, SMALL))

    def _draw_wide(self, ui: Ui, rect: Rect) -> None:
        buttons, rest = rect.cut_bottom(TOUCH_TARGET + 4 if rect.height < 170 else 54, SMALL)
        picture, words = rest.cut_left(min(rest.height * _ART_ASPECT, rest.width * 0.42), GAP)
        self._draw_art(ui, picture)
        self._draw_words(ui, words.capped(words.width, 122), Align.LEFT)
        play, extras = buttons.cut_left(picture.width, SMALL)
        self._draw_buttons(ui, play, *extras.columns(2, SMALL))

    def _draw_art(self, ui: Ui, rect: Rect) -> None:
        control = Control(
            f"{self._id}.art", rect, say(self._info.title), self._play, can_focus=False
        )
        lit = hotspot(ui, control)
        top, bottom = mix(_ART_TOP, ui.accent, 0.16), mix(_ART_BOTTOM, ui.accent, 0.05)
        ui.canvas.gradient(rect, top, bottom, CARD_RADIUS - SMALL)
        # At full size the glows would be a third of the first picture's time, and no smoother.
        small = rect.centered(rect.width / _GLOW_SCALE, rect.height / _GLOW_SCALE)
        ui.canvas.picture(tinted("glow", ui.accent), small, 0.8 + 0.2 * lit, _GLOW_SCALE)
        place = rect.inset(0, rect.height * 0.03).fit(_ART_ASPECT)
        ui.canvas.picture(self._info.cover, place, scale=1 + 0.04 * lit)
        if self._streak and rect.height > 70:
            badge = Rect(rect.x + 6, rect.y + 6, 34 + 9 * len(str(self._streak)), 24)
            ui.canvas.box(badge, INK, 12)
            flame, count = badge.inset(6, 0).cut_left(16, 2)
            ui.canvas.picture(icon("flame", GOLD), flame.centered(15))
            ui.heading(str(self._streak), count, 14, WHITE, Align.CENTER)

    def _draw_words(self, ui: Ui, rect: Rect, align: Align) -> None:
        is_roomy = rect.height > 100
        title, rest = rect.cut_top(38 if is_roomy else 28)
        status, tagline = rest.cut_bottom(24 if is_roomy else 18)
        ui.heading(say(self._info.title), title, HEADING + (4 if is_roomy else -4), align=align)
        if tagline.height >= 28:
            size = 15 if is_roomy else FINE
            ui.paragraph(say(self._info.tagline), tagline, size, ui.theme.muted, align)
        size, color = FINE + is_roomy, ui.theme.legible(ui.accent)
        if journey := self._info.journey(self._progress):
            # Play starts the mode that was chosen last, so these words lead back to the journey.
            lit = hotspot(ui, Control(f"{self._id}.journey", rect, journey, self._open_journey))
            if ui.text_width(journey, FINE - 2) + _ARROW > status.width:
                journey = journey.partition(" · ")[0]
            width = min(status.width, ui.text_width(journey, size) + _ARROW + 1)
            place = status.centered(width, status.height) if align is Align.CENTER else status
            arrow, words = place._replace(width=width).cut_right(_ARROW)
            ui.text(journey, words, size, color)
            ui.canvas.picture(icon("forward", color), arrow.centered(_ARROW).moved(2 * lit, 0))
        else:
            ui.text(self._best(ui, status.width), status, size, color, align)

    def _best(self, ui: Ui, width: float) -> str:
        info, standing = self._info, self._standing
        if standing is None or standing.best is None:
            return _("No record yet")
        parts = [_("Best: {mark}", mark=info.mark_text(standing.best))]
        if standing.mode != self._usual_mode and standing.mode in info.modes:
            parts.append(say(info.modes[standing.mode].name))
        parts += filter(None, [info.preset_name(standing.mode, standing.preset)])
        while len(parts) > 1 and ui.text_width(" · ".join(parts), FINE - 2) > width:
            parts.pop()
        return " · ".join(parts)

    @property
    def _play_label(self) -> str:
        """It names any mode but the usual one, which may start a clock."""
        if self._saved:
            return _("Continue")
        is_usual = self._mode == self._usual_mode
        return _("Play") if is_usual else say(self._info.modes[self._mode].name)

    def _draw_buttons(self, ui: Ui, play: Rect, modes: Rect, daily: Rect) -> None:
        button(ui, f"{self._id}.play", play, self._play_label, self._play, "play", Look.PRIMARY)
        # A narrow `button` drops its icon, and the tick is all that says the daily is done.
        extra = partial(icon_button, shows_label=True) if daily.width < _NARROW_BUTTON else button
        extra(ui, f"{self._id}.modes", modes, _("Modes"), self._choose_mode, "grid")
        picture = "check" if self._has_done_daily else "calendar"
        extra(ui, f"{self._id}.daily", daily, _("Daily"), self._play_daily, picture)
