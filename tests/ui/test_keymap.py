import pytest

from gridcade.ui.keymap import Intent, Keymap


@pytest.mark.parametrize(
    ("code", "name"),
    [
        *[("KeyQ", "Q"), ("Digit7", "7"), ("F2", "F2"), ("BracketLeft", "["), ("Quote", "'")],
        *[("Backslash", "\\"), ("NumpadAdd", "Keypad +"), ("Numpad4", "Keypad 4")],
        *[("ShiftRight", "Right Shift"), ("PageUp", "Page Up"), ("CapsLock", "Caps Lock")],
    ],
)
def test_a_key_is_shown_by_its_name(code, name):
    assert Keymap({Intent.HINT: code}).label(Intent.HINT) == name
