"""Chomp's sounds. Those that repeat are low and soft, so that they do not tire the ear."""

from functools import cache

from gridcade.ui.sound import ATTACK_MS, Note, Sound, Wave, melody, pitch

SIREN_STEPS = 5

# Bites walk up and down a five-note scale, so a corridor plays a tune and not one note.
_BITE_NOTES = ("C4", "G4", "D4", "A4", "E4", "C5", "D4", "G4")
_CHAIN_SEMITONES = (0, 2, 4, 7)


def _sway(name: str, low_hz: float, high_hz: float, half_ms: int, volume: float) -> Sound:
    """A loop that glides up and down again."""
    rise = Note(0, half_ms + ATTACK_MS, low_hz, volume, Wave.SINE, high_hz, is_held=True)
    fall = Note(half_ms, half_ms, high_hz, volume, Wave.SINE, low_hz, is_held=True)
    return Sound(name, (rise, fall))


def bite(count: int) -> Sound:
    return _bite(_BITE_NOTES[count % len(_BITE_NOTES)])


@cache
def _bite(note: str) -> Sound:
    hz = pitch(note)
    return Sound(f"chomp bite {note}", (Note(0, 85, hz * 0.88, 0.15, Wave.TRIANGLE, hz * 1.12),))


@cache
def siren(step: int) -> Sound:
    """Higher and quicker with each step from 0."""
    low_hz = pitch("G3", 2 * step)
    return _sway(f"chomp siren {step}", low_hz, low_hz * 4 / 3, 520 - 65 * step, 0.045)


def ghost_eaten(chain: int) -> Sound:
    """Higher for each further ghost on one pellet."""
    up = _CHAIN_SEMITONES[:chain][-1]
    gulp = Note(0, 200, pitch("C4", up), 0.25, Wave.TRIANGLE, pitch("C6", up))
    chimes = (Note(130, 260, pitch("E6", up), 0.13), Note(210, 380, pitch("G6", up), 0.13))
    return Sound(f"chomp ghost {up}", (gulp, *chimes))


def faster(pace: int) -> Sound:
    """Higher at each pace."""
    rise = Note(0, 240, pitch("C5", pace), 0.1, Wave.SINE, pitch("C6", pace))
    return Sound(f"chomp faster {pace}", (rise, Note(200, 260, pitch("G6", pace), 0.07)))


FRIGHT = Sound("chomp fright", melody(("A3", "E4", "C4", "E4"), 110, 110, 0.11, Wave.TRIANGLE))
FRIGHT_ENDING = Sound("chomp fright ending", melody(("A4", "D#4"), 115, 115, 0.1, Wave.TRIANGLE))
EYES = _sway("chomp eyes", 740, 1100, 130, 0.035)

READY = Sound(
    "chomp ready",
    melody(("G4", "C5", "E5", "-", "D5", "A4", "D5", "F5", "-", "E5", "G5", "C6"), 125, 260, 0.17)
    + melody(("C3", "G3", "D3", "A3", "G3", "C4"), 275, 330, 0.2, Wave.TRIANGLE),
)
PELLET = Sound(
    "chomp pellet",
    (Note(0, 320, 130, 0.3, Wave.TRIANGLE, 520), *melody(("A5", "E6"), 80, 260, 0.1, start_ms=90)),
)
FRUIT_APPEARED = Sound("chomp fruit appeared", melody(("D6", "A6"), 90, 240, 0.08))
FRUIT_EATEN = Sound("chomp fruit", melody(("E5", "A5", "C#6", "E6"), 55, 240, 0.17))
EXTRA_LIFE = Sound("chomp extra life", melody(("C6", "E6", "G6", "E6", "G6", "C7"), 95, 320, 0.14))
CAUGHT = Sound(
    "chomp caught",
    (
        Note(0, 160, 900, 0.14, Wave.NOISE),
        Note(0, 260, 180, 0.3, Wave.TRIANGLE, 70),
        *melody(("E5", "C5", "D5", "A4", "B4", "F4", "E4"), 135, 210, 0.2, Wave.TRIANGLE, 560),
        Note(1550, 170, 260, 0.24, Wave.SINE, 900),
    ),
)
CLEARED = Sound(
    "chomp cleared",
    melody(("C5", "E5", "G5", "C6", "-", "A5", "C6", "E6"), 105, 380, 0.17)
    + melody(("C4", "F4", "G4"), 370, 520, 0.17, Wave.TRIANGLE),
)
WON = Sound("chomp won", melody(("G5", "C6", "E6", "G6", "-", "E6", "G6"), 110, 480, 0.16))
LOST = Sound("chomp lost", melody(("G4", "D#4", "D4", "C4"), 220, 520, 0.2, Wave.TRIANGLE))
HALF_CLEARED = Sound("chomp half cleared", melody(("C5", "E5", "G5", "C6"), 60, 300, 0.15))
REDRAWN = Sound(
    "chomp redrawn",
    (
        Note(0, 320, 5000, 0.05, Wave.NOISE, 900),
        *melody(("E6", "C6", "A5", "E5", "A4"), 55, 200, 0.1, start_ms=60),
    ),
)
TICK = Sound("chomp tick", (Note(0, 70, 1320, 0.13, Wave.TRIANGLE),))
CHANGE_SIDES = Sound("chomp change sides", melody(("C5", "G5", "-", "G5", "C5"), 130, 280, 0.16))
JOINED = Sound("chomp joined", melody(("C5", "G5"), 70, 220, 0.16))
BOTH_JOINED = Sound("chomp both joined", melody(("E5", "G5", "C6"), 70, 260, 0.16))
REWIND = Sound("chomp rewind", tuple(Note(70 * n, 110, 1100, 0.12, end_hz=380) for n in range(3)))
