"""Turns a sound's notes into samples."""

import math
from array import array
from collections.abc import Callable
from functools import lru_cache
from operator import add

from gridcade.core.rng import Rng
from gridcade.ui.sound import ATTACK_MS, Note, Sound, Wave

SAMPLE_RATE = 22_050

_FULL_SCALE = 32_767
_noise = Rng(0)
_NOISE_LEVELS = [_noise.below(2001) / 1000 - 1 for _ in range(1024)]

# Each takes the number of cycles so far. The square is rounded, which keeps it soft.
_WAVES: dict[Wave, Callable[[float], float]] = {
    Wave.SINE: lambda cycles: math.sin(cycles * math.tau),
    Wave.TRIANGLE: lambda cycles: 1 - 4 * abs((cycles + 0.25) % 1 - 0.5),
    Wave.SQUARE: lambda cycles: math.tanh(4 * math.sin(cycles * math.tau)),
    Wave.NOISE: lambda cycles: _NOISE_LEVELS[int(cycles) % len(_NOISE_LEVELS)],
}


def synthesise(sound: Sound) -> "array[int]":
    """16-bit mono samples."""
    mixed = array("i", [0]) * (_samples(sound.length_ms) + 1)
    for note in sound.notes:
        first, levels = _samples(note.start_ms), _render(note._replace(start_ms=0))
        span = slice(first, first + len(levels))
        mixed[span] = array("i", map(add, mixed[span], levels))
    try:
        return array("h", mixed)
    except OverflowError:
        peak = max(map(abs, mixed))
        return array("h", (level * _FULL_SCALE // peak for level in mixed))


def _samples(length_ms: int) -> int:
    return length_ms * SAMPLE_RATE // 1000


@lru_cache(maxsize=32)
def _render(note: Note) -> "array[int]":
    count, attack, wave = _samples(note.length_ms), _samples(ATTACK_MS), _WAVES[note.wave]
    pace = note.hz / SAMPLE_RATE
    bend = ((note.end_hz or note.hz) - note.hz) / SAMPLE_RATE / max(1, count) / 2
    peak = note.volume * _FULL_SCALE

    def level(index: int) -> int:
        left = count - index
        fade = min(1, left / attack) if note.is_held else (left / count) ** 2
        return int(peak * fade * min(1, index / attack) * wave(index * (pace + bend * index)))

    return array("i", map(level, range(count)))
