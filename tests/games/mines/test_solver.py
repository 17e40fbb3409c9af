from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examples.mines_bot import play
from gridcade.core.bots import decide, take_turn
from gridcade.games.mines import (
    Cell,
    ImpossiblePositionError,
    Mark,
    Mines,
    Observation,
    Open,
    Options,
    finish,
    probabilities,
)
from gridcade.games.mines.bots import SolverBot
from tests.games.mines.helpers import (
    all_layouts,
    brute_force_odds,
    lattice_position,
    ms_toollib_odds,
    play_with_bot,
    position,
    small_position,
)


def our_odds(observation):
    odds = finish(probabilities(observation))
    assert odds.exact
    return {cell: odds.at(cell) for cell in observation.cells if odds.at(cell) is not None}


def choice(observation):
    return finish(decide(SolverBot(), observation))


def test_probabilities_equal_brute_force():
    for seed in range(200):
        observation = small_position(seed).observe()
        expected = {cell: float(chance) for cell, chance in brute_force_odds(observation).items()}
        assert our_odds(observation) == expected, seed


def test_probabilities_agree_with_ms_toollib_on_expert_boards():
    for seed in range(25):
        game = play_with_bot(Mines(Options(preset="expert"), seed), turns=1 + 5 * seed)
        assert our_odds(game.observe()) == pytest.approx(ms_toollib_odds(game.observe()), abs=1e-9)


@given(st.lists(st.sampled_from("####F0112234"), min_size=12, max_size=12), st.integers(0, 6))
def test_any_position_is_counted_right_or_called_impossible(signs, mines):
    observation = position("{}{}{}{} {}{}{}{} {}{}{}{}".format(*signs), mines)
    if all_layouts(observation):
        assert our_odds(observation) == pytest.approx(brute_force_odds(observation))
    else:
        with pytest.raises(ImpossiblePositionError):
            our_odds(observation)


def test_flags_are_not_trusted():
    assert our_odds(position("1F ##", 1)) == our_odds(position("1# ##", 1))


@pytest.mark.parametrize(
    ("rows", "mines", "why"),
    [
        ("4# ##", 3, "the 4 at 0,0"),
        ("000 010 000", 0, "the 1 at 1,1"),
        ("## 12 ##", 2, "the 2 at 1,1"),
        ("#### 1311 ####", 3, "the . at [0-2],1"),
        ("1##1", 1, "at least 2 mines, not 1"),
        ("1# ##", 2, "room for 1 mines, not 2"),
    ],
)
def test_an_impossible_position_names_its_cause(rows, mines, why):
    with pytest.raises(ImpossiblePositionError, match=why):
        our_odds(position(rows, mines))


def test_a_position_past_the_work_limit_is_not_called_exact():
    board, observation = lattice_position(30)
    odds = finish(probabilities(observation, max_steps=20_000))
    assert not odds.exact
    for cell in observation.cells:
        assert odds.at(cell) != (0 if cell in board.mine_cells else 1)


def wins_by_best_play(observation, layouts, first=None):
    """How many of `layouts` perfect play wins, trying every cell that is safe in some."""
    if len(layouts) == 1:
        return 1
    wins = [1] if first is None else []
    for cell in [first] if first else set(observation.cells) - set.intersection(*layouts):
        by_number = defaultdict(list)
        for mines in (mines for mines in layouts if cell not in mines):
            by_number[len(mines.intersection(observation.neighbours(cell)))].append(mines)
        if all(len(part) < len(layouts) for part in by_number.values()):
            wins.append(sum(wins_by_best_play(observation, part) for part in by_number.values()))
    return max(wins)


def test_endgame_guesses_win_as_often_as_perfect_play():
    checked = 0
    for seed in range(300):
        observation = small_position(seed).observe()
        layouts = all_layouts(observation)
        if 2 < len(layouts) < 10 and min(our_odds(observation).values()) > 0:
            wins = wins_by_best_play(observation, layouts, choice(observation).cell)
            assert wins == wins_by_best_play(observation, layouts), seed
            checked += 1
    assert checked > 15


def test_a_coin_toss_that_nothing_can_settle_is_taken_before_safer_cells():
    # The numbers prove a wall of mines in column 2, so nothing will tell 0,0 from 1,0.
    rows = ("###", "14#", "03#", "02#")
    observation = position(" ".join(row + "#" * 12 for row in rows), 9)
    assert min(our_odds(observation).values()) > 0
    assert choice(observation).cell in ((0, 0), (1, 0))


@pytest.mark.parametrize("preset", ["beginner", "intermediate", "expert"])
def test_the_bot_wins_every_no_guess_game(preset):
    assert all(play_with_bot(Mines(Options(preset=preset), seed)).won for seed in range(8))


def test_the_bot_wins_most_classic_beginner_games():
    assert sum(play_with_bot(Mines(Options("classic"), seed)).won for seed in range(200)) >= 172


def test_one_bot_follows_new_games_undo_and_wrong_flags():
    bot = SolverBot()
    for seed in range(6):
        game = play_with_bot(Mines(Options(preset="intermediate"), seed), turns=1)
        for action in game.legal_actions()[::3]:
            game.apply(Mark(action.cell))
        ahead = game.copy()
        for _ in range(30):
            take_turn(ahead, bot)
        while not game.is_over:
            take_turn(game, bot)
        assert game.won


def test_the_bot_has_no_move_on_a_cleared_board():
    assert choice(Observation.from_text("1#", 1)) is None
    assert choice(Observation.from_text("1##", 1)) == Open(Cell(2, 0))


def test_the_example_bot_wins_some_games():
    games = [Mines(Options("opening"), seed) for seed in range(6)]
    for game in games:
        while not game.is_over:
            take_turn(game, play)
    assert sum(game.won for game in games) >= 3
