"""A round of Chomp on the screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from gridcade.core.judge import Moment
from gridcade.core.phrase import Phrase
from gridcade.games.chomp import (
    Chomp,
    DotEaten,
    Event,
    GameOver,
    LevelStarted,
    LifeStarted,
    Phase,
)
from gridcade.scenes.chomp import (
    art,
    banners,
    how_to_play,
    maze_view,
    moment_view,
    readouts,
    sounds,
)
from gridcade.scenes.chomp.actor_view import ActorView, draw_waiting_turns
from gridcade.scenes.chomp.banners import Banner
from gridcade.scenes.chomp.coach import Coach
from gridcade.scenes.chomp.effects import Effects, background_loops
from gridcade.scenes.chomp.gestures import Gestures, draw_pad
from gridcade.scenes.chomp.info import DIRECTION_PAD, GAME_SPEED
from gridcade.scenes.chomp.join import Join, Role
from gridcade.scenes.chomp.maze_view import MazeLayer, Placement
from gridcade.scenes.chomp.seats import SEATS
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import ResultCard, Stat, Tool
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.events import Input
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import RollingNumber
from gridcade.ui.picture import Picture
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import Sound
from gridcade.ui.theme import DARK
from gridcade.ui.translation import _

#: How long "Game over" stands on the maze before the result card covers it.
_ENDING_MS = 1100


ChompT = TypeVar("ChompT", bound=Chomp)


class ChompScene(Scene[ChompT]):
    """Arcade and Classic, alone or together. Rush and Duel build on it."""

    counts_down = True
    is_swiped_anywhere = True

    def __init__(self, context: SceneContext[Any]) -> None:
        super().__init__(context)
        self._maze_layer = MazeLayer(has_sparse_dots=not self.game.rules.dots_on_straights)
        self._actors = ActorView()
        #: Where the maze was last drawn.
        self._placement: Placement | None = None
        #: None unless two people play at this device.
        self._join = Join(context) if self.game.options.players > 1 and context.round else None
        self._gestures = Gestures(context, self._join.seats if self._join else None)
        self.coach = Coach(context, on_rewind=self._gestures.restate_keys)
        self._owes_opening_tune = self.game.time_ms == 0
        self._is_paused = False
        self.reset()

    # What happens

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            self._effects.show(event)
            if isinstance(event, LevelStarted | LifeStarted):
                self.coach.forget()
            elif isinstance(event, GameOver):
                self._ending_ms = _ENDING_MS
            elif isinstance(event, DotEaten):
                self._settle_score()  # Dots come so fast that the score would never stop rolling.
        self._score.target = self.game.score

    def reset(self) -> None:
        self._effects = Effects(self.context)
        self._settle_score()
        self._ending_ms = 0
        self._ticked_second = self._seconds_left
        self.coach.forget()

    def update(self, elapsed_ms: int) -> None:
        if self._join:
            self._join.update(elapsed_ms)
        if self.is_waiting:
            return
        if self._owes_opening_tune:
            self._owes_opening_tune = False
            self.context.sound(sounds.READY)
        self._is_paused = False
        self._ending_ms = max(0, self._ending_ms - elapsed_ms)
        self._score.update(elapsed_ms)
        self._effects.update(elapsed_ms)
        self.coach.update(elapsed_ms)
        if (second := self._seconds_left) != self._ticked_second:
            self._ticked_second = second
            if 0 < second <= readouts.LAST_SECONDS:
                self.context.sound(sounds.TICK)

    @property
    def _seconds_left(self) -> int:
        """In a mode with a clock. They are rounded up, so that 0:00 means that time is up."""
        return 0

    def handle(self, event: Input) -> None:
        if self._join:
            self._join.handle(event)
        self._gestures.handle(event)

    def let_go(self) -> None:
        self._is_paused = True
        self._settle_score()
        self._gestures.let_go()

    def _settle_score(self) -> None:
        self._score = RollingNumber(self.game.score)

    @property
    def is_busy(self) -> bool:
        return self._ending_ms > 0

    @property
    def is_waiting(self) -> bool:
        return self._join is not None and self._join.is_waiting

    @property
    def speed_percent(self) -> int:
        return 0 if self.coach.is_holding else self.context.settings[GAME_SPEED]

    # The board

    def board_aspect(self, space: Rect) -> float:
        return maze_view.aspect(self.game.maze)

    def draw(self, ui: Ui, rect: Rect) -> None:
        game = self.game
        self._placement = placement = Placement.within(game.maze, rect)
        self._maze_layer.draw(ui, placement, game)
        with ui.canvas.clipped(placement.rect):
            self._draw_on_floor(ui, placement)
            self.coach.draw_on_floor(ui, placement)
            self._actors.draw(ui, placement, game)
            if self.context.is_interactive:
                draw_waiting_turns(ui, placement, game)
            self.coach.draw_on_top(ui, placement)
            self._effects.draw(ui, placement)
        if not self.is_waiting:
            self._draw_banner(ui, placement)
        if self._join:
            self._join.seats.divide_x = placement.rect.center[0]
        self._gestures.pad = None  # Until it is drawn again.
        if self._score.is_rolling:
            ui.wake_in(0)

    def _draw_on_floor(self, ui: Ui, placement: Placement) -> None:
        """For what a mode shows under the actors."""

    def draw_over_stats(self, ui: Ui, place_of: Callable[[Picture], Rect | None]) -> None:
        """The cards for joining may be larger than a small maze, so they are drawn last."""
        if self._join and self._placement:
            self._join.draw(ui, self._placement.rect, self._roles())

    def _roles(self) -> Sequence[Role]:
        return [Role(art.portrait(seat)) for seat in SEATS]

    def locate(self, x: float, y: float) -> tuple[float, float] | None:
        return self._placement.point(x, y) if self._placement else None

    def draw_moment(self, ui: Ui, moment: Moment) -> None:
        if placement := self._placement:
            moment_view.draw_ways(ui, placement, self.game, moment.evidence)
            with ui.canvas.clipped(placement.rect):
                self._actors.draw(ui, placement, self.game)
                moment_view.draw_marks(ui, placement, self.game, moment.evidence)

    def _draw_banner(self, ui: Ui, placement: Placement) -> None:
        if self.game.is_over:
            banners.draw_ending(ui, placement, self.game, self._ending())
        elif self._is_paused:
            return  # The count of "3, 2, 1" takes its place.
        elif self.coach.is_holding:
            banners.draw_ready(ui, placement, self.game)
        else:
            banners.draw_phase(ui, placement, self.game)

    def _ending(self) -> Banner:
        return (
            Banner(_("You win!"), DARK.good) if self.game.won else Banner(_("Game over"), DARK.bad)
        )

    @property
    def pad_side(self) -> str | None:
        side = self.context.settings[DIRECTION_PAD]
        return None if side == "off" or self.context.is_viewer or self._join else side

    def draw_pad(self, ui: Ui, rect: Rect) -> None:
        self._gestures.pad = rect
        draw_pad(ui, rect, self._gestures.pressed_arrows)

    # Around the board

    def stats(self) -> Sequence[Stat]:
        return readouts.stats(self.game, self._score.shown)

    def tools(self) -> Sequence[Tool]:
        if self.is_waiting and self.context.round and not self.game.time_ms:
            alone = partial(self.context.round.start, self.game.options.with_usual_players())
            return [Tool("alone", _("Play alone"), "play", alone)]
        return self._help_tools()

    def _help_tools(self) -> Sequence[Tool]:
        """Two players get no tool that a crowded hand or a swiping thumb could set off."""
        tools = self.coach.tools()
        if self._join is None:
            return tools
        shared = [] if self.context.is_touch else [tool for tool in tools if tool.id != "hint"]
        return [replace(tool, intent=None) for tool in shared]

    def caption(self) -> str:
        game, context = self.game, self.context
        if context.is_preparing:
            return _("Rewinding…")
        if game.is_over:
            return ""
        if self.is_waiting:
            return _("The game waits until both players have joined.")
        if explanation := self.coach.explanation():
            return explanation
        return self._ready_caption() if game.phase is Phase.READY or self._is_untouched else ""

    @property
    def _is_untouched(self) -> bool:
        """Nobody has steered yet. Whoever came by a link may not know how."""
        return self.context.is_interactive and not self.game.action_count

    def _ready_caption(self) -> str:
        is_touch = self.context.is_touch
        if not self._is_untouched:
            return self._where()
        if self._join:
            return _("Swipe on your own half of the screen.") if is_touch else ""
        return _("Swipe anywhere to steer.") if is_touch else _("Steer with the arrow keys.")

    def _where(self) -> str:
        return readouts.level_name(self.game)

    def tips(self) -> Sequence[Phrase]:
        return how_to_play.tips(self.game.options)

    def loops(self) -> Sequence[Sound]:
        return () if self.coach.is_holding or self.is_waiting else background_loops(self.game)

    def result_card(self) -> ResultCard:
        may_rewind = not self.game.won and self.game.can_undo and self.context.settings[HINTS]
        rewind = self.coach.rewind_tool()
        rewind = replace(rewind, intent=None) if self._join else rewind
        return readouts.result_card(self.game, self._ending().text, (rewind,) * may_rewind)
