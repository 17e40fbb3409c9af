"""Is one bot better than another? Tests on games that are paired by their seed.

Pairing takes out the luck of the deal, which both bots had alike. SciPy has these tests, but is
several times the size of all the rest of Gridcade, so mpmath supplies the one distribution.
"""

import math
from collections.abc import Sequence
from functools import cache
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from gridcade.simulation.report import Z_95

#: A difference is clear if chance alone would give one as large less often than this.
ALPHA = 0.05

#: Beyond this many games the normal curve is as good as the exact sum, and far quicker.
_MOST_SUMMED = 2000
#: A larger t changes no conclusion, and is slow to work out.
_LARGEST_T = 35.0


class Estimate(NamedTuple):
    #: The mean of the first bot's results less the second's.
    difference: float
    #: At 95%. None if there are too few games to give one.
    interval: tuple[float, float] | None
    #: Two-sided.
    p: float


def of_wins(differences: Sequence[int]) -> Estimate:
    """McNemar's exact test, and Bonett and Price's interval. Each difference is -1, 0 or 1."""
    if not differences:
        return Estimate(0, None, 1)
    ahead, behind, padded = differences.count(1), differences.count(-1), len(differences) + 2
    middle = (ahead - behind) / padded
    reach = Z_95 * math.sqrt(((ahead + behind + 2) / padded - middle**2) / padded)
    interval = max(-1, middle - reach), min(1, middle + reach)
    return _agreeing(fmean(differences), interval, _sign_test(ahead, behind))


def of_scores(differences: Sequence[int]) -> Estimate:
    """Student's paired t test, and its interval."""
    games = len(differences)
    mean = fmean(differences) if games else 0.0
    if games < 2:
        return Estimate(mean, None, 1)
    error = stdev(differences) / math.sqrt(games)
    if not error:  # Every game differs by the same amount, so t is undefined.
        return _agreeing(mean, (mean, mean), _sign_test(games if mean else 0, 0))
    reach = _critical_t(games - 1) * error
    return Estimate(mean, (mean - reach, mean + reach), _t_tails(mean / error, games - 1))


def adjusted(ps: Sequence[float]) -> list[float]:
    """Holm's correction. Among many pairs, some would otherwise look clear by chance alone."""
    result, highest = [1.0] * len(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        result[index] = highest = max(highest, min(1.0, (len(ps) - rank) * ps[index]))
    return result


def _agreeing(difference: float, interval: tuple[float, float], p: float) -> Estimate:
    """An interval that is only approximate must not rule out a tie that the exact test allows."""
    ends = (*interval, difference, difference if p < ALPHA else 0.0)
    return Estimate(difference, (min(ends), max(ends)), p)


def _sign_test(ahead: int, behind: int) -> float:
    games, fewer = ahead + behind, min(ahead, behind)
    if games > _MOST_SUMMED:
        return min(1.0, 2 * NormalDist(games / 2, math.sqrt(games) / 2).cdf(fewer + 0.5))
    ways = sum(math.comb(games, count) for count in range(fewer + 1))
    return min(1.0, 2 * ways / (1 << games))


def _t_tails(t: float, freedom: int) -> float:
    from mpmath import betainc

    share = freedom / (freedom + min(abs(t), _LARGEST_T if freedom > 1000 else math.inf) ** 2)
    return float(betainc(freedom / 2, 0.5, 0, share, regularized=True))


@cache
def _critical_t(freedom: int) -> float:
    from mpmath import findroot

    return float(findroot(lambda t: _t_tails(float(t), freedom) - ALPHA, Z_95, tol=1e-12))
