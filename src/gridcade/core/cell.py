"""A place on a board of square cells."""

from typing import NamedTuple


class Cell(NamedTuple):
    """Column and row, counted from 0 at the top left."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"
