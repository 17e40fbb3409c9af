"""A*: the shortest way to the nearest dot. It takes no notice of ghosts.

gridcade play chomp --mode turns --maze examples/turns/labyrinth.lay \
    --bot examples/turns/astar.py:play
"""

from heapq import heappop, heappush

from gridcade.games.chomp import Direction, Move, Tile, TurnState

plan: list[Direction] = []


def search(state: TurnState) -> tuple[list[Direction], list[Tile]]:
    """The moves to the nearest dot, and the tiles that were expanded, in order."""

    def estimate(tile: Tile) -> int:
        return min((abs(tile.x - x) + abs(tile.y - y) for x, y in state.dots), default=0)

    frontier = [(estimate(state.player), state.player, [])]
    expanded = {}
    while frontier:
        _cost, tile, moves = heappop(frontier)
        if tile in state.dots:
            return moves, list(expanded)
        if tile not in expanded:
            expanded[tile] = True
            for move, onto in state.exits(tile).items():
                heappush(frontier, (len(moves) + 1 + estimate(onto), onto, [*moves, move]))
    return [], list(expanded)


def play(state: TurnState) -> Move:
    searched = []
    if not plan:
        plan[:], searched = search(state)
    return Move(plan.pop(0) if plan else None, searched)
