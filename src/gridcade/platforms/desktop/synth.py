"""Turns a sound's notes into samples."""

import math
from array import array
from collections.abc import Callable
from operator import add

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.ui.sound import ATTACK_MS, Note, Sound, Wave

SAMPLE_RATE = 22_050

_FULL_SCALE = 32_767
# Samples in a slice of work.
_RENDERED_AT_ONCE = 1000
_MIXED_AT_ONCE = 8000
_noise = Rng(0)
_NOISE_LEVELS = [_noise.below(2001) / 1000 - 1 for _ in range(1024)]

# Each takes the number of cycles so far. The square is rounded, which keeps it soft.
_WAVES: dict[Wave, Callable[[float], float]] = {
    Wave.SINE: lambda cycles: math.sin(cycles * math.tau),
    Wave.TRIANGLE: lambda cycles: 1 - 4 * abs((cycles + 0.25) % 1 - 0.5),
    Wave.SQUARE: lambda cycles: math.tanh(4 * math.sin(cycles * math.tau)),
    Wave.NOISE: lambda cycles: _NOISE_LEVELS[int(cycles) % len(_NOISE_LEVELS)],
}


def synthesising(sound: Sound) -> "Work[array[int]]":
    """16-bit mono samples. What is too loud for that is mixed again, and made quieter."""
    try:
        return (yield from _mixing(sound, "h"))
    except OverflowError:
        mixed = yield from _mixing(sound, "i")
        peak = max(map(abs, mixed))
        return array("h", (level * _FULL_SCALE // peak for level in mixed))


def _mixing(sound: Sound, type_code: str) -> "Work[array[int]]":
    mixed = array(type_code, [0]) * (_samples(sound.length_ms) + 1)
    # A tune has a thousand notes, but only a hundred different ones.
    renders: dict[Note, array[int]] = {}
    for note in sound.notes:
        if (key := note._replace(start_ms=0, length_ms=sound.paced(note.length_ms))) not in renders:
            renders[key] = yield from _render(key, type_code)
        first = _samples(sound.paced(note.start_ms))
        for start in range(0, len(renders[key]), _MIXED_AT_ONCE):
            levels = renders[key][start : start + _MIXED_AT_ONCE]
            span = slice(first + start, first + start + len(levels))
            mixed[span] = array(type_code, map(add, mixed[span], levels))
            yield
    return mixed


def _samples(length_ms: int) -> int:
    return length_ms * SAMPLE_RATE // 1000


def _render(note: Note, type_code: str) -> "Work[array[int]]":
    count, attack, wave = _samples(note.length_ms), _samples(ATTACK_MS), _WAVES[note.wave]
    pace = note.hz / SAMPLE_RATE
    bend = ((note.end_hz or note.hz) - note.hz) / SAMPLE_RATE / max(1, count) / 2
    peak = note.volume * _FULL_SCALE

    def level(index: int) -> int:
        left = count - index
        fade = min(1, left / attack) if note.is_held else (left / count) ** 2
        return int(peak * fade * min(1, index / attack) * wave(index * (pace + bend * index)))

    levels = array(type_code)
    for start in range(0, count, _RENDERED_AT_ONCE):
        levels.extend(map(level, range(start, min(count, start + _RENDERED_AT_ONCE))))
        yield
    return levels
