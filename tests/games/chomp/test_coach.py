"""The coach's forecasts and hints, and the bots."""

from itertools import pairwise

import pytest

from examples.chomp_bot import play
from gridcade.core.bots import decide
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.chomp import (
    Chomp,
    Direction,
    GhostEaten,
    GhostState,
    Options,
    Phase,
    PlayerCaught,
    Steer,
)
from gridcade.games.chomp.bots import Autopilot
from gridcade.games.chomp.coach import GhostMode, forecast, safe_route
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.planner import direction_to
from tests.games.chomp.helpers import ODD_MAZES, autoplay, game_in, of_kind, tick


def test_the_forecast_at_the_start():
    game = Chomp()
    tick(game, 140)
    blinky, pinky, inky, _ = forecast(game.observe())
    assert (blinky.mode, blinky.target, blinky.ticks_left) == (GhostMode.SCATTER, (26, -3), 400)
    assert (pinky.mode, pinky.path[-1]) == (GhostMode.LEAVING, (14, 11))
    assert (inky.mode, inky.target, inky.path, inky.ticks_left) == ("waiting", None, (), None)


@pytest.mark.parametrize("maze", ["harbour", "glacier"])
def test_ghosts_walk_the_paths_that_were_forecast(maze):
    game, bot, modes = Chomp(Options(maze=maze), seed=4), Autopilot(Rng(1)), set()
    tiles_checked = 0
    for step in range(1, 80):
        autoplay(game, step * 0.7, bot)
        for index, foreseen in enumerate(forecast(game.observe(), 6)):
            modes.add(foreseen.mode)
            if game.phase is Phase.PLAY:
                tiles_checked += check_path(game.observe(), index, foreseen)
    assert modes == set(GhostMode)
    assert tiles_checked > 500


def check_path(observation, index, foreseen):
    """With the player standing still, up to the first event that could change the ghost's mind."""
    engine = observation.imagine(Rng(9))
    engine.steering.queued, engine.player.pause_ticks = None, 10**6
    ghost = engine.ghosts[index]
    if foreseen.mode is GhostMode.CHASE and index == 2:
        return 0  # Inky's target moves with Blinky.
    walked = []
    while len(walked) < len(foreseen.path) and not engine.events:
        was_before_centre = ghost.along < 0
        engine.tick()
        if was_before_centre and ghost.along >= 0:
            walked.append(ghost.tile)
    assert tuple(walked) == foreseen.path[: len(walked)]
    return len(walked)


def test_the_forecast_counts_fright_down_and_sends_eyes_home():
    game, bot = Chomp(seed=1), Autopilot(Rng(1))
    while not (eaten := of_kind(autoplay(game, game.time_ms / 1000 + 0.01, bot), GhostEaten)):
        pass
    forecasts = forecast(game.observe(), 99)
    eyes = forecasts[eaten[0].ghost]
    assert game.ghost_being_eaten.state is GhostState.EATEN
    assert (eyes.mode, eyes.path[-1]) == (GhostMode.EATEN, eyes.target)
    assert {f.ticks_left for f in forecasts if f.mode == "frightened"} == {game.fright_ticks_left}


def test_walking_a_safe_hint_is_safe():
    game, bot = Chomp(Options(level=17), seed=3), Autopilot(Rng(1))  # No fright, so no chance.
    for second in range(3, 30, 2):
        autoplay(game, second, bot)
        route, trial = finish(safe_route(game.observe())), game.copy()
        assert route.is_safe
        assert len(route.tiles) > 20
        for tile, following in pairwise(route.tiles):
            trial.apply(Steer(direction_to(game.maze.paths.exits, tile, following)))
            while trial.player.tile == tile:
                assert not of_kind(tick(trial), PlayerCaught)
            assert trial.player.tile == following


def test_the_hint_turns_away_from_a_ghost_or_admits_defeat():
    ring = "#########\n#.#2  P #\n# ##### #\n#       #\n#########"
    assert finish(safe_route(game_in(ring).observe())).direction is Direction.RIGHT
    assert not finish(safe_route(game_in("#.1   P#\n#").observe())).is_safe


def test_an_observation_holds_no_trace_of_the_games_chance():
    one, other = (Chomp(seed=seed).observe() for seed in (1, 2))
    assert one == other
    assert one._stage.rng.state == other._stage.rng.state


def test_coaching_and_imagining_leave_the_game_and_the_observation_alone():
    game = Chomp()
    autoplay(game, 20)
    before, observation = game.snapshot(), game.observe()
    first = forecast(observation), finish(safe_route(observation))
    assert game.snapshot() == before
    game.advance(5000)
    assert (forecast(observation), finish(safe_route(observation))) == first


@pytest.mark.parametrize("maze", [None, "random"])
def test_the_autopilot_clears_two_levels_with_few_actions(maze):
    game = Chomp(Options(maze=maze, levels=2), seed=11)
    autoplay(game, 300)
    assert game.won
    assert game.action_count < 3 * game.time_ms / 1000


def test_the_autopilot_copes_with_uneven_frames_and_a_slice_a_frame():
    game, bot, frames = Chomp(Options(levels=2), seed=12), Autopilot(Rng(1)), Rng(2)
    while not game.is_over:
        work = decide(bot, game.observe())
        try:
            while True:
                next(work)
                game.advance(17)
        except StopIteration as stop:
            if stop.value and not game.is_over:
                game.apply(stop.value)
        game.advance(frames.choice((50, 50, 67)))
    assert game.won


@pytest.mark.parametrize("maze", ODD_MAZES, ids=range(len(ODD_MAZES)))
def test_the_autopilot_clears_odd_mazes(maze):
    game = game_in(maze, levels=1)
    autoplay(game, 200)
    assert game.won


def test_the_example_bot_plays():
    game = Chomp()
    autoplay(game, 40, play)
    assert game.score > 1500


def test_simulate_sums_up_the_levels():
    games = [{"level": level, "levels_cleared": level - 1} for level in (1, 7, 5, 9)]
    assert KIT.summarise(games) == {"first_level_clear_rate": 0.75, "median_level": 5}
