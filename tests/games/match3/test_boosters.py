"""The hammer, the free swap and five more moves."""

import json
from dataclasses import replace

import pytest

from gridcade.core.errors import IllegalActionError
from gridcade.core.playback import play_through
from gridcade.core.recording import Outcome, TimedAction
from gridcade.core.review import Reviewer
from gridcade.core.work import finish
from gridcade.games.match3 import (
    Blocker,
    Boosted,
    Cell,
    Cleared,
    Exited,
    FreeSwap,
    Hammer,
    Match3,
    MoreMoves,
    Options,
    Spread,
    Swap,
)
from gridcade.games.match3.judge import Match3Judge
from gridcade.player.player import Player
from gridcade.player.standings import Ranking
from gridcade.player.store import MemoryStore
from tests.games.match3.boards import cell, game_on, only, swap
from tests.player.fixed_clock import FixedClock

GRID = "R  R Y . . ./G  - . . . ./.  . . . . ./2  . . I . L/Sj . . E . x"


def play_first(game):
    return game.apply(game.legal_actions()[0])


def lost(head):
    game = game_on(GRID, head=head)
    while not game.is_over:
        if game.legal_actions():
            play_first(game)
        game.advance(2900)
    assert game.outcome is Outcome.LOST
    return game


def test_the_hammer_takes_a_layer_and_costs_no_move():
    game = game_on(GRID)
    events = game.apply(Hammer(cell("a4")))
    assert events[0] == Boosted(Hammer(cell("a4")))
    assert game.board.blockers[Blocker.CRATE] == {cell("a4"): 1}
    assert (game.moves_left, game.moves_made, game.action_count) == (10, 0, 1)
    assert not only(events, Spread)
    assert game.is_assisted


def test_the_hammer_fires_a_special_and_can_win():
    game = game_on(GRID, "score = 300")
    assert only(game.apply(Hammer(cell("b2"))), Cleared)[0].blasts[0].origin == cell("b2")
    assert game.won


def test_a_free_swap_needs_no_match_and_can_put_an_item_on_its_exit():
    game = game_on(GRID, "items = 1")
    assert only(game.apply(FreeSwap(swap("d4>d5"))), Exited)
    assert (game.won, game.moves_left) == (True, 10)


@pytest.mark.parametrize(
    "booster",
    [
        *(Hammer(cell(name)) for name in ("d4", "f5", "h1")),
        *(FreeSwap(swap(text)) for text in ("a1>b1", "a1>c1", "a3>a4", "e4>f4", "a1>a1")),
        Hammer(None),
        FreeSwap("a1"),
        MoreMoves(),
    ],
)
def test_a_booster_that_would_do_nothing_is_refused_and_not_spent(booster):
    game = game_on(GRID)
    before = game.snapshot()
    assert not game.is_legal(booster)
    with pytest.raises(IllegalActionError):
        game.apply(booster)
    assert (game.snapshot(), game.is_assisted) == (before, False)


def test_boosters_are_for_levels_and_never_among_the_legal_actions():
    with pytest.raises(IllegalActionError, match="levels only"):
        Match3(Options(mode="timed")).apply(Hammer(Cell(0, 0)))
    assert {type(action) for action in game_on(GRID).legal_actions()} == {Swap}
    assert lost("moves = 2").legal_actions() == ()


def test_more_moves_put_a_lost_level_back_into_play_and_nothing_else_does():
    game = lost("moves = 2")
    assert not game.is_legal(Hammer(cell("c1")))
    game.apply(MoreMoves())
    assert (game.is_over, game.moves_left) == (False, 5)
    for _ in range(5):
        play_first(game)
    assert (game.outcome, game.facts()["moves"], game.facts()["boosters"]) == (Outcome.LOST, 7, 1)
    won = game_on(GRID, "score = 1")
    play_first(won)
    assert not won.is_legal(MoreMoves())


def test_against_the_clock_more_moves_are_fifteen_seconds_from_the_loss():
    game = lost("seconds = 12")
    game.apply(MoreMoves())
    game.advance(14_999)
    assert (game.is_over, game.time_left_ms) == (False, 1)


@pytest.mark.parametrize("head", ["moves = 2", "seconds = 12"])
def test_boosters_replay_resume_undo_and_are_reviewed(head):
    game = lost(head)
    positions = [game.observe()]
    for booster in (MoreMoves(), Hammer(cell("e1")), FreeSwap(swap("e2>e3"))):
        game.apply(booster)
        while not game.is_still:
            game.advance(100)
        positions.append(game.observe())
        snapshot = json.loads(json.dumps(game.snapshot()))
        for twin in (Match3.restore(snapshot), play_through(Match3, game.record())):
            assert (twin.observe(), twin.is_assisted) == (game.observe(), True)
    record = game.record()
    review = finish(Reviewer(Match3.at_start_of(record), record, Match3Judge()).run())
    assert len(review.moments) == game.moves_made
    for position in reversed(positions[:-1]):
        game.undo()
        assert game.observe() == position
    assert (game.outcome, game.is_assisted) == (Outcome.LOST, False)


def test_a_recording_cannot_wait_before_it_asks_for_more_moves():
    record = lost("moves = 2").record()
    later = TimedAction(record.duration_ms + 1, "more")
    record = replace(record, actions=(*record.actions, later), duration_ms=later.time_ms)
    assert play_through(Match3, record).outcome is Outcome.LOST


def test_the_loss_is_the_one_game_counted_and_what_follows_is_assisted_practice():
    player = Player(MemoryStore(), lambda _id: Ranking(), FixedClock())
    played = player.deal(game_on(GRID, "score = 2500", "moves = 1"))
    play_first(played.game)
    played.keep_up()
    loss = played.ending.result
    assert (loss.outcome, loss.is_assisted, loss.is_practice) == (Outcome.LOST, False, False)
    played.game.apply(MoreMoves())
    played.keep_up()
    played = player.resume(player.to_continue("match3"))
    while not played.game.is_over:
        pieces = played.game.board.pieces
        played.game.apply(next(filter(played.game.is_legal, map(Hammer, pieces))))
    played.keep_up()
    win = played.ending.result
    assert (win.outcome, win.is_assisted, win.is_practice) == (Outcome.WON, True, True)
    assert (win.figures["stars"], played.ending.is_best) == (1, False)
