import pytest

from gridcade.core.rng import Rng
from gridcade.games.mines import (
    Cause,
    Cell,
    Chord,
    HintKind,
    Mark,
    Mines,
    Observation,
    Open,
    Options,
    Pattern,
    Tile,
    finish,
    hint,
    review,
)
from tests.games.mines.claims import check_hint, checked_hints
from tests.games.mines.helpers import (
    brute_force_odds,
    game_on,
    ms_toollib_odds,
    position,
    small_position,
)


@pytest.mark.parametrize(
    ("rows", "mines", "kind", "cells", "numbers", "words"),
    [
        ("### ###", 1, "start", "0,0", "", "Start here"),
        ("1###", 2, "mine", "1,0", "0,0", "This 1 has just enough"),
        ("1F1##", 2, "safe", "3,0", "2,0", "This 1 already has all its mines"),
        ("1F##", 1, "safe", "2,0 3,0", "", "Every mine is flagged"),
        ("11## ####", 2, "safe", "2,0 2,1", "0,0 1,0", "of its mines with the right 1"),
        ("13## ####", 4, "mine", "2,0 2,1", "0,0 1,0", "right 3 can share only 1"),
        ("1### ####", 1, "safe", "2,0 3,0 2,1 3,1", "0,0", "mines left (1)"),
        ("1## ###", 3, "mine", "2,0 2,1", "0,0", "mines left (3)"),
        ("#1#1#", 2, "safe", "2,0", "1,0 3,0", "mines left (2)"),
        ("11F# ####", 2, "wrong-flag", "2,0", "0,0 1,0", "flag is wrong"),
        ("1F #F", 1, "wrong-flag", "1,0 1,1", "0,0", "This 1 touches 2 flags"),
        ("#1#", 1, "guess", None, "", "risk of 50%"),
    ],
)
def test_hints(rows, mines, kind, cells, numbers, words):
    found = finish(hint(position(rows, mines)))
    assert found.kind == kind
    assert cells in (None, " ".join(map(str, found.cells)))
    assert " ".join(map(str, found.numbers)) == numbers
    assert words in str(found.reason)


@pytest.mark.parametrize(
    ("rows", "mines", "pattern"),
    [
        ("1###", 2, "counting"),
        ("111 ### ###", 3, "1-1"),
        ("1221 #### ####", 3, "1-2-2-1"),
        ("121 ### ###", 3, "1-2-1"),
        ("F3221 F#### #####", 6, "1-2"),
        ("1F1 222 ### ###", 3, "reduction"),
        ("F3F #3# ###", 3, "hole"),
        ("11## ####", 2, "corner"),
        ("1### ####", 1, "mine-counter"),
        ("#1#", 1, "50-50"),
        ("1# ##", 1, "best-guess"),
    ],
)
def test_a_hint_names_its_pattern(rows, mines, pattern):
    assert finish(hint(position(rows, mines))).pattern == pattern


def test_hints_are_true_whatever_is_flagged_and_guess_only_when_nothing_is_safe():
    games = (small_position(seed) for seed in range(70))
    given = [h for game in games for h in checked_hints(game, Rng(game.seed), brute_force_odds)]
    assert {each.kind for each in given} == set(HintKind) - {HintKind.START}


def test_hints_of_every_pattern_are_true():
    games = (
        Mines(Options("opening", width=12, height=9, mines=26), seed) for seed in (0, 1, 2, 3, 60)
    )
    given = [h for game in games for h in checked_hints(game, Rng(game.seed), ms_toollib_odds)]
    assert {each.pattern for each in given} == set(Pattern)


def test_a_flag_in_the_shared_cells_is_counted():
    game = Mines(Options(preset="intermediate"), 18)
    game.apply(Open((8, 8)))
    with_shared_flag = 0
    while not game.is_over:
        given = finish(hint(seen := game.observe()))
        if len(given.numbers) == 2 and given.steps[0].claim.cells & seen.mask_of(Tile.FLAG):
            check_hint(seen, given, ms_toollib_odds(seen))
            with_shared_flag += 1
        game.apply(given.action)
    assert with_shared_flag


def test_a_mine_that_has_gone_off_counts_as_found():
    seen = Observation(3, 1, 1, bytes([Tile.EXPLODED, 1, Tile.COVERED]))
    assert finish(hint(seen)).action == Open((2, 0))


def test_a_given_board_has_a_safe_start_only_if_one_is_marked():
    blind = finish(hint(game_on("*. ..").observe()))
    assert (blind.kind, blind.risk) == (HintKind.GUESS, 0.25)
    marked = finish(hint(game_on("*. ..", start_x=1, start_y=1).observe()))
    assert (marked.kind, marked.cells) == (HintKind.START, ((1, 1),))


def test_following_hints_wins_a_no_guess_game_and_shows_just_the_numbers_needed():
    long_steps = []
    for seed in (5, 6, 11):
        game = Mines(Options(preset="expert"), seed)
        while not game.is_over:
            found = finish(hint(game.observe()))
            assert found.kind is not HintKind.GUESS
            long_steps += [found] if found.pattern is Pattern.CHAIN else []
            game.apply(found.action)
        assert game.won
    assert long_steps
    assert all(3 <= len(step.numbers) <= 12 for step in long_steps)


def test_a_hint_admits_a_position_that_is_too_hard():
    rows = ["#" * 41, *["#3" * 20 + "#", "#" * 41] * 20]
    found = finish(hint(position(" ".join(rows), 480)))
    assert (found.kind, found.risk) == (HintKind.GUESS, None)
    assert "too hard" in str(found.reason)


def lost(rows, *actions):
    game = game_on(rows)
    for action in actions:
        game.apply(action)
    return finish(review(Mines.restore(game.snapshot())))


def test_the_review_of_a_forced_guess():
    verdict = lost("*..", Open((1, 0)), Open((0, 0)))
    assert (verdict.cause, verdict.safe_cells, verdict.risk) == (Cause.FORCED_GUESS, (), 0.5)


def test_the_review_of_a_needless_guess_names_the_nearest_safe_cell():
    verdict = lost("*....", Open((1, 0)), Open((0, 0)))
    assert (verdict.cause, verdict.safe_cells) == (Cause.MISTAKE, ((3, 0), (4, 0)))
    assert "no need to guess" in str(verdict.reason)


def test_opening_a_certain_mine_is_a_mistake_even_with_no_safe_cell():
    verdict = lost(".**.", Open((0, 0)), Open((1, 0)))
    assert (verdict.cause, verdict.risk, verdict.safe_cells) == (Cause.MISTAKE, 1, ())


def test_a_fatal_chord_is_judged_by_what_showed_before_it():
    verdict = lost("*. ..", Open((1, 1)), Mark((0, 1)), Chord((1, 1)))
    assert (verdict.cause, verdict.fatal_cell) == (Cause.FORCED_GUESS, Cell(0, 0))
    assert verdict.risk == 1 / 3


def test_a_needless_fatal_chord_is_blamed_on_its_flag():
    verdict = lost("*.. ... ...", Open((1, 1)), Open((1, 0)), Mark((2, 0)), Chord((1, 0)))
    assert (verdict.cause, "flag" in str(verdict.reason)) == (Cause.MISTAKE, True)


def test_only_a_loss_has_a_review():
    assert lost("*.", Open((1, 0))) is None
