"""Rush: three minutes for the highest score, in a maze that is redrawn half by half."""

from gridcade.games.chomp.rush.engine import GhostSwept, HalfCleared, HalfRedrawn, PaceChanged
from gridcade.games.chomp.rush.game import Rush, score_curve_of
from gridcade.games.chomp.rush.halves import Half

__all__ = [
    "GhostSwept",
    "Half",
    "HalfCleared",
    "HalfRedrawn",
    "PaceChanged",
    "Rush",
    "score_curve_of",
]
