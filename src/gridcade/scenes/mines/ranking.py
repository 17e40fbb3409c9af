"""Minesweeper's bests: time, speed and efficiency, with and without flags."""

from gridcade.core.phrase import Phrase
from gridcade.player.result import Result
from gridcade.player.standings import Measure, Ranking
from gridcade.ui.translation import seconds_text

# Rates are kept in thousandths. A result's score is its 3BV solved.


def _speed(result: Result) -> int | None:
    return result.score * 1_000_000 // result.time_ms if result.time_ms > 0 else None


def _efficiency(result: Result) -> int | None:
    clicks = sum(result.figures.get(kind, 0) for kind in ("left", "right", "chords"))
    return result.score * 1000 // clicks if clicks > 0 else None


def _style(result: Result) -> str | None:
    figures = result.figures
    if "right" not in figures:
        return None
    # Gridcade 1.0 kept only the counts of clicks.
    return "no-flag" if figures.get("no_flag", figures["right"] == 0) else "flagging"


RANKING = Ranking(
    by_time=True,
    measures=(
        Measure("time", Phrase("Time"), lambda result: result.time_ms, seconds_text, True),
        Measure("speed", Phrase("3BV/s"), _speed, lambda mark: f"{mark / 1000:.2f}"),
        Measure("efficiency", Phrase("Efficiency"), _efficiency, lambda mark: f"{mark / 1000:.0%}"),
    ),
    styles={"flagging": Phrase("With flags"), "no-flag": Phrase("No flags")},
    style_of=_style,
)
