"""Judges the decisions that a player survived: ways, waits, pellets and prizes."""

from collections.abc import Container
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from gridcade.core.judge import Moment, Verdict
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import FruitEaten
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, Direction, Tile, Tiles
from gridcade.games.chomp.ghosts import GhostState
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import Effort, direction_to, pursuit_tiles, shortest_way
from gridcade.games.chomp.review.futures import FUTURES, Lookahead
from gridcade.games.chomp.review.moments import (
    BEST,
    FRUIT_LEFT,
    GAMBLE,
    GHOST_LEFT,
    GOOD,
    IDLE,
    PELLET_WASTED,
    WAYS,
    Evidence,
    Grade,
    ghost_name,
    moment_at,
    tiles_text,
)
from gridcade.games.chomp.review.trail import Visit, has_chance, inputs_of, leg_of, tiles_of
from gridcade.games.chomp.tables import FRUIT_SHORTEST_TICKS

#: A way out has to keep the player alive this long after the danger.
ESCAPE_TICKS = 2 * TICKS_PER_SECOND
#: In an open room every tile is a junction. Ordinary ones count no more often than this.
_JUNCTION_GAP_TICKS = 15
_IDLE_TICKS = 2 * TICKS_PER_SECOND
#: A ghost this near excuses a detour or a wait, and is worth a pellet on any level.
_THREAT_TILES = 8
#: A prize further off than this is not within reach.
PRIZE_TILES = 10
_FOOD_TILES = 40
_DETOUR_TILES = 8
#: With no more dots left than this, a pellet cannot be kept for long.
_LAST_DOTS = 10
#: How much of the way taken is kept as evidence.
_SHOWN_VISITS = 6

_SLOWER = Grade(Verdict.GOOD, 75)
_DETOUR = Grade(Verdict.GOOD, 40)
_GHOST_LEFT = Grade(Verdict.INACCURACY, 40, 150, GHOST_LEFT)
_FRUIT_LEFT = Grade(Verdict.INACCURACY, 40, 120, FRUIT_LEFT)
_PELLET_WASTED = Grade(Verdict.INACCURACY, 50, 90, PELLET_WASTED)
_IDLE = Grade(Verdict.INACCURACY, 0, 50, IDLE)
_GAMBLE_COST = 500


class _FruitPass(NamedTuple):
    """A decision near the fruit. Which moment it is depends on whether the fruit is eaten later."""

    if_eaten: Moment | None
    if_left: Moment


class DecisionJudge:
    """Takes a trail's visits in order. A leg is the visits from one decision up to the next."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._next_junction_tick = self._next_idle_tick = 0
        #: Only one ghost is reported for each pellet, which is told by the number of pellets left.
        self._pellets_at_ghost_left: int | None = None
        self._nearest_fruit_pass: _FruitPass | None = None

    def judge_first(self, visits: list[Visit]) -> Work[list[Moment]]:
        """The moments that the first visit settles. The others show what the player did next."""
        visit, moments, moment = visits[0], [], None
        is_late = not _is_fruit_certain(visit.seen)
        if is_late or visit.tile == visit.seen.fruit:
            moments = self._settle_fruit(is_left=is_late)
        if visit.tile in visit.seen.pellets:
            moment = yield from self.judge_pellet(visits)
        elif visit.is_decision:
            moment = (
                (yield from self._find_gamble(visits))
                or (yield from self._find_prize_left(visits))
                or (yield from self.judge_way(visits) if visit.way else self._judge_stay(visits))
            )
            is_fault = moment is not None and moment.verdict.is_fault
            if not is_fault and (fault := (yield from self._find_nearer_fruit(visits))):
                moments += self._settle_fruit(is_left=False)
                self._nearest_fruit_pass, moment = _FruitPass(moment, fault), None
        return [*moments, moment] if moment else moments

    def close(self) -> list[Moment]:
        """A life, a maze or the recording has ended. Fruit that was still out is no fault."""
        self._pellets_at_ghost_left = None
        return self._settle_fruit(is_left=False)

    def _find_gamble(self, visits: list[Visit]) -> Work[Moment | None]:
        visit, ahead = visits[0], self._ahead(visits[0])
        leg = leg_of(visits)
        if not has_chance(leg):
            return None
        catchers = yield from ahead.catchers(inputs_of(leg))
        verdict = verdict_on_risk(len(catchers))
        if verdict is None:
            return None
        way_out = yield from ahead.way_out(visit.approach, visit.way, ESCAPE_TICKS)
        if way_out is None:
            return None
        reason = Phrase(
            "Only luck kept {ghost} from catching you; going {better} was safer.",
            ghost=ghost_name(visit.seen, catchers[0]),
            better=WAYS[way_out.direction],
        )
        grade = Grade(verdict, 0, _GAMBLE_COST, GAMBLE)
        evidence = Evidence(way_taken(visits), way_out.tiles, ghost=catchers[0])
        return moment_at(visit, grade, reason, evidence, way_out.direction)

    def _find_prize_left(self, visits: list[Visit]) -> Work[Moment | None]:
        """An edible ghost that was within safe reach, and that this leg puts out of reach."""
        visit, seen, ahead = visits[0], visits[0].seen, self._ahead(visits[0])
        if not seen.fright_ticks_left or len(seen.pellets) == self._pellets_at_ghost_left:
            return None
        way = yield from self._way_to_prey(ahead.future().engine, visit.tile)
        if not way or (better := first_step(visit, way)) is visit.way:
            return None
        chances_kept = 0
        for future in (yield from ahead.replays(inputs_of(leg_of(visits)))):
            later = yield from self._way_to_prey(future.engine, future.engine.player.tile)
            chances_kept += bool(later) or future.has_eaten_ghost or not future.is_playing
        prey = _ghost_at(seen, way[-1], frightened=True)
        start = visit.approach + way[:1]
        if 2 * chances_kept >= FUTURES:
            return None
        if not (yield from ahead.is_safe_to_chase(start, prey, 2 * PRIZE_TILES)):
            return None
        self._pellets_at_ghost_left = len(seen.pellets)
        reason = Phrase(
            "{ghost} was blue and only {distance} away: going {better}, you had time to eat it.",
            ghost=ghost_name(seen, prey),
            distance=tiles_text(len(way)),
            better=WAYS[better],
        )
        evidence = Evidence(
            way_taken(visits), visit.approach + way, ghost=prey, try_ticks=seen.fright_ticks_left
        )
        return moment_at(visit, _GHOST_LEFT, reason, evidence, better)

    def _way_to_prey(self, engine: Engine, start: Tile) -> Work[Tiles]:
        prey = [ghost.tile for ghost in engine.ghosts if ghost.frightened]
        reach = min(PRIZE_TILES, pursuit_tiles(engine.fright_ticks_left))
        return shortest_way(engine.paths.exits, start, prey, reach, self._effort)

    def _find_nearer_fruit(self, visits: list[Visit]) -> Work[Moment | None]:
        """The fault that this leg will be if the fruit is not eaten, unless one came nearer."""
        visit, seen, ahead = visits[0], visits[0].seen, self._ahead(visits[0])
        if seen.fruit is None:
            return None
        way = yield from self._way(visit, [seen.fruit], PRIZE_TILES)
        tiles = visit.approach + way
        if not way or way[0] in way_taken(visits)[len(visit.approach) :][:1]:
            return None
        nearest = self._nearest_fruit_pass
        if nearest and len(nearest.if_left.evidence.better) <= len(tiles):
            return None
        future = ahead.future()
        yield from future.walk(tiles)
        fruit = next((each for each in future.engine.events if isinstance(each, FruitEaten)), None)
        if fruit is None or not _is_fruit_certain(seen, future.ticks):
            return None
        if not (yield from ahead.is_safe_to_walk(tiles)):
            return None
        better = first_step(visit, way)
        reason = Phrase(
            "Fruit worth {points} was only {distance} away: going {better}, the way was clear.",
            points=fruit.points,
            distance=tiles_text(len(way)),
            better=WAYS[better],
        )
        evidence = Evidence(
            way_taken(visits), tiles, prize=seen.fruit, try_ticks=future.ticks + ESCAPE_TICKS
        )
        return moment_at(visit, _FRUIT_LEFT, reason, evidence, better)

    def _settle_fruit(self, is_left: bool) -> list[Moment]:
        nearest, self._nearest_fruit_pass = self._nearest_fruit_pass, None
        moment = nearest and (nearest.if_left if is_left else nearest.if_eaten)
        return [moment] if moment else []

    def judge_pellet(self, visits: list[Visit]) -> Work[Moment | None]:
        visit, seen, ahead = visits[0], visits[0].seen, self._ahead(visits[0])
        fright_ticks = seen.rules.fright_ticks
        if not fright_ticks or not seen.ghosts or len(visit.approach) == 1:
            return None
        reach = max(_THREAT_TILES, pursuit_tiles(fright_ticks))
        ghosts = [ghost.tile for ghost in seen.ghosts if ghost.state is not GhostState.EATEN]
        exits, evidence = seen.maze.paths.door_exits, Evidence(way_taken(visits), prize=visit.tile)
        way = yield from shortest_way(exits, visit.tile, ghosts, reach, self._effort)
        arrival = direction_to(exits, *visit.approach[-2:])
        eating = replace(visit, approach=visit.approach[:-1], way=arrival)
        if way or visit.tile in ghosts:
            reason = Phrase("You ate the pellet with a ghost near enough to matter.")
            return moment_at(eating, BEST, reason, evidence)
        if len(seen.dots) <= _LAST_DOTS:
            return None
        way_out = yield from ahead.way_out(eating.approach, arrival, TICKS_PER_SECOND)
        if way_out is None or not seen.pellets.isdisjoint(way_out.tiles):
            return None
        reason = Phrase(
            "No ghost was within {distance} of this pellet; going {better} would have kept it.",
            distance=tiles_text(reach),
            better=WAYS[way_out.direction],
        )
        evidence = replace(evidence, better=way_out.tiles)
        return moment_at(eating, _PELLET_WASTED, reason, evidence, way_out.direction)

    def judge_way(self, visits: list[Visit]) -> Work[Moment | None]:
        """The best way leads to the nearest food. With a ghost near, any that survives is good."""
        visit, seen = visits[0], visits[0].seen
        if visit.way is None or visit.tick < self._next_junction_tick:
            return None
        self._next_junction_tick = visit.tick + _JUNCTION_GAP_TICKS
        exits, food, way = seen.maze.paths.exits, _Food(seen), WAYS[visit.way]
        nearest = yield from self._way(visit, food, _FOOD_TILES)
        if not nearest:
            return None
        start, evidence = exits[visit.tile][visit.way], Evidence(way_taken(visits))
        rest: Tiles = ()
        if start not in food:
            limit = len(nearest) + _DETOUR_TILES
            rest = yield from shortest_way(
                exits, start, food, limit, self._effort, barred=visit.tile
            )
        is_best = start in food or 0 < len(rest) < len(nearest)
        threat = () if is_best else (yield from self._way_to_threat(visit))
        if is_best or (rest and not threat):
            reason = Phrase(
                "Going {way}, food was {distance} away.",
                way=way,
                distance=tiles_text(1 + len(rest)),
            )
            return moment_at(visit, BEST if is_best else _SLOWER, reason, evidence)
        if threat:
            reason = Phrase(
                "With {ghost} {distance} away, safety came before food.",
                ghost=ghost_name(seen, _ghost_at(seen, threat[-1], frightened=False)),
                distance=tiles_text(len(threat)),
            )
            return moment_at(visit, GOOD, reason, evidence)
        better = first_step(visit, nearest)
        reason = Phrase(
            "Going {way} was a detour; going {better}, food was {distance} away.",
            way=way,
            better=WAYS[better],
            distance=tiles_text(len(nearest)),
        )
        evidence = replace(evidence, better=visit.approach + nearest)
        return moment_at(visit, _DETOUR, reason, evidence, better)

    def _judge_stay(self, visits: list[Visit]) -> Work[Moment | None]:
        """A long wait is a fault, unless it lures a ghost to a pellet or lets one pass."""
        visit, seen = visits[0], visits[0].seen
        stays = list(takewhile(lambda each: each.tile == visit.tile, visits))
        if stays[-1].tick - visit.tick < _IDLE_TICKS or visit.tick < self._next_idle_tick:
            return None
        is_lure = seen.ghosts and (yield from self._way(visit, seen.pellets, 2))
        if is_lure or (yield from self._way_to_threat(visit)):
            return None
        way = yield from self._way(visit, _Food(seen), _FOOD_TILES)
        if not way or not (yield from self._ahead(visit).is_safe_to_walk(visit.approach + way)):
            return None
        self._next_idle_tick, better = stays[-1].tick, first_step(visit, way)
        reason = Phrase(
            "You waited here, with food {distance} away and a clear way {better}.",
            better=WAYS[better],
            distance=tiles_text(len(way)),
        )
        return moment_at(visit, _IDLE, reason, Evidence(better=visit.approach + way), better)

    def _ahead(self, visit: Visit) -> Lookahead:
        return Lookahead(visit.seen, self._effort)

    def _way(self, visit: Visit, goals: Container[Tile], max_tiles: int) -> Work[Tiles]:
        return shortest_way(visit.seen.maze.paths.exits, visit.tile, goals, max_tiles, self._effort)

    def _way_to_threat(self, visit: Visit) -> Work[Tiles]:
        dangers = [ghost.tile for ghost in visit.seen.ghosts if ghost.is_dangerous]
        return self._way(visit, dangers, _THREAT_TILES)


class _Food:
    """All that can be eaten. A union of the sets would copy every dot at every junction."""

    def __init__(self, seen: Observation) -> None:
        self._dots = seen.dots
        self._others = {*seen.pellets, *seen.fruits, *(g.tile for g in seen.ghosts if g.frightened)}

    def __contains__(self, tile: object) -> bool:
        return tile in self._dots or tile in self._others


def verdict_on_risk(futures_caught: int) -> Verdict | None:
    """The verdict on inputs that are caught in this many futures; None if they are safe enough."""
    if futures_caught <= FUTURES // 4:
        return None
    return Verdict.BLUNDER if futures_caught == FUTURES else Verdict.MISTAKE


def _is_fruit_certain(seen: Observation, ticks_later: int = 0) -> bool:
    """Whether there is fruit that chance cannot yet have taken away by then."""
    age = seen.fruit_ticks
    return age is not None and age + ticks_later < FRUIT_SHORTEST_TICKS


def way_taken(visits: list[Visit]) -> Tiles:
    return tiles_of(visits[:_SHOWN_VISITS])


def first_step(visit: Visit, way: Tiles) -> Direction:
    return direction_to(visit.seen.maze.paths.exits, visit.tile, way[0])


def _ghost_at(seen: Observation, tile: Tile, frightened: bool) -> int:
    return next(
        index
        for index, ghost in enumerate(seen.ghosts)
        if ghost.tile == tile and (ghost.frightened if frightened else ghost.is_dangerous)
    )
