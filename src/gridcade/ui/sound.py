"""Sounds are scores, as pictures are SVG: each platform synthesises them.

A note fades in over `ATTACK_MS`. A plucked one then dies away as the square of the time it has
left; a held one keeps its level and fades out over `ATTACK_MS`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

ATTACK_MS = 5

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Wave(StrEnum):
    SINE = "sine"
    TRIANGLE = "triangle"
    SQUARE = "square"
    #: A new random level `hz` times a second: a few hundred rumble, a few thousand hiss.
    NOISE = "noise"


class Note(NamedTuple):
    start_ms: int
    length_ms: int
    hz: float
    volume: float = 0.3
    wave: Wave = Wave.SINE
    #: The pitch glides evenly to this by the note's end; 0 keeps it steady.
    end_hz: float = 0
    is_held: bool = False


@dataclass(frozen=True)
class Sound:
    """Platforms cache a sound by its name, so a different score needs a different name."""

    name: str
    notes: tuple[Note, ...] = field(compare=False)
    #: Music names its tune. It plays on until the next music is ready, which takes up at the same
    #: place if it is the same tune at another pace.
    tune: str = ""
    #: The notes' times are divided by this as they are synthesised, so all paces share the notes.
    pace_percent: int = 100

    @property
    def length_ms(self) -> int:
        return self.paced(max(note.start_ms + note.length_ms for note in self.notes))

    def paced(self, time_ms: int) -> int:
        return time_ms * 100 // self.pace_percent


def pitch(name: str, semitones_up: int = 0) -> float:
    """The frequency of a note such as `A4` or `F#5`."""
    steps = _SEMITONES[name[0]] + ("#" in name) + 12 * (int(name[-1]) - 4) + semitones_up
    return round(440 * float(2 ** (steps / 12)), 2)


def melody(
    names: Iterable[str],
    step_ms: int,
    length_ms: int,
    volume: float = 0.25,
    wave: Wave = Wave.SINE,
    start_ms: int = 0,
) -> tuple[Note, ...]:
    """Notes one step apart; `-` is a rest."""
    return tuple(
        Note(start_ms + step * step_ms, length_ms, pitch(name), volume, wave)
        for step, name in enumerate(names)
        if name != "-"
    )


CLICK = Sound("click", (Note(0, 60, 620, 0.18, Wave.TRIANGLE, end_hz=840),))
HINT = Sound("hint", melody(("E6", "B6"), 70, 220, 0.12))
