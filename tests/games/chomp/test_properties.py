"""What holds under any input, in any maze."""

import json
from contextlib import suppress
from dataclasses import replace
from math import floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.errors import GridcadeError
from gridcade.core.playback import play_through
from gridcade.core.rng import Rng
from gridcade.games.chomp import (
    Chomp,
    GhostRevived,
    GhostState,
    Options,
    Phase,
    PlayerCaught,
    Scored,
    Steer,
)
from gridcade.games.chomp.catalogue import MAZE_NAMES, designed_maze
from gridcade.games.chomp.coach import forecast
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.ghosts import home_of
from gridcade.games.chomp.maze_text import parse_maze
from tests.games.chomp.helpers import (
    DEAD_ENDS,
    LEVEL_MODES,
    ODD_MAZES,
    ROOM,
    autoplay,
    engine_in,
    game_in,
    hide,
    mash_keys,
    of_kind,
    run,
    tick,
)

scribbles = st.lists(st.text("##...oo ~-G2", min_size=6, max_size=6), min_size=1, max_size=6).map(
    lambda rows: "\n".join([*rows[:3], "#oP.##", *rows[3:]])
)
games = st.builds(
    Chomp,
    st.builds(
        replace,
        st.builds(Options, maze=st.sampled_from((*MAZE_NAMES, "random")))
        | st.builds(Options, maze_text=st.sampled_from(ODD_MAZES) | scribbles),
        mode=st.sampled_from(LEVEL_MODES),
        level=st.sampled_from((1, 3, 5, 21)),
    ),
    st.integers(0, 999),
)


def assert_on_the_floor(actor, tiles):
    (x, y), (old_x, old_y) = actor.position, actor.previous_position
    assert actor.tile in tiles
    assert max(abs(x - old_x), abs(y - old_y)) <= 0.26
    nearest = Tile(floor(x + 0.5), floor(y + 0.5))
    assert nearest in tiles or max(abs(x - actor.tile.x), abs(y - actor.tile.y)) <= 0.57


@settings(max_examples=50)
@given(games)
def test_random_input_breaks_no_rule(game):
    points, eaten = 0, set()
    for events in mash_keys(game, 1000):
        points += sum(event.points for event in of_kind(events, Scored))
        assert game.score == points
        assert_on_the_floor(game.player, game.maze.paths.reachable)
        for ghost in game.ghosts:
            assert_on_the_floor(ghost, game.maze.paths.door_exits)
            if ghost.state is GhostState.ROAMING:
                assert ghost.tile not in game.maze.doors
            if ghost.index in eaten and ghost.is_dangerous and game.phase is not Phase.READY:
                assert GhostRevived(ghost.index) in events
                assert ghost.tile == home_of(game.maze, ghost.index)
        eaten = {ghost.index for ghost in game.ghosts if ghost.state is GhostState.EATEN}
    assert play_through(Chomp, game.record()).snapshot() == game.snapshot()


@settings(max_examples=25)
@given(games)
def test_a_snapshot_at_any_moment_carries_on_alike(game):
    for _ in mash_keys(game, 800):
        if game.ticks % 97 == 0:
            restored, twin = Chomp.restore(json.loads(json.dumps(game.snapshot()))), game.copy()
            assert restored.advance(1500) == twin.advance(1500)
            assert restored.snapshot() == twin.snapshot()


@pytest.mark.parametrize("name", MAZE_NAMES)
def test_eyes_get_home_from_anywhere_and_come_out_again(name):
    """Fright lasts a second on this level, so it mostly ends while they are on their way."""
    engine = engine_in(designed_maze(name), level=9)
    hide(engine)
    for moment in range(24):
        run(engine, 11 * moment + 1)
        trial = engine.copy(Rng(moment))
        trial.fright_ticks_left = 60
        on_the_way = {ghost.index for ghost in trial.ghosts}
        for ghost in trial.ghosts:
            ghost.be_eaten()
        trial.refresh()
        for _ in range(300):
            on_the_way -= {event.ghost for event in of_kind(run(trial), GhostRevived)}
            assert on_the_way == {g.index for g in trial.ghosts if g.state is GhostState.EATEN}
        assert not on_the_way
        run(trial, 120)
        assert all(ghost.tile in trial.paths.reachable for ghost in trial.ghosts)


@pytest.mark.parametrize("state", ["hunting", "frightened", "eaten"])
def test_a_ghost_wraps_through_the_tunnel_in_every_state(state):
    engine = engine_in("##########\n~~ 1### ~~\n##########\n#P.#")
    ghost = engine.ghosts[0]
    if state == "eaten":
        ghost.tile, ghost.direction = Tile(8, 1), Direction.RIGHT
        ghost.be_eaten()
    ghost.frightened = state == "frightened"
    columns = [(run(engine), ghost.tile.x)[1] for _ in range(200)]
    assert {-2, -1, 0, 8, 9, 10, 11} <= set(columns)


def test_the_door_is_closed_to_the_player():
    game = game_in("#. P#\n###-#\n#2  #\n#####")
    game.apply(Steer(Direction.DOWN))
    tick(game, 130)
    assert game.player.tile.y == 0


def test_with_no_house_eyes_rest_at_their_start_until_the_player_has_gone():
    engine = engine_in("#######\n#G  P.#\n#######")
    ghost, player = engine.ghosts[0], engine.player
    ghost.be_eaten()
    run(engine, 600)
    assert (ghost.tile, player.tile, ghost.is_dangerous) == ((1, 1), (1, 1), False)
    engine.steer(Steer(Direction.RIGHT))
    assert GhostRevived(0) in run(engine, 20)


DEN = """
###########
#.........#
#.###  ##.#
#.#G    #.#
#.#     #.#
#.#######.#
#....#P...#
###########
"""


@pytest.mark.parametrize("maze", [ROOM.replace("o", "."), DEAD_ENDS, DEN])
def test_ghosts_find_their_way_out_of_rooms_and_dead_ends(maze):
    assert of_kind(game_in(maze).advance(40_000), PlayerCaught)


def test_walled_off_ghosts_and_dots_play_no_part():
    game = game_in("#########\n#..P#G#G.#\n#########", levels=1)
    game.advance(10_000)
    assert (game.won, game.score, parse_maze(game.options.maze_text).count(".")) == (True, 20, 3)


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 4)):
            yield (*path, key)
            yield from leaves(data[key], (*path, key))


@pytest.mark.parametrize(("maze", "seconds"), [({}, 9), ({"maze_text": DEAD_ENDS}, 4)])
def test_a_damaged_snapshot_is_refused_or_plays_on(maze, seconds):
    game = Chomp(Options(**maze))
    autoplay(game, seconds)
    text, refused = json.dumps(game.snapshot()), 0
    rng = Rng(1)
    values = [None, True, -1, 0, 1, 2, 3, 14, 600, 10**30, 1.5, "x", [], {}, *GhostState, *Phase]
    for *parents, key in leaves(json.loads(text)["state"]):
        for value in rng.sample(values, 4):
            part = (snapshot := json.loads(text))["state"]
            for parent in parents:
                part = part[parent]
            part[key] = value
            restored = None
            with suppress(GridcadeError):
                restored = Chomp.restore(snapshot)
            refused += restored is None
            if restored:
                assert len(forecast(restored.observe())) == len(game.ghosts)
                restored.advance(1500)
    assert refused > 100
