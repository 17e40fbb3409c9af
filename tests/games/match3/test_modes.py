"""Whole games in each mode, by example."""

import pytest

from gridcade.core.bots import take_turn
from gridcade.core.errors import IllegalActionError, OptionError
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.games.match3 import (
    Blocker,
    BonusBegan,
    BonusLines,
    Cell,
    Cleared,
    Exited,
    Finished,
    Form,
    Match3,
    Options,
    Shuffled,
    Spread,
    Swap,
    engine,
)
from gridcade.games.match3.coach import best_swap
from tests.games.match3.boards import cell, engine_for, game_on, level_text, only, swap

ONE_MOVE = "..R../RRG../...../...../....."


def play_out(game):
    events = []
    while not game.is_over:
        events += take_turn(game, best_swap)
    return events


def count_items(game):
    return sum(piece.form is Form.ITEM for piece in game.board.pieces.values())


@pytest.mark.parametrize("gravity", ["down", "up", "left", "right"])
def test_classic_pays_ten_a_piece_makes_no_special_and_ends_at_the_target(gravity):
    game = Match3(Options(mode="classic", kinds=5, gravity=gravity, target=2000), seed=3)
    events = play_out(game)
    steps = only(events, Cleared)
    assert game.score == 10 * len({one.piece.id for step in steps for one in step.removed}) >= 2000
    assert any(len(match.cells) > 3 for step in steps for match in step.matches)
    assert not any(step.made or step.blasts for step in steps)
    assert (events[-1], only(events, BonusBegan), game.stars) == (Finished(Outcome.WON), [], 0)


def test_classic_is_8_by_8_with_7_kinds_and_a_target_of_1000():
    game = Match3(Options(mode="classic"))
    assert len(game.board.pieces) == 64
    assert len({piece.colour for piece in game.board.pieces.values()}) == 7
    assert (game.goals[0].needed, game.moves_left, game.time_left_ms) == (1000, None, None)


def test_a_dead_board_is_reshuffled_for_free():
    game = Match3(Options(mode="zen", size=5, kinds=7))
    while not (shuffles := only(game.apply(game.legal_actions()[0]), Shuffled)):
        assert game.action_count < 100
    assert game.legal_actions()
    assert shuffles[0].points == 0


def test_a_reshuffle_moves_only_loose_plain_pieces_and_keeps_their_colours():
    still = engine_for("RGBI/GBR#/BRGY/RGBY", a1="L", b2="@")
    before = still.board.view().pieces
    assert still.reshuffle()
    after = still.board.view().pieces
    assert sorted(after.values()) == sorted(before.values())
    assert all(after[cell(name)] == before[cell(name)] for name in ("a1", "b2", "d1"))


def test_a_reshuffle_recolours_when_no_order_has_a_move():
    still = engine_for("RGB/YPO")
    assert {placed.piece.id for placed in still.reshuffle().pieces} == set(range(1, 7))
    assert still.board.swaps()


def test_a_board_that_no_shuffle_can_help_ends_without_a_loss():
    game = game_on("*Rx/xxx/Gx.")
    assert game.apply(swap("a1>b1"))[-1] == Finished(Outcome.ENDED)
    assert game.is_stuck


def test_a_runaway_cascade_is_broken_up(monkeypatch):
    monkeypatch.setattr(engine, "MAX_CASCADE", 2)
    game = Match3(Options(mode="zen", size=12, kinds=4))
    events = [event for _ in range(5) for event in game.apply(game.legal_actions()[0])]
    assert max(step.cascade for step in only(events, Cleared)) == 2
    assert only(events, Shuffled)


@pytest.mark.parametrize("move", ["a1>b1", "a1>c1", "c1>c1", "c1>d2", "a2>z9"])
def test_a_swap_that_makes_nothing_is_refused_and_costs_nothing(move):
    game = game_on("GBRYB/RRGBY/BYPGP")
    before = game.snapshot()
    assert not game.is_legal(swap(move))
    with pytest.raises(IllegalActionError, match="not a legal swap"):
        game.apply(swap(move))
    assert (game.snapshot(), game.moves_left) == (before, 10)


def test_a_swap_is_legal_from_either_end():
    games = [game_on(ONE_MOVE), game_on(ONE_MOVE)]
    for game, move in zip(games, ["c1>c2", "c2>c1"], strict=True):
        game.apply(swap(move))
    assert games[0].board == games[1].board


def test_only_free_pieces_can_move():
    game = game_on("L1x../...../.....")
    assert [game.can_move(Cell(x, 0)) for x in range(6)] == [False, False, False, True, True, False]


def test_the_last_move_can_win_and_otherwise_loses():
    for goal, outcome in [("red = 3", Outcome.WON), ("red = 99", Outcome.LOST)]:
        game = game_on(ONE_MOVE, goal, "moves = 1")
        assert game.apply(swap("c1>c2"))[-1] == Finished(outcome)
        assert (game.moves_left, game.stars) == (0, int(game.won))


@pytest.mark.parametrize("moves", [5, 60])
def test_each_spare_move_becomes_a_line_after_leftover_specials_fire(moves):
    game = game_on("..R../RRG../...../...../....@", "red = 3", f"moves = {moves}", seed=1)
    events = game.apply(swap("c1>c2"))
    bonus = events[events.index(BonusBegan(moves - 1)) + 1 :]
    assert bonus[0].blasts
    assert sum(len(batch.lines) for batch in only(bonus, BonusLines)) == moves - 1
    assert sum(batch.points for batch in only(bonus, BonusLines)) == 3000 * (moves - 1)


@pytest.mark.parametrize(("scores", "stars"), [([50, 60], 3), ([50, 99999], 2), ([9999] * 2, 1)])
def test_stars_go_by_the_score(scores, stars):
    game = game_on(ONE_MOVE, "red = 3", f"moves = 1\nstars = {scores}")
    game.apply(swap("c1>c2"))
    facts = game.facts()
    assert (facts["stars"], facts["moves"], facts["level"]) == (stars, 1, None)


def test_the_spreader_takes_a_plain_neighbour_after_a_move_that_spared_it():
    game = game_on("GBRYB/RRGBY/BYPGP/GPYB@/YGBPS", 'spreader = "all"', "moves = 9\nkinds = 7")
    assert only(game.apply(swap("c1>c2")), Spread) == [Spread(cell("e5"), cell("d5"))]
    assert game.goals[0].left == len(game.board.blockers[Blocker.SPREADER]) == 2


def test_the_spreader_rests_after_a_move_that_hurt_it():
    game = game_on("GBRYB/RRGSY/BYPGP/GPYBG/YGBPS", head="moves = 9\nkinds = 7")
    assert not only(game.apply(swap("c1>c2")), Spread)
    assert list(game.board.blockers[Blocker.SPREADER]) == [cell("e5")]


def test_a_new_item_enters_for_each_that_leaves_until_the_goal_is_covered():
    game = game_on("..I../...../...../EEEEE", "items = 3", "moves = 200\nkinds = 4")
    exits = 0
    while not game.is_over:
        assert count_items(game) == 1
        exits += len(only(take_turn(game, best_swap), Exited))
    assert (game.won, exits, count_items(game)) == (True, 3, 0)


def test_zen_goes_on_and_a_copy_is_an_undo():
    game = Match3(Options(mode="zen"))
    for _ in range(200):
        earlier, move = game.copy(), game.legal_actions()[0]
        events = game.apply(move)
    assert not game.is_over
    assert earlier.apply(move) == events


def test_an_imagined_game_starts_alike_but_deals_its_own_pieces():
    game = Match3(Options(level=4), seed=2)
    seen = game.observe()
    dream = Match3.imagine(seen, Rng(9))
    assert dream.observe() == seen
    real, imagined = (one.apply(seen.legal_actions[0]) for one in (game, dream))
    assert real[1] == imagined[1] == seen.preview(seen.legal_actions[0])
    assert real != imagined


def test_plain_pairs_do_for_cells():
    game = game_on(ONE_MOVE)
    game.apply(Swap((2, 0), (2, 1)))
    assert game.record().actions[0].text == "2,0>2,1"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"level": "10000"}, "level must be from 1 to 9999"),
        ({"level": "0"}, "level must be from 1 to 9999"),
        ({"mode": "campaign", "size": "7"}, "“size” is not for the mode campaign"),
        ({"mode": "zen", "level": "2"}, "“level” is not for the mode zen"),
        ({"mode": "timed", "target": "50"}, "Choose the mode classic"),
        ({"mode": "classic", "size": "13"}, "size must be from 5 to 12"),
        ({"mode": "classic", "kinds": "3"}, "kinds must be from 4 to 7"),
        ({"mode": "classic", "target": "0"}, "target must be from"),
        ({"mode": "classic", "gravity": "in"}, "down, up, left, right"),
    ],
)
def test_options_that_make_no_game_are_refused(flags, cause):
    with pytest.raises(OptionError, match=cause):
        Options.from_flags(flags)


def test_a_level_file_is_held_as_its_text_and_excludes_a_level(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(level_text(ONE_MOVE), encoding="utf-16", newline="\r\n")
    assert Options.from_flags({"level-file": str(path)}).level_text == level_text(ONE_MOVE)
    with pytest.raises(OptionError, match="not both"):
        Options.from_flags({"level-file": str(path), "level": "2"})


def test_a_default_shares_its_records_with_the_same_value_spelled_out():
    assert Options().preset_key == Options(level=1).preset_key == "level-1"
    assert Options(mode="zen").preset_key == Options(mode="zen", size=8, kinds=6).preset_key


@pytest.mark.parametrize("flags", [{"size": "7"}, {"kinds": "5"}, {"gravity": "up"}])
def test_options_that_the_campaign_does_not_take_ask_for_classic(flags):
    assert Options.from_flags(flags) == Options.from_flags(flags | {"mode": "classic"})
