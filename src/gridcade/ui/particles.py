"""Bursts, confetti and floating scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import quick_rect
from gridcade.ui.motion import clamp, ease_out
from gridcade.ui.picture import Picture
from gridcade.ui.theme import INK

# More than this adds nothing to the eye and would cost a slow phone its frame.
_MAX_PARTICLES = 90
_FLOAT_MS = 900
# A platform keeps each scaled copy of a picture, so coarse steps let particles share a few.
_SCALE_STEPS = 16
# Dark copies at these offsets, in text sizes, keep a score legible over bright pieces.
_OUTLINE = ((-0.05, -0.04), (0.05, -0.04), (-0.05, 0.07), (0.05, 0.07))


@dataclass(slots=True)
class _Particle:
    picture: Picture
    x: float
    y: float
    speed_x: float
    speed_y: float
    gravity: float
    size: float
    spin: float
    life_ms: float
    age_ms: float = 0


@dataclass(slots=True)
class _FloatingText:
    text: str
    x: float
    y: float
    size: float
    color: str
    age_ms: float = 0

    @property
    def risen_y(self) -> float:
        return self.y - 1.4 * self.size * ease_out(self.age_ms / _FLOAT_MS)


class Particles:
    """Lengths are in the caller's own units, such as cells, so that a resize disturbs nothing."""

    def __init__(self) -> None:
        self._random = Random(0)
        self._particles: list[_Particle] = []
        self._texts: list[_FloatingText] = []

    def __bool__(self) -> bool:
        return bool(self._particles or self._texts)

    def burst(
        self,
        pictures: Sequence[Picture],
        x: float,
        y: float,
        count: int = 6,
        *,
        size: float = 0.25,
        speed: float = 3,
        gravity: float = 6,
        life_ms: float = 550,
        spin: float = 0,
    ) -> None:
        """Throw `count` square pictures outwards. Speeds are a second, `spin` in degrees."""
        uniform = self._random.uniform
        for _ in range(min(count, _MAX_PARTICLES - len(self._particles))):
            angle, pace = uniform(0, math.tau), speed * uniform(0.35, 1)
            velocity = pace * math.cos(angle), pace * math.sin(angle)
            turn, life = spin * uniform(-1, 1), life_ms * uniform(0.7, 1)
            picture = self._random.choice(pictures)
            self._particles.append(_Particle(picture, x, y, *velocity, gravity, size, turn, life))

    def float_text(self, text: str, x: float, y: float, size: float, color: str) -> None:
        """It starts lower if it would rise into another."""
        for other in sorted(self._texts, key=lambda each: each.risen_y):
            reach = 0.3 * (size * len(text) + other.size * len(other.text))
            if abs(x - other.x) < reach and other.risen_y - size < y < other.y + size:
                y = other.y + size
        self._texts.append(_FloatingText(text, x, y, size, color))

    def update(self, elapsed_ms: float) -> None:
        for particle in self._particles:
            particle.age_ms += elapsed_ms
        for text in self._texts:
            text.age_ms += elapsed_ms
        self._particles = [each for each in self._particles if each.age_ms < each.life_ms]
        self._texts = [each for each in self._texts if each.age_ms < _FLOAT_MS]

    def draw(self, ui: Ui, left: float, top: float, unit: float) -> None:
        """Draw with the origin at `left`, `top` and one of the caller's units `unit` long."""
        if self:
            ui.wake_in(0)
        for each in () if ui.reduced_motion else self._particles:
            seconds, spent, side = each.age_ms / 1000, each.age_ms / each.life_ms, each.size * unit
            x = left + (each.x + each.speed_x * seconds) * unit
            y = top + (each.y + (each.speed_y + each.gravity * seconds / 2) * seconds) * unit
            place = quick_rect((x - side / 2, y - side / 2, side, side))
            scale = int((1 - spent * spent) * _SCALE_STEPS + 0.5) / _SCALE_STEPS
            ui.canvas.picture(each.picture, place, 1, scale, int(each.spin * seconds))
        for text in self._texts:
            y = text.y if ui.reduced_motion else text.risen_y
            _draw_outlined(ui, text, left + text.x * unit, top + y * unit, text.size * unit)


def _draw_outlined(ui: Ui, text: _FloatingText, x: float, y: float, size: float) -> None:
    alpha, canvas = clamp(3 - 3 * text.age_ms / _FLOAT_MS), ui.canvas
    label = ui.label(text.text, size, Face.DISPLAY)
    # The outline fades first, or it would show through and turn the figure grey.
    with canvas.faded(alpha**4):
        for dx, dy in _OUTLINE:
            label.draw(canvas, x + dx * size, y + dy * size, INK)
    with canvas.faded(alpha):
        label.draw(canvas, x, y, text.color)
