"""A round of Match-3 on screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gridcade.core.judge import Moment
from gridcade.core.phrase import Phrase
from gridcade.games.match3 import BoosterKind, Cell, Event, Match3
from gridcade.scenes.context import RoundCommands, SceneContext
from gridcade.scenes.hud import ResultCard, Stat, Tool
from gridcade.scenes.match3 import help_cards, readouts, sounds
from gridcade.scenes.match3.animator import Animator
from gridcade.scenes.match3.art import LIT_CELL
from gridcade.scenes.match3.banner import Banner
from gridcade.scenes.match3.boosters import KEYS, BoosterBar
from gridcade.scenes.match3.coach import Coach
from gridcade.scenes.match3.gestures import Gestures, SwapPicker
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.lands.land import land_of_level
from gridcade.scenes.match3.lands.landscape import landscape
from gridcade.scenes.match3.moment import draw_evidence
from gridcade.scenes.match3.painter import BoardPainter
from gridcade.scenes.match3.tray import PLAIN_FRAME, Placement, framed_aspect
from gridcade.scenes.match3.way_on import WayOn
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import Picture
from gridcade.ui.sound import Sound
from gridcade.ui.theme import GOLD, WHITE
from gridcade.ui.translation import _, say
from gridcade.ui.tunes import tune

# The result card waits this long after Skip, or a double tap would press one of its buttons.
_DOUBLE_TAP_MS = 500
_WELCOME_MS = 1800


class Match3Scene(Scene[Match3]):
    def __init__(self, context: SceneContext[Match3]) -> None:
        super().__init__(context)
        self.hides_board_when_paused = self.counts_down = self.game.is_real_time
        self.gestures = Gestures(self.game.board)
        #: Where the board was last drawn.
        self.placement: Placement | None = None
        number = self.game.options.level_number
        place = number or self.game.options.daily
        self._land = land_of_level(place) if place else None
        self.boosters = BoosterBar(context)
        self._way_on = None
        if number and context.round and (journey := context.round.journey):
            self._way_on = WayOn(number, journey, context.round)
            self._way_on.prepare_next()
        self.reset()
        is_new_land = number and number == ROAD.levels_of(ROAD.stretch_of(number))[0]
        if self._land and is_new_land and context.round and not self.game.action_count:
            self.animator.banner = Banner(self._land.name, _WELCOME_MS)

    # What happens

    def reset(self) -> None:
        self.animator = Animator(self.context)
        self.picker = SwapPicker(self.context, self.animator, self.boosters)
        self.coach = Coach(self.context, self.animator)
        self._seconds_left = readouts.seconds_left(self.game)
        self._hold_ms = 0

    def show(self, events: Sequence[Event]) -> None:
        self.coach.forget()
        if not self.boosters.in_hand:
            self.boosters.put_down()
        self.animator.show(events)
        if self.animator.turns_waiting > 1:
            self.reset()

    def update(self, elapsed_ms: int) -> None:
        was_busy = self.is_busy
        self._hold_ms = max(0, self._hold_ms - elapsed_ms)
        self.animator.update(elapsed_ms)
        if self._takes_moves:
            self.picker.try_waiting_swap()
        else:
            self.let_go()
        self.coach.update(0 if was_busy else elapsed_ms)
        self._sound_last_seconds()

    def handle(self, event: Input) -> None:
        if self.animator.is_in_bonus:
            if isinstance(event, Pointer) and event.phase is PointerPhase.DOWN:
                self._skip_bonus()
        elif self._takes_moves and self.placement:
            if isinstance(event, Pointer):
                self.gestures.point(event, self.placement, self.picker)
            elif isinstance(event, Key) and event.code in KEYS and not event.intent:
                if event.is_down and not event.is_repeat:
                    self._pick_up(KEYS[event.code])
            elif isinstance(event, Key):
                self.gestures.press(event, self.picker)

    def let_go(self) -> None:
        self.gestures.let_go()
        self.picker.let_go()
        self.boosters.put_down()

    @property
    def is_busy(self) -> bool:
        return self.animator.is_busy or self._hold_ms > 0

    @property
    def _takes_moves(self) -> bool:
        return self.context.is_interactive and not self.game.is_over

    def _pick_up(self, kind: BoosterKind) -> None:
        """A swap that waits was not meant for the booster."""
        self.picker.let_go()
        self.boosters.pick_up(kind)

    def _skip_bonus(self) -> None:
        self.reset()
        self._hold_ms = _DOUBLE_TAP_MS
        self.context.sound(sounds.WIN)

    def _finish(self, commands: RoundCommands) -> None:
        commands.finish()
        self.context.sound(sounds.END)

    def _sound_last_seconds(self) -> None:
        seconds = readouts.seconds_left(self.game)
        if seconds and seconds != self._seconds_left and seconds <= readouts.FEW_SECONDS:
            self.context.sound(sounds.WARNING if seconds == readouts.FEW_SECONDS else sounds.TICK)
        self._seconds_left = seconds

    # What is seen

    def music(self) -> Sound | None:
        return tune(self._land.id) if self._land else super().music()

    def scenery(self, ui: Ui) -> Picture | None:
        return landscape(ui, self._land) if self._land else None

    def board_aspect(self, space: Rect) -> float:
        return framed_aspect(self.animator.display.board)

    def draw(self, ui: Ui, rect: Rect) -> None:
        animator, display = self.animator, self.animator.display
        self.placement = Placement.within(rect, display.board, ui.canvas)
        painter = BoardPainter(ui, display, self.placement)
        painter.floor(self._land.frame if self._land else PLAIN_FRAME)
        self._draw_lights(painter)
        painter.pieces(self.picker.selected)
        self._draw_marks(painter)
        painter.effects()
        if animator.banner:
            animator.banner.draw(ui, rect, is_discreet=self.game.is_real_time and self._takes_moves)
        if self._hold_ms or display.is_animating or animator.figures.score.is_rolling:
            ui.wake_in(0)
        elif (wait_ms := self.coach.wait_ms) is not None:
            ui.wake_in(wait_ms)

    def draw_over_stats(self, ui: Ui, place_of: Callable[[Picture], Rect | None]) -> None:
        display = self.animator.display
        for flight in display.flights:
            if self.placement and (goal := place_of(flight.picture)):
                flight.draw(ui.canvas, self.placement, display.now_ms, goal)

    def draw_moment(self, ui: Ui, moment: Moment) -> None:
        if self.placement:
            draw_evidence(ui, self.placement, self.animator.display.board, moment.evidence)

    def _draw_lights(self, painter: BoardPainter) -> None:
        gestures, coach = self.gestures, self.coach
        if coach.hint and coach.is_asked:
            painter.light(sorted(coach.hint.cells), LIT_CELL, 0.85)
        for cell, color, alpha in (
            (gestures.hovered, WHITE, 0.14),
            (gestures.pressed, WHITE, 0.25),
            (self.picker.selected, LIT_CELL, 0.85),
        ):
            if cell and (self.picker.can_pick(cell) or self._is_aimed_at(cell)):
                painter.light([cell], color, alpha)

    def _is_aimed_at(self, cell: Cell) -> bool:
        return self.picker.has_hammer and cell in self.animator.display.board.cells

    def _draw_marks(self, painter: BoardPainter) -> None:
        aim = self.gestures.cursor or self.gestures.hovered
        if aim and self.boosters.in_hand and aim in self.animator.display.board.cells:
            painter.booster(self.boosters.in_hand, aim)
        if not self.is_busy and self.game.is_over:
            for cell, moves in self.animator.display.board.fuse_cells.items():
                if not moves:
                    painter.ring([cell], GOLD)
        if hint := self.coach.hint:
            painter.ring(hint.swap, GOLD)
            if self.coach.is_asked:
                painter.arrow(hint.swap)
        if waiting := self.picker.waiting:
            painter.ring(waiting, WHITE)
        if selected := self.picker.selected:
            painter.ring([selected], GOLD)
        elif self._takes_moves and (cursor := self.gestures.cursor):
            painter.ring([cursor], WHITE)

    def stats(self) -> Sequence[Stat]:
        return readouts.stats(self.game, self.animator.figures)

    def tools(self) -> Sequence[Tool]:
        if self.animator.is_in_bonus:
            return [Tool("skip", _("Skip"), "skip", self._skip_bonus, Intent.CONFIRM)]
        is_open = self._takes_moves
        ask = self.coach.ask if is_open else None
        tools = [Tool("hint", _("Hint"), "hint", ask, Intent.HINT, is_coaching=True)]
        if self.game.options.mode == "zen" and (commands := self.context.round):
            undo = self.undo_tool(_("Undo"))
            can_finish = self.game.action_count and not self.game.is_over
            finish = partial(self._finish, commands) if can_finish else None
            tools.append(undo if is_open else replace(undo, on_press=None))
            tools.append(Tool("finish", _("Finish"), "check", finish))
        return [*self.boosters.tools(self._pick_up if is_open else None), *tools]

    def caption(self) -> str:
        coach, animator = self.coach, self.animator
        if about_booster := self.boosters.caption():
            return about_booster
        if coach.hint and coach.is_asked:
            return say(coach.hint.reason)
        if animator.notice:
            return say(animator.notice)
        return "" if animator.figures.moves else readouts.briefing(self.game)

    def tips(self) -> Sequence[Phrase]:
        return help_cards.tips(self.game.options)

    def result_card(self) -> ResultCard:
        card = readouts.result_card(self.game)
        if self._way_on and self.context.round and self.context.round.journey:
            return self._way_on.on_card(card, self.game, self.boosters.more_moves())
        return card

    def locate(self, x: float, y: float) -> tuple[float, float] | None:
        if self.placement is None:
            return None
        grid, cell_size = self.placement
        return grid.x + x * cell_size, grid.y + y * cell_size
