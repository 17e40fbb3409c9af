"""Portals, belts and fuses on screen."""

import math

import pytest

from gridcade.games.match3 import Cell, Match3, Options
from gridcade.scenes.match3 import motions
from tests.scenes.match3.player import Player, assert_shows, level_text
from tests.scenes.match3.road import enter

ALL_THREE = (
    ". . . . x a b c . / . F . . x . . . . / > > > v x . . . . / ^ . . v x . . . ."
    " / ^ < < < x . . . . / . . . . x > > > > / a b c . x . . . ."
)
PLAIN_ROWS = " / . . . . . ." * 4


def test_every_turn_is_heard_and_comes_to_rest_on_the_games_board():
    player = Player().start(level_text=level_text(ALL_THREE))
    while not player.game.is_over and player.game.action_count < 8:
        player.swipe(player.game.legal_actions()[-1])
        player.settle()
        assert_shows(player.scene)
        assert {str(moves) for moves in player.game.board.fuses.values()} <= set(player.texts)
    assert {"match3-portal", "match3-belt"} <= set(player.sounds)


def test_a_piece_goes_through_a_portal_and_never_crosses_the_board():
    mouth, outlet = Cell(0, 6), Cell(5, 0)
    fall = motions.fall([Cell(0, 4), mouth, outlet, Cell(5, 2)], 0, {mouth: outlet}, (0, 1))
    places = [fall(step / 100) for step in range(101)]
    assert {place.x for place in places} == {0, 5}
    assert min(place.scale for place in places) < 0.3
    assert math.dist(places[-1][:2], (5, 2)) == pytest.approx(0)


def test_a_fuse_that_burns_out_is_named_and_pointed_at():
    text = level_text("F1L . . . . ." + PLAIN_ROWS)
    player = enter(Player(), Match3(Options(level_text=text), 1))
    player.swipe(player.game.legal_actions()[-1])
    player.wait_until(lambda: player.screen == "result")
    card = player.scene.result_card()
    assert (card.title, card.spot) == ("A fuse burnt out", (0.5, 0.5))
    assert "match3-burnt-out" in player.sounds
