"""One measured figure, with its goal and its peer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Values are text with their unit, ready for the table: `"5.3 ms"`."""

    name: str
    ours: str
    goal: str
    met: bool
    peer: str = ""


def percentile(values: list[float], percent: float) -> float:
    """The smallest of `values` that `percent` of them do not exceed."""
    ranked = sorted(values)
    return ranked[max(0, -int(-len(ranked) * percent // 100) - 1)]
