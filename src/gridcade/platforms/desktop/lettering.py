"""Measuring and rendering text."""

import math
import re
from functools import lru_cache, partial
from itertools import product

import pygame
from pygame import Surface

from gridcade.platforms.fonts import rounded_font, text_font
from gridcade.ui.drawlist import Face

# What each face takes from the rounded font. The Chinese font's dot is as wide as a character.
_ROUNDED = {Face.DISPLAY: re.compile("([ -~·×]+)"), Face.BODY: re.compile("(·)")}
# That font's ellipsis stands at half height, which suits only Chinese.
_LATIN_ELLIPSIS = re.compile("(?<=[ -~])…")
# How far a rendered line reaches above and below its baseline, in text sizes.
_ASCENT = 1.1
_DESCENT = 0.35
# What a Chinese heading's strokes gain, in text sizes, to match the rounded Latin face.
_HEADING_WEIGHT = 0.035


class Lettering:
    def __init__(self) -> None:
        pygame.font.init()
        self._rounded = lru_cache(maxsize=32)(partial(pygame.Font, rounded_font()))
        # Only one, resized as needed: every open copy of the Chinese font costs megabytes.
        self._plain = pygame.Font(text_font())

    def measure(self, text: str, size: int, face: Face) -> float:
        return sum(self._font(run, size, face).size(run)[0] for run in _runs(text, face))

    def render(self, text: str, size: int, face: Face, color: str) -> Surface:
        """A surface whose baseline is `ascent(size)` from its top."""
        width, height = self.measure(text, size, face), ascent(size) + round(size * _DESCENT) + 1
        surface, x = Surface((width + size // 8, height), pygame.SRCALPHA), 0
        for run in _runs(text, face):
            font = self._font(run, size, face)
            if font.size(run)[0]:
                glyphs, y = font.render(run, True, color), ascent(size) - font.get_ascent()
                surface.blit(glyphs, (x, y))
                if face == Face.DISPLAY and font is self._plain:
                    _thicken(surface, glyphs, x, y, size * _HEADING_WEIGHT)
                x += glyphs.width
        return surface

    def _font(self, run: str, size: int, face: Face) -> pygame.Font:
        if _ROUNDED[face].fullmatch(run):
            return self._rounded(size)
        if self._plain.point_size != size:
            self._plain.point_size = size
        return self._plain


def _thicken(surface: Surface, glyphs: Surface, x: int, y: int, weight: float) -> None:
    """The Chinese font has one weight, and SDL's own bold thickens only upright strokes."""
    reach = range(math.ceil(weight) + 1)
    for dx, dy in product(reach, reach):
        glyphs.set_alpha(round(255 * min(1, weight + 1 - dx) * min(1, weight + 1 - dy)))
        surface.blit(glyphs, (x + dx, y - dy))


def ascent(size: int) -> int:
    return round(size * _ASCENT)


def _runs(text: str, face: Face) -> list[str]:
    # SDL refuses a NUL, and a file's name can hold bytes that are no characters at all.
    text = text.replace("\0", "").encode(errors="replace").decode()
    text = _LATIN_ELLIPSIS.sub("...", text)
    return list(filter(None, _ROUNDED[face].split(text)))
