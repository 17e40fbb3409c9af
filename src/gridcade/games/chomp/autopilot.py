"""A bot that plays well, and answers at once.

It follows a route. Meanwhile it works out, a little on every call, where that route will have
taken it a fifth of a second from now, and plans the next route from there.
"""

from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.core.work import Job, Work
from gridcade.games.chomp.actions import BOT_MOVE_TICKS, STEERS, Steer
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import can_ask_early, direction_to, plan_route
from gridcade.games.chomp.stage import Stage

#: The next route takes over after this many of the bot's moves.
THINKING_MOVES = 4

Tiles = tuple[Tile, ...]


class _NextRoute(NamedTuple):
    """A route that is being planned, to take over at `due_tick`."""

    due_tick: int
    planning: Job[Tiles]


class Autopilot:
    """Where ghosts turn by chance, it guesses with `rng`, which is its own."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._maze: Maze | None = None
        self._route: Tiles = ()
        self._next: _NextRoute | None = None

    def __call__(self, observation: Observation) -> Work[Steer | None]:
        is_ending = observation.phase in (Phase.DYING, Phase.LEVEL_CLEAR)
        if is_ending or observation.maze is not self._maze:
            self._maze, self._route, self._next = observation.maze, (), None
        if is_ending:
            return None
        if observation.phase is not Phase.PLAY and self._route:
            self._next = None
            return None
        stage = observation.imagine(Rng(self._rng.next64()))
        yield from self._take_over_next_route(observation.ticks)
        self._route = _from_here(self._route, stage)
        if self._next is None or not self._route:
            yield from self._start_planning(stage, observation.ticks)
        if self._next is not None:
            self._next.planning.step()
        return _follow(self._route, stage)

    def _take_over_next_route(self, ticks: int) -> Work[None]:
        planned = self._next
        if planned is None or 0 < planned.due_tick - ticks <= THINKING_MOVES * BOT_MOVE_TICKS:
            return
        while not planned.planning.is_done:
            planned.planning.step()
            yield
        self._route, self._next = planned.planning.answer, None

    def _start_planning(self, stage: Stage, ticks: int) -> Work[None]:
        future = stage.copy(stage.rng.copy())
        rest = _play_ahead(future, self._route)
        if len(rest) > 1 and future.phase is not Phase.DYING:
            self._next = _NextRoute(
                ticks + THINKING_MOVES * BOT_MOVE_TICKS, Job(_plan(future, rest))
            )
        else:  # Off the route, at its end, or about to be caught: this cannot wait.
            self._route, self._next = (yield from _plan(stage, ())), None


def _plan(stage: Stage, route: Tiles) -> Work[Tiles]:
    is_stale = any(ghost.frightened for ghost in stage.ghosts)
    return (yield from plan_route(stage, () if is_stale else route[1:])).tiles


def _play_ahead(stage: Stage, route: Tiles) -> Tiles:
    """Follow `route` for the time that thinking takes. Returns what is left of it."""
    for _ in range(THINKING_MOVES):
        if action := _follow(route, stage):
            stage.steer(action)
        for _ in range(BOT_MOVE_TICKS):
            stage.tick()
        route = _from_here(route, stage)
    return route


def _from_here(route: Tiles, stage: Stage) -> Tiles:
    tile = stage.player.tile
    return route[route.index(tile) :] if tile in route[:3] else ()


def _follow(route: Tiles, stage: Stage) -> Steer | None:
    """Asking for a turn a tile early cuts the corner, and works even if the answer comes late."""
    if len(route) < 2:
        return None
    exits, facing, wanted = stage.paths.exits, stage.player.direction, stage.steering.wanted
    direction = direction_to(exits, route[0], route[1])
    if direction is facing and len(route) > 2:
        then = direction_to(exits, route[1], route[2])
        if can_ask_early(exits, route[0], facing, then):
            direction = then
    return None if direction is (facing if wanted is None else wanted) else STEERS[direction]
