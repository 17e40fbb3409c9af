import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import gridcade.envs  # noqa: F401
from gridcade.core.playback import play_through
from gridcade.envs import chomp, match3
from gridcade.games.chomp.catalogue import MAZE_NAMES
from gridcade.games.match3 import Colour

IDS = ["gridcade/Match3-v0", "gridcade/Mines-v0", "gridcade/Chomp-v0"]

# Gymnasium says so of any environment that has a later version.
pytestmark = pytest.mark.filterwarnings("ignore:.*out of date")


@pytest.fixture(params=IDS)
def env_id(request, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return request.param


def first_allowed(info):
    return int(np.flatnonzero(info["action_mask"])[0])


def test_it_passes_gymnasiums_check_with_no_warning(env_id):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*out of date")
        check_env(gymnasium.make(env_id).unwrapped)


def test_it_runs_in_worker_processes(env_id):
    envs = gymnasium.make_vec(
        f"gridcade.envs:{env_id}", 2, "async", vector_kwargs={"context": "spawn"}
    )
    observations, info = envs.reset(seed=3)
    alone, _info = gymnasium.make(env_id).reset(seed=4)
    assert np.array_equal(observations[1], alone)
    for _ in range(20):
        observations, _rewards, _ended, _cut, info = envs.step(info["action_mask"].argmax(axis=1))
    envs.close()
    assert observations in envs.observation_space


def test_rewards_add_up_to_the_score_of_a_true_recording(env_id):
    env = gymnasium.make(env_id)
    (_observation, info), total, is_over = env.reset(seed=1), 0, False
    while not is_over:
        observation, reward, is_over, is_cut, info = env.step(first_allowed(info))
        assert (info["was_legal"], is_cut, observation in env.observation_space) == (
            True,
            False,
            True,
        )
        total += reward
    game = env.unwrapped.game
    assert total == play_through(type(game), game.record()).score > 0


def test_a_masked_action_changes_nothing_and_an_episode_is_truncated():
    env = gymnasium.make("gridcade/Match3-v0", mode="zen", size=6, max_episode_steps=2)
    before, info = env.reset(seed=1)
    steps = [env.step(int(info["action_mask"].argmin())) for _ in range(2)]
    assert np.array_equal(steps[-1][0], before)
    assert [step[1:4] for step in steps] == [(0, False, False), (0, False, True)]


def test_observations_show_the_board():
    env = gymnasium.make("gridcade/Match3-v0", mode="classic")
    planes, _info = env.reset(seed=2)
    for (x, y), piece in env.unwrapped.game.observe().board.pieces.items():
        assert [c for c in Colour if planes[match3.PLANES.index(c), y, x]] == [piece.colour]
    env = gymnasium.make("gridcade/Chomp-v0")
    planes, _info = env.reset(seed=2)
    assert planes[chomp.PLANES.index("dot")].sum() == len(env.unwrapped.game.dots)


def test_every_maze_that_one_episode_can_meet_has_the_same_shape():
    spaces = [
        gymnasium.make(IDS[2], maze=name).observation_space for name in (*MAZE_NAMES, "random")
    ]
    assert len({space.shape for space in spaces}) == 1


def test_the_picture_follows_the_game(env_id):
    env = gymnasium.make(env_id, render_mode="rgb_array")
    _observation, info = env.reset(seed=1)
    before = env.render()
    for _ in range(50 if "Chomp" in env_id else 1):
        env.step(first_allowed(info))
    after = env.render()
    assert (before.shape, len(np.unique(after[::9, ::9])) > 50) == ((600, 960, 3), True)
    assert (before != after).any(axis=2).sum() > 500


def test_a_maze_or_a_level_can_come_from_a_file(tmp_path):
    (tmp_path / "a.lay").write_text("%%%%%\n%P..%\n%%%%%\n")
    (tmp_path / "a.toml").write_text(
        'moves = 9\ngrid = """\n' + "......\n" * 5 + '"""\n[goals]\nred = 9'
    )
    maze = gymnasium.make("gridcade/Chomp-v0", maze=tmp_path / "a.lay")
    level = gymnasium.make("gridcade/Match3-v0", level_file=tmp_path / "a.toml")
    assert (maze.reset()[0].shape[1:], level.reset()[0].shape[1:]) == ((3, 5), (5, 6))
