"""Boosters and skipping: on screen, and in what the player keeps."""

import pytest

from gridcade.app import routes
from gridcade.core.work import finish as run
from gridcade.games.match3 import Cell, Match3, MoreMoves, Options
from gridcade.player.backup import export_backup, import_backup
from gridcade.player.journey import RoadProgress
from gridcade.scenes.match3.info import ROAD
from tests.scenes.match3.player import Player, assert_shows
from tests.scenes.match3.road import PHONE, enter, finish, journey_of, stock, traveller

CELL = Cell(3, 3)


def in_level(passed=9, level=2, size=(1280, 800)):
    """Nine levels of two stars have earned one booster of each kind."""
    return enter(traveller(passed, size), Match3(Options(level=level), 1))


def hit(player):
    player.press("hammer")
    player.tap(CELL)
    player.settle()
    player.step(600)


@pytest.mark.parametrize(
    ("stars", "earned"),
    [([3, 2], [0, 0, 0]), ([3, 3], [1, 0, 0]), ([3] * 8, [2, 1, 1]), ([1] * 15, [3, 3, 1])],
)
def test_stars_and_chests_earn_boosters(stars, earned):
    progress = {("campaign", f"level-{n}"): {"stars": count} for n, count in enumerate(stars, 1)}
    # A level that was won from a link earns nothing until it is reached.
    progress["campaign", "level-45"] = {"stars": 3}
    assert [RoadProgress(ROAD, progress).earned[kind] for kind in ROAD.chest] == earned


def test_a_newcomer_and_the_other_modes_have_no_booster_buttons():
    assert "hammer" not in in_level(passed=0).controls
    assert "hammer" not in enter(traveller(9), Match3(Options("zen"))).controls


def test_the_hammer_costs_a_booster_but_no_move_and_makes_the_round_assisted():
    player = in_level(size=PHONE)
    piece, moves = player.game.board.pieces[CELL], player.stats["Moves left"].value
    hit(player)
    assert piece not in player.game.board.pieces.values()
    assert (stock(player), player.stats["Moves left"].value) == ([0, 1, 1], moves)
    assert player.round.is_assisted
    assert [action.text for action in player.game.record().actions] == ["hammer 3,3"]
    assert_shows(player.scene)
    player.press("hammer")
    assert "Stars to the next one: 6." in player.scene.caption()
    player.tap(CELL)
    assert player.game.action_count == 1


def test_a_booster_that_is_put_down_again_costs_nothing():
    player = in_level()
    for put_down in (["Digit1"], ["Escape", "Escape"]):
        player.key("Digit1", *put_down)
        player.tap(CELL, CELL)
    assert (stock(player), player.round.is_assisted) == ([1, 1, 1], False)


@pytest.mark.parametrize("level", [2, 12])
def test_a_free_swap_needs_no_match_and_works_by_keyboard(level):
    player = in_level(level=level)
    pieces, left = player.game.board.pieces, player.game.moves_left
    swap = player.futile_swap()
    player.key("Digit2")
    player.type_swap(swap)
    player.settle()
    assert player.game.board.pieces[swap.target] == pieces[swap.source]
    assert (stock(player), player.scene.animator.figures.moves_left) == ([1, 0, 1], left)


def test_two_windows_cannot_both_use_the_last_hammer():
    first = in_level()
    second = enter(Player(store=first.store), Match3(Options(level=4), 1))
    second.press("hammer")
    hit(enter(first, Match3(Options(level=2), 2)))
    second.tap(CELL)
    assert (second.game.action_count, stock(second)) == (0, [0, 1, 1])


def test_a_used_booster_stays_used_through_reload_undo_backups_and_cleared_records():
    player = in_level()
    before = run(export_backup(player.store))
    hit(player)
    reloaded = Player(store=player.store).go(routes.Continue("match3"))
    assert (stock(reloaded), reloaded.round.is_assisted) == ([0, 1, 1], True)
    reloaded.runner.undo()
    run(import_backup(player.store, before))
    run(reloaded.player.records("match3").clear(reloaded.player.clock))
    other, after = Player(), run(export_backup(player.store))
    for _ in range(2):
        run(import_backup(other.store, after))
    assert stock(reloaded) == stock(other) == [0, 1, 1]


def test_a_loss_offers_five_more_moves_while_there_are_any():
    player = finish(traveller(19, PHONE), 20, wins=False)
    held = stock(player)[2]
    player.press("more")
    player.settle()
    assert (player.screen, player.stats["Moves left"].value) == ("match3", "5")
    assert (stock(player)[2], player.round.is_assisted) == (held - 1, True)
    assert player.app.top.badge == "Assisted"
    while journey_of(player).take(MoreMoves.kind):
        pass
    assert "more" not in finish(player, 20, wins=False).controls


def test_a_tap_that_was_meant_for_the_board_spends_nothing():
    player = finish(traveller(19, PHONE), 20, wins=False)
    player.step(100)
    held, spot = stock(player), player.controls["more"].rect.center
    assert player.scene.placement.grid.contains(*spot)
    player.click(*spot)
    assert (player.screen, stock(player)) == ("result", held)


def test_autoplay_wastes_no_booster():
    player = in_level()
    player.autoplay()
    player.key("KeyB")
    assert "hammer" not in player.controls


def test_after_three_losses_a_level_may_be_skipped_and_stays_marked_until_it_is_won():
    player = traveller(19)
    offers = ["skip-level" in finish(player, 20, wins=False).controls for _ in range(3)]
    assert offers == [False, False, True]
    player.press("skip-level")
    assert player.game.options.level == 21
    run(player.player.records("match3").clear(player.player.clock))
    other = Player()
    run(import_backup(other.store, run(export_backup(player.store))))
    other.go(routes.Setup("match3", "campaign")).wait_until(lambda: other.screen == "map")
    assert {"Skipped", "21"} <= set(other.texts)
    assert journey_of(finish(other, 20, wins=True)).progress.skipped == set()


def test_the_map_offers_the_skip_too_but_not_for_a_level_that_is_behind():
    player = traveller(20)
    for _ in range(3):
        assert "skip-level" not in finish(player, 20, wins=False).controls
        finish(player, 21, wins=False)
    player.press("modes")
    player.press("skip-level")
    assert journey_of(player).progress.last_open == 22


def test_the_card_tells_of_a_booster_that_the_stars_have_earned():
    player = finish(traveller(5, stars=1), 6, wins=True)
    assert "Your stars have earned a booster: Hammer!" in player.app.top.announcement
