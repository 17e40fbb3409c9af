"""What Minesweeper sounds like. A fast player hears several a second, so they are very short."""

from functools import cache

from gridcade.ui.sound import Note, Sound, Wave, melody, pitch

_SCALE = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6")

FLAG = Sound(
    "mines-flag",
    (Note(0, 70, 330, 0.2, Wave.TRIANGLE, end_hz=700), Note(55, 70, 1050, 0.1)),
)
UNFLAG = Sound("mines-unflag", (Note(0, 90, 620, 0.16, Wave.TRIANGLE, end_hz=300),))
QUESTION = Sound("mines-question", (Note(0, 60, 520, 0.14), Note(60, 110, 560, 0.14, end_hz=820)))
REFUSED = Sound("mines-refused", (Note(0, 70, 170, 0.14, Wave.TRIANGLE, end_hz=130),))
WON = Sound(
    "mines-won",
    melody(("C5", "E5", "G5", "C6", "-", "G5", "C6"), 85, 260, 0.18, Wave.TRIANGLE)
    + melody(("E6", "G6", "C7"), 40, 600, 0.08, start_ms=510),
)
LOST = Sound(
    "mines-lost",
    (Note(0, 520, 1400, 0.24, Wave.NOISE, end_hz=160), Note(0, 420, 120, 0.4, end_hz=38)),
)


@cache
def opened(number: int) -> Sound:
    """A tap whose pitch rises with the number that it shows."""
    notes = (Note(0, 75, pitch(_SCALE[number]), 0.17), Note(0, 18, 3200, 0.05, Wave.NOISE))
    return Sound(f"mines-open-{number}", notes)


def rippled(waves: int) -> Sound:
    """A run up the scale, longer for a larger area."""
    return _run(min(len(_SCALE), 1 + waves))


@cache
def crackle(step: int) -> Sound:
    """One of the smaller bangs that follow the first."""
    hz = 900 + 350 * step
    notes = (Note(0, 150, hz, 0.1, Wave.NOISE, end_hz=250), Note(0, 130, 130, 0.14, end_hz=60))
    return Sound(f"mines-crackle-{step}", notes)


@cache
def _run(length: int) -> Sound:
    return Sound(f"mines-ripple-{length}", melody(_SCALE[:length], 34, 130, 0.12))
