"""A game's lessons and drills, with what the player has done of them."""

import math
from functools import partial
from typing import NamedTuple

from gridcade.app import routes
from gridcade.app.screen import Page
from gridcade.core.phrase import Phrase
from gridcade.player.player import Player
from gridcade.player.report_card import ReportCard
from gridcade.player.settings import Preference
from gridcade.scenes import load_info
from gridcade.scenes.school import School, Topic
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.form import scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BODY,
    BUTTON_HEIGHT,
    FINE,
    GAP,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    text_on,
)
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, hotspot, progress_bar, segments, switch

AGAINST_THE_CLOCK = Preference("school.timed", Phrase("Beat the clock"), False)

_NARROWEST_TILE = 136
_WORDS_HEIGHT = 40
_BADGE = 24


class _Tile(NamedTuple):
    id: str
    topic: Topic
    note: str
    route: routes.Route
    is_done: bool = False
    #: Whether it is the lesson to take next, or a drill for something that the player misses.
    is_advised: bool = False


class SchoolScreen(Page):
    name = "school"
    size = (860, 660)

    def __init__(self, go: routes.Go, player: Player, route: routes.School, school: School) -> None:
        super().__init__(go)
        self._game_id, self._tab = route
        self._school, self._settings = school, player.settings
        self._card = ReportCard(player.settings, route.game_id)
        self._misses = self._school.misses(player.records(route.game_id).recent_faults())
        self.accent = load_info(route.game_id).accent
        self.controls.focus = "start"

    @property
    def title(self) -> str:
        return _("School")

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
        self.controls.scrolls.clear()

    def _lessons(self) -> list[_Tile]:
        lessons, is_done = self._school.lessons, self._card.is_done
        due = next((each for each in lessons if not is_done(each)), None)
        return [
            _Tile(
                lesson_id,
                topic,
                _("Lesson {number}", number=number),
                routes.Lesson(self._game_id, lesson_id, is_detour=False),
                is_done(lesson_id),
                lesson_id == due,
            )
            for number, (lesson_id, topic) in enumerate(lessons.items(), 1)
        ]

    def _drills(self) -> list[_Tile]:
        return [
            _Tile(
                drill_id,
                topic,
                self._note_on(drill_id),
                routes.Drill(self._game_id, drill_id, self._settings[AGAINST_THE_CLOCK]),
                is_advised=bool(self._misses.get(drill_id)),
            )
            for drill_id, topic in self._school.drills.items()
        ]

    def _note_on(self, drill_id: str) -> str:
        best, missed = self._card.best(drill_id), self._misses.get(drill_id)
        if missed and not (best and self._settings[AGAINST_THE_CLOCK]):
            return _("Missed lately: {count}", count=missed)
        return _("Best in a minute: {count}", count=best) if best else ""

    # Drawing

    def draw_header(self, ui: Ui, rect: Rect) -> Rect:
        place, rest = rect.cut_right(min(260, rect.width * 0.62), GAP)
        tabs = [("lessons", _("Lessons")), ("drills", _("Drills"))]
        segments(ui, "tab", place.capped(260, TOUCH_TARGET + 2), tabs, self._tab, self._choose_tab)
        return rest

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        tiles = self._lessons() if self._tab == "lessons" else self._drills()
        footer, body = rect.cut_bottom(BUTTON_HEIGHT, SMALL)
        if rect.width > 520:
            start, side = footer.cut_right(rect.width * 0.45, 2 * GAP)
        else:
            start, (side, body) = footer, body.cut_bottom(TOUCH_TARGET, TIGHT)
        self._draw_tiles(ui, body, tiles)
        if self._tab == "drills":
            self._draw_clock_switch(ui, side)
            label, route = _("Start a mixed drill"), tiles[0].route
        else:
            _draw_progress(ui, side, sum(tile.is_done for tile in tiles), len(tiles))
            if due := next((tile for tile in tiles if tile.is_advised), None):
                label, route = _("Learn: {topic}", topic=due.topic.title), due.route
            else:
                label, route = _("Start a mixed drill"), self._drills()[0].route
        button(ui, "start", start, label, self.going(route), "play", Look.PRIMARY)

    def _draw_clock_switch(self, ui: Ui, rect: Rect) -> None:
        label, row = say(AGAINST_THE_CLOCK.label), rect.capped(rect.width, TOUCH_TARGET)
        picture, words = row.cut_right(54, GAP)[1].cut_left(22, SMALL)
        ui.canvas.picture(icon("clock", ui.theme.muted), picture.centered(22))
        ui.text(label, words)
        change = partial(self._settings.__setitem__, AGAINST_THE_CLOCK)
        switch(ui, "timed", row, label, self._settings[AGAINST_THE_CLOCK], change)

    def _draw_tiles(self, ui: Ui, rect: Rect, tiles: list[_Tile]) -> None:
        columns = max(2, int((rect.width + SMALL) // (_NARROWEST_TILE + SMALL)))
        height = (rect.columns(columns, SMALL)[0].width - 2 * GAP) * 0.6 + _WORDS_HEIGHT + 2 * GAP
        with scrolling_form(ui, "tiles", rect) as form:
            for row in range(math.ceil(len(tiles) / columns)):
                places = form.row(height, GAP).columns(columns, SMALL)
                for tile, place in zip(tiles[row * columns :], places, strict=False):
                    self._draw_tile(ui, place, tile)

    def _draw_tile(self, ui: Ui, rect: Rect, tile: _Tile) -> None:
        title, theme = say(tile.topic.title), ui.theme
        label = " ".join(
            (title, tile.note, _("Done") if tile.is_done else "", say(tile.topic.gist))
        )
        lit = hotspot(ui, Control(f"{self._tab}.{tile.id}", rect, label, self.going(tile.route)))
        if ui.canvas.is_out_of_view(rect):
            return
        ui.canvas.box(rect, theme.well, RADIUS)
        ui.canvas.box(rect, theme.text, RADIUS, 0.1 * lit)
        if tile.is_advised:
            ui.canvas.box(rect, ui.accent, RADIUS, stroke=2.5)
        words, picture = rect.inset(GAP).cut_bottom(_WORDS_HEIGHT)
        ui.canvas.picture(tile.topic.picture, picture)
        words = words.moved(0, TIGHT + 2).inset(-TIGHT, 0)
        upper, lower = words.cut_top(22) if tile.note else (words, words)
        ui.heading(title, upper, BODY, align=Align.CENTER)
        ui.text(tile.note, lower, FINE - 1, theme.muted, Align.CENTER)
        if tile.is_done:
            badge = Rect.around(picture.right - 2, picture.y + 2, _BADGE)
            ui.canvas.circle(*badge.center, _BADGE / 2 + 2, theme.well)
            ui.canvas.circle(*badge.center, _BADGE / 2, theme.good)
            ui.canvas.picture(icon("check", text_on(theme.good)), badge.inset(TIGHT))


def _draw_progress(ui: Ui, rect: Rect, done: int, count: int) -> None:
    words, bar = rect.capped(rect.width, 32).cut_top(20, TIGHT)
    ui.text(_("Lessons done: {done} of {count}", done=done, count=count), words, FINE + 1)
    progress_bar(ui, bar, done / count, ui.theme.good)
