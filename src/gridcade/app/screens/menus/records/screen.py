"""The records screen: bests, streaks, a chart, the Dailies, and the way to every replay."""

from collections.abc import Sequence
from functools import partial

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Page
from gridcade.app.screens.menus.records.accuracy import AccuracySection
from gridcade.app.screens.menus.records.bests import draw_bests
from gridcade.app.screens.menus.records.calendar import DailyCalendar
from gridcade.core.recording import Outcome
from gridcade.core.work import Tasks
from gridcade.games import game_ids
from gridcade.player.player import Player
from gridcade.player.result import Result
from gridcade.player.standings import Standing
from gridcade.scenes import load_info
from gridcade.ui.chart import draw_chart
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BODY,
    BUTTON_HEIGHT,
    GAP,
    GOLD,
    LEAD,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    WIDE,
)
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import (
    LIST_ROW_HEIGHT,
    ListRow,
    Look,
    button,
    figure,
    list_row,
    pager,
    segments,
)

_PAGE_LENGTH = 20
_CALENDAR_BUTTON_WIDTH = 130


class RecordsScreen(Page):
    name = "records"

    def __init__(
        self, go: routes.Go, player: Player, ui: Ui, notices: Notices, game_id: str | None
    ) -> None:
        super().__init__(go)
        self._player, self._notices = player, notices
        self._stopwatch_ms = ui.platform.stopwatch_ms
        self._has_been_drawn = False
        #: How far down the page the calendar begins.
        self._calendar_offset = 0.0
        self._show_game(game_id or max(game_ids(), key=self._last_played))
        self.controls.focus = f"game.{self._game_id}"

    @property
    def title(self) -> str:
        return _("Records")

    def resume(self) -> None:
        self._load()

    def refresh(self) -> None:
        self._load()

    def work(self) -> None:
        if self._has_been_drawn:
            self._accuracy.work()

    def _last_played(self, game_id: str) -> int:
        return self._player.records(game_id).last_stamp()

    def _show_game(self, game_id: str) -> None:
        self._game_id = game_id
        self._info = load_info(game_id)
        self._records = self._player.records(game_id)
        self._accuracy = AccuracySection(game_id, self._records, Tasks(self._stopwatch_ms))
        self._calendar = DailyCalendar(self.go, self._records, self._player.clock, self._watch)
        self._listed = _PAGE_LENGTH
        self._table_index = 0
        self.accent = self._info.accent
        self.controls.scrolls.clear()
        self._load()

    def _load(self) -> None:
        self._standings = self._records.standings()
        self._tables = self._standings.played_tables
        latest = self._records.latest(self._listed + 1)
        self._results, self._has_more = latest[: self._listed], len(latest) > self._listed
        self._replay_ids = self._records.replay_ids()
        self._accuracy.load()
        self._calendar.load()

    def _list_more(self) -> None:
        self._listed += _PAGE_LENGTH
        self._load()

    def _turn_table(self, step: int) -> None:
        self._table_index = (self._table_index + step) % len(self._tables)

    def _watch(self, result_id: str) -> None:
        with self._notices.reporting():
            self.go(routes.Replay(self._records.replay(result_id), self._records.result(result_id)))

    @property
    def _has_records(self) -> bool:
        return bool(self._results or self._standings.dailies)

    def _show_calendar(self) -> None:
        scroll = self.controls.scrolls["records"]
        scroll.speed = 0
        scroll.move(self._calendar_offset - scroll.offset)

    def draw_header(self, ui: Ui, rect: Rect) -> Rect:
        """The calendar is a long way down, on a phone above all."""
        if not self._has_records:
            return rect
        place, rest = rect.cut_right(_CALENDAR_BUTTON_WIDTH, SMALL)
        button(ui, "calendar", place, _("Calendar"), self._show_calendar, "calendar")
        return rest

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        self._has_been_drawn = True
        if self._accuracy.tasks:
            ui.wake_in(0)
        tabs, rest = rect.cut_top(TOUCH_TARGET + 4, GAP)
        games = [(game_id, say(load_info(game_id).title)) for game_id in game_ids()]
        segments(ui, "game", tabs, games, self._game_id, self._show_game)
        if not self._has_records:
            self._draw_invitation(ui, rest)
            return
        with scrolling_form(ui, "records", rest) as form:
            top = form.free.y
            if self._tables:
                self._draw_standing(form, self._tables[self._table_index % len(self._tables)])
            self._calendar_offset = form.free.y - top
            self._calendar.draw(form)
            if not self._results:
                return
            self._accuracy.draw(form)
            form.heading(_("Recent games"))
            for result in self._results:
                self._draw_result(ui, form.row(LIST_ROW_HEIGHT, TIGHT), result)
            form.row(0, SMALL)
            if self._has_more:
                button(ui, "more", form.row(), _("Show more"), self._list_more)
            export, clear = form.row().columns(2, SMALL)
            save = self.going(routes.ExportResults(self._game_id))
            button(ui, "export", export, _("Export as CSV"), save, "save")
            ask = self.going(routes.AskClearRecords(self._game_id))
            button(ui, "clear", clear, _("Clear records"), ask, "close")

    def _draw_invitation(self, ui: Ui, rect: Rect) -> None:
        if rect.height < 320:
            picture, rest = rect.capped(560, 170).columns(2, WIDE)
            rest = rest.capped(rest.width, 130)
        else:
            rest, picture = rect.capped(380, 400).cut_bottom(130, GAP)
        play, words = rest.cut_bottom(BUTTON_HEIGHT, GAP)
        ui.canvas.picture(self._info.cover, picture.fit(1.5))
        text = _("Finish a game, and its record and replay will be here.")
        ui.paragraph(text, words, BODY, ui.theme.muted, Align.CENTER)
        begin = self.going(routes.Play(self._game_id))
        button(ui, "play", play.capped(260, play.height), _("Play"), begin, "play", Look.PRIMARY)

    def _draw_standing(self, form: FormLayout, standing: Standing) -> None:
        ui, info = form.ui, self._info
        name = form.row()
        if len(self._tables) > 1:
            name = pager(ui, name, partial(self._turn_table, -1), partial(self._turn_table, 1))
        ui.heading(info.table_name(standing.mode, standing.preset), name, LEAD, align=Align.CENTER)
        figures = self._figures(standing)
        per_row = len(figures) if form.free.width > 640 else 3
        for first in range(0, len(figures), per_row):
            _draw_tiles(ui, form.row(64, SMALL), figures[first : first + per_row])
        if info.ranking.table_of(standing.mode, standing.preset):
            table = self.going(routes.HighScores(self._game_id, standing.mode, standing.preset))
            button(ui, "high-scores", form.row(), _("Top ten"), table, "trophy")
        if standing.more_bests:
            draw_bests(form, info.ranking, standing, self._replay_ids, self._watch)
        if info.ranking.needs_win(standing.mode):
            too_few = _("Your progress is charted here after two unassisted wins.")
        else:
            too_few = _("Your progress is charted here after two unassisted results.")
        chart = form.row(150 if len(standing.recent_marks) > 1 else 76)
        draw_chart(ui, chart, standing.recent_marks, standing.best, info.mark_text, too_few)
        if not standing.more_bests and standing.best_id in self._replay_ids:
            watch = partial(self._watch, standing.best_id)
            button(ui, "watch-best", form.row(), _("Watch your best game"), watch, "film")

    def _figures(self, standing: Standing) -> list[tuple[str, str]]:
        best = "–" if standing.best is None else self._info.mark_text(standing.best)
        of_wins = [
            (_("Win rate"), f"{standing.wins / standing.played:.0%}"),
            (_("Win streak"), str(standing.streak)),
            (_("Longest streak"), str(standing.longest_streak)),
        ]
        return [
            (_("Best"), best),
            (_("Played"), f"{standing.played:,}"),
            # Where nothing has been won there may be nothing to win, as in an endless mode.
            *(of_wins if standing.wins or self._info.ranking.by_time else []),
            (_("Daily streak"), str(self._standings.daily_streak(self._player.clock.today()))),
        ]

    def _draw_result(self, ui: Ui, place: Rect, result: Result) -> None:
        info = self._info
        name = info.table_name(result.mode, result.preset)
        mark = info.mark_text(result.time_ms if info.ranking.by_time else result.score)
        watch = partial(self._watch, result.id) if result.id in self._replay_ids else None
        row = ListRow(self._badge(ui, result), name, _details(result, name), mark)
        list_row(ui, Control(f"result.{result.id}", place, name, watch), row)

    def _badge(self, ui: Ui, result: Result) -> tuple[str, str]:
        if result.id in self._standings.best_ids:
            return "trophy", ui.theme.legible(GOLD)
        if result.won:
            return "check", ui.theme.good
        return ("close" if result.outcome == Outcome.LOST else "clock"), ui.theme.muted


def _details(result: Result, name: str) -> str:
    parts = [f"{result.finished_at:%m-%d %H:%M}"]
    if result.daily and _("Daily") not in name:
        parts.append(_("Daily"))
    if result.figures.get("no_flag"):
        parts.append(_("No flags"))
    if result.is_assisted:
        parts.append(_("Autoplay") if result.is_autoplayed else _("Assisted"))
    return " · ".join(parts)


def _draw_tiles(ui: Ui, rect: Rect, figures: Sequence[tuple[str, str]]) -> None:
    for (label, value), tile in zip(figures, rect.columns(len(figures), SMALL), strict=True):
        ui.canvas.box(tile, ui.theme.well, RADIUS, 0.7)
        figure(ui, tile.inset(6, SMALL), label, value)
