"""The music: eight quiet bars that loop."""

from functools import cache

from gridcade.ui.sound import Note, Sound, Wave, melody, pitch

_BEAT_MS = 360
_BEATS_A_BAR = 8

# Each bar's bass note, then its tune, a beat to a note.
_BARS = (
    ("C3", "E5 - G5 - C5 - D5 E5"),
    ("A2", "C5 - - E5 A4 - - -"),
    ("F2", "A4 - C5 - F5 - E5 C5"),
    ("G2", "D5 - - B4 G4 - - -"),
    ("C3", "E5 - G5 - A5 - G5 E5"),
    ("E2", "G5 - - E5 B4 - - -"),
    ("F2", "A4 - C5 D5 E5 - C5 -"),
    ("G2", "D5 - B4 - G4 - - -"),
)


@cache
def music() -> Sound:
    notes: list[Note] = []
    bar_ms = _BEAT_MS * _BEATS_A_BAR
    for number, (bass, tune) in enumerate(_BARS):
        start_ms = number * bar_ms
        notes += melody(tune.split(), _BEAT_MS, 2 * _BEAT_MS, 0.13, start_ms=start_ms)
        for beat, semitones_up in ((0, 0), (2, 19), (4, 12), (6, 19)):
            hz = pitch(bass, semitones_up)
            notes.append(Note(start_ms + beat * _BEAT_MS, 2 * _BEAT_MS, hz, 0.12, Wave.TRIANGLE))
    return Sound("music", tuple(notes))
