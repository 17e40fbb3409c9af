"""How far an item has to go on a board with portals or belts, where no straight line tells.

The endless levels are made with these figures, so they never change.
"""

from functools import lru_cache
from heapq import heappop, heappush

from gridcade.games.match3.grid import Grid

#: Counted in cells of falling. An item moves sideways by a swap of its own, or on a belt.
_RIDE_STEPS, _SWAP_STEPS = 2, 4
_NO_WAY = 99


@lru_cache(maxsize=16)
def exit_distances(grid: Grid, exits: tuple[int, ...]) -> list[int]:
    """By spot, the length of the shortest way to an exit, with all blockers gone."""
    ridden_from = {target: source for source, target in grid.rides.items()}
    distances = [_NO_WAY] * len(grid.cell_at)
    frontier = [(0, spot) for spot in exits]
    while frontier:
        distance, spot = heappop(frontier)
        if distance < distances[spot]:
            distances[spot] = distance
            for above in grid.above(spot)[:1]:
                heappush(frontier, (distance + 1, above))
            for near in grid.neighbours[spot]:
                heappush(frontier, (distance + _SWAP_STEPS, near))
            if spot in ridden_from:
                heappush(frontier, (distance + _RIDE_STEPS, ridden_from[spot]))
    return distances
