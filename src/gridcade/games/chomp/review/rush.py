"""How the decisions of a rush are judged differently: pellets are for keeping a chain going."""

from gridcade.core.judge import Moment, Verdict
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.chomp.events import PelletEaten
from gridcade.games.chomp.geometry import Tiles
from gridcade.games.chomp.planner import shortest_way
from gridcade.games.chomp.review.decisions import (
    PRIZE_TILES,
    DecisionJudge,
    first_step,
    way_taken,
)
from gridcade.games.chomp.review.futures import Future
from gridcade.games.chomp.review.moments import (
    CHAIN_DROPPED,
    PELLET_WASTED,
    WAYS,
    Evidence,
    Grade,
    moment_at,
    tiles_text,
)
from gridcade.games.chomp.review.trail import Visit, inputs_of, leg_of

#: A shorter chain is not worth going out of one's way for.
_WORTHY_CHAIN = 2
#: A pellet can keep a chain going from further off than other prizes are fetched.
_PELLET_TILES = 2 * PRIZE_TILES

_CHAIN_DROPPED = Grade(Verdict.INACCURACY, 30, 200, CHAIN_DROPPED)


class RushDecisionJudge(DecisionJudge):
    def judge_pellet(self, visits: list[Visit]) -> Work[Moment | None]:
        """No pellet is wasted: a half is not cleared until its pellets are eaten."""
        moment = yield from super().judge_pellet(visits)
        return None if moment and moment.kind == PELLET_WASTED else moment

    def _find_prize_left(self, visits: list[Visit]) -> Work[Moment | None]:
        return (yield from self._find_chain_dropped(visits)) or (
            yield from super()._find_prize_left(visits)
        )

    def _find_chain_dropped(self, visits: list[Visit]) -> Work[Moment | None]:
        """A pellet that was safe to reach in time, and that this leg puts out of reach."""
        visit, seen, ahead = visits[0], visits[0].seen, self._ahead(visits[0])
        if seen.chain < _WORTHY_CHAIN:
            return None
        start = ahead.future()
        yield from start.walk(visit.approach)
        way = yield from self._way_to_carry_on(start)
        if not way or (better := first_step(visit, way)) is visit.way:
            return None
        later = ahead.future()
        yield from later.replay(inputs_of(leg_of(visits)))
        if _has_had_its_reward(later) or (yield from self._way_to_carry_on(later)):
            return None
        if not (yield from ahead.is_safe_to_walk(visit.approach + way)):
            return None
        reason = Phrase(
            "Your chain stood at {chain}, with a pellet {distance} away: going {better} would "
            "have kept it going.",
            chain=seen.chain,
            distance=tiles_text(len(way)),
            better=WAYS[better],
        )
        evidence = Evidence(
            way_taken(visits), visit.approach + way, prize=way[-1], try_ticks=seen.fright_ticks_left
        )
        return moment_at(visit, _CHAIN_DROPPED, reason, evidence, better)

    def _way_to_carry_on(self, future: Future) -> Work[Tiles]:
        """To the nearest pellet, if it is eaten before the fright ends. It uses `future` up."""
        engine = future.engine
        way = yield from shortest_way(
            engine.paths.exits, engine.player.tile, engine.pellets, _PELLET_TILES, self._effort
        )
        is_alive = yield from future.walk(way)
        return way if is_alive and engine.chain else ()


def _has_had_its_reward(future: Future) -> bool:
    """Whether the player's own way ate a pellet or a ghost, which is as good a use of it."""
    has_eaten_pellet = any(isinstance(event, PelletEaten) for event in future.engine.events)
    return has_eaten_pellet or future.has_eaten_ghost or not future.is_playing
