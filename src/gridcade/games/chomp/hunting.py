"""Where each ghost wants to go, and which exit it takes to get there."""

from collections.abc import Sequence

from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.maze import Maze, Personality

#: Clyde loses his nerve nearer to the player than this.
SHY_TILES = 8

# The arcade's famous slip: "ahead" of a player who faces up is also to the left.
_AHEAD = ((-1, -1), (-1, 0), (0, 1), (1, 0))
_STEPS = tuple((direction.dx, direction.dy) for direction in Direction)


def chase_target(
    who: Personality, *, ghost: Tile, player: Tile, facing: Direction, blinky: Tile, corner: Tile
) -> Tile:
    """It may lie in a wall or outside the maze."""
    dx, dy = _AHEAD[facing]
    match who:
        case Personality.BLINKY:
            return player
        case Personality.PINKY:
            return Tile(player.x + 4 * dx, player.y + 4 * dy)
        case Personality.INKY:
            return Tile(2 * (player.x + 2 * dx) - blinky.x, 2 * (player.y + 2 * dy) - blinky.y)
        case Personality.CLYDE:
            return player if ghost.squared_distance(player) >= SHY_TILES**2 else corner


def open_exits(maze: Maze, tile: Tile, heading: Direction, hunting: bool) -> list[Direction]:
    """The exits that a ghost may take from `tile`. Only a dead end lets it turn back."""
    back = heading.opposite
    exits = [direction for direction in maze.paths.exits[tile] if direction is not back]
    if len(exits) > 1 and hunting and exits[0] is Direction.UP and tile in maze.no_up:
        return exits[1:]
    return exits or [back]


def nearest_exit(tile: Tile, exits: Sequence[Direction], target: Tile) -> Direction:
    """The exit that ends nearest to `target` as the crow flies; the first of those that tie."""
    x, y = tile.x - target.x, tile.y - target.y
    return min(exits, key=lambda way: (x + _STEPS[way][0]) ** 2 + (y + _STEPS[way][1]) ** 2)


def frightened_exit(exits: Sequence[Direction], drawn: Direction) -> Direction:
    """The direction drawn by chance or else the next open one, clockwise."""
    while drawn not in exits:
        drawn = drawn.clockwise
    return drawn
