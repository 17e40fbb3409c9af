"""The bots, and the summary of their games that rates a level's difficulty."""

from gridcade.core.bots import Bot
from gridcade.core.data import Data
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.match3.coach import Hint, best_swap, weigh_swaps
from gridcade.games.match3.grid import Swap
from gridcade.games.match3.lookahead import Lookahead
from gridcade.games.match3.merits import merits_of, praise
from gridcade.games.match3.observation import Observation

STAR_ROUNDING = 100
#: How many swaps the learner finds when it does not look hard.
_NOTICED = 3


def coach_bot(_rng: Rng) -> Bot[Observation, Swap]:
    """Plays the hint."""
    return best_swap


def expert_bot(_rng: Rng) -> Bot[Observation, Swap]:
    """Looks two moves ahead. It ignores the generator, which comes from the game's seed."""
    return lambda seen: Lookahead(seen).best_swap()


def expert_hint(seen: Observation) -> Work[Hint | None]:
    """The expert's swap and why; None if there is no legal swap just now."""
    swap = yield from Lookahead(seen).best_swap()
    if swap is None:
        return None
    cleared = seen.preview(swap)
    return Hint(seen.as_dragged(swap), praise(merits_of(swap, seen), cleared), cleared.cells_hit)


def learner_bot(rng: Rng) -> Bot[Observation, Swap]:
    """Stands in for an ordinary player. The campaign's limits are set for it.

    On half of its moves it plays the coach's swap, and otherwise the best-scoring of a random few.
    """

    def choose(seen: Observation) -> Swap | Work[Swap | None] | None:
        if rng.below(2):
            return weigh_swaps(seen)
        noticed = rng.sample(list(seen.legal_actions), min(_NOTICED, len(seen.legal_actions)))
        return max(noticed, key=lambda swap: seen.preview(swap).points, default=None)

    return choose


def summarise(games: list[Data]) -> Data:
    """From the games that were won: the moves they took and, for a level, fair star scores."""
    wins = [game for game in games if game["won"]]
    if not wins:
        return {}
    moves = sorted(game["moves"] for game in wins)
    marks = {"fewest": 0, "median": 50, "p75": 75, "p90": 90, "most": 100}
    summary: Data = {"moves_needed": {name: _percentile(moves, at) for name, at in marks.items()}}
    if "stars" in wins[0]:
        scores = sorted(game["score"] for game in wins)
        two, three = (_percentile(scores, at) // STAR_ROUNDING * STAR_ROUNDING for at in (50, 85))
        summary["star_thresholds"] = [max(two, STAR_ROUNDING), max(three, STAR_ROUNDING)]
    return summary


def _percentile(ascending: list[int], percent: int) -> int:
    return ascending[min(len(ascending) * percent // 100, len(ascending) - 1)]
