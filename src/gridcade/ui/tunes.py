"""Music. A tune is a text file in `assets/tunes`, arranged here into one long loop of notes.

step 300                      milliseconds to a step, of which a bar has as many as are written
lead bell flute               the voice of the melody, and its voice in a part played as A'
bass 1 . 5 . 8 . 5 .          the accompaniment of every bar: 1, 3, 5 and 8 are notes of the
harp . 3 . 5 . 8 . 5          bar's chord, and x and o are a tick and a thump
drum o . x . o . x .
form a A B A'                 the order of the parts; in lower case, without the melody
A Am E5 - G5 . C5 - D5 E5     a bar of part A: its chord, then notes, - to hold and . to rest
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from gridcade.ui.picture import ASSETS
from gridcade.ui.sound import Note, Sound, Wave, pitch

#: What plays wherever no game has a tune of its own.
HOME = "home"

_PACE_STEP = 10
_LONGEST_RING_STEPS = 4

# Each voice's partials: a multiple of the pitch, a volume, a wave, and a share of the length.
_VOICES = {
    "bell": ((1, 0.12, Wave.SINE, 1), (2, 0.035, Wave.SINE, 0.5)),
    "marimba": ((1, 0.14, Wave.SINE, 0.7), (4, 0.025, Wave.SINE, 0.12)),
    "steel": ((1, 0.11, Wave.SINE, 0.8), (2, 0.05, Wave.SINE, 0.6), (3, 0.02, Wave.SINE, 0.25)),
    "flute": ((1, 0.12, Wave.SINE, 1.3),),
    "pluck": ((1, 0.13, Wave.TRIANGLE, 0.9),),
    "reed": ((1, 0.05, Wave.SQUARE, 0.8),),
    "bass": ((1, 0.13, Wave.TRIANGLE, 1),),
    "harp": ((1, 0.05, Wave.SINE, 1),),
}
_OCTAVES = {"bass": 2, "harp": 4}
_DRUMS = {"x": Note(0, 35, 7000, 0.018, Wave.NOISE), "o": Note(0, 90, 130, 0.09, end_hz=55)}


@lru_cache(maxsize=2)
def tune(name: str, pace_percent: int = 100) -> Sound:
    """The pace is rounded, since each one is a loop of its own for the platform to synthesise."""
    pace_percent = _PACE_STEP * round(pace_percent / _PACE_STEP)
    return Sound(f"{name}-{pace_percent}", _arranged(name), name, pace_percent)


@cache
def has_tune(name: str) -> bool:
    return (ASSETS / "tunes" / f"{name}.txt").is_file()


@lru_cache(maxsize=4)
def _arranged(name: str) -> tuple[Note, ...]:
    lines: defaultdict[str, list[list[str]]] = defaultdict(list)
    for line in (ASSETS / "tunes" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            key, *words = line.split()
            lines[key].append(words)
    step_ms = int(lines["step"][0][0])
    notes: list[Note] = []
    now_ms = 0
    for part in lines["form"][0]:
        voice = lines["lead"][0][part.endswith("'")]
        for chord, *melody in lines[part[0].upper()]:
            played = {layer: _of_chord(chord, lines[layer][0], layer) for layer in _OCTAVES}
            if part[0].isupper():
                played[voice] = [step if step in "-." else pitch(step) for step in melody]
                notes += _beats(lines["drum"][0], now_ms, step_ms)
            for each, steps in played.items():
                notes += _notes(each, steps, now_ms, step_ms)
            now_ms += len(melody) * step_ms
    # A loop is as long as its last note, so nothing may ring on, and a silence fills it up.
    ending = (
        note._replace(length_ms=now_ms - note.start_ms)
        if note.start_ms + note.length_ms > now_ms
        else note
        for note in notes
    )
    return (*ending, Note(now_ms - 1, 1, 1, 0))


def _of_chord(chord: str, pattern: Sequence[str], layer: str) -> list[float | str]:
    root = f"{chord.removesuffix('m')}{_OCTAVES[layer]}"
    semitones = {"1": 0, "3": 3 if chord.endswith("m") else 4, "5": 7, "8": 12}
    # A small speaker has nothing to give below F2, and a harp above F4 would crowd the melody.
    octaves = (root[0] in "CDE") if layer == "bass" else -(root[0] not in "CDE")
    return [
        pitch(root, semitones[step] + 12 * octaves) if step in semitones else step
        for step in pattern
    ]


def _notes(voice: str, steps: Sequence[float | str], start_ms: int, step_ms: int) -> Iterator[Note]:
    for index, hz in enumerate(steps):
        if not isinstance(hz, str):
            end = next((at for at in range(index + 1, len(steps)) if steps[at] != "-"), len(steps))
            ring_ms = min(end - index + 1, _LONGEST_RING_STEPS) * step_ms
            for multiple, volume, wave, share in _VOICES[voice]:
                yield Note(
                    start_ms + index * step_ms, int(ring_ms * share), hz * multiple, volume, wave
                )


def _beats(pattern: Sequence[str], start_ms: int, step_ms: int) -> Iterator[Note]:
    for index, step in enumerate(pattern):
        if step in _DRUMS:
            yield Note(start_ms + index * step_ms, *_DRUMS[step][1:])
