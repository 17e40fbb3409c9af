"""Judges a game of Chomp: the ways taken at junctions, the lives lost and the prizes left.

Each decision is judged a few seconds late, when it is known whether it cost a life. Where chance
had a part, the player's own inputs are replayed in other futures, so that luck changes no verdict.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from gridcade.core.judge import Judge, Moment, Verdict
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.chomp.actions import SeatAction
from gridcade.games.chomp.events import (
    Event,
    FruitEaten,
    GhostEaten,
    MazeCleared,
    PelletEaten,
    Phase,
    PlayerCaught,
)
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, Tiles
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import Effort, shortest_way
from gridcade.games.chomp.review.decisions import ESCAPE_TICKS, DecisionJudge, verdict_on_risk
from gridcade.games.chomp.review.futures import Lookahead, WayOut
from gridcade.games.chomp.review.moments import (
    BAD_LUCK,
    BEST,
    CAUGHT,
    CHAIN_DROPPED,
    FRUIT_LEFT,
    GAMBLE,
    GHOST_LEFT,
    GOOD,
    IDLE,
    PELLET_WASTED,
    TRAPPED,
    WAYS,
    Evidence,
    Grade,
    ghost_name,
    moment_at,
    standing_of,
)
from gridcade.games.chomp.review.rush import RushDecisionJudge
from gridcade.games.chomp.review.trail import (
    STAY_TICKS,
    ChompStep,
    Trail,
    Visit,
    has_chance,
    inputs_of,
    tiles_of,
)

#: A way out is looked for this far back from a lost life.
_LOOK_BACK_TICKS = 4 * TICKS_PER_SECOND
#: In another future the same catch may come this much later.
_CATCH_DELAY_TICKS = 6
#: The search for the last way out gives up after this much effort, about 0.1 s.
_LOOK_BACK_EFFORT = 80_000
#: A second try is not yet clear of a ghost that is this near.
_CLEAR_TILES = 3
_CAUGHT_COST = 1000
_BLAMELESS_CATCH_COST = 400


class ChompJudge(Judge[Observation, SeatAction]):
    KINDS: ClassVar[Mapping[str, Phrase]] = {
        CAUGHT: Phrase("Way out missed"),
        TRAPPED: Phrase("Trapped"),
        BAD_LUCK: Phrase("Bad luck"),
        GAMBLE: Phrase("Lucky escape"),
        PELLET_WASTED: Phrase("Pellet wasted"),
        GHOST_LEFT: Phrase("Blue ghost left"),
        FRUIT_LEFT: Phrase("Fruit left"),
        IDLE: Phrase("Needless wait"),
        CHAIN_DROPPED: Phrase("Chain dropped"),
    }
    STANDING = Phrase("Lives and safety")
    # Unweighted, a lost life would vanish among the junctions.
    WEIGHTS: ClassVar[Mapping[Verdict, int]] = {
        Verdict.INACCURACY: 2,
        Verdict.MISTAKE: 8,
        Verdict.BLUNDER: 12,
    }
    interval_ms = 50
    run_up_ms = 200

    def __init__(self) -> None:
        self._trail = Trail()
        self._effort = Effort()
        self._decisions = DecisionJudge(self._effort)
        self._lives_lost = self._ways_out = 0
        #: On a second try, the tick of the trail at which the moment came round again.
        self._retry_tick = 0

    def suited_to(self, options: GameOptions) -> "ChompJudge":
        return RushJudge() if options.mode == "rush" else self

    def see(self, step: ChompStep) -> Work[Sequence[Moment]]:
        trail = self._trail
        trail.follow(step)
        for event in step.events:
            if isinstance(event, PlayerCaught):
                return (yield from self._lose_life(event, step.after))
            if isinstance(event, MazeCleared):
                return (yield from self.conclude(step.after))
        moments = []
        while trail.visits and trail.ticks - trail.visits[0].tick > _LOOK_BACK_TICKS:
            moments += yield from self._judge_oldest()
        return moments

    def conclude(self, last: Observation) -> Work[Sequence[Moment]]:
        return (yield from self._close_trail(-1))  # The last tile has not been left yet.

    def remark(self) -> Phrase | None:
        if not self._lives_lost:
            return Phrase("No ghost caught you.")
        return Phrase(
            "Lives lost: {lost}, of which {saved} could have been saved.",
            lost=self._lives_lost,
            saved=self._ways_out,
        )

    def _judge_oldest(self) -> Work[list[Moment]]:
        moments = yield from self._decisions.judge_first(self._trail.visits)
        del self._trail.visits[0]
        return moments

    def _close_trail(self, end: int) -> Work[list[Moment]]:
        """Judge the visits before the index `end`, and forget the rest."""
        moments = []
        del self._trail.visits[end:]
        while self._trail.visits:
            moments += yield from self._judge_oldest()
        return moments + self._decisions.close()

    # A lost life

    def _lose_life(self, catch: PlayerCaught, after: Observation) -> Work[list[Moment]]:
        """The moments still open, and last the one that lost the life."""
        visits = self._trail.visits
        if after.player.direction in after.exits(catch.tile):
            visits[-1].way = after.player.direction
        index, way_out = yield from self._last_way_out()
        moment = yield from self._explain_catch(visits[index:], way_out, catch)
        self._lives_lost += 1
        self._ways_out += moment.kind == CAUGHT
        earlier = yield from self._close_trail(index)
        return [*earlier, replace(moment, standing=standing_of(after, 0))]

    def _last_way_out(self) -> Work[tuple[int, WayOut | None]]:
        """The last decision with a way out or, if the way taken there was sound, a later slip."""
        visits, now = self._trail.visits, self._trail.ticks
        limit = self._effort.spent + _LOOK_BACK_EFFORT

        def rank(index: int) -> tuple[bool, int]:
            visit = visits[index]
            # The last instant of a long wait is too late to be of use.
            is_last_instant = visit.way is None and now - visit.tick < STAY_TICKS
            return is_last_instant or not visit.is_decision, -index

        index, way_out = yield from self._find_way_out(sorted(range(len(visits)), key=rank), limit)
        if way_out and (yield from self._was_sound(visits[index])):
            later = yield from self._find_way_out(range(len(visits) - 1, index, -1), limit)
            if later[1]:
                return later
        return index, way_out

    def _find_way_out(self, indexes: Iterable[int], limit: int) -> Work[tuple[int, WayOut | None]]:
        """The first of these visits that had a way out. Gives up when the effort passes `limit`."""
        for index in indexes:
            if self._effort.spent > limit:
                break
            visit = self._trail.visits[index]
            ahead, ticks = Lookahead(visit.seen, self._effort), self._ticks_to_escape(visit)
            if way_out := (yield from ahead.way_out(visit.approach, visit.way, ticks)):
                return index, way_out
        return 0, None

    def _was_sound(self, visit: Visit) -> Work[bool]:
        """Whether the way taken had a way out of its own, with no turning back."""
        if visit.way is None:
            return False
        onward = (*visit.approach, visit.seen.exits(visit.tile)[visit.way])
        ahead, ticks = Lookahead(visit.seen, self._effort), self._ticks_to_escape(visit)
        return (yield from ahead.way_out(onward, visit.way.opposite, ticks)) is not None

    def _ticks_to_escape(self, visit: Visit) -> int:
        return self._trail.ticks - visit.tick + ESCAPE_TICKS

    def _explain_catch(
        self, visits: list[Visit], way_out: WayOut | None, catch: PlayerCaught
    ) -> Work[Moment]:
        visit, ghost = visits[0], ghost_name(visits[0].seen, catch.ghost)
        ticks = self._trail.ticks - visit.tick
        evidence = Evidence(
            taken=tiles_of(visits),
            is_caught=True,
            ghost=catch.ghost,
            ghost_way=(yield from self._way_of_catcher(visits, catch)),
            try_ticks=ticks + TICKS_PER_SECOND,
        )
        if way_out is None:
            reason = Phrase("No way out was found in the seconds before {ghost} came.", ghost=ghost)
            grade = Grade(Verdict.FORCED, None, _BLAMELESS_CATCH_COST, TRAPPED)
            return moment_at(visit, grade, reason, evidence)
        verdict: Verdict | None = Verdict.BLUNDER
        if has_chance(visits) and visit.seen.maze is not visits[-1].seen.maze:
            verdict = Verdict.MISTAKE  # No other future has the new walls, so luck cannot be told.
        elif has_chance(visits):
            inputs = [*inputs_of(visits), _CATCH_DELAY_TICKS]
            catchers = yield from Lookahead(visit.seen, self._effort).catchers(inputs)
            verdict = verdict_on_risk(len(catchers))
        if verdict is None:
            reason = Phrase(
                "The same moves usually get through, but the blue ghosts' random turns let "
                "{ghost} catch you.",
                ghost=ghost,
            )
            usual = (yield from self._decisions.judge_way(visits)) or GOOD
            grade = Grade(usual.verdict, usual.credit, _BLAMELESS_CATCH_COST, BAD_LUCK)
            return moment_at(visit, grade, reason, evidence)
        # The sooner the catch, the plainer it was to see, and the worse the moment.
        grade = Grade(verdict, 0, _CAUGHT_COST - ticks, CAUGHT)
        reason = _way_out_reason(ghost, visits, way_out)
        evidence = replace(evidence, better=way_out.tiles)
        return moment_at(visit, grade, reason, evidence, way_out.direction)

    def _way_of_catcher(self, visits: list[Visit], catch: PlayerCaught) -> Work[Tiles]:
        """The tiles on which the ghost was seen, with the gaps between them filled."""
        exits = visits[0].seen.maze.paths.door_exits
        places = [*(visit.seen.ghosts[catch.ghost].tile for visit in visits), catch.tile]
        way: Tiles = (places[0],)
        for place in filter(exits.__contains__, places):  # A redraw may have opened new tiles.
            if place != way[-1]:
                way += yield from shortest_way(exits, way[-1], [place], len(exits), self._effort)
        return way

    # A second try

    def see_retry(self, step: ChompStep, tried: Moment) -> Work[Moment | None]:
        """The try is judged by what it does about the fault, not by whether it copies `better`."""
        self._trail.follow(step)
        if step.time_ms <= tried.time_ms:
            self._retry_tick = self._trail.ticks
        for event in step.events:
            if moment := (yield from self._judge_retry_event(event, step, tried)):
                return moment
        ticks = self._trail.ticks - self._retry_tick
        if ticks < tried.evidence.try_ticks or step.after.phase is not Phase.PLAY:
            return None
        if tried.kind in (GHOST_LEFT, FRUIT_LEFT, CHAIN_DROPPED):
            return _retried(tried, Phrase("It got away from you this time too."), is_better=False)
        if tried.kind == PELLET_WASTED:
            return _retried(tried, Phrase("You kept the pellet for later."))
        if tried.kind == IDLE:
            visits = [each for each in self._trail.visits[:-1] if each.tick >= self._retry_tick]
            if STAY_TICKS * sum(each.way is None for each in visits) >= ticks // 2:
                return _retried(tried, Phrase("You waited again."), is_better=False)
            return _retried(tried, Phrase("You kept moving."))
        return (yield from self._judge_getaway(step.after, tried, ticks))

    def _judge_getaway(self, seen: Observation, tried: Moment, ticks: int) -> Work[Moment | None]:
        """Being alive is not enough: the player must be in the clear, and not by luck."""
        if ticks < tried.evidence.try_ticks + ESCAPE_TICKS:
            here, ahead = seen.player.tile, Lookahead(seen, self._effort)
            dangers = (ghost.tile for ghost in seen.ghosts if ghost.is_dangerous)
            if any(here.squared_distance(tile) <= _CLEAR_TILES**2 for tile in dangers):
                return None
            if not (yield from ahead.way_out((here,), None, TICKS_PER_SECOND)):
                return None
        gambles = (each for each in (yield from self.conclude(seen)) if each.kind == GAMBLE)
        return next(gambles, _retried(tried, Phrase("You got clear of the ghosts.")))

    def _judge_retry_event(
        self, event: Event, step: ChompStep, tried: Moment
    ) -> Work[Moment | None]:
        match event:
            case PlayerCaught():
                moment = (yield from self._lose_life(event, step.after))[-1]
                # The try began with a way out, so being trapped is no excuse.
                is_fault = moment.kind == TRAPPED and tried.kind != TRAPPED
                return replace(moment, verdict=Verdict.BLUNDER, credit=0) if is_fault else moment
            case MazeCleared():
                return _retried(tried, Phrase("You cleared the maze."))
            case GhostEaten(ghost=index) if tried.kind == GHOST_LEFT:
                # Another ghost eaten in the run-up may have been eaten the first time too.
                if index == tried.evidence.ghost or step.time_ms > tried.time_ms:
                    ghost = ghost_name(step.after, index)
                    return _retried(tried, Phrase("You ate {ghost}.", ghost=ghost))
            case FruitEaten() if tried.kind == FRUIT_LEFT:
                return _retried(tried, Phrase("You got the fruit."))
            case PelletEaten() if tried.kind == CHAIN_DROPPED:
                if step.before.chain:
                    return _retried(tried, Phrase("You kept the chain going."))
            case PelletEaten() if event.tile == tried.evidence.prize:
                visits = [each for each in self._trail.visits if each.tile == event.tile]
                judged = (yield from self._decisions.judge_pellet(visits)) if visits else None
                return judged or _retried(tried, Phrase("The pellet could not wait any longer."))
        return None


class RushJudge(ChompJudge):
    STANDING = Phrase("Pace and safety")

    def __init__(self) -> None:
        super().__init__()
        self._decisions = RushDecisionJudge(self._effort)


def _retried(tried: Moment, reason: Phrase, is_better: bool = True) -> Moment:
    if not is_better:
        return replace(tried, reason=reason)
    return replace(tried, reason=reason, better=None, evidence=Evidence(), **BEST._asdict())


def _way_out_reason(ghost: Phrase, visits: list[Visit], way_out: WayOut) -> Phrase:
    taken, better = visits[0].way, WAYS[way_out.direction]
    if way_out.is_certain:
        advice = Phrase("going {better} would have got you away", better=better)
    else:
        advice = Phrase("going {better} was safer", better=better)
    if taken is None and len(visits) > 1:
        return Phrase(
            "{ghost} caught you after you waited here; {advice}.", ghost=ghost, advice=advice
        )
    if taken is None:
        return Phrase("{ghost} caught you on this spot; {advice}.", ghost=ghost, advice=advice)
    return Phrase(
        "{ghost} caught you after you went {way}; {advice}.",
        ghost=ghost,
        way=WAYS[taken],
        advice=advice,
    )
