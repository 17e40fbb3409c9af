"""A limit on solving, counted in steps so that every device gives the same answer."""

#: A step takes about a microsecond on CPython.
DEFAULT_STEPS = 1_500_000
_STEPS_A_SLICE = 300


class OverBudgetError(Exception):
    """The position is too hard for the work allowed."""


class Budget:
    def __init__(self, steps: int = DEFAULT_STEPS) -> None:
        self._steps_left = steps
        self._pause_at = steps - _STEPS_A_SLICE

    def spend(self, steps: int) -> bool:
        """Count `steps` as done, and say whether it is time to yield."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise OverBudgetError
        if self._steps_left > self._pause_at:
            return False
        self._pause_at = self._steps_left - _STEPS_A_SLICE
        return True
