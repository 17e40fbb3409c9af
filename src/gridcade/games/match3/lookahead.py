"""Tries swaps two moves ahead on imagined refills: how the expert chooses and the judge compares.

The refills come from a generator that is seeded by the observation alone. So nothing here knows
the pieces to come, and one position always gets one answer. Rival swaps are tried on the same
refills, column by column, so that luck counts for as little as it can.
"""

from typing import NamedTuple, Self

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Fell
from gridcade.games.match3.game import BOT_MOVE_MS
from gridcade.games.match3.grid import Lane, Swap
from gridcade.games.match3.observation import Observation, level_of
from gridcade.games.match3.pieces import COLOURS, Colour
from gridcade.games.match3.worth import MOVE, SwapRater, worth

#: The knock-out that finds the best swap: how many stay in, and on how many more refills each.
_ROUNDS = ((7, 2), (4, 3), (2, 5))
#: A comparison draws refills in batches, until the answer is clear or the batches run out.
_BATCH, _MOST_BATCHES = 12, 4
#: A lead is beyond the noise once it is this many standard errors, in tenths.
_CLEAR_LEAD = 20
#: Few kinds on a large board cascade on and on, so a turn is cut short once so many have fallen.
_MOST_FALLS = 200
_OUT_OF_MOVES = -4 * MOVE


class Comparison(NamedTuple):
    """How one swap did against a rival on the same refills."""

    refills: int
    #: On how many of them it did better.
    ahead: int
    #: Its mean lead, in thousandths of what the rival gains in a move. 0 if within the noise.
    lead: int


class Lookahead:
    def __init__(self, seen: Observation, rng: Rng | None = None) -> None:
        self._swaps = seen.legal_actions
        self._rng = rng or Rng.for_purpose("imagined refills", seen.score)
        self._start = _ImaginedEngine(level_of(seen), Rng(0))
        self._worth_now = worth(self._start)
        self._moves_left = seen.moves_left
        if seen.time_left_ms is not None:
            self._moves_left = 1 + seen.time_left_ms // BOT_MOVE_MS

    def best_swap(self) -> Work[Swap | None]:
        """None if there is no legal swap just now."""
        if len(self._swaps) < 2:
            return next(iter(self._swaps), None)
        # The quick rating picks the first round, and counts as one trial after that.
        rater = SwapRater(self._start)
        totals = {swap: rater.rate(swap) for swap in self._swaps}
        swaps = list(totals)
        for staying, refills in _ROUNDS:
            swaps = sorted(swaps, key=totals.__getitem__, reverse=True)[:staying]
            for _ in range(refills):
                refill = self._rng.next64()
                for swap in swaps:
                    totals[swap] += yield from self._trial(swap, refill)
        return max(swaps, key=totals.__getitem__)

    def compare(self, swap: Swap, rival: Swap) -> Work[Comparison]:
        """Uses new refills: those that made a swap the best are likely to flatter it."""
        leads: list[int] = []
        rival_total = 0
        for batch in range(_MOST_BATCHES):
            for _ in range(_BATCH):
                refill = self._rng.next64()
                rival_gain = yield from self._trial(rival, refill)
                leads.append((yield from self._trial(swap, refill)) - rival_gain)
                rival_total += rival_gain
            # Stopping early takes a plainer lead, or one of the looks would find one by chance.
            if _is_clear(leads, 2 * _CLEAR_LEAD) or (batch and sum(leads) <= 0):
                break
        count = len(leads)
        one_move = max(MOVE, rival_total // count // 2)
        lead = 1000 * sum(leads) // count // one_move if _is_clear(leads, _CLEAR_LEAD) else 0
        return Comparison(count, sum(each > 0 for each in leads), lead)

    def _trial(self, swap: Swap, refill: int) -> Work[int]:
        """What is gained by `swap` and then by the swap that looks best after it."""
        engine = self._start.with_refill(refill)
        is_still = yield from _play(engine, swap)
        first = second = self._worth_after(engine, moves=1)
        if engine.goals_are_met:
            second += MOVE  # The move that is saved.
        elif is_still and self._can_go_on(engine) and (swaps := engine.board.swaps()):
            yield from _play(engine, max(swaps, key=SwapRater(engine).rate))
            second = self._worth_after(engine, moves=2)
        # The first move's worth is less a matter of luck, so it steadies the figure.
        return (first + 2 * second) // 3 - self._worth_now

    def _can_go_on(self, engine: Engine) -> bool:
        return self._moves_left != 1 and not engine.is_burnt_out

    def _worth_after(self, engine: Engine, moves: int) -> int:
        if moves == self._moves_left and not engine.goals_are_met:
            return worth(engine, has_moves=False) + _OUT_OF_MOVES
        return worth(engine)


class _ImaginedEngine(Engine):
    """Draws each lane's new pieces from a generator of its own, whatever the other lanes take."""

    _refill: int
    _lane_rngs: dict[int, Rng]

    def with_refill(self, refill: int) -> Self:
        twin = self.copy()
        twin.rng, twin._refill, twin._lane_rngs = Rng(refill), refill, {}
        return twin

    def _next_colour(self, lane: Lane) -> Colour:
        key = lane.spots[0] + 1
        if key not in self._lane_rngs:
            self._lane_rngs[key] = Rng(self._refill + key)
        return COLOURS[self._lane_rngs[key].below(self.level.kinds)]


def _play(engine: Engine, swap: Swap) -> Work[bool]:
    """Play a turn. False if it was cut short."""
    fallen = 0
    for event in engine.turn(swap):
        yield
        if isinstance(event, Fell):
            fallen += len(event.falls)
            if fallen > _MOST_FALLS:
                return False
    if not engine.goals_are_met:
        engine.spread()
    return True


def _is_clear(leads: list[int], tenths: int) -> bool:
    """Whether the mean is above 0 by so many tenths of its standard error: a t-test, squared."""
    count, total = len(leads), sum(leads)
    spread = count * sum(lead * lead for lead in leads) - total * total
    return total > 0 and 100 * total * total * (count - 1) >= tenths * tenths * spread
