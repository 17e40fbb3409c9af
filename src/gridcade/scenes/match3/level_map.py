"""The campaign's panel: a map to choose a level on, and what the chosen one asks for."""

from functools import partial

from gridcade.games.match3 import Options
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS, campaign_level
from gridcade.scenes.match3.art import goal_picture
from gridcade.scenes.match3.map_art import LAND_COUNT, Route, land_picture, stone_picture
from gridcade.scenes.match3.progress import MOST_STARS, Progress
from gridcade.scenes.presenter import Lobby, Setup
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art, icon
from gridcade.ui.scroll import Scroll
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GAP, GOLD, INK, LEAD, RADIUS, SMALL, WHITE
from gridcade.ui.translation import _, clock_text, language
from gridcade.ui.widgets import hotspot

_STONE_SIZE = 70
_HALO = 4
_SUMMARY_HEIGHT = 52
_GOAL_SIZE = 30
_WON_COLOR = "#f23d80"
_NEW_COLOR = "#12a85c"
_LOCKED_COLOR = "#7f80a8"
_HARD_COLOR = "#7a2fd6"


class LevelMap(Setup[Options]):
    def __init__(self, options: Options, lobby: Lobby) -> None:
        self._lobby = lobby
        self._progress = Progress(lobby)
        self._chosen = options.level_number or self._progress.next_level
        self._drawn_size: tuple[float, float] | None = None

    def options(self) -> Options:
        return Options(level=self._chosen)

    def draw(self, ui: Ui, rect: Rect) -> None:
        summary, window = rect.cut_bottom(_SUMMARY_HEIGHT, SMALL)
        self._follow_focus(ui)
        with ui.scrolling("levels", window) as scroll:
            self._draw_map(ui, window, scroll)
            # Clips are square, so the corners are painted over in the card's colour.
            ui.canvas.box(window.inset(-SMALL), ui.theme.card, RADIUS + SMALL, stroke=SMALL)
        self._draw_star_count(ui, window)
        self._draw_summary(ui, summary)

    def _follow_focus(self, ui: Ui) -> None:
        kind, _dot, number = (ui.controls.focus or "").partition(".")
        if ui.controls.shows_focus and kind == "level":
            self._chosen = int(number)

    def _press(self, number: int) -> None:
        """The first press chooses a level and the second plays it."""
        if number == self._chosen:
            self._lobby.start(self.options())
        self._chosen = number

    def _draw_map(self, ui: Ui, window: Rect, scroll: Scroll) -> None:
        route, snap = Route.for_width(window.width), ui.canvas.snap
        land_height = snap(route.land_height * window.width / route.width)
        across, down = window.width / route.width, land_height / route.land_height
        scroll.content_height = LAND_COUNT * land_height
        if self._drawn_size != window[2:]:
            self._drawn_size = window[2:]
            scroll.move(route.place_of(self._chosen)[1] * down - window.height / 2 - scroll.offset)
        top = snap(window.y - scroll.offset)
        for land in range(LAND_COUNT):
            place = Rect(window.x, top + route.top_of(land) * down, window.width, land_height)
            if place.overlap(window).height:
                ui.canvas.picture(land_picture(route, land), place)
        size = _STONE_SIZE * min(across, 1.1)
        for number in LEVEL_NUMBERS:
            x, y = route.place_of(number)
            stone = Rect.around(window.x + x * across, top + y * down, size)
            lit = self._declare(ui, number, stone) if number <= self._progress.last_open else 0
            if stone.inset(-size / 2).overlap(window).height:
                self._draw_stone(ui, number, stone, lit)

    def _declare(self, ui: Ui, number: int, stone: Rect) -> float:
        label = _(
            "Level {number}, stars: {stars}", number=number, stars=self._progress.stars[number]
        )
        control = Control(
            f"level.{number}", stone.inset(-_HALO), label, partial(self._press, number)
        )
        return hotspot(ui, control, control.rect.width / 2)

    def _draw_stone(self, ui: Ui, number: int, stone: Rect, lit: float) -> None:
        canvas, size, (x, y) = ui.canvas, stone.width, stone.center
        stars, is_hard = self._progress.stars[number], campaign_level(number).is_hard
        is_locked = number > self._progress.last_open
        color = _HARD_COLOR if is_hard else _WON_COLOR if stars else _NEW_COLOR
        if number == self._chosen:
            canvas.circle(x, y, size / 2 + _HALO, INK)
            canvas.circle(x, y, size / 2 + _HALO - 2, GOLD)
        face = stone_picture(_LOCKED_COLOR if is_locked else color, is_hard=is_hard)
        canvas.picture(face, stone, scale=1 + 0.08 * lit)
        for drop, ink in ((1, INK), (-0.5, WHITE)):
            ui.heading(str(number), stone.moved(0, drop), size * 0.36, ink, Align.CENTER)
        if is_locked:
            canvas.circle(x, y + size * 0.38, size * 0.18, INK)
            canvas.picture(icon("lock", WHITE), Rect.around(x, y + size * 0.37, size * 0.24))
        for index in range(MOST_STARS if stars else 0):
            aside = index - 1
            place = Rect.around(
                x + aside * size * 0.32, y + size * (0.48 - 0.09 * abs(aside)), size * 0.36
            )
            canvas.picture(art("star") if index < stars else icon("star", "#55507d"), place)
        if is_hard:
            tag = Rect.around(x, y - size * 0.44, 46, 18)
            canvas.box(tag, INK, 9)
            ui.heading(_("Hard"), tag.inset(4, 0), 12, GOLD, Align.CENTER)

    def _draw_star_count(self, ui: Ui, window: Rect) -> None:
        badge = Rect(window.right - 104 - SMALL, window.y + SMALL, 104, 28)
        ui.canvas.box(badge, INK, 14, 0.85)
        star, words = badge.inset(SMALL, 0).cut_left(20, 2)
        ui.canvas.picture(art("star"), star.centered(20))
        count = f"{sum(self._progress.stars.values())} / {MOST_STARS * LEVEL_COUNT}"
        ui.heading(count, words, FINE + 1, WHITE, Align.CENTER)

    def _draw_summary(self, ui: Ui, rect: Rect) -> None:
        level = campaign_level(self._chosen)
        ui.canvas.box(rect, ui.theme.well, RADIUS)
        longest = f"{max(goal.needed for goal in level.goals):,}"
        goal_width = max(_GOAL_SIZE, ui.text_width(longest, FINE, Face.DISPLAY)) + 6
        goals, words = rect.inset(GAP, 4).cut_right(len(level.goals) * goal_width, SMALL)
        title, limit = words.cut_top(25)
        ui.heading(f"{self._chosen}. {level.name_in(language())}", title, LEAD)
        if level.seconds is None:
            allowance = _("{count} moves", count=level.moves)
        else:
            allowance = _("{time} on the clock", time=clock_text(level.seconds * 1000))
        ui.text(allowance, limit, FINE, ui.theme.muted)
        for goal, place in zip(level.goals, goals.columns(len(level.goals)), strict=True):
            frame, count = place.cut_top(_GOAL_SIZE)
            ui.canvas.picture(goal_picture(goal), frame.centered(_GOAL_SIZE))
            ui.heading(f"{goal.needed:,}", count, FINE, align=Align.CENTER)
