"""Pictures are SVG, drawn by the platform at the device's pixel size.

SDL's renderer knows little SVG and skips the rest without a word, so a test holds our art to
shapes, paths, `#rrggbb` colours and gradients given in percent or user space.
"""

import hashlib
from functools import cache
from pathlib import Path

from gridcade.ui.theme import WHITE

ASSETS = Path(__file__).parents[1] / "assets"


class Picture:
    """SVG source with a `viewBox`. Making one costs a hash, so keep it rather than remake it."""

    __slots__ = ("id", "svg")

    def __init__(self, svg: str) -> None:
        self.svg = svg
        self.id = hashlib.md5(svg.encode(), usedforsecurity=False).hexdigest()[:12]

    @property
    def shapes(self) -> str:
        """What is inside the `<svg>` element, to build a larger picture from."""
        return self.svg[self.svg.index(">") + 1 : self.svg.rindex("<")]

    @classmethod
    def of_shapes(cls, width: float, height: float, shapes: str) -> "Picture":
        return cls(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
        )


def stroked(path: str, color: str, width: float, more: str = "") -> str:
    """An SVG path as a line with round ends and corners. `more` is any further attributes."""
    line = f'stroke="{color}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {line} {more}/>'


def placed(shapes: str, x: float, y: float, scale: float = 1) -> str:
    """SVG shapes, moved and scaled to be part of a larger picture."""
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{shapes}</g>'


@cache
def art(name: str) -> Picture:
    """The file `assets/art/<name>.svg`."""
    return Picture((ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8"))


@cache
def tinted(name: str, color: str) -> Picture:
    """Art drawn in white, in another colour."""
    return Picture(art(name).svg.replace(WHITE, color))


def icon(name: str, color: str) -> Picture:
    """One of `assets/art/icons`, or a game's own by its full name, such as `mines/dig`."""
    return tinted(name if "/" in name else f"icons/{name}", color)
