"""The bot that plays by turns: it walks to the nearest food by a way that no ghost can cut off."""

from collections.abc import Callable, Collection, Mapping

from gridcade.core.bots import AnyBot
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.turns.game import Move
from gridcade.games.chomp.turns.state import TurnGhost, TurnState

#: A move is safe if the player can then keep clear of every ghost for this many turns.
_SAFE_TURNS = 6
_TILES_A_SLICE = 200


def autopilot(state: TurnState) -> Work[Move]:
    """Of the safest moves, the one that starts the shortest way to a dot or a frightened ghost."""
    threats = yield from _threats(state)
    steps = {move: state.after(0, move).player for move in state.legal_moves()}
    lasts = {move: _turns_clear(state, move, threats) for move in steps}
    safest = {move: tile for move, tile in steps.items() if lasts[move] == max(lasts.values())}
    return (yield from _towards_food(state, safest))


def also_by_turns(
    in_real_time: Callable[[Rng], AnyBot], by_turns: Callable[[Rng], AnyBot]
) -> Callable[[Rng], AnyBot]:
    """A maker of bots that play every mode. Only what a bot is shown says which it is in."""

    def make(rng: Rng) -> AnyBot:
        real_time_bot, turn_bot = in_real_time(rng), by_turns(rng)
        return lambda seen: (turn_bot if isinstance(seen, TurnState) else real_time_bot)(seen)

    return make


def _threats(state: TurnState) -> Work[list[set[Tile]]]:
    """For now and for each coming turn, the tiles on which a ghost could be dangerous."""
    threats: list[set[Tile]] = [set() for _ in range(_SAFE_TURNS + 1)]
    for ghost in state.ghosts:
        if (
            ghost.fright > _SAFE_TURNS
            or ghost.tile.manhattan_distance(state.player) > 2 * _SAFE_TURNS
        ):
            continue
        possible = {(ghost.tile, None if ghost.fright else ghost.direction)}
        for turn, tiles in enumerate(threats):
            if turn >= ghost.fright:
                tiles.update(tile for tile, _heading in possible)
            possible = {step for each in possible for step in _ghost_steps(state, *each)}
        yield
    return threats


def _ghost_steps(
    state: TurnState, tile: Tile, heading: Direction | None
) -> list[tuple[Tile, Direction | None]]:
    exits = state.exits(tile)
    back = heading.opposite if heading and len(exits) > 1 else None
    return [(onto, way) for way, onto in exits.items() if way is not back]


def _turns_clear(state: TurnState, move: Direction | None, threats: list[set[Tile]]) -> int:
    """How long the player is sure to last after `move`. A pellet ends the danger."""
    after = state.after(0, move)
    if after.is_over:
        return _SAFE_TURNS if after.won else -1
    # A ghost that this move eats is back at its start, which may be the very next tile.
    if any(
        _is_revived(ghost) and ghost.tile.manhattan_distance(after.player) < 2
        for ghost in after.ghosts
    ):
        return 0
    possible = {after.player}
    for turn in range(_SAFE_TURNS):
        if possible & state.pellets:
            break
        possible -= threats[turn] | threats[turn + 1]
        if not possible:
            return turn
        possible |= {onto for tile in possible for onto in state.exits(tile).values()}
    return _SAFE_TURNS


def _is_revived(ghost: TurnGhost) -> bool:
    return ghost.direction is None and not ghost.fright


def _towards_food(state: TurnState, first_steps: Mapping[Direction | None, Tile]) -> Work[Move]:
    """A breadth-first search that begins with `first_steps`."""
    goals = _prey(state) or state.dots
    first_move = {tile: move for move, tile in first_steps.items() if move is not None}
    queue = list(first_move)
    for count, tile in enumerate(queue, 1):
        if tile in goals:
            return Move(first_move[tile], queue[:count])
        for onto in state.exits(tile).values():
            if onto not in first_move and onto != state.player:
                first_move[onto] = first_move[tile]
                queue.append(onto)
        if count % _TILES_A_SLICE == 0:
            yield
    return Move(next(iter(first_steps)), queue)


def _prey(state: TurnState) -> Collection[Tile]:
    """The frightened ghosts that are near enough to be caught in time."""
    return {
        ghost.tile
        for ghost in state.ghosts
        if 2 * ghost.tile.manhattan_distance(state.player) + _SAFE_TURNS < ghost.fright
    }
