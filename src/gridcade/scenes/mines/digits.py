"""Figures drawn as strokes, so that a whole cell is one picture whatever fonts a device has."""

# Each is centred on 0, 0, and is about 28 wide and 44 high.
_STROKES = {
    "0": "M0 -22C-19 -22 -19 22 0 22C19 22 19 -22 0 -22Z",
    "1": "M-10 -13L4 -22V22",
    "2": "M-13 -12C-11 -26 13 -26 13 -10C13 1 -6 10 -13 22H14",
    "3": "M-12 -16C-6 -26 12 -23 12 -12C12 -4 4 -1 -2 -1C6 -1 14 2 14 11C14 24 -7 26 -13 16",
    "4": "M8 22V-22L-16 10H16",
    "5": "M12 -22H-9L-11 -3C0 -8 14 -4 14 8C14 24 -6 26 -13 17",
    "6": "M9 -21C-6 -25 -14 -10 -14 6C-14 27 14 27 14 8C14 -8 -10 -8 -14 6",
    "7": "M-14 -22H14L-4 22",
    "8": "M0 -2C-16 -2 -16 -22 0 -22C16 -22 16 -2 0 -2C-19 -2 -19 22 0 22C19 22 19 -2 0 -2Z",
    "9": "M-9 21C6 25 14 10 14 -6C14 -27 -14 -27 -14 -8C-14 8 10 8 14 -6",
    "~": "M-13 3C-9 -8 -3 -5 0 0C3 5 9 8 13 -3",
}
_ADVANCE = 42


def digits(text: str, color: str, x: float, y: float, scale: float = 1, weight: float = 13) -> str:
    """SVG shapes for `text`, centred on `x`, `y`."""
    first = x - (len(text) - 1) * _ADVANCE * scale / 2
    return "".join(
        f'<path transform="translate({first + place * _ADVANCE * scale:g} {y}) scale({scale})" '
        f'd="{_STROKES[sign]}" fill="none" stroke="{color}" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for place, sign in enumerate(text)
    )
