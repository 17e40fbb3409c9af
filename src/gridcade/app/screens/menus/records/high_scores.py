"""A game's tables of the ten best. Each entry opens its replay, and can be given a name."""

from functools import partial

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Page
from gridcade.player.records import MAX_NAME_LENGTH, HighScore, Records
from gridcade.player.standings import TABLE_LENGTH
from gridcade.scenes import load_info
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.fields import TextField
from gridcade.ui.form import scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BODY,
    FINE,
    GAP,
    GOLD,
    INK,
    LEAD,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    WHITE,
    mix,
)
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, hotspot, icon_button, pager

_ROW_HEIGHT = 52
_MEDAL = 30
_MEDAL_COLORS = {1: GOLD, 2: "#cfd6ea", 3: "#e8a066"}
_ROOMY_ROW = 420


class HighScoresScreen(Page):
    name = "high-scores"
    size = (620, 728)

    def __init__(
        self, go: routes.Go, records: Records, notices: Notices, route: routes.HighScores
    ) -> None:
        super().__init__(go)
        self._records, self._notices = records, notices
        self._info = load_info(route.game_id)
        self._table = self._info.ranking.table_of(route.mode, route.preset) or ""
        self._first_table, self._own_id = self._table, route.result_id
        #: The entry that is being named, by its result's id.
        self._naming: tuple[str, TextField] | None = None
        self._has_been_drawn = False
        self.accent = self._info.accent
        self.refresh()
        self.controls.focus = f"entry.{self._own_id}" if self._own_id else "back"

    @property
    def title(self) -> str:
        return _("Top ten")

    def refresh(self) -> None:
        modes = list(self._info.modes)
        plain = filter(None, (self._info.ranking.table_of(mode, "") for mode in modes))
        played = sorted(self._records.standings().top_tens)
        tables = dict.fromkeys((*plain, *played, self._first_table, self._table))
        self._tables = [table for mode in modes for table in tables if table.split()[0] == mode]
        self._entries = self._records.top_ten(self._table)
        self._replay_ids = self._records.replay_ids()

    def back(self) -> None:
        if self._naming:
            self._stop_naming()
        else:
            super().back()

    def _turn(self, step: int) -> None:
        self._table = self._tables[(self._tables.index(self._table) + step) % len(self._tables)]
        self._naming = None
        self.controls.scrolls.clear()
        self.refresh()

    def _watch(self, entry: HighScore) -> None:
        with self._notices.reporting():
            self.go(routes.Replay(self._records.replay(entry.result.id), entry.result))

    # Names

    def _start_naming(self, ui: Ui, entry: HighScore) -> None:
        rename = partial(self._rename, entry.result.id)
        if not ui.is_touch:
            field = TextField(MAX_NAME_LENGTH, entry.name, rename)
            field.select_all()
            self._naming, self.controls.focus = (entry.result.id, field), "name"
        elif (name := ui.platform.prompt(_("Your name"), entry.name)) is not None:
            rename(name)

    def _rename(self, result_id: str, name: str) -> None:
        self._records.rename(result_id, name)
        self.refresh()

    def _stop_naming(self) -> None:
        if self._naming:
            self.controls.focus = f"rename.{self._naming[0]}"
            self._naming = None

    # Drawing

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        top, rest = rect.cut_top(TOUCH_TARGET, SMALL)
        words = pager(ui, top, partial(self._turn, -1), partial(self._turn, 1))
        ui.heading(self._table_name, words, LEAD + 1, align=Align.CENTER)
        entries = {entry.place: entry for entry in self._entries}
        with scrolling_form(ui, "high scores", rest) as form:
            for place in range(1, TABLE_LENGTH + 1):
                row = form.row(_ROW_HEIGHT, TIGHT)
                if place in entries:
                    self._draw_entry(ui, row, entries[place])
                else:
                    _draw_vacancy(ui, row, place, is_next=place == len(entries) + 1)
            form.row(0, SMALL)
        if not self._has_been_drawn and (own := self.controls.focused) and own.scroll:
            own.scroll.reveal(own.rect)
            ui.wake_in(0)
        self._has_been_drawn = True

    @property
    def _table_name(self) -> str:
        return self._info.table_name(*self._table.split(" ", 1))

    def _draw_entry(self, ui: Ui, row: Rect, entry: HighScore) -> None:
        result_id = entry.result.id
        side, rest = row.cut_right(TOUCH_TARGET, TIGHT)
        if self._naming and self._naming[0] == result_id:
            field = _draw_place(ui, rest, entry.place)
            self._naming[1].draw(ui, "name", field, _("Your name"), self._stop_naming)
            icon_button(ui, "done", side, _("Done"), self._stop_naming, "check", Look.PRIMARY)
        else:
            self._draw_score(ui, rest, entry)
            start = partial(self._start_naming, ui, entry)
            icon_button(ui, f"rename.{result_id}", side, _("Your name"), start, "pen", Look.QUIET)

    def _draw_score(self, ui: Ui, row: Rect, entry: HighScore) -> None:
        canvas, theme, result = ui.canvas, ui.theme, entry.result
        name, mark = entry.name or _("No name"), self._info.mark_text(entry.mark)
        watch = partial(self._watch, entry) if result.id in self._replay_ids else None
        lit = hotspot(ui, Control(f"entry.{result.id}", row, f"{entry.place} {name} {mark}", watch))
        canvas.box(row, theme.raised, RADIUS, 0.55 + 0.45 * lit)
        if result.id == self._own_id:
            canvas.box(row, ui.accent, RADIUS, 0.14)
            canvas.box(row, ui.accent, RADIUS, stroke=2)
        is_roomy = row.width > _ROOMY_ROW
        arrow, rest = _draw_place(ui, row, entry.place).cut_right(26 if is_roomy else 20, TIGHT)
        amount, words = rest.cut_right(120 if is_roomy else 68, TIGHT)
        top, bottom = words.inset(0, 6).cut_top(22)
        ui.text(name, top, BODY, None if entry.name else theme.muted)
        ui.text(self._details(entry, is_roomy), bottom, FINE - 1, theme.muted)
        color = theme.legible(GOLD) if entry.place == 1 else None
        ui.heading(mark, amount, LEAD + 2 if is_roomy else BODY + 1, color, Align.RIGHT)
        if watch:
            canvas.picture(icon("play", theme.muted), arrow.centered(16).moved(-2, 0))

    def _details(self, entry: HighScore, is_roomy: bool) -> str:
        """The day and, if there is room, whatever the table's own name leaves unsaid."""
        result, said = entry.result, self._table_name.split(" · ")
        parts = self._info.table_name(result.mode, result.preset).split(" · ") if is_roomy else []
        unsaid = [part for part in parts if part not in said]
        return " · ".join((f"{result.finished_at:%Y-%m-%d}", *unsaid))


def _draw_place(ui: Ui, row: Rect, place: int) -> Rect:
    """A medal or a plain number. Returns the rest of the row."""
    spot, rest = row.cut_left(_MEDAL + 2 * SMALL)
    medal, color = spot.centered(_MEDAL), _MEDAL_COLORS.get(place)
    if color:
        ui.canvas.gradient(medal, mix(color, WHITE, 0.4), color, _MEDAL / 2)
        ui.canvas.box(medal, mix(color, INK, 0.25), _MEDAL / 2, stroke=2)
    ui.heading(str(place), medal, BODY + 1, INK if color else ui.theme.muted, Align.CENTER)
    return rest


def _draw_vacancy(ui: Ui, row: Rect, place: int, *, is_next: bool) -> None:
    ui.canvas.box(row, ui.theme.well, RADIUS, 0.6)
    with ui.canvas.faded(0.45):
        rest = _draw_place(ui, row, place)
    if is_next:
        words = _("Finish a game without help to take this place.")
        ui.paragraph(words, rest.cut_right(GAP)[1], FINE + 1, ui.theme.muted)
