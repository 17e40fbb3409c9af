"""A month of Dailies: which were finished, how each went, and the way to its replay or board."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from gridcade.app import routes
from gridcade.core.phrase import Phrase
from gridcade.player.clock import Clock
from gridcade.player.daily import daily_game
from gridcade.player.records import Records
from gridcade.player.result import Result
from gridcade.scenes import load_info
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.form import FormLayout
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, RADIUS, SMALL, TIGHT, TOUCH_TARGET, WIDE, text_on
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, figure, hotspot, pager

_WEEKDAYS = (
    Phrase("Mon"),
    Phrase("Tue"),
    Phrase("Wed"),
    Phrase("Thu"),
    Phrase("Fri"),
    Phrase("Sat"),
    Phrase("Sun"),
)
_MONTHS = (
    Phrase("January"),
    Phrase("February"),
    Phrase("March"),
    Phrase("April"),
    Phrase("May"),
    Phrase("June"),
    Phrase("July"),
    Phrase("August"),
    Phrase("September"),
    Phrase("October"),
    Phrase("November"),
    Phrase("December"),
)
_WEEK = len(_WEEKDAYS)
_ONE_DAY = timedelta(1)
_WEEKDAYS_HEIGHT = 22
_DISC = 34
_DETAILS_HEIGHT = 132
_WIDEST_MONTH = 440
_NARROWEST_BESIDE = 600


class DailyCalendar:
    def __init__(
        self, go: routes.Go, records: Records, clock: Clock, watch: Callable[[str], None]
    ) -> None:
        self._go, self._records, self._clock, self._watch = go, records, clock, watch
        self._chosen = clock.today()

    def load(self) -> None:
        """Read the chosen day's month afresh."""
        self._dailies = self._records.standings().dailies
        self._replay_ids = self._records.replay_ids()
        month = self._chosen.isoformat()[:8]
        #: A day that was finished only as practice, or whose records were cleared, has none.
        self._results: dict[str, Result | None] = {
            day: self._records.result(result_id)
            for day, result_id in self._dailies.items()
            if day.startswith(month)
        }

    def _choose(self, day: date) -> None:
        self._chosen = day
        self.load()

    def _play(self) -> None:
        game_id, day = self._records.game_id, self._chosen
        is_today = day == self._clock.today()
        self._go(routes.Daily(game_id) if is_today else routes.PlayGame(daily_game(game_id, day)))

    def draw(self, form: FormLayout) -> None:
        ui, first = form.ui, self._chosen.replace(day=1)
        days = [first + timedelta(count) for count in range(28)]
        while days[-1] < date.max and (days[-1] + _ONE_DAY).day > 1:
            days.append(days[-1] + _ONE_DAY)
        weeks = (first.weekday() + len(days) - 1) // _WEEK + 1
        form.heading(_("Dailies"))
        month = form.row((weeks + 1) * TOUCH_TARGET + _WEEKDAYS_HEIGHT + TIGHT)
        if month.width >= _NARROWEST_BESIDE:
            month, details = month.cut_left(min(_WIDEST_MONTH, month.width * 0.6), WIDE)
            details = details.capped(details.width, _DETAILS_HEIGHT + WIDE)
        else:  # Seven fingertips need all the width that a phone has.
            month, details = month.inset(-TIGHT, 0), form.row(_DETAILS_HEIGHT)
        header, rest = month.cut_top(TOUCH_TARGET, TIGHT)
        self._draw_header(ui, header.inset(TIGHT, 0), days)
        names, grid = rest.cut_top(_WEEKDAYS_HEIGHT)
        for name, place in zip(_WEEKDAYS, names.columns(_WEEK), strict=True):
            ui.text(say(name), place, FINE, ui.theme.muted, Align.CENTER)
        cells = [cell for row in grid.rows(weeks) for cell in row.columns(_WEEK)]
        placed = list(zip(days, cells[first.weekday() :], strict=False))
        for day, cell in placed:
            # A band joins the days of a streak.
            if (
                day.weekday()
                and day.day > 1
                and self._is_done(day)
                and self._is_done(day - _ONE_DAY)
            ):
                band = cell.centered(cell.width, _DISC - 10).moved(-cell.width / 2, 0)
                ui.canvas.box(band, ui.accent, alpha=0.35)
        for day, cell in placed:
            self._draw_day(ui, day, cell)
        self._draw_details(ui, details)

    def _is_done(self, day: date) -> bool:
        return day.isoformat() in self._dailies

    def _draw_header(self, ui: Ui, rect: Rect, days: list[date]) -> None:
        """It goes back a year, and further either way to any day that was played."""
        today = self._clock.today()
        known = [(today - timedelta(365)).isoformat(), today.isoformat(), *self._dailies]
        earlier = later = None
        if min(known) < days[0].isoformat():
            earlier = partial(self._choose, days[0] - _ONE_DAY)
        if max(known) > days[-1].isoformat():
            later = partial(self._choose, days[-1] + _ONE_DAY)
        words = pager(ui, rect, earlier, later, "month.")
        title = _("{month} {year}", month=_MONTHS[days[0].month - 1], year=days[0].year)
        ui.heading(title, words, BODY + 2, align=Align.CENTER)

    def _draw_day(self, ui: Ui, day: date, cell: Rect) -> None:
        theme, (x, y), is_done = ui.theme, cell.center, self._is_done(day)
        today, ink = self._clock.today(), text_on(ui.accent) if is_done else theme.text
        if is_done or day <= today:
            label = _day_name(day) + (" · " + _("Finished")) * is_done
            lit = hotspot(ui, Control(f"day.{day.day}", cell, label, partial(self._choose, day)))
            ui.canvas.circle(x, y, _DISC / 2 + lit, ui.accent if is_done else theme.well)
        else:
            ink = theme.muted
        if day in (self._chosen, today):
            color = theme.text if day == self._chosen else theme.legible(ui.accent)
            ui.canvas.circle(x, y, _DISC / 2 + 4, color, stroke=2)
        ui.heading(str(day.day), cell, BODY - 1, ink, Align.CENTER)
        if (result := self._results.get(day.isoformat())) and result.won:
            ui.canvas.picture(art("star"), Rect.around(x + 14, y - 13, 17))

    def _draw_details(self, ui: Ui, rect: Rect) -> None:
        day, today = self._chosen, self._clock.today()
        result = self._results.get(day.isoformat())
        ui.canvas.box(rect, ui.theme.well, RADIUS, 0.7)
        row, words = rect.inset(GAP).cut_bottom(TOUCH_TARGET, SMALL)
        left, right = words.columns(2, SMALL)
        figure(ui, left, _day_name(day), self._how_it_went(result))
        figure(ui, right, _("Days this month"), str(len(self._results)))
        if result and result.id in self._replay_ids:
            place, row = row.columns(2, SMALL)
            button(ui, "day.replay", place, _("Replay"), partial(self._watch, result.id), "film")
        if day == today and not self._is_done(day):
            button(ui, "day.play", row, _("Play"), self._play, "play", Look.PRIMARY)
        elif day <= today:
            button(ui, "day.play", row, _("Play its board"), self._play)

    def _how_it_went(self, result: Result | None) -> str:
        if result is None:
            return _("Finished") if self._is_done(self._chosen) else "–"
        info = load_info(result.game)
        if info.ranking.by_time:
            return info.mark_text(result.time_ms) if result.won else _("Finished")
        return info.mark_text(result.score)


def _day_name(day: date) -> str:
    return _("{month} {day}", month=_MONTHS[day.month - 1], day=day.day)
