"""Clues, and what two of them prove together."""

from collections.abc import Iterator
from typing import NamedTuple

#: What the numbers say: for each mask of undecided cells, how many mines it holds.
Clues = dict[int, int]


class Certain(NamedTuple):
    """Masks of cells proven safe and proven to be mines."""

    safe: int
    mines: int

    @property
    def cells(self) -> int:
        return self.safe | self.mines

    def __bool__(self) -> bool:
        return bool(self.safe or self.mines)


def deciding_pairs(clues: Clues, width: int) -> Iterator[tuple[int, int]]:
    """Overlapping clues `(rich, poor)` that settle every cell they do not share.

    If `rich` needs as many more mines than `poor` as it has cells of its own, those are all
    mines, the shared cells use up `poor`, and the cells of `poor` alone are safe.
    """
    masks = sorted(clues)
    for position, one in enumerate(masks, 1):
        # Sorted masks run down the board, and clues more than two rows apart share no cell.
        out_of_reach = one << 2 * width + 3
        for other in masks[position:]:
            if other > out_of_reach:
                break
            if shared := one & other:
                surplus = clues[one] - clues[other]
                if surplus == (one ^ shared).bit_count():
                    yield one, other
                elif -surplus == (other ^ shared).bit_count():
                    yield other, one


def compare_pairs(clues: Clues, width: int) -> Certain:
    safe = mines = 0
    for rich, poor in deciding_pairs(clues, width):
        mines |= rich & ~poor
        safe |= poor & ~rich
    return Certain(safe, mines)


def split_groups(clues: Clues) -> dict[int, list[int]]:
    """Clues linked by shared cells: for each group's cells, the masks of its clues."""
    groups: dict[int, list[int]] = {}
    for mask in clues:
        cells, members = mask, [mask]
        for linked in [other for other in groups if other & mask]:
            cells |= linked
            members += groups.pop(linked)
        groups[cells] = members
    return groups
