"""The card that ends a round."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from gridcade.app.play.buttons import draw_buttons, in_pairs
from gridcade.app.play.panels import draw_tools
from gridcade.app.screen import Dialog
from gridcade.scenes.hud import Tool, Verdict
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.motion import overshoot
from gridcade.ui.particles import Particles
from gridcade.ui.picture import art, icon
from gridcade.ui.stack import Block, draw_stack, stack_height
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BRAND,
    BUTTON_HEIGHT,
    FINE,
    GOLD,
    RADIUS,
    SMALL,
    TIGHT,
    WIDE,
)
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, figure, icon_button

if TYPE_CHECKING:
    from gridcade.app.play.play_screen import PlayScreen

_WIDTH = 400
_STARS_HEIGHT = 68
_HEADLINE_HEIGHT = 88
_FIGURE_HEIGHT = 50
_NOTE_SIZE = 15
_SHOW_WIDTH = 72
_STAR_DELAY_MS = 260
# A key meant for the board must not start another round before the result is seen.
_GRACE_MS = 400
_CONFETTI_COLORS = (GOLD, BRAND, "#ff5c93", "#35c4ff", "#4ade9a")


class ResultDialog(Dialog):
    name = "result"
    lets_beneath_run = True

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.shell)
        self._play = play
        self._age_ms = 0
        self._confetti = Particles()
        step = self._verdict.next_step
        self.controls.focus = step.id if step else "again"
        if play.round.game.won or play.keeper.is_new_best:
            pieces = [icon("confetti", color) for color in _CONFETTI_COLORS]
            self._confetti.burst(
                pieces, 0, 0, 70, size=0.16, speed=6, gravity=4, life_ms=1900, spin=500
            )

    @property
    def _verdict(self) -> Verdict:
        return self._play.scene.verdict()

    @property
    def title(self) -> str:
        return self._verdict.title

    @property
    def announcement(self) -> str:
        verdict = self._verdict
        return " ".join((verdict.title, *verdict.headline, self._remark(), verdict.note))

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.intent is Intent.CONFIRM and self._age_ms < _GRACE_MS:
            return
        if isinstance(event, Key) and event.intent and event.is_down and not event.is_repeat:
            shortcuts = {tool.intent: self.closing(tool).on_press for tool in self._verdict.tools}
            if on_press := (shortcuts | {Intent.NEW_GAME: self._play.restart}).get(event.intent):
                on_press()
                return
        super().handle(event)

    def update(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        self._confetti.update(elapsed_ms)

    def work(self) -> None:
        self._play.round.work()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        x, y = ui.window.center
        self._confetti.draw(ui, x, y - 140, 100)

    def area(self, ui: Ui) -> Rect:
        """A wide window has room for the card beside the part of the board that it speaks of."""
        whole, spot = ui.safe_area, self._verdict.spot
        point = spot and self._play.scene.locate(*spot)
        if not point or whole.width < 2.5 * _WIDTH or _is_side_by_side(whole.inset(2 * WIDE)):
            return whole
        cut = whole.cut_right if point[0] < whole.center[0] else whole.cut_left
        return cut(_WIDTH + 3 * WIDE + SMALL)[0]

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        if _is_side_by_side(room):
            width = min(_WIDTH, (room.width - WIDE) / 2)
            return 2 * width + WIDE, max(map(stack_height, self._blocks(ui, width)))
        facts, buttons = self._blocks(ui, min(_WIDTH, room.width))
        return _WIDTH, stack_height([*facts, *buttons])

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        if rect.width > _WIDTH + 1:
            columns = rect.columns(2, WIDE)
            for blocks, column in zip(self._blocks(ui, columns[0].width), columns, strict=True):
                draw_stack(blocks, column)
        else:
            facts, buttons = self._blocks(ui, rect.width)
            draw_stack([*facts, *buttons], rect)

    def _blocks(self, ui: Ui, width: float) -> tuple[list[Block], list[Block]]:
        verdict = self._verdict
        facts: list[Block] = []
        if verdict.stars is not None:
            facts.append((_STARS_HEIGHT, partial(self._draw_stars, ui, verdict.stars)))
        facts.append((_HEADLINE_HEIGHT, partial(self._draw_headline, ui, verdict)))
        for first in range(0, len(verdict.figures), 3):
            figures = verdict.figures[first : first + 3]
            facts.append((_FIGURE_HEIGHT, partial(_draw_figures, ui, figures)))
        buttons = self._button_blocks(ui, verdict)
        if verdict.note:
            room, lowest = (
                (width - _SHOW_WIDTH - SMALL, BUTTON_HEIGHT) if verdict.spot else (width, 0)
            )
            height = max(lowest, ui.paragraph_height(verdict.note, room, _NOTE_SIZE) + TIGHT)
            buttons.insert(0, (height, partial(self._draw_note, ui, verdict)))
        return facts, buttons

    def _button_blocks(self, ui: Ui, verdict: Verdict) -> list[Block]:
        again = Tool("again", _("Play again"), "restart", self._play.restart)
        first = self.closing(verdict.next_step) if verdict.next_step else again
        others = [again] * (first is not again) + [self.closing(tool) for tool in verdict.tools]
        primary = partial(draw_buttons, ui, tools=[first], look=Look.PRIMARY)
        blocks: list[Block] = [(BUTTON_HEIGHT, primary)]
        for pair in in_pairs(others):
            blocks.append((BUTTON_HEIGHT - 4, partial(draw_buttons, ui, tools=pair)))
        return [*blocks, (BUTTON_HEIGHT + 4, partial(self._draw_exits, ui))]

    def _draw_note(self, ui: Ui, verdict: Verdict, rect: Rect) -> None:
        if verdict.spot:
            place, rect = rect.cut_right(_SHOW_WIDTH, SMALL)
            place = place.capped(_SHOW_WIDTH, BUTTON_HEIGHT + 4)
            icon_button(ui, "show", place, _("Show me"), self.back, "eye", shows_label=True)
        ui.paragraph(
            verdict.note, rect, _NOTE_SIZE, align=Align.LEFT if verdict.spot else Align.CENTER
        )

    def _draw_exits(self, ui: Ui, rect: Rect) -> None:
        shell, game = self.shell, self._play.round.game
        leave = shell.platform.quit if shell.platform.can_quit else shell.go_home
        exits = (
            Tool("replay", _("Replay"), "film", self._watch),
            Tool("share", _("Share"), "share", partial(shell.go.share, game)),
            Tool("modes", _("Modes"), "grid", partial(shell.go.modes, game.id, game.options.mode)),
            Tool("home", _("Home"), "home", shell.go_home),
            Tool("quit", _("Quit"), "power", leave),
        )
        draw_tools(ui, rect, len(exits), exits)

    def _watch(self) -> None:
        state = self._play.round.state
        self.shell.go.replay(state.recording(), was_autoplayed=state.is_autoplayed)

    def _draw_stars(self, ui: Ui, earned: int, rect: Rect) -> None:
        x, y = rect.center
        for index in range(3):
            size = rect.height * (1 if index == 1 else 0.8)
            place = Rect.around(x + (index - 1) * rect.height, y + (rect.height - size) / 2, size)
            ui.canvas.picture(icon("star", ui.theme.well), place.inset(2))
            progress = 1 if ui.reduced_motion else self.age_ms(ui) / _STAR_DELAY_MS - index - 0.5
            if index < earned:
                ui.canvas.picture(art("star"), place, scale=overshoot(progress))
                if progress < 1:
                    ui.wake_in(0)

    def _draw_headline(self, ui: Ui, verdict: Verdict, rect: Rect) -> None:
        label, rest = rect.cut_top(rect.height * 0.2)
        remark, value = rest.cut_bottom(rect.height * 0.24)
        color = ui.theme.legible(ui.accent)
        ui.text(verdict.headline[0], label, FINE + 1, ui.theme.muted, Align.CENTER)
        ui.heading(verdict.headline[1], value, value.height * 0.94, color, Align.CENTER)
        remark_color = ui.theme.good if self._play.keeper.is_new_best else ui.theme.muted
        ui.text(self._remark(), remark, FINE + 1, remark_color, Align.CENTER)

    def _remark(self) -> str:
        state, keeper = self._play.round.state, self._play.keeper
        if state.is_autoplayed:
            return _("Autoplay earns no best and no progress")
        if keeper.daily_streak:
            return _("Daily challenge done. Days in a row: {count}", count=keeper.daily_streak)
        if state.is_assisted:
            return _("Assisted, so it sets no best")
        if keeper.is_new_best:
            return _("A new best!")
        if keeper.best is None:
            return ""
        return _("Best: {mark}", mark=self._play.cover.mark_text(keeper.best))


def _is_side_by_side(room: Rect) -> bool:
    return room.height < 460 and room.width > _WIDTH + 100


def _draw_figures(ui: Ui, figures: Sequence[tuple[str, str]], rect: Rect) -> None:
    ui.canvas.box(rect, ui.theme.well, RADIUS, 0.7)
    places = rect.inset(SMALL, TIGHT).columns(len(figures))
    for (label, value), place in zip(figures, places, strict=True):
        figure(ui, place, label, value)
