"""No turn gets lost. At level 1 the player walks a pixel a tick, so a tile takes eight."""

import pytest

from gridcade.core.errors import IllegalActionError
from gridcade.games.chomp import Direction, Hold, LetGo, Release, Steer
from tests.games.chomp.helpers import TUNNELS, game_in, tick

UP, LEFT, DOWN, RIGHT = Direction

#: The player reaches the junction's centre, at 6,3, on tick 48.
JUNCTION = """
################
######.#########
###### #########
#.          P  #
################
"""


@pytest.fixture
def game():
    game = game_in(JUNCTION)
    tick(game, 120)
    return game


def tap(game, direction):
    game.apply(Hold(direction))
    game.apply(Release(direction))


def went_up(game):
    tick(game, 100)
    return game.player.position == (6, 1)


def test_the_player_sets_off_to_the_left_and_stops_at_the_wall(game):
    tick(game)
    assert game.player.position != game.player.previous_position
    assert not went_up(game)
    assert game.player.position == game.player.previous_position == (1, 3)


@pytest.mark.parametrize("action", [Hold(UP), Steer(UP)])
def test_a_held_key_or_a_swipe_waits_for_the_junction(game, action):
    game.apply(action)
    assert game.wanted_direction is UP
    assert went_up(game)


@pytest.mark.parametrize("at", range(20, 62))
def test_a_tap_counts_from_a_quarter_second_early_to_a_little_late(game, at):
    tick(game, at)
    tap(game, UP)
    assert went_up(game) == (30 <= at <= 55)


def test_a_swipe_replaces_the_last_one(game):
    game.apply(Steer(UP))
    game.apply(Steer(DOWN))
    assert not went_up(game)


def test_reversing_is_instant_even_for_a_tap_within_one_tick(game):
    tick(game, 11)
    x = game.player.position.x
    tap(game, RIGHT)
    tick(game)
    assert game.player.position.x == x + 1 / 8


def test_the_newest_key_wins_and_the_older_resumes(game):
    tick(game, 20)
    facings = []
    for action in (Hold(LEFT), Hold(RIGHT), Release(RIGHT), Hold(RIGHT), Release(LEFT)):
        game.apply(action)
        tick(game)
        facings.append(game.player.direction)
    assert facings == [LEFT, RIGHT, LEFT, RIGHT, RIGHT]


def test_a_key_held_all_along_does_not_undo_a_tapped_turn(game):
    game.apply(Hold(LEFT))
    tick(game, 40)
    tap(game, UP)
    assert went_up(game)


def test_a_blocked_tap_does_not_reverse_the_turn_of_a_held_key(game):
    game.apply(Hold(UP))
    tick(game, 40)
    tap(game, DOWN)
    assert went_up(game)


@pytest.mark.parametrize("action", [Hold(UP), Steer(UP)])
def test_letting_go_forgets_everything(game, action):
    for each in (action, LetGo(), Release(UP)):
        game.apply(each)
    assert game.wanted_direction is None
    assert not went_up(game)


def test_a_tap_while_getting_ready_sets_the_first_direction():
    game = game_in(JUNCTION)
    tap(game, RIGHT)
    tick(game, 121)
    assert game.player.direction is RIGHT


@pytest.mark.parametrize("junk", [UP, Steer("up"), Steer(4), Steer(None), Hold(9)])
def test_only_real_actions_are_legal(game, junk):
    with pytest.raises(IllegalActionError, match="not a way to steer"):
        game.apply(junk)


@pytest.mark.parametrize("direction", Direction)
@pytest.mark.parametrize("frame_ms", [4, 7, 16, 33])
def test_motion_is_even_at_any_refresh_rate_and_through_a_tunnel(direction, frame_ms):
    game = game_in(TUNNELS.replace("1", "."), mode="classic")
    game.apply(Steer(direction))
    tick(game, 122)
    lap = 7 + 4
    before = game.player.position_at(game.tick_progress)
    for _ in range(2000 // frame_ms):
        game.advance(frame_ms)
        now = game.player.position_at(game.tick_progress)
        moved = (now.x - before.x) * direction.dx + (now.y - before.y) * direction.dy
        assert moved % lap == pytest.approx(frame_ms * 60 / 1000 / 8)
        before = now
