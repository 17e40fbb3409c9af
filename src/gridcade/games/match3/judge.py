"""Judges each swap against the expert's, by what the two do for the goals on imagined refills."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from gridcade.core.judge import Judge, Moment, Step, Verdict
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.match3.boosters import Action
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.grid import Cell, Swap
from gridcade.games.match3.lookahead import Comparison, Lookahead
from gridcade.games.match3.merits import (
    Merit,
    Topic,
    biggest_advantage,
    contrast,
    merits_of,
    praise,
)
from gridcade.games.match3.observation import Observation, level_of
from gridcade.games.match3.worth import work_left

#: The least that each fault gives away, in thousandths of a move.
_FAULTS = ((2000, Verdict.BLUNDER), (900, Verdict.MISTAKE), (200, Verdict.INACCURACY))
#: A swap that gives away this much earns half the credit, and one that gives away more, less.
_HALF_CREDIT = 500
_HALF_COST = 1500
_RECENT_MOVES = 5

_KIND_OF = {
    Topic.WIN: "missed-win",
    Topic.COMBINE: "missed-blast",
    Topic.MAKE: "missed-special",
    Topic.SPEND: "wasted-special",
    Topic.FUSE: "missed-fuse",
    Topic.READY_TO_PUT_OUT: "missed-fuse",
    Topic.CASCADE: "no-plan",
    Topic.BELT: "no-plan",
    Topic.READY_TO_COMBINE: "no-plan",
    Topic.READY_TO_MAKE: "no-plan",
    Topic.STIR: "no-plan",
    None: "no-plan",
}


class Evidence(NamedTuple):
    """What the scene draws. Each swap points from the piece that a player would drag."""

    played: Swap
    #: The cells of the matches that the swaps make.
    matched: frozenset[Cell]
    better: Swap | None = None
    #: The cells that the reason speaks of.
    played_cells: frozenset[Cell] = frozenset()
    better_cells: frozenset[Cell] = frozenset()


class Match3Judge(Judge[Observation, Action]):
    KINDS: ClassVar[Mapping[str, Phrase]] = {
        "missed-win": Phrase("Missed a winning swap"),
        "missed-special": Phrase("Missed making a special"),
        "missed-blast": Phrase("Missed a big blast"),
        "wasted-special": Phrase("Spent a special too soon"),
        "missed-fuse": Phrase("Left a fuse burning"),
        "off-goal": Phrase("Did too little for the goal"),
        "no-plan": Phrase("Did not look ahead"),
    }
    STANDING = Phrase("Headway")

    def __init__(self) -> None:
        self._pace: _Pace | None = None

    def see(self, step: Step[Observation, Action]) -> Work[Sequence[Moment]]:
        seen, swap = step.before, step.action
        if not isinstance(swap, Swap):
            return ()  # The expert has no boosters, so there is nothing to compare one with.
        self._pace = self._pace or _Pace(seen)
        played = seen.as_dragged(swap)
        moment = Moment(
            time_ms=step.time_ms,
            action_count=step.action_count,
            action=str(swap),
            verdict=Verdict.FORCED,
            reason=Phrase("It was the only swap."),
            credit=None,
            standing=self._pace.after(step.after),
            evidence=Evidence(played, seen.preview(swap).cells_matched),
        )
        if len(seen.legal_actions) == 1:
            return [moment]
        lookahead = Lookahead(seen)
        yield
        best = seen.as_dragged((yield from lookahead.best_swap()) or swap)
        if best == played:
            merit = praise(merits_of(swap, seen), seen.preview(swap))
            reason = Phrase("{merit}: the expert's choice too.", merit=merit)
            return [replace(moment, verdict=Verdict.BEST, reason=reason, credit=100)]
        comparison = yield from lookahead.compare(best, played)
        for least, verdict in _FAULTS:
            if comparison.lead >= least:
                moment = replace(moment, verdict=verdict)
                return [(yield from _explained(moment, seen, played, best, comparison))]
        reason = Phrase("About as good as the expert's choice.")
        return [replace(moment, verdict=Verdict.GOOD, reason=reason, credit=100)]


def _explained(
    fault: Moment, seen: Observation, played: Swap, better: Swap, comparison: Comparison
) -> Work[Moment]:
    better_merits = merits_of(better, seen)
    yield
    played_merits = merits_of(played, seen)
    yield
    topic, cleared = biggest_advantage(better_merits, played_merits), seen.preview(better)
    if topic:
        theirs, ours = better_merits.get(topic, Merit()), played_merits.get(topic, Merit())
        reason = contrast(topic, theirs, ours)
    else:
        theirs, ours = Merit(cells=cleared.cells_hit), Merit()
        reason = Phrase(
            "Two moves on, the better swap was ahead in {ahead} of {count} imagined refills.",
            ahead=comparison.ahead,
            count=comparison.refills,
        )
    lead, matched = comparison.lead, cleared.cells_matched | seen.preview(played).cells_matched
    is_blast = cleared.blasts and Topic.SPEND not in played_merits
    return replace(
        fault,
        better=str(better),
        reason=reason,
        kind=_KIND_OF.get(topic, "missed-blast" if is_blast else "off-goal"),
        credit=100 * _HALF_CREDIT // (_HALF_CREDIT + lead),
        cost=1000 * lead // (_HALF_COST + lead),
        facts={"topic": topic.value if topic else None, "loss": lead},
        evidence=Evidence(played, matched, better, ours.cells, theirs.cells),
    )


class _Pace:
    """From 0 to 100, where 50 is a pace that just meets the goals within the limit.

    A game without goals or without a limit is paced against its own average instead.
    """

    def __init__(self, start: Observation) -> None:
        self._work, self._limit = _work_in(start), _limit_left(start)
        self._moves = 0
        self._first_score = start.score
        self._scores = deque([start.score], maxlen=_RECENT_MOVES + 1)

    def after(self, seen: Observation) -> int:
        if seen.goals and not any(goal.left for goal in seen.goals):
            return 100
        if seen.goals and self._limit:
            work, left = _work_in(seen), _limit_left(seen)
            # The first few moves prove little, so a quarter of a game at par is counted in.
            done = max(1, 5 * self._work - 4 * work)
            used = max(self._limit, 5 * self._limit - 4 * left)
            return _share(done * left, work * used)
        self._moves += 1
        self._scores.append(seen.score)
        recent = (seen.score - self._scores[0]) * self._moves
        return _share(recent, (seen.score - self._first_score) * (len(self._scores) - 1))


def _work_in(seen: Observation) -> int:
    return work_left(Engine(level_of(seen), Rng(0)))


def _limit_left(seen: Observation) -> int:
    return seen.moves_left or seen.time_left_ms or 0


def _share(have: int, need: int) -> int:
    return 100 * have // (have + need) if have + need else 50
