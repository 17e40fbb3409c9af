"""One identity: colours, spacing and the type scale. A colour is a `#rrggbb` string."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"
INK = "#1d1b3a"
BRAND = "#7c6cff"
GOLD = "#ffc933"
_LEGIBLE_CONTRAST = 4.5

# Spacing
TIGHT = 4
SMALL = 8
GAP = 12
PAD = 16
WIDE = 24
RADIUS = 14
CARD_RADIUS = 22
TOUCH_TARGET = 44
BUTTON_HEIGHT = 52

# Type sizes
FINE = 13
BODY = 16
LEAD = 19
HEADING = 26
TITLE = 36


@dataclass(frozen=True)
class Theme:
    is_dark: bool
    sky: str
    ground: str
    card: str
    #: Controls stand out from a card in this colour; tracks and boards sink into it in `well`.
    raised: str
    well: str
    outline: str
    text: str
    muted: str
    shadow: str
    good: str
    bad: str
    high_contrast: bool = False

    def with_high_contrast(self) -> "Theme":
        paper, ink = (BLACK, WHITE) if self.is_dark else (WHITE, BLACK)
        return replace(
            self,
            sky=paper,
            ground=paper,
            card=mix(paper, ink, 0.05),
            outline=ink,
            text=ink,
            muted=mix(ink, paper, 0.12),
            high_contrast=True,
        )

    def legible(self, color: str) -> str:
        """`color`, shifted until it can be read as text on a card."""
        return mix(color, WHITE, 0.2) if self.is_dark else _deepened(color, self.card)


DARK = Theme(
    is_dark=True,
    sky="#1f1f4a",
    ground="#0e1026",
    card="#272a55",
    raised="#3a3f78",
    well="#171936",
    outline="#454b8a",
    text="#f5f5ff",
    muted="#aeb2dc",
    shadow="#04040f",
    good="#4ade9a",
    bad="#ff7a85",
)
LIGHT = Theme(
    is_dark=False,
    sky="#e6e0fd",
    ground="#cfdbf8",
    card="#ffffff",
    raised="#f3f4ff",
    well="#d9ddf5",
    outline="#b9bfe8",
    text="#23254d",
    muted="#535887",
    shadow="#6d72ad",
    good="#0a7a4a",
    bad="#cf2742",
)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, amount: float) -> str:
    """`color` moved towards `other`; `amount` runs from 0 to 1."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def text_on(color: str) -> str:
    red, green, blue = bytes.fromhex(color[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else WHITE


def contrast(color: str, other: str) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (color, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    levels = (level / 255 for level in bytes.fromhex(color[1:]))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else math.pow((c + 0.055) / 1.055, 2.4) for c in levels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=32)
def _deepened(color: str, paper: str) -> str:
    """Squaring keeps a colour rich as it darkens, where grey alone would make it muddy."""
    color = "#" + bytes(level * level // 255 for level in bytes.fromhex(color[1:])).hex()
    while contrast(color, paper) < _LEGIBLE_CONTRAST:
        color = mix(color, BLACK, 0.04)
    return color
