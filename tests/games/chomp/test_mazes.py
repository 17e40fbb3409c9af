"""The designed mazes and the generated ones keep the same promises."""

from collections import Counter
from zlib import crc32

import pytest

from gridcade.core.rng import Rng
from gridcade.games.chomp import Personality
from gridcade.games.chomp.catalogue import MAZE_NAMES, designed_maze
from gridcade.games.chomp.generator import generate_maze
from gridcade.games.chomp.maze_text import format_maze, parse_maze
from tests.games.chomp.helpers import engine_in, hide, run


def assert_arcade_like(maze):
    paths = maze.paths
    plan = [row.replace("4", "3") for row in maze.rows]
    assert plan == [row[::-1] for row in plan]
    assert maze.problems == ()
    assert paths.reachable.issuperset(maze.find(".o~1"))
    assert not paths.has_rooms
    assert not paths.has_dead_ends
    assert len(maze.pellets) == 4
    assert 240 <= len(maze.dots) <= 330
    assert sum(row[0] == "~" for row in maze.rows) in (1, 2)
    assert [who for who, _ in maze.ghost_starts] == list(Personality)
    assert [tile in paths.way_out for _, tile in maze.ghost_starts] == [False, True, True, True]
    assert paths.reachable.isdisjoint(maze.find(" "))  # Every corridor tile has its dot.
    assert paths.is_straight(maze.player_start)
    assert maze.fruit_tile in paths.reachable
    assert all(len(paths.exits[tile]) > 2 for tile in maze.no_up)


def test_a_thousand_generated_mazes_are_arcade_like_and_varied():
    plans, tunnels = set(), Counter()
    for seed in range(1000):
        maze = generate_maze(Rng(seed))
        assert_arcade_like(maze)
        plans.add(maze.rows)
        tunnels[sum(row[0] == "~" for row in maze.rows)] += 1
    assert len(plans) > 990
    assert min(tunnels[1], tunnels[2]) > 200


def test_a_generated_maze_survives_as_text():
    maze = generate_maze(Rng(5))
    assert parse_maze(format_maze(maze)) == maze


def test_the_six_designed_mazes_differ_in_everything():
    mazes = list(map(designed_maze, MAZE_NAMES))
    for part in ("rows", "name", "name_zh", "wall_colour"):
        assert len({getattr(maze, part) for maze in mazes}) == 6
    for maze in mazes:
        assert_arcade_like(maze)
        assert maze.corners
        assert maze.no_up


@pytest.mark.parametrize("name", MAZE_NAMES)
def test_each_ghost_scatters_to_a_loop_in_its_own_quarter(name):
    engine = engine_in(designed_maze(name), level=3)
    hide(engine)
    quarters = set()
    for moment in range(1500):
        engine.wave_ticks = 0
        run(engine)
        if moment > 900:
            quarters |= {(g.index, g.tile.x > 14, g.tile.y > 15) for g in engine.ghosts}
    assert quarters == {(0, True, False), (1, False, False), (2, True, True), (3, False, True)}


def test_a_seed_keeps_its_maze_so_that_shared_and_daily_games_stay_the_same():
    assert crc32(format_maze(generate_maze(Rng(2024))).encode()) == 4132226642
