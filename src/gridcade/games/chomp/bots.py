"""The bots, and the figures by which their games are compared."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gridcade.core.bots import Bot, decide
from gridcade.core.data import Data
from gridcade.core.rng import Rng
from gridcade.core.work import Job, Work
from gridcade.games.chomp.actions import BOT_MOVE_TICKS, STEERS, Action, PerSeat, Steer
from gridcade.games.chomp.duel.engine import DuelEngine
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import Tile, Tiles
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import can_ask_early, direction_to, plan_route

#: The next route takes over after this many of the bot's moves.
THINKING_MOVES = 4


class _NextRoute(NamedTuple):
    """A route that is being planned, to take over at `due_tick`."""

    due_tick: int
    planning: Job[Tiles]


class Rival:
    """Plays either side of a duel as the rules play a seat that nobody takes."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._decided_on: Tile | None = None

    def __call__(self, observation: Observation) -> Steer | None:
        actor = observation.ghosts[0] if observation.is_ghost else observation.player
        if observation.phase is not Phase.PLAY:
            self._decided_on = None
        elif actor.tile != self._decided_on:
            self._decided_on = actor.tile
            engine = observation.imagine(self._rng)
            assert isinstance(engine, DuelEngine)
            if way := engine.best_way(observation.seat, self._rng):
                return STEERS[way]
        return None


class Autopilot:
    """A bot that plays well and answers at once.

    While it follows one route it plans the next, a little on every call, from where it will be
    a fifth of a second later. Where ghosts turn by chance, it guesses with its own `rng`. When it
    is its turn to steer the ghost in a duel, it plays as the `Rival` does.
    """

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._maze: Maze | None = None
        self._route: Tiles = ()
        self._next: _NextRoute | None = None
        self._as_ghost = Rival(rng)

    def __call__(self, observation: Observation) -> Work[Steer | None]:
        if observation.is_ghost:
            return self._as_ghost(observation)
        is_ending = observation.phase in (Phase.DYING, Phase.LEVEL_CLEAR, Phase.TURN_OVER)
        if is_ending or observation.maze is not self._maze:
            self._maze, self._route, self._next = observation.maze, (), None
        if is_ending:
            return None
        if observation.phase is not Phase.PLAY and self._route:
            self._next = None
            return None
        engine = observation.imagine(Rng(self._rng.next64()))
        engine.discount_partner()
        yield from self._take_over_next_route(observation.ticks)
        self._route = _from_here(self._route, engine)
        if self._next is None or not self._route:
            yield from self._start_planning(engine, observation.ticks)
        if self._next is not None:
            self._next.planning.step()
        return _follow(self._route, engine)

    def _take_over_next_route(self, ticks: int) -> Work[None]:
        planned = self._next
        if planned is None or 0 < planned.due_tick - ticks <= THINKING_MOVES * BOT_MOVE_TICKS:
            return
        while not planned.planning.is_done:
            planned.planning.step()
            yield
        self._route, self._next = planned.planning.answer, None

    def _start_planning(self, engine: Engine, ticks: int) -> Work[None]:
        future = engine.copy(engine.rng.copy())
        rest = _play_ahead(future, self._route)
        if len(rest) > 1 and future.phase is not Phase.DYING:
            self._next = _NextRoute(
                ticks + THINKING_MOVES * BOT_MOVE_TICKS, Job(_plan(future, rest))
            )
        else:  # Off the route, at its end, or about to be caught: this cannot wait.
            self._route, self._next = (yield from _plan(engine, ())), None


def _plan(engine: Engine, route: Tiles) -> Work[Tiles]:
    is_stale = any(ghost.frightened for ghost in engine.ghosts)
    return (yield from plan_route(engine, () if is_stale else route[1:])).tiles


def _play_ahead(engine: Engine, route: Tiles) -> Tiles:
    """Follow `route` for the time that thinking takes. Returns what is left of it."""
    for _ in range(THINKING_MOVES):
        if action := _follow(route, engine):
            engine.steer(action)
        for _ in range(BOT_MOVE_TICKS):
            engine.tick()
        route = _from_here(route, engine)
    return route


def _from_here(route: Tiles, engine: Engine) -> Tiles:
    tile = engine.player.tile
    return route[route.index(tile) :] if tile in route[:3] else ()


def _follow(route: Tiles, engine: Engine) -> Steer | None:
    """Asking for a turn a tile early cuts the corner, and works even if the answer comes late."""
    if len(route) < 2:
        return None
    exits, facing, wanted = engine.paths.exits, engine.player.direction, engine.steering.wanted
    direction = direction_to(exits, route[0], route[1])
    if direction is facing and len(route) > 2:
        then = direction_to(exits, route[1], route[2])
        if can_ask_early(exits, route[0], facing, then):
            direction = then
    return None if direction is (facing if wanted is None else wanted) else STEERS[direction]


class EverySeat:
    """Plays each seat of a game with its own bot, which need only know how to play one."""

    def __init__(self, make_bot: Callable[[Rng], Bot[Observation, Steer]], rng: Rng) -> None:
        self._bots = make_bot(rng), make_bot(Rng.for_purpose("second seat", rng.state))

    def __call__(self, observation: Observation) -> Any:
        return self._bots[0](observation) if observation.players == 1 else self._both(observation)

    def _both(self, observation: Observation) -> Work[Action | None]:
        first = yield from decide(self._bots[0], observation.for_seat(0))
        second = yield from decide(self._bots[1], observation.for_seat(1))
        return first if second is None else PerSeat(first, second)


def random_bot(rng: Rng) -> Bot[Observation, Steer]:
    """Steers any way at all, about four times a second."""
    return lambda observation: None if rng.below(5) else rng.choice(observation.legal_actions)


def summarise(games: list[Data]) -> Data:
    """The figures that suit the mode, which shows in the games' facts."""
    from statistics import fmean, median, median_low  # Too slow to import for every game.

    if not games:
        return {}
    if "redraws" in games[0]:
        names = ("redraws", "lives_lost", "best_chain", "best_pace")
        return {f"median_{name}": median_low(game[name] for game in games) for name in names}
    if "first_score" in games[0]:
        turns = [ms for game in games for name, ms in game.items() if name.endswith("_turn_ms")]
        return {
            "mean_first_score": fmean(game["first_score"] for game in games),
            "mean_second_score": fmean(game["second_score"] for game in games),
            **({"median_turn_s": round(median(turns) / 1000, 1)} if turns else {}),
        }
    if "levels_cleared" not in games[0]:
        return {}
    return {
        "first_level_clear_rate": sum(game["levels_cleared"] > 0 for game in games) / len(games),
        "median_level": median_low(game["level"] for game in games),
    }
