"""The board and the words round it say what the game holds."""

import pytest

from gridcade.games.match3 import Aim, Blocker, Cell, Colour, Goal
from gridcade.scenes.match3 import art, readouts
from tests.drawing import commands, drawn
from tests.scenes.match3.player import Player, level_text

# The only swap clears three reds, for 60 points.
THREE_REDS = "G B Y O / Y O R B / R R G P / O G B Y"


def test_every_piece_and_blocker_is_drawn_in_its_cell():
    player = Player().start(level=60)
    board = player.game.board
    expected = {}
    for cell, piece in board.pieces.items():
        expected.setdefault(art.piece_picture(piece), []).append(cell)
    for blocker in Blocker:
        assert board.blockers[blocker]
        for cell, layers in board.blockers[blocker].items():
            expected.setdefault(art.blocker_picture(blocker, layers), []).append(cell)
    player.settle()
    for picture, cells in expected.items():
        uses = drawn(player, picture)
        assert [c for c in cells if not any(use.is_at(player.middle(c)) for use in uses)] == []


def test_the_selected_piece_alone_stands_out():
    player, cell = Player().start(mode="classic"), Cell(2, 3)
    player.settle()
    player.tap(cell)
    pieces = drawn(player, *map(art.piece_picture, player.game.board.pieces.values()))
    assert [each.is_at(player.middle(cell)) for each in pieces if each.scale > 1] == [True]


def test_a_hints_arrow_points_the_way_to_swipe():
    player = Player().start(level=13)
    player.settle()
    player.key("KeyH")
    player.wait_until(lambda: player.scene.coach.hint)
    source, target = player.scene.coach.hint.swap
    (arrow,) = drawn(player, art.picture("arrow"))
    step = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}[arrow.degrees]
    assert step == (target.x - source.x, target.y - source.y)


@pytest.mark.parametrize(("gravity", "is_shown"), [("down", False), ("left", True)])
def test_arrows_warn_of_an_unusual_gravity(gravity, is_shown):
    player = Player().start(mode="classic", gravity=gravity)
    assert (art.picture("arrow").svg in player.svgs) == is_shown


@pytest.mark.parametrize("level", [40, 60])
def test_many_goals_keep_large_pictures_on_a_small_phone(level):
    player = Player((360, 640), touch=True).start(level=level)
    widths = []
    player.scene.draw_over_stats = lambda _ui, place_of: widths.extend(
        place_of(art.goal_picture(goal)).width for goal in player.game.goals
    )
    commands(player)
    assert min(widths) >= 30


def test_the_clock_shows_0_only_when_time_is_up():
    player = Player().start(mode="timed")
    player.game.advance(player.game.time_left_ms - 1)
    assert player.stats["Time left"].value == "0:01"


def test_timed_starts_at_ninety_seconds_and_its_result_claims_no_more():
    player = Player().start(mode="timed")
    assert player.stats["Time left"].value == "1:30"
    player.game.advance(player.game.time_left_ms - 1)
    player.game.apply(player.best_swap())
    player.game.advance(60_000)
    assert player.game.time_ms >= 91_000
    assert ("Time", "1:30") in player.scene.result_card().figures


def after_one_swap(goals, limit):
    player = Player().start(level_text=level_text(THREE_REDS, goals, limit, kinds=7))
    player.swipe(player.best_swap())
    assert player.game.is_over
    return player


def test_a_lost_level_names_the_goals_missed_and_by_how_much():
    player = after_one_swap("red = 12\nscore = 60\nbombs = 2", "moves = 1")
    assert player.scene.result_card().note == "Still to go: red pieces (9 more), Bombs (2 more)."


def test_every_kind_of_goal_has_a_name():
    goals = [Goal(aim, 1) for aim in Aim if aim is not Aim.COLLECT]
    goals += [Goal(Aim.COLLECT, 1, colour) for colour in Colour]
    assert len({readouts._shortfall([goal]) for goal in goals}) == len(goals)


def test_a_star_won_at_exactly_its_score_is_not_named_as_the_next():
    player = after_one_swap("red = 3", "moves = 1\nstars = [60, 900]")
    verdict = player.scene.result_card()
    assert (player.game.score, verdict.stars, verdict.note) == (60, 2, "The next star is at 900.")
