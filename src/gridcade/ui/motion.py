"""Easing and rolling numbers. Each easing maps progress from 0 to 1 onto 0 to 1."""

import math


def clamp(value: float, lowest: float = 0.0, highest: float = 1.0) -> float:
    value = highest if value > highest else value  # `min` and `max` take three times as long.
    return lowest if value < lowest else value


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def ease_in(progress: float) -> float:
    return clamp(progress) ** 2


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Goes a little past 1 and settles back."""
    left = clamp(progress) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def pulse(time_ms: float, period_ms: float = 1000) -> float:
    """Swells from 0 to 1 and back. Keep the period above 333 ms: nothing may flash faster."""
    return 0.5 - 0.5 * math.cos(time_ms / period_ms * math.tau)


class RollingNumber:
    """A counter that runs towards its target."""

    _HALF_LIFE_MS = 70

    def __init__(self, value: int = 0) -> None:
        self.target = value
        self._shown = float(value)

    @property
    def shown(self) -> int:
        return round(self._shown)

    @property
    def is_rolling(self) -> bool:
        return self.shown != self.target

    def update(self, elapsed_ms: float) -> None:
        self._shown = lerp(self.target, self._shown, 0.5 ** (elapsed_ms / self._HALF_LIFE_MS))
