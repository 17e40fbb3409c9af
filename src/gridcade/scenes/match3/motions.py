"""The ways that things move. A motion maps progress, from 0 to 1, onto a transform."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from gridcade.ui.motion import clamp, ease_in, ease_in_out, ease_out, lerp, overshoot

#: In cells.
Point = tuple[float, float]
#: From each portal's mouth to its outlet.
Portals = Mapping[Any, Point]


class Transform(NamedTuple):
    x: float
    y: float
    scale: float = 1
    alpha: float = 1
    squash: float = 1
    degrees: float = 0


Motion = Callable[[float], Transform]


def between(start: Point, end: Point, amount: float) -> Point:
    return lerp(start[0], end[0], amount), lerp(start[1], end[1], amount)


def _hump(progress: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * progress)


# Pieces


def stand(place: Point) -> Motion:
    transform = Transform(*place)
    return lambda _progress: transform


def slide(start: Point, end: Point, lift: float) -> Motion:
    """Grows by `lift` on the way, so that one piece seems to pass over the other."""
    return lambda t: Transform(*between(start, end, ease_in_out(t)), 1 + lift * _hump(t))


def there_and_back(motion: Motion) -> Motion:
    return lambda t: motion(1 - abs(1 - 2 * t))


def nudge(place: Point, towards: Point, times: int = 1) -> Motion:
    return lambda t: Transform(*between(place, towards, 0.2 * _hump(t * times) ** 2))


def shake(place: Point) -> Motion:
    x, y = place
    return lambda t: Transform(x + 0.08 * (1 - t) * math.sin(3 * math.tau * t), y)


def vanish(place: Point, towards: Point) -> Motion:
    """Swell for a moment, then fade and shrink away."""

    def transform(t: float) -> Transform:
        x, y = place if place == towards else between(place, towards, ease_in_out(t))
        return Transform(x, y, (1 - t) * (1 + 2 * t), 1 - t**3)

    return transform


def appear(place: Point) -> Motion:
    return lambda t: Transform(*place, overshoot(t) + 0.3 * _hump(t))


def throb(place: Point) -> Motion:
    return lambda t: Transform(*place, 1 + 0.3 * _hump(t))


def path_length(path: Sequence[Point], portals: Portals) -> float:
    return sum(_stretches(path, portals))


def fall(path: Sequence[Point], outside: float, portals: Portals, step: Point) -> Motion:
    """Speed up along `path`, fading in over the last of the first `outside` cells."""
    lengths = _stretches(path, portals)
    ends = list(accumulate(lengths))

    def transform(t: float) -> Transform:
        gone = ends[-1] * t * t
        leg = bisect_left(ends, gone)
        start, end, left = path[leg], path[leg + 1], (ends[leg] - gone) / lengths[leg]
        if portals.get(start) == end:
            return jump(start, step, end, step)(1 - left)
        return Transform(*between(end, start, left), 1, clamp(gone - outside + 1))

    return transform


def jump(start: Point, way_out: Point, end: Point, way_in: Point) -> Motion:
    """Shrink away over one cell's edge, and grow out of another's."""

    def transform(t: float) -> Transform:
        (x, y), (dx, dy), reach = (start, way_out, t) if t < 0.5 else (end, way_in, t - 1)
        return Transform(x + dx * reach, y + dy * reach, 1 - 1.7 * abs(reach))

    return transform


def land(place: Point, step: Point) -> Motion:
    """Flatten against whatever stopped a fall in the direction of `step`."""

    def transform(t: float) -> Transform:
        give = 0.16 * _hump(t**0.6)
        squash = 1 - give if step[1] else 1 / (1 - give)
        return Transform(place[0] + step[0] * give / 2, place[1] + step[1] * give / 2, 1, 1, squash)

    return transform


def swirl(start: Point, end: Point, middle: Point) -> Motion:
    """Whirl in towards the middle of the board and out again."""

    def transform(t: float) -> Transform:
        amount = ease_in_out(t)
        x, y = between(between(start, end, amount), middle, 0.35 * _hump(t))
        dx, dy, turn = x - middle[0], y - middle[1], 1.2 * _hump(amount)
        cos, sin = math.cos(turn), math.sin(turn)
        x, y = middle[0] + dx * cos - dy * sin, middle[1] + dx * sin + dy * cos
        return Transform(x, y, 1 - 0.3 * _hump(t))

    return transform


def ooze(start: Point, end: Point) -> Motion:
    return lambda t: Transform(*between(start, end, ease_out(t)), lerp(0.4, 1, ease_out(t)))


# Effects


def ripple(place: Point) -> Motion:
    """Grow to full size while fading out."""
    return lambda t: Transform(*place, lerp(0.2, 1, ease_out(t)), 1 - ease_in(t))


def flare(place: Point) -> Motion:
    """Burst to full size and shrink away. Light that fades instead looks muddy."""
    return lambda t: Transform(*place, min(0.5 + 3 * t, 1 - t * t))


def glimmer(place: Point) -> Motion:
    return lambda t: Transform(*place, 1, _hump(t))


def drift(start: Point, end: Point) -> Motion:
    return lambda t: Transform(*between(start, end, t), 1, min(1, 6 - 6 * t))


def shoot(start: Point, end: Point) -> Motion:
    """Fly nose first. The picture points right."""
    degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return lambda t: Transform(*between(start, end, t), degrees=degrees)


def strike(place: Point, hit_at: float) -> Motion:
    """A hammer, whose head is at the picture's top right, swings back and comes down on `place`."""

    def transform(t: float) -> Transform:
        swing = t / hit_at
        degrees = lerp(-10, -45, ease_out(swing / 0.7)) + 90 * ease_in((swing - 0.7) / 0.3)
        # It turns about the end of its handle.
        angle = math.radians(degrees - 45)
        x, y = place[0] - 1.15 + 0.85 * math.cos(angle), place[1] - 0.65 + 0.85 * math.sin(angle)
        return Transform(x, y, 1, clamp(min(8 * t, 4 - 4 * t)), 1, degrees)

    return transform


def spin(place: Point, degrees: float, largest: float) -> Motion:
    """Turn and grow, then collapse."""

    def transform(t: float) -> Transform:
        scale = lerp(1, largest, ease_out(2 * t)) * (1 - ease_in(5 * t - 4))
        return Transform(*place, scale, 1, 1, degrees * t)

    return transform


def _stretches(path: Sequence[Point], portals: Portals) -> list[float]:
    """A diagonal step or a jump counts as one cell, so that it keeps pace with a straight one."""
    return [
        1 if portals.get((x, y)) == (to_x, to_y) else max(abs(x - to_x), abs(y - to_y))
        for (x, y), (to_x, to_y) in pairwise(path)
    ]
