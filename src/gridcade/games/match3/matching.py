"""Joining runs into groups, and the special that each group makes."""

from collections.abc import Collection

from gridcade.games.match3.board import Board
from gridcade.games.match3.pieces import Form

#: Runs that share a spot, directly or through one another.
Group = list[range]


def groups_of(runs: list[range]) -> list[Group]:
    groups: list[Group] = []
    for run in runs:
        joined, apart = [run], []
        for group in groups:
            if any(spot in other for other in group for spot in run):
                joined += group
            else:
                apart.append(group)
        groups = [*apart, joined]
    return groups


def spots_of(group: Group) -> Collection[int]:
    return group[0] if len(group) == 1 else sorted({spot for run in group for spot in run})


def special_for(group: Group) -> Form:
    """What a group of more than three pieces makes."""
    longest = max(group, key=len)
    if len(longest) >= 5:
        return Form.PRISM
    if len(group) > 1:
        return Form.BOMB
    return Form.COLUMN_LINE if longest.step == 1 else Form.ROW_LINE


def birthplace(board: Board, group: Group, form: Form, swapped: Collection[int]) -> int | None:
    """Where the group's special appears; nowhere if all its pieces are locked."""
    spots, cell_at = spots_of(group), board.grid.cell_at

    def lowest_then_leftmost(spot: int) -> tuple[int, int]:
        return -cell_at[spot].y, cell_at[spot].x

    wanted = [spot for spot in swapped if spot in spots] or _centres(group, form)
    x, y = cell_at[min(wanted, key=lowest_then_leftmost)]
    free = sorted((spot for spot in spots if spot not in board.covers), key=lowest_then_leftmost)
    return min(
        free, key=lambda spot: abs(cell_at[spot].x - x) + abs(cell_at[spot].y - y), default=None
    )


def _centres(group: Group, form: Form) -> list[int]:
    if form is Form.BOMB:
        return [spot for spot in spots_of(group) if sum(spot in run for run in group) > 1]
    length = max(map(len, group))
    middles = ((length - 1) // 2, length // 2)
    return [run[middle] for run in group if len(run) == length for middle in middles]
