"""A Rush on the screen: the clock, the pace, and halves that are drawn anew."""

import math
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.core.work import BACKGROUND_MS, URGENT_MS, Tasks, Work
from gridcade.games.chomp import (
    Event,
    Half,
    HalfCleared,
    HalfRedrawn,
    PaceChanged,
    Personality,
    Phase,
    Rush,
    Tile,
)
from gridcade.games.chomp.geometry import Point
from gridcade.games.chomp.rush import score_curve_of
from gridcade.scenes.chomp import art, maze_view, readouts, rush_chart, rush_light, sounds
from gridcade.scenes.chomp.art import Fright
from gridcade.scenes.chomp.banners import Banner
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.scenes.chomp.rush_light import SweptMazeLayer
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import ResultCard, Stat, Token
from gridcade.scenes.rival import name_of
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import lerp, pulse
from gridcade.ui.sound import Sound
from gridcade.ui.theme import WHITE
from gridcade.ui.translation import _
from gridcade.ui.tunes import tune

_TOP_TEMPO_PERCENT = 150
#: When no more than these are left in a half, each is ringed.
_LAST_DOTS = 5
_BEACON_MS = 900
_TRAIL_STEP_MS = 34
_LONGEST_TRAIL = 8
#: A bar that moved on every frame would have its card painted on every frame.
_BAR_STEPS = 25


class RushScene(ChompScene[Rush]):
    def __init__(self, context: SceneContext[Any]) -> None:
        self._swept = SweptMazeLayer()
        #: Where the eaters were lately, the newest last.
        self._trail: deque[list[Point]] = deque(maxlen=_LONGEST_TRAIL)
        self._trail_step = 0
        super().__init__(context)
        self._maze_layer, self._actors.is_hidden = self._swept, self._swept.is_unswept
        self._other_game: rush_chart.OtherGame | None = None
        # Not the context's tasks, which every event cancels.
        self._charting = Tasks(context.tasks.stopwatch_ms)
        self._charting.add(self._chart_other_game(), lambda _done: None)

    def _chart_other_game(self) -> Work[None]:
        """It is played through in the background, to be ready long before the result card."""
        if (played := self.context.round) is None:
            return
        challenge = played.challenge
        challenger = name_of(challenge) if challenge else ""
        # If it cannot be played, the chart has one line.
        with suppress(GridcadeError):
            if recording := challenge.recording() if challenge else played.best_recording():
                curve = yield from score_curve_of(recording)
                self._other_game = rush_chart.OtherGame(curve, challenger)

    # What happens

    def show(self, events: Sequence[Event]) -> None:
        super().show(events)
        game, effects = self.game, self._effects
        self._swept.follow(game)
        for event in events:
            match event:
                case PaceChanged(pace, True):
                    self.context.sound(sounds.faster(pace))
                    x, y = game.player.tile
                    effects.float_text(_("Faster!"), Tile(x, y - 1), rush_light.pace_color(game))
                case HalfCleared():
                    self.context.sound(sounds.HALF_CLEARED)
                case HalfRedrawn():
                    self.context.sound(sounds.REDRAWN)
                    self.coach.forget()

    def reset(self) -> None:
        super().reset()
        self._swept.follow(self.game, has_jumped=True)
        self._trail.clear()

    def update(self, elapsed_ms: int) -> None:
        super().update(elapsed_ms)
        game = self.game
        self._charting.run(URGENT_MS if game.is_over else BACKGROUND_MS)
        if (step := game.time_ms // _TRAIL_STEP_MS) != self._trail_step:
            self._trail_step = step
            self._trail.append([eater.position for eater in game.eaters])
        if game.phase not in (Phase.PLAY, Phase.GHOST_EATEN):
            self._trail.clear()

    @property
    def _seconds_left(self) -> int:
        return math.ceil(self.game.time_left_ms / 1000)

    def music(self) -> Sound:
        return tune("chomp", round(lerp(100, _TOP_TEMPO_PERCENT, rush_light.pace_share(self.game))))

    # The board

    def draw(self, ui: Ui, rect: Rect) -> None:
        super().draw(ui, rect)
        placement = Placement.within(self.game.maze, rect)
        rush_light.draw_aura(ui, placement, self.game, self._actors.clock_ms)

    def _draw_on_floor(self, ui: Ui, placement: Placement) -> None:
        if not self.game.is_over:
            self._draw_beacons(ui, placement)
            if not ui.reduced_motion:
                self._draw_trails(ui, placement)

    def _draw_beacons(self, ui: Ui, placement: Placement) -> None:
        """Rings round what is needed next: a fruit, or the last dots of a half."""
        game, canvas = self.game, ui.canvas
        swell = 1 if ui.reduced_motion else lerp(0.8, 1, pulse(self._actors.clock_ms, _BEACON_MS))
        for tile in game.fruits:
            canvas.picture(art.glow(WHITE), placement.square(*tile, 3), 0.5)
            canvas.picture(art.ring(WHITE), placement.square(*tile, 3), scale=swell)
        ring = art.ring(maze_view.bright(game.maze.dot_colour))
        for dot in _last_dots(game.dots):
            canvas.picture(ring, placement.square(*dot, 1.2), 0.8, swell)

    def _draw_trails(self, ui: Ui, placement: Placement) -> None:
        """They grow longer with the pace."""
        length = round(lerp(2, _LONGEST_TRAIL, rush_light.pace_share(self.game)))
        for age, places in zip(range(length), reversed(self._trail), strict=False):
            left = 1 - age / length
            for seat, place in enumerate(places):
                glow = art.glow(art.SEAT_COLORS[seat])
                ui.canvas.picture(glow, placement.square(*place, 0.6 + 1.1 * left), 0.6 * left)

    def _ending(self) -> Banner:
        return Banner(_("Time's up!"), art.PLAYER_COLOR)

    # Around the board

    def stats(self) -> Sequence[Stat]:
        game = self.game
        progress = int(game.pace_progress * _BAR_STEPS) / _BAR_STEPS
        dot = Token(art.dot(art.PLAYER_COLOR), str(game.rules.dot_points))
        chain = Token(art.ghost(Personality.BLINKY, 0, Fright.BLUE), f"×{game.chain}")
        return [
            Stat(_("Score"), f"{self._score.shown:,}"),
            readouts.clock(_("Time left"), self._seconds_left),
            Stat(_("Pace"), str(game.pace), progress=progress),
            Stat(_("Chain"), tokens=(chain,)) if game.chain else Stat(_("A dot"), tokens=(dot,)),
        ]

    def caption(self) -> str:
        game = self.game
        is_new = bool(game.fruits) and not game.redraws and not game.is_over
        return super().caption() or (_("Eat the fruit to refill the empty half.") if is_new else "")

    def _where(self) -> str:
        return _("A lost life costs time and pace.") if self.game.lives_lost else ""

    def result_card(self) -> ResultCard:
        game = self.game
        figures = (
            (_("Top pace"), str(game.best_pace)),
            (_("Longest chain"), str(game.best_chain)),
            (_("Halves redrawn"), str(game.redraws)),
            (_("Lives lost"), str(game.lives_lost)),
        )
        return replace(super().result_card(), figures=figures, panel=self._draw_chart, tools=())

    def _draw_chart(self, ui: Ui, rect: Rect) -> None:
        rush_chart.draw_chart(ui, rect, self.game.score_curve, self._other_game)
        if self._charting:
            ui.wake_in(0)


@lru_cache(maxsize=1)
def _last_dots(dots: frozenset[Tile]) -> list[Tile]:
    halves = (half.part_of(dots) for half in Half)
    return [dot for left in halves if len(left) <= _LAST_DOTS for dot in left]
