"""Blocks of known height, one under another."""

from collections.abc import Callable, Sequence

from gridcade.ui.geometry import Rect
from gridcade.ui.theme import SMALL

#: The height that it would like, and how to draw it.
Block = tuple[float, Callable[[Rect], None]]


def stack_height(blocks: Sequence[Block]) -> float:
    return sum(height + SMALL for height, _draw in blocks) - SMALL


def draw_stack(blocks: Sequence[Block], rect: Rect) -> None:
    """In the middle of `rect`, and squeezed if that is too low."""
    squeeze = min(1, rect.height / stack_height(blocks))
    rest = rect.capped(rect.width, stack_height(blocks))
    for height, draw in blocks:
        place, rest = rest.cut_top(height * squeeze, SMALL * squeeze)
        draw(place)
