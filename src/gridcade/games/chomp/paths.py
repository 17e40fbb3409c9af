"""The maze as a graph: which tile leads to which, and the shortest ways between them."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import islice, pairwise

from gridcade.core.work import Work
from gridcade.games.chomp.geometry import DIRECTIONS, Direction, Tile

#: A tunnel runs on unseen for this many tiles beyond each edge.
HIDDEN_TILES = 2
_TILES_A_SLICE = 400

Exits = Mapping[Tile, Mapping[Direction, Tile]]


class Paths:
    """Each tile's exits are in the order of `Direction`. Nothing here changes during play."""

    def __init__(
        self, door_exits: Exits, exits: Exits, tunnels: Iterable[Tile], corridors: list[Tile]
    ) -> None:
        #: Exits for ghosts on their way into or out of the house.
        self.door_exits = door_exits
        #: Exits for the player and for roaming ghosts, to whom doors are shut.
        self.exits = exits
        #: Where ghosts are slowed.
        self.tunnels = frozenset(tunnels)
        #: Where the player can go.
        self.reachable = frozenset(corridors)
        #: For each tile behind a door, the direction that leads out.
        self.way_out = self._signposts(corridors)
        self._ways_to: dict[Tile, Mapping[Tile, Direction]] = {}

    def way_to(self, goal: Tile) -> Mapping[Tile, Direction]:
        """For each other tile, the first direction of a shortest way to `goal`, doors allowed."""
        if goal not in self._ways_to:
            self._ways_to[goal] = self._signposts([goal])
        return self._ways_to[goal]

    def is_straight(self, tile: Tile) -> bool:
        """Whether `tile` is plain corridor: no corner, junction or dead end."""
        ways = list(self.exits[tile])
        return len(ways) == 2 and ways[0].opposite is ways[1]

    @cached_property
    def has_dead_ends(self) -> bool:
        return any(len(self.exits[tile]) < 2 for tile in self.reachable)

    @cached_property
    def has_rooms(self) -> bool:
        """Whether any four tiles of corridor make a square."""
        tiles = self.reachable
        return any(
            (x + 1, y + 1) in tiles and (x + 1, y) in tiles and (x, y + 1) in tiles
            for x, y in tiles
        )

    def _signposts(self, goals: list[Tile]) -> Mapping[Tile, Direction]:
        exits = self.door_exits
        distances = walking_distances(exits, goals)
        signposts = {}
        for tile, distance in islice(distances.items(), len(goals), None):
            for way, to in exits[tile].items():
                if distances[to] < distance:
                    signposts[tile] = way
                    break
        return signposts


def find_paths(
    width: int,
    height: int,
    floor: Collection[Tile],
    doors: Collection[Tile],
    tunnels: Iterable[Tile],
    start: Tile,
) -> Work[Paths]:
    links = yield from _link_neighbours(floor)
    hidden = _link_opposite_edges(links, width, height)
    exits = links.copy()
    for tile in {beside for door in doors for beside in links[door].values()}:
        exits[tile] = {way: to for way, to in links[tile].items() if to not in doors}
    yield
    corridors = list(walking_distances(exits, [start]))
    yield
    return Paths(links, exits, (*tunnels, *hidden), corridors)


def walking_distances(exits: Exits, starts: Iterable[Tile]) -> dict[Tile, int]:
    """Tiles walked from the nearest of `starts` to each tile that can be reached, nearest first."""
    distances = dict.fromkeys(starts, 0)
    queue = list(distances)
    for tile in queue:
        further = distances[tile] + 1
        for neighbour in exits[tile].values():
            if neighbour not in distances:
                distances[neighbour] = further
                queue.append(neighbour)
    return distances


def _link_neighbours(floor: Collection[Tile]) -> Work[dict[Tile, dict[Direction, Tile]]]:
    tiles: dict[tuple[int, int], Tile] = {tile: tile for tile in floor}
    up, left, down, right = DIRECTIONS
    links: dict[Tile, dict[Direction, Tile]] = {}
    for count, tile in enumerate(floor, 1):
        x, y = tile
        links[tile] = ways = {}
        if above := tiles.get((x, y - 1)):
            ways[up] = above
        if before := tiles.get((x - 1, y)):
            ways[left] = before
        if below := tiles.get((x, y + 1)):
            ways[down] = below
        if after := tiles.get((x + 1, y)):
            ways[right] = after
        if count % _TILES_A_SLICE == 0:
            yield
    return links


def _link_opposite_edges(
    links: dict[Tile, dict[Direction, Tile]], width: int, height: int
) -> list[Tile]:
    """Join each row or column that is open at both ends. Returns the hidden tiles between."""
    lanes = [(Tile(width - 1, y), Direction.RIGHT, Tile(0, y)) for y in range(height)]
    lanes += [(Tile(x, height - 1), Direction.DOWN, Tile(x, 0)) for x in range(width)]
    hidden = []
    for last, direction, first in lanes:
        if last in links and first in links:
            between = [last.step(direction, tiles + 1) for tiles in range(HIDDEN_TILES)]
            between += [first.step(direction, tiles) for tiles in range(-HIDDEN_TILES, 0)]
            for here, there in pairwise((last, *between, first)):
                links.setdefault(here, {})[direction] = there
                links.setdefault(there, {})[direction.opposite] = here
            for tile in (last, *between, first):
                links[tile] = dict(sorted(links[tile].items()))
            hidden += between
    return hidden
