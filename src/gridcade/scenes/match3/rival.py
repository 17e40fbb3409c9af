"""A challenger in Match-3: how far they were with the goals by this move, or this time."""

from gridcade.games.match3 import Match3
from gridcade.scenes.rival import RivalLook


class _Goals(RivalLook[Match3]):
    def progress(self, game: Match3) -> float | None:
        shares = [min(1, goal.done / max(1, goal.needed)) for goal in game.goals]
        return sum(shares) / len(shares) if shares else None


RIVAL_LOOK = _Goals()
