"""A game's review: first its accuracy, then the moments that mattered, worst first."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gridcade.app import routes
from gridcade.app.board import verdicts
from gridcade.app.board.board_screen import BoardScreen, viewer_scene
from gridcade.app.board.layout import HEADER_HEIGHT, STRIP_HEIGHT
from gridcade.app.board.replayer import Replayer
from gridcade.app.board.stat_cards import draw_stat_strip
from gridcade.app.notices import Notices
from gridcade.core.errors import GridcadeError
from gridcade.core.game import AnyGame
from gridcade.core.judge import Moment, Verdict
from gridcade.core.recording import Recording
from gridcade.core.review import MAX_KEY_MOMENTS, Review, key_moments
from gridcade.core.work import WAITING_MS, Tasks
from gridcade.games import game_at_start, start_review
from gridcade.player.settings import Settings
from gridcade.scenes import load_presenter
from gridcade.ui.chart import Mark, draw_gauge, draw_graph
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BODY,
    BUTTON_HEIGHT,
    FINE,
    GAP,
    PAD,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    WIDE,
    mix,
)
from gridcade.ui.translation import _, clock_text, say
from gridcade.ui.widgets import Look, button, card, hotspot, icon_button

_PANEL_WIDTH = 380
_WIDEST_COLUMN = 620
_ROW = 24
_LIST_HEIGHT = MAX_KEY_MOMENTS * (TOUCH_TARGET + TIGHT) - TIGHT
_FAULTS = (Verdict.BLUNDER, Verdict.MISTAKE, Verdict.INACCURACY)


class _Layout(NamedTuple):
    header: Rect
    board: Rect
    graph: Rect
    words: Rect
    buttons: Rect
    stats: Rect | None
    #: For a list of the key moments, where there is room.
    moments: Rect | None = None


class ReviewScreen(BoardScreen):
    name = "review"

    def __init__(
        self,
        go: routes.Go,
        settings: Settings,
        ui: Ui,
        notices: Notices,
        recording: Recording,
        on_done: Callable[[Review], None],
    ) -> None:
        self._reviewer = start_review(recording)
        game = game_at_start(recording)
        super().__init__(go, viewer_scene(game, settings, ui))
        self.recording, self._notices, self._on_done = recording, notices, on_done
        self._replayer = Replayer(recording, self.scene)
        #: None until the whole game is judged. The key moments are there as they are found.
        self.review: Review | None = None
        self.key_moments: list[Moment] = []
        self._judged = 0
        #: What the graph's line was made for, and its points.
        self._line: tuple[object, list[tuple[float, float]]] = None, []
        #: The moment on show; None for the summary.
        self.moment: Moment | None = None
        self._is_in_view = False
        self._judging, self._fetching = (Tasks(ui.platform.stopwatch_ms) for _each in range(2))
        self._judging.add(self._reviewer.run(), self._finish)
        self.show(None)
        self.controls.focus = "next"

    @property
    def title(self) -> str:
        return _("Review")

    @property
    def announcement(self) -> str:
        return say(self.moment.reason) if self.moment else self.title

    def update(self, elapsed_ms: int) -> None:
        self.scene.update(elapsed_ms)

    def work(self) -> None:
        try:
            self._replayer.work()
            (self._fetching or self._judging).run(0 if self._replayer.is_jumping else WAITING_MS)
        except GridcadeError as error:
            self._notices.report(error)
            self.back()
            return
        if found := self._reviewer.moments[self._judged :]:
            self._judged += len(found)
            self.key_moments = key_moments([*self.key_moments, *found])
        if self.moment and not (self._is_in_view or self._replayer.is_behind):
            self._is_in_view = True
            self.scene.look_at(self.moment)

    def _finish(self, review: Review) -> None:
        self.review, self.key_moments = review, review.key_moments
        self._judged = len(review.moments)
        self._on_done(review)

    # Going from moment to moment

    @property
    def _pages(self) -> list[Moment | None]:
        """A moment stays while it is on show, even once worse ones have been found."""
        is_kept = self.moment is not None and self.moment not in self.key_moments
        return [None, *self.key_moments, *[self.moment] * is_kept]

    def show(self, moment: Moment | None) -> None:
        self.moment, self._is_in_view = moment, False
        self._fetching.cancel()
        if moment and moment is self._pages[-1] and self.controls.focus == "next":
            self.controls.focus = "try"
        self._replayer.jump_to(moment.instant if moment else self.recording.end)

    def _turning(self, step: int) -> Callable[[], None] | None:
        pages = self._pages
        index = pages.index(self.moment) + step
        return partial(self.show, pages[index]) if 0 <= index < len(pages) else None

    def _show_nearest(self, graph: Rect, x: float) -> None:
        share = (x - graph.x) / graph.width
        nearest = min(self.key_moments, key=lambda moment: abs(self._share_of(moment) - share))
        if nearest is not self.moment:
            self.show(nearest)

    def _try_again(self, moment: Moment) -> None:
        def hand_over(game: AnyGame) -> None:
            self.go(routes.TryAgain(game.take_over(self.recording), moment))

        run_up_ms = self._reviewer.judge.run_up_ms
        start = (
            self.recording.instant_at(moment.time_ms - run_up_ms) if run_up_ms else moment.instant
        )
        self._fetching.cancel()
        self._fetching.add(self._replayer.reach(start), hand_over)

    def _share_of(self, moment: Moment) -> float:
        """How far through the game it lies. In a game of turns, time to think does not count."""
        end = self._replayer.end
        if self._reviewer.judge.interval_ms:
            return moment.time_ms / max(1, end.time_ms)
        return (moment.action_count + 1) / max(1, end.action_count)

    def _time_of(self, moment: Moment) -> str:
        """As the game's own clock showed it."""
        return clock_text(max(0, moment.time_ms - self._replayer.clock_start_ms))

    # Drawing

    def draw(self, ui: Ui) -> None:
        layout = _lay_out(ui.safe_area)
        self.notice_area = layout.words
        board = layout.board.fit(self.scene.board_aspect(layout.board))
        self.scene.draw(ui, board)
        if self.moment and self._is_in_view:
            self.scene.draw_moment(ui, self.moment)
        if layout.stats:
            draw_stat_strip(ui, layout.stats, self.scene.stats())
        self.draw_header(ui, layout.header, "back", _("Back"), self.back)
        self._draw_graph(ui, layout.graph)
        card(ui, layout.words, RADIUS + 2)
        words = layout.words.inset(GAP if layout.words.height < 170 else PAD, SMALL + 2)
        if self.moment:
            self._draw_moment(ui, words, self.moment)
        else:
            self._draw_summary(ui, words)
        self._draw_buttons(ui, layout.buttons)
        if layout.moments:
            self._draw_list(ui, layout.moments)
        if self._judging or self._fetching or self._replayer.is_working:
            ui.wake_in(0)

    def _draw_graph(self, ui: Ui, rect: Rect) -> None:
        # Each new line is a new picture, so a review in progress redraws it only ten times.
        tenths = 11 if self.review else int(self._reviewer.progress * 10)
        if self._line[0] != (tenths, self._replayer.end):
            self._line = (tenths, self._replayer.end), self._line_so_far()
        marks = [
            Mark(
                self._share_of(each),
                each.standing / 100,
                verdicts.color_of(each.verdict),
                each is self.moment,
            )
            for each in reversed(self.key_moments)
        ]
        title = say(self._reviewer.judge.STANDING)
        plot = draw_graph(ui, rect, title, self._line[1], marks)
        if marks:
            ui.add(
                Control(
                    "graph", rect, title, on_drag=partial(self._show_nearest, plot), can_focus=False
                )
            )

    def _line_so_far(self) -> list[tuple[float, float]]:
        moments = self.review.moments if self.review else self._reviewer.moments
        shown = (*moments[:: len(moments) // 100 + 1], *self.key_moments, *moments[-1:])
        points = sorted((self._share_of(each), each.standing / 100) for each in shown)
        return [(0.0, height) for _share, height in points[:1]] + points

    def _draw_summary(self, ui: Ui, rect: Rect) -> None:
        review = self.review
        gauge, words = rect.cut_left(min(rect.height, rect.width * 0.33), PAD)
        words = words.capped(words.width, 110)
        if review is None:
            share = round(self._reviewer.progress, 1)
            draw_gauge(ui, gauge.fit(1), share, ui.theme.muted, "…", _("Accuracy"))
            ui.paragraph(_("The coach is going through your game."), words)
            return
        if not review.moments:
            draw_gauge(ui, gauge.fit(1), 0, ui.theme.muted, "–", _("Accuracy"))
            ui.paragraph(_("There is no move to judge yet."), words)
            return
        color = verdicts.accuracy_color(review.accuracy)
        draw_gauge(
            ui, gauge.fit(1), review.accuracy / 100, color, str(review.accuracy), _("Accuracy")
        )
        counts = Counter(moment.verdict for moment in review.moments)
        faults = {each: counts[each] for each in _FAULTS if counts[each]}
        first, second = words.rows(2) if review.remark else (words, None)
        if faults:
            verdicts.draw_counts(ui, first, faults)
        else:
            ui.paragraph(_("A clean game: the coach found no fault."), first, BODY, ui.theme.good)
        if review.remark and second:
            ui.paragraph(say(review.remark), second, FINE + 1, ui.theme.muted)

    def _draw_moment(self, ui: Ui, rect: Rect, moment: Moment) -> None:
        heading, rest = rect.cut_top(_ROW, TIGHT)
        legend, reason = rest.cut_bottom(18, TIGHT)
        self._draw_heading(ui, heading, moment)
        size = BODY + 1 if reason.height > 80 else BODY - 1
        ui.paragraph(say(moment.reason), reason, size)
        pages = self._pages
        place = f"{pages.index(moment)}/{len(pages) - 1} · {self._time_of(moment)}"
        where, legend = legend.cut_right(ui.text_width(place, FINE - 1) + 1, SMALL)
        ui.text(place, where, FINE - 1, ui.theme.muted, Align.RIGHT)
        keys = [(_("Your move"), ui.theme.bad)] * moment.verdict.is_fault
        for name, color in keys + [(_("Better move"), ui.theme.good)] * (moment.better is not None):
            dot, legend = legend.cut_left(10, TIGHT)
            ui.canvas.circle(*dot.center, 5, color)
            label, legend = legend.cut_left(ui.text_width(name, FINE) + 1, GAP)
            ui.text(name, label, FINE, ui.theme.muted)

    def _draw_heading(self, ui: Ui, row: Rect, moment: Moment) -> None:
        kind = say(self._reviewer.judge.KINDS[moment.kind])
        ui.heading(kind, verdicts.draw_verdict(ui, row, moment.verdict), BODY - 1)

    def _draw_list(self, ui: Ui, rect: Rect) -> None:
        rows = zip(self.key_moments, rect.rows(MAX_KEY_MOMENTS, TIGHT), strict=False)
        for index, (moment, row) in enumerate(rows):
            control = Control(
                f"moment.{index}", row, say(moment.reason), partial(self.show, moment)
            )
            lit = round(0.14 * hotspot(ui, control), 2)
            ui.canvas.box(row, mix(ui.theme.card, ui.accent, lit), RADIUS)
            if moment is self.moment:
                ui.canvas.box(row, ui.accent, RADIUS, stroke=2)
            when, heading = row.inset(GAP, (row.height - _ROW) / 2).cut_right(40, SMALL)
            self._draw_heading(ui, heading, moment)
            ui.text(self._time_of(moment), when, FINE, ui.theme.muted, Align.RIGHT)

    def _draw_buttons(self, ui: Ui, rect: Rect) -> None:
        forward = self._turning(1)
        if self.moment is None:
            if forward or self.review is None:
                label = _("Key moments: {count}", count=len(self.key_moments))
                button(ui, "next", rect, label, forward, "forward", Look.PRIMARY)
            else:
                button(ui, "next", rect, _("Done"), self.back, "check", Look.PRIMARY)
            return
        previous, rest = rect.cut_left(rect.height, SMALL)
        following, middle = rest.cut_right(rect.height, SMALL)
        retry = partial(self._try_again, self.moment)
        if lesson_id := load_presenter(self.game.id).lesson_for(self.moment):
            place, middle = middle.cut_right(rect.height + GAP, SMALL)
            learn = self.going(routes.Lesson(self.game.id, lesson_id))
            icon_button(ui, "lesson", place, _("Lesson"), learn, "school", shows_label=True)
        icon_button(ui, "previous", previous, _("Previous"), self._turning(-1), "back")
        button(ui, "try", middle, _("Try again"), retry, "restart", Look.PRIMARY)
        icon_button(ui, "next", following, _("Next"), forward, "forward")


def _lay_out(area: Rect) -> _Layout:
    is_small = min(area.width, area.height) < 520
    gap = SMALL if is_small else GAP
    button_height = BUTTON_HEIGHT - TIGHT * is_small
    area = area.inset(SMALL if is_small else WIDE)
    if area.width < area.height * 1.1:
        header, rest = area.cut_top(HEADER_HEIGHT, gap)
        stats, rest = rest.cut_top(STRIP_HEIGHT, gap) if area.height > 740 else (None, rest)
        height = clamp(area.height * 0.38, 250, 330)
        panel, board = rest.cut_bottom(height, gap)
        graph, panel = panel.capped(_WIDEST_COLUMN, height).cut_top(height * 0.22, gap)
        buttons, words = panel.cut_bottom(button_height, gap)
        return _Layout(header, board, graph, words, buttons, stats)
    width = min(_PANEL_WIDTH, area.width * 0.46)
    panel, board = area.capped(width + 1.5 * area.height, area.height).cut_left(width, 2 * gap)
    has_list = area.height > 720
    header, rest = panel.capped(width, 800 if has_list else 540).cut_top(HEADER_HEIGHT, gap)
    stats, rest = rest.cut_top(STRIP_HEIGHT + GAP, gap) if area.height > 500 else (None, rest)
    moments, rest = rest.cut_bottom(_LIST_HEIGHT, gap) if has_list else (None, rest)
    graph, rest = rest.cut_top(clamp(rest.height * 0.27, 48, 120), gap)
    buttons, words = rest.cut_bottom(button_height, gap)
    return _Layout(header, board, graph, words, buttons, stats, moments)
