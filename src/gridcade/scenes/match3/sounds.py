"""Match-3's sounds."""

from functools import cache

from gridcade.games.match3 import Blocker
from gridcade.games.match3.events import Shape
from gridcade.ui.sound import Note, Sound, Wave, melody, pitch

# Semitones of a pentatonic scale, so that any stretch of a cascade is in tune.
_RISE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)


def _sound(name: str, *notes: Note) -> Sound:
    return Sound(f"match3-{name}", notes)


def _zap(start_ms: int, hz: float) -> tuple[Note, ...]:
    return (
        Note(start_ms, 240, hz, 0.15, Wave.TRIANGLE, end_hz=hz * 4),
        Note(start_ms, 220, 3000, 0.06, Wave.NOISE, end_hz=9000),
    )


def _boom(start_ms: int, length_ms: int) -> tuple[Note, ...]:
    return (
        Note(start_ms, length_ms, 170, 0.32, end_hz=45),
        Note(start_ms, length_ms, 1100, 0.14, Wave.NOISE, end_hz=160),
    )


def _chimes(*names: str, start_ms: int = 0) -> tuple[Note, ...]:
    return melody(names, 55, 240, 0.1, start_ms=start_ms)


SELECT = _sound("select", Note(0, 60, 740, 0.14, end_hz=990))
SWAP = _sound("swap", Note(0, 110, 360, 0.15, end_hz=640))
REFUSE = _sound("refuse", *melody(("E4", "C4"), 140, 130, 0.18, Wave.TRIANGLE))
STUCK = _sound("stuck", Note(0, 90, 190, 0.2, Wave.TRIANGLE, end_hz=140))
LAND = _sound("land", Note(0, 55, 230, 0.1, end_hz=130))
SPECIAL_MADE = _sound("special-made", *_chimes("G5", "C6", "G6", start_ms=70))
ITEM_OUT = _sound("item-out", *melody(("C5", "G5", "E6", "C6"), 70, 240, 0.18, Wave.TRIANGLE))
SPREAD = _sound("spread", Note(0, 160, 110, 0.24, end_hz=210), Note(130, 170, 190, 0.2, end_hz=80))
SHUFFLE = _sound("shuffle", *(Note(70 * n, 60, 2400 + 500 * n, 0.07, Wave.NOISE) for n in range(9)))
PRAISE = _sound("praise", *melody(("E5", "G5", "C6", "E6"), 25, 420, 0.08, Wave.TRIANGLE, 120))
WARNING = _sound("warning", *melody(("A5", "A5"), 170, 120, 0.14, Wave.TRIANGLE))
TICK = _sound("tick", Note(0, 50, 1100, 0.12, Wave.TRIANGLE))
BONUS = _sound("bonus", *melody(("G4", "C5", "E5", "G5", "-", "C6"), 75, 240, 0.17, Wave.TRIANGLE))
WIN = _sound(
    "win",
    *melody(("C5", "E5", "G5", "C6", "-", "G5", "C6"), 95, 330, 0.17, Wave.TRIANGLE),
    Note(570, 600, pitch("E6"), 0.1),
)
LOSE = _sound("lose", *melody(("G4", "E4", "D4", "C4"), 170, 380, 0.18, Wave.TRIANGLE))
END = _sound("end", *melody(("G5", "E5", "C6"), 130, 420, 0.16, Wave.TRIANGLE))
PORTAL = _sound(
    "portal", Note(0, 170, 900, 0.07, end_hz=300), Note(130, 200, 400, 0.07, end_hz=1300)
)
BELT = _sound(
    "belt", *(Note(80 * n, 55, 150 + 25 * (n % 2), 0.13, Wave.TRIANGLE) for n in range(4))
)
FUSE = _sound("fuse", Note(0, 200, 6000, 0.05, Wave.NOISE), Note(0, 70, 1320, 0.1, Wave.TRIANGLE))
PUT_OUT = _sound("put-out", Note(0, 280, 8000, 0.07, Wave.NOISE, end_hz=1500))
BURNT_OUT = _sound("burnt-out", *_boom(0, 600))
HAMMER = _sound("hammer", *_boom(0, 180), Note(0, 90, 520, 0.16, Wave.TRIANGLE, end_hz=260))
BOOST = _sound("boost", *_chimes("E5", "A5", "E6"))
ARRIVAL = _sound("arrival", *melody(("G4", "C5", "E5", "G5"), 110, 700, 0.14, Wave.TRIANGLE))
CHEST = _sound("chest", *_boom(0, 160), *_chimes("C6", "E6", "G6", "C7", "E7", start_ms=60))
FIREWORK = _sound("firework", Note(0, 420, 2600, 0.05, Wave.NOISE, 500), Note(0, 140, 120, 0.12))
_FANFARE = ["G4", "G4", "G4", "C5", "-", "-", "G4", "C5", "E5", "-", "-", "C5", "E5", "G5"]
FINALE = _sound(
    "finale",
    *melody(_FANFARE, 120, 330, 0.16, Wave.TRIANGLE),
    *melody(("C4", "G4", "E5", "G5", "C6"), 20, 1500, 0.1, Wave.TRIANGLE, start_ms=1800),
)

DAMAGE = {
    Blocker.JELLY: _sound("jelly", Note(0, 130, 280, 0.16, end_hz=760)),
    Blocker.LOCK: _sound("lock", Note(0, 150, 1870, 0.08), Note(40, 190, 2630, 0.07)),
    Blocker.CRATE: _sound(
        "crate", Note(0, 110, 1500, 0.13, Wave.NOISE, 500), Note(0, 90, 210, 0.18, Wave.TRIANGLE)
    ),
    Blocker.SPREADER: _sound("spreader", Note(0, 150, 330, 0.2, Wave.TRIANGLE, end_hz=90)),
}

_LINE = _sound("line", *_zap(0, 440))
_SHIMMER = _chimes("C6", "D6", "E6", "G6", "A6", "C7")
BLAST = {
    Shape.ROW: _LINE,
    Shape.COLUMN: _LINE,
    Shape.BOMB: _sound("bomb", *_boom(0, 330)),
    Shape.PRISM: _sound("prism", *_SHIMMER, *_chimes("G6", "E7", start_ms=360)),
    Shape.CROSS: _sound("cross", *_zap(0, 392), *_zap(70, 587)),
    Shape.WIDE_CROSS: _sound("wide-cross", *_boom(0, 380), *_zap(30, 294), *_zap(130, 440)),
    Shape.BIG_BOMB: _sound("big-bomb", *_boom(0, 200), *_boom(120, 640)),
    Shape.PRISM_LINES: _sound("prism-lines", *_SHIMMER, *_zap(60, 220)),
    Shape.PRISM_BOMBS: _sound("prism-bombs", *_SHIMMER, Note(0, 300, 80, 0.2, end_hz=260)),
    Shape.WHOLE_BOARD: _sound(
        "whole-board",
        Note(0, 260, 180, 0.12, Wave.TRIANGLE, end_hz=1050, is_held=True),
        *_boom(250, 700),
        *_chimes("C6", "E6", "G6", "C7", "A6", "G6", "C7", "E7", start_ms=280),
    ),
}


def rising(step: int) -> Sound:
    """A pop that is one note higher for each step of a cascade, from 1."""
    return _pop(min(step, len(_RISE)))


@cache
def _pop(step: int) -> Sound:
    hz = pitch("C5", _RISE[step - 1])
    return _sound(
        f"pop-{step}",
        Note(0, 50, hz / 2, 0.14, end_hz=hz),
        Note(20, 230, hz, 0.22),
        Note(50, 180, hz * 1.5, 0.08, Wave.TRIANGLE),
    )
