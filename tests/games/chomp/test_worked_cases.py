"""Nineteen cases worked out from published descriptions of the arcade game."""

import pytest

from gridcade.games.chomp import (
    Direction,
    ExtraLife,
    FrightEnded,
    FruitEaten,
    GhostEaten,
    GhostReleased,
    GhostState,
    Personality,
    Phase,
    Tile,
    WaveChanged,
)
from gridcade.games.chomp.ghosts import chase_target, frightened_exit, nearest_exit, open_exits
from gridcade.games.chomp.maze_text import parse_maze
from tests.games.chomp.helpers import (
    arcade_sized_maze,
    eat,
    engine_in,
    game_in,
    hide,
    of_kind,
    run,
    step_onto,
    tick,
)

UP, LEFT, DOWN, RIGHT = Direction
BLINKY, PINKY, INKY, CLYDE = Personality


@pytest.mark.parametrize(
    ("who", "player", "facing", "ghost", "target"),
    [
        pytest.param(BLINKY, (10, 20), LEFT, (1, 1), (10, 20), id="1"),
        pytest.param(PINKY, (10, 20), RIGHT, (1, 1), (14, 20), id="2"),
        pytest.param(PINKY, (10, 20), UP, (1, 1), (6, 16), id="3"),
        pytest.param(PINKY, (1, 4), UP, (1, 1), (-3, 0), id="4"),
        pytest.param(INKY, (10, 20), RIGHT, (1, 1), (18, 17), id="5"),
        pytest.param(INKY, (10, 20), UP, (1, 1), (10, 13), id="6"),
        pytest.param(CLYDE, (10, 20), LEFT, (18, 20), (10, 20), id="7"),
        pytest.param(CLYDE, (10, 20), LEFT, (15, 25), (0, 34), id="8"),
        pytest.param(CLYDE, (10, 20), LEFT, (16, 26), (10, 20), id="9"),
    ],
)
def test_chase_targets(who, player, facing, ghost, target):
    places = {"ghost": Tile(*ghost), "player": Tile(*player), "blinky": Tile(6, 23)}
    assert chase_target(who, facing=facing, corner=Tile(0, 34), **places) == target


def test_10_blinky_stops_scattering_with_twenty_dots_left():
    engine = engine_in(arcade_sized_maze())
    blinky = engine.ghosts[0]
    eat(engine, 244 - 21)
    assert not engine.is_chase_wave
    assert engine.target_of(blinky, blinky.tile) == engine.maze.corners[BLINKY]
    eat(engine)
    engine.player.tile = Tile(10, 20)
    assert engine.target_of(blinky, blinky.tile) == (10, 20)


@pytest.mark.parametrize(
    ("heading", "target", "choice"),
    [
        pytest.param(RIGHT, (10, 4), UP, id="11"),
        pytest.param(DOWN, (2, 12), LEFT, id="12"),
        pytest.param(RIGHT, (10, 12), DOWN, id="13"),
        pytest.param(RIGHT, (1, 8), UP, id="14"),
    ],
)
def test_ties_at_a_crossroads(heading, target, choice):
    maze, tile = parse_maze("P" + "...........\n" * 12), Tile(6, 8)
    exits = open_exits(maze, tile, heading, hunting=True)
    assert nearest_exit(tile, exits, Tile(*target)) is choice


def test_15_a_no_up_tile_binds_only_a_hunting_ghost():
    shaft = "############.###\n"
    maze, tile = parse_maze("no-up: 12,14\n" + shaft * 14 + "#P.............#\n#"), Tile(12, 14)
    assert nearest_exit(tile, open_exits(maze, tile, LEFT, hunting=True), Tile(12, 4)) is LEFT
    assert open_exits(maze, tile, LEFT, hunting=False) == [UP, LEFT]
    assert maze.paths.way_to(Tile(12, 4))[tile] is UP  # The way that eyes take.


def test_16_a_frightened_ghost_steps_clockwise_from_its_draw():
    exits = open_exits(parse_maze("##.#\n#P.#\n##.#\n####"), Tile(2, 1), RIGHT, hunting=False)
    assert [frightened_exit(exits, drawn) for drawn in (RIGHT, LEFT)] == [DOWN, UP]


def test_17_fright_stops_the_clock_of_the_waves():
    engine = engine_in(arcade_sized_maze())
    hide(engine)
    run(engine, 299)
    eat(engine, food="pellets")
    frames = {type(event): frame for frame in range(301, 800) for event in run(engine)}
    assert (frames[FrightEnded], frames[WaveChanged]) == (660, 780)


def test_18_inky_leaves_on_dot_30_and_clyde_on_dot_90():
    engine = engine_in(arcade_sized_maze())
    hide(engine)
    assert run(engine) == [GhostReleased(PINKY)]
    released = {}
    for dot in range(1, 100):
        released |= {e.ghost: dot for e in of_kind(eat(engine) + run(engine), GhostReleased)}
    assert released == {INKY: 30, CLYDE: 90}


def test_19_a_perfect_first_level_scores_14800_and_one_life():
    game = game_in(arcade_sized_maze())
    engine, events = game._engine, tick(game, 120)

    def swallow(tile, *victims):
        for ghost in game.ghosts:
            ghost.tile, ghost.along = game.maze.ghost_starts[PINKY][1], 0
            ghost.state = GhostState.WAITING
        for ghost in victims:
            ghost.tile = tile
        step_onto(engine, tile)
        events.extend(tick(game))
        while game.phase is Phase.GHOST_EATEN:
            events.extend(tick(game))

    for pellet in sorted(game.pellets):
        swallow(pellet)
        for ghost in game.ghosts:
            swallow(pellet, ghost)
    while game.dots:
        swallow(game.maze.fruit_tile if game.fruit else min(game.dots))
    assert [event.points for event in of_kind(events, GhostEaten)] == [200, 400, 800, 1600] * 4
    assert len(of_kind(events, FruitEaten)) == 2
    assert (game.score, game.lives, len(of_kind(events, ExtraLife))) == (14_800, 4, 1)
