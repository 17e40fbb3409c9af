import copy
import pickle
import warnings
import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from gridcade.envs import make_encoder
from gridcade.games import OptionError
from gridcade.games.chomp import Phase
from gridcade.games.match3.campaign import LEVEL_COUNT
from gridcade.simulation import simulate

SMALL = {"mode": "classic", "width": 5, "height": 4, "mines": 3}
CASES = {
    "match3": ("gridcade/Match3-v1", {"level": 3}),
    "mines": ("gridcade/Mines-v1", SMALL),
    "chomp": ("gridcade/Chomp-v1", {"mode": "classic", "step": "junction"}),
    "turns": ("gridcade/ChompTurns-v1", {"ghosts": "directional"}),
}


@pytest.fixture(params=CASES)
def case(request, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return CASES[request.param]


def policy(observation, mask):
    """Arbitrary, but any change in what it is shown changes its choice."""
    allowed = np.flatnonzero(mask)
    return allowed[zlib.crc32(observation.tobytes()) % len(allowed)]


def episode(env, seed, **details):
    """Yields each step's reward."""
    (observation, _info), is_over = env.reset(seed=seed, **details), False
    while not is_over:
        observation, reward, is_over, _cut, info = env.step(policy(observation, env.action_masks()))
        assert info["was_legal"]
        assert observation in env.observation_space
        yield reward


def plane(env, observation, name):
    return observation[env.unwrapped.encoder.planes.index(name)]


def test_it_passes_gymnasiums_check_with_no_warning(case):
    env_id, options = case
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(env_id, **options).unwrapped, skip_render_check=True)


def test_a_policy_plays_the_same_game_as_a_bot(case):
    env_id, options = case
    env = gymnasium.make(env_id, **options)
    rewards = list(episode(env, seed=2))
    game, bot = env.unwrapped.game, make_encoder(env_id, **options).bot(policy)
    (result,) = simulate(game.id, game.options, [2], bot=bot, record=True).results
    assert (result.recording, len(rewards) > 1) == (game.record(), True)


@pytest.mark.filterwarnings("ignore:.*out of date")
@pytest.mark.parametrize("env_id", ["gridcade/ChompTurns-v1", "gridcade/Mines-v0"])
def test_a_copy_made_after_rendering_carries_on_by_itself(env_id, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env = gymnasium.make(env_id, render_mode="rgb_array")
    env.reset(seed=1)
    picture, twin = env.render(), pickle.loads(pickle.dumps(copy.deepcopy(env)))
    action = env.action_masks().argmax()
    expected = env.step(action)[0]
    assert np.array_equal(twin.render(), picture)
    assert np.array_equal(twin.step(action)[0], expected)


def test_a_copy_in_mid_game_plays_on_alike(case):
    env_id, options = case
    env = gymnasium.make(env_id, **options)
    next(episode(env, seed=2))
    twin, action = pickle.loads(pickle.dumps(copy.deepcopy(env))), env.action_masks().argmax()
    assert np.array_equal(twin.step(action)[0], env.step(action)[0])


def test_a_mine_costs_and_a_safe_cell_pays():
    env = gymnasium.make("gridcade/Mines-v1", **SMALL)
    for seed in range(20):
        *safe, last = episode(env, seed)
        assert all(reward > 0 for reward in safe)
        assert sum(safe) + last == pytest.approx(2) if env.unwrapped.game.won else last == -1


def test_the_move_that_loses_a_level_or_a_life_costs():
    match3 = gymnasium.make("gridcade/Match3-v1", level=30)
    assert (list(episode(match3, seed=1))[-1] < 0, match3.unwrapped.game.won) == (True, False)
    chomp = gymnasium.make("gridcade/Chomp-v1", mode="classic", step="junction")
    assert sum(episode(chomp, seed=1)) == chomp.unwrapped.game.score - 3 * 500


def test_an_action_that_is_ruled_out_is_no_free_way_to_wait():
    env = gymnasium.make("gridcade/Mines-v1", **SMALL)
    env.reset(seed=1)
    before = env.step(0)[0]
    after, reward, *_rest, info = env.step(0)
    assert (np.array_equal(before, after), reward, info["was_legal"]) == (True, -0.1, False)


def test_chomp_has_no_idle_step():
    env = gymnasium.make("gridcade/Chomp-v1")
    env.reset(seed=1)
    game = env.unwrapped.game
    while game.lives == 3:
        assert game.phase is Phase.PLAY
        env.step(1)
    assert game.phase is Phase.PLAY


def test_a_step_by_junctions_ends_at_the_next_one(tmp_path):
    rows = ["%%%%%%%", "%P....%", "%%%%%.%", "%.....%", "%%%.%%%", "%%%%%%%"]
    (tmp_path / "a.lay").write_text("\n".join(rows))
    env = gymnasium.make("gridcade/Chomp-v1", maze=tmp_path / "a.lay", step="junction")
    env.reset(seed=1)
    stops = []
    for action in (3, 2, 0):
        observation = env.step(action)[0]
        y, x = np.argwhere(plane(env, observation, "player"))[0]
        stops.append((x, y, list(np.flatnonzero(env.action_masks()))))
    assert stops == [(3, 3, [1, 2, 3]), (3, 4, [0]), (3, 3, [1, 2, 3])]


def test_one_shape_serves_every_level():
    env = gymnasium.make("gridcade/Match3-v1")
    choices = [{"level": level} for level in range(1, LEVEL_COUNT + 1)]
    choices += [{"gravity": way, "size": 12} for way in ("up", "left", "right")]
    used = set()
    for options in choices:
        observation, _info = env.reset(seed=1, options=options)
        board = env.unwrapped.game.observe().board
        assert observation in env.observation_space
        assert plane(env, observation, "cell").sum() == len(board.cells)
        used |= set(np.compress(observation.any(axis=(1, 2)), env.unwrapped.encoder.planes))
    assert {"jelly", "lock", "crate", "spreader", "item", "gravity left", "goal score"} <= used
    assert {"mouth", "outlet", "belt right", "fuse", "goal fuses"} <= used


def test_the_options_of_a_reset_hold_for_that_episode():
    env = gymnasium.make("gridcade/Mines-v1", mode="classic")
    observation, info = env.reset(seed=1, options=SMALL)
    assert (plane(env, observation, "covered").sum(), env.action_masks().sum()) == (20, 20)
    assert (info["mines"], env.reset()[1]["mines"]) == (3, 10)
    for options, why in (({"preset": "expert"}, "30x16 does not fit"), ({"mine": 3}, "no option")):
        with pytest.raises(OptionError, match=why):
            env.reset(options=options)


def test_a_reset_may_choose_its_board_in_another_way_than_make_did(tmp_path):
    env = gymnasium.make("gridcade/Mines-v1", width=12, height=12, mines=20)
    assert env.reset(options={"preset": "beginner"})[1]["action_mask"].sum() == 81
    (file := tmp_path / "my.toml").write_text(
        'moves = 7\ngrid = """\n' + ".....\n" * 5 + '"""\n[goals]\nred = 9'
    )
    env = gymnasium.make("gridcade/Match3-v1", level=5)
    assert env.reset(options={"level_file": file})[1]["moves_left"] == 7


@pytest.mark.parametrize(
    ("options", "why"),
    [({"mode": "turns"}, "ChompTurns-v1"), ({"players": 2}, "one player"), ({"step": 1}, "step")],
)
def test_what_chomps_environment_cannot_play_is_refused(options, why):
    with pytest.raises(OptionError, match=why):
        gymnasium.make("gridcade/Chomp-v1", **options)
