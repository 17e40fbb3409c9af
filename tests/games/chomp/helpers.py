"""Small mazes, and ways to put a game into a known position."""

from dataclasses import replace
from pathlib import Path

from gridcade.core.bots import take_turn
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng
from gridcade.games.chomp import Chomp, Direction, GhostState, Options, Phase, for_seat
from gridcade.games.chomp.actions import ALL_ACTIONS
from gridcade.games.chomp.actors import Steering
from gridcade.games.chomp.bots import Autopilot
from gridcade.games.chomp.catalogue import designed_maze
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.geometry import EDGE_STEPS
from gridcade.games.chomp.maze_text import format_maze, parse_maze
from gridcade.games.chomp.tables import ARCADE_DOTS, arcade_rules

#: The modes that go from level to level, in any maze.
LEVEL_MODES = ("arcade", "classic")

TUNNELS = """
###~###
#.....#
#.#.#.#
~..P..~
#.#.#.#
#o...1#
###~###
"""
ROOM = """
##########
#G......G#
#........#
#..o..o..#
#....P...#
##########
"""
DEAD_ENDS = """
###########
#G#o..#..G#
#.###.#.###
#.....o...#
###.#####.#
#P..#o....#
###########
"""
WALLED_OFF = """
###########
#P..o#G#G #
#.##.###  #
#o..G#.####
###########
"""
CROWD = "\n".join(["#" * 26, "#" + "G" * 22 + "..#", *["#" + " " * 24 + "#"] * 6, "#Po.", "#"])
ODD_MAZES = (TUNNELS, ROOM, DEAD_ENDS, WALLED_OFF, CROWD, "#P..#", "P.o.G")


def arcade_sized_maze():
    """Harbour with exactly the arcade's number of dots, so that no count is scaled."""
    maze = designed_maze("harbour")
    spare = maze.count(".o") - ARCADE_DOTS
    return replace(maze, rows=tuple("\n".join(maze.rows).replace(".", " ", spare).split("\n")))


def engine_in(maze, level=1, rules=None):
    """An engine whose next tick is its first of play."""
    maze = parse_maze(maze) if isinstance(maze, str) else maze
    engine = Engine.start(maze, rules or arcade_rules(level), Rng(0), Steering())
    while engine.phase is not Phase.PLAY:
        engine.tick()
    engine.events.clear()
    return engine


def run(engine, ticks=1):
    for _ in range(ticks):
        engine.tick()
    events, engine.events = engine.events, []
    return events


def hide(engine):
    """Put the player in a corner of the house, where no ghost goes."""
    engine.player.tile = min(engine.paths.way_out)
    engine.player.pause_ticks = 10**9


def step_onto(engine, tile, seat=0):
    """Put an eater one tick's walk from `tile`."""
    way, neighbour = next(iter(engine.paths.exits[tile].items()))
    player = engine.eaters[seat]
    player.tile, player.direction, player.pause_ticks = neighbour, way.opposite, 0
    player.along = EDGE_STEPS[way.opposite] - 1


def eat(engine, count=1, food="dots"):
    """Eat `count` dots or pellets, one a tick and far from any ghost, and hide again."""
    events = []
    for _ in range(count):
        step_onto(engine, max(sorted(getattr(engine, food)), key=lambda tile: _room(engine, tile)))
        events += run(engine)
    hide(engine)
    return events


def _room(engine, tile):
    return min(tile.squared_distance(ghost.tile) for ghost in engine.ghosts)


def game_in(maze, seed=0, **options):
    text = maze if isinstance(maze, str) else format_maze(maze)
    return Chomp(Options(maze_text=text, **options), seed)


def tick(game, ticks=1):
    return game.advance(-(-(game.ticks + ticks) * 1000 // 60) - game.time_ms)


def play_on(game):
    """Until play resumes or the game ends."""
    events = []
    while game.phase is not Phase.PLAY and not game.is_over:
        events += tick(game)
    return events


def meet(game, ghost, seat=0):
    """Bring that ghost and an eater together where fruit appears in Arcade."""
    engine = game._engine
    for actor in (engine.eaters[seat], engine.ghosts[ghost]):
        actor.tile, actor.direction, actor.along = engine.maze.fruit_tile, Direction.LEFT, 0
    engine.ghosts[ghost].state = GhostState.ROAMING
    engine.refresh()
    return tick(game)


def mash_keys(game, ticks):
    """Yields the events of each tick."""
    rng = Rng.for_purpose("keys", game.seed)
    while not game.is_over and game.ticks < ticks:
        for seat in range(game.options.players):
            while rng.below(4) == 0:
                game.apply(for_seat(seat, rng.choice(ALL_ACTIONS)))
        yield tick(game)


def stored(name):
    path = Path(__file__).parent / "recordings" / f"{name}.gridcade"
    return Recording.from_bytes(path.read_bytes())


def autoplay(game, seconds, bot=None):
    bot, events = bot or Autopilot(Rng(1)), []
    while not game.is_over and game.time_ms < seconds * 1000:
        events += take_turn(game, bot)
    return events


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
