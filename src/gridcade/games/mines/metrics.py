"""The figures by which players compare games."""

from dataclasses import dataclass
from typing import NamedTuple


class Clicks(NamedTuple):
    """Every click, wasted ones included."""

    left: int = 0
    right: int = 0
    chords: int = 0

    @property
    def total(self) -> int:
        return self.left + self.right + self.chords

    def plus(self, left: int = 0, right: int = 0, chords: int = 0) -> "Clicks":
        return Clicks(self.left + left, self.right + right, self.chords + chords)


@dataclass(frozen=True, slots=True)
class Metrics:
    """A rate is None where it would divide by zero."""

    time_ms: int
    #: The board's 3BV; 0 until it is dealt.
    bbbv: int
    solved_bbbv: int
    clicks: Clicks

    @property
    def bbbv_per_s(self) -> float | None:
        return self.solved_bbbv * 1000 / self.time_ms if self.time_ms else None

    @property
    def ioe(self) -> float | None:
        """Index of efficiency: solved 3BV a click. Chords can lift it above 1."""
        return self.solved_bbbv / self.clicks.total if self.clicks.total else None
