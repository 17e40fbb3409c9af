from gridcade.ui.sound import melody, pitch


def test_notes_have_their_concert_pitch():
    pitches = [pitch(name) for name in ("A4", "A#4", "B4", "C5", "F#2")]
    assert pitches == [440, 466.16, 493.88, 523.25, 92.5]
    assert pitch("A4", 12) == 880


def test_a_rest_takes_its_step():
    assert [note.start_ms for note in melody(("C4", "-", "E4"), 100, 50, start_ms=7)] == [7, 207]
