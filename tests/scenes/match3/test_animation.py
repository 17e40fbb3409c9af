"""What is seen and heard between a swap and the still board."""

from itertools import pairwise

import pytest

from gridcade.core.rng import Rng
from gridcade.games.match3 import Cell, Fell, Match3, Options, Swap
from gridcade.games.match3.campaign import LEVEL_NUMBERS, campaign_level
from gridcade.games.match3.events import Shape
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.animator import FLIGHT_MS, PieceAnimations
from gridcade.scenes.match3.display import BoardDisplay
from gridcade.ui.outline import trace
from gridcade.ui.preferences import ANIMATION_SPEED, REDUCED_MOTION
from tests.scenes.match3.player import Player, assert_shows, level_text

PAIRS = {
    "R- G|": Shape.CROSS,
    "R- G@": Shape.WIDE_CROSS,
    "R@ G@": Shape.BIG_BOMB,
    "* G": Shape.PRISM,
    "* G|": Shape.PRISM_LINES,
    "* G@": Shape.PRISM_BOMBS,
    "* *": Shape.WHOLE_BOARD,
}


def swap_pair(player, pair):
    rows = [". . . . . .", ". J . L . .", f". . {pair} . .", ". . . . 2 .", "S . . . . ."]
    player.start(level_text=level_text(" / ".join(rows)))
    player.swipe(Swap(Cell(2, 2), Cell(3, 2)))


@pytest.mark.parametrize("pair", PAIRS)
def test_each_combination_sounds_its_own_way_and_then_leaves_the_screen_at_rest(pair):
    player = Player()
    swap_pair(player, pair)
    player.wait(200)
    assert player.display.effects
    assert sounds.BLAST[PAIRS[pair]].name in player.sounds
    player.settle(40)
    player.wait(1500)
    assert_shows(player.scene)
    assert player.step().commands is None


def test_reduced_motion_leaves_out_the_effects():
    player = Player()
    player.app.settings[REDUCED_MOTION] = True
    swap_pair(player, "* G|")
    while player.scene.is_busy:
        assert not player.display.effects
        player.step(40)
    assert_shows(player.scene)


def test_the_animation_speed_scales_a_turn():
    def turn_ms(speed):
        player = Player().start(mode="classic")
        player.app.settings[ANIMATION_SPEED] = speed
        began_ms = player.now_ms
        player.runner.play(player.best_swap())
        player.settle(10)
        return player.now_ms - began_ms

    assert turn_ms(160) == pytest.approx(turn_ms(100) / 1.6, abs=20)


@pytest.mark.parametrize("gravity", ["down", "up", "left", "right"])
def test_new_pieces_come_from_beyond_the_edge_and_speed_up(gravity):
    game = Match3(Options(mode="classic", gravity=gravity), seed=1)
    board = game.board
    swapped, cleared, fell, *_ = game.apply(game.legal_actions()[0])
    assert isinstance(fell, Fell)
    display = BoardDisplay(board.after(swapped).after(cleared), reduced_motion=False)
    PieceAnimations(display, lambda _sound: None).fall(fell)
    dx, dy = board.gravity.step
    for fall in fell.falls:
        stances = [display.moving[fall.piece.id].motion(tenth / 10) for tenth in range(11)]
        gains = [(b.x - a.x) * dx + (b.y - a.y) * dy for a, b in pairwise(stances)]
        assert all(0 < slower < faster for slower, faster in pairwise(gains))
        assert (stances[0][:2] not in board.cells) is fall.is_new
        assert (stances[0].alpha, stances[-1].alpha) == (not fall.is_new, 1)
        assert stances[-1][:2] == fall.path[-1]


def test_the_pop_rises_through_a_cascade():
    pitches = [sounds.rising(step).notes[1].hz for step in range(1, 11)]
    assert pitches == sorted(set(pitches))
    assert sounds.rising(50) == sounds.rising(10)


def test_a_long_cascade_is_praised():
    player = Player().start(mode="classic", kinds=4, size=10, target=100_000)
    player.swipe(player.best_swap())
    player.wait_until(lambda: "Tasty!" in player.texts)
    assert player.scene.animator.figures.best_cascade == 3


@pytest.mark.parametrize("number", LEVEL_NUMBERS[3::4])
def test_hasty_play_and_uneven_frames_end_on_the_true_board(number):
    player, rng = Player().start(level=number), Rng(number)
    for _ in range(40):
        if swaps := player.game.legal_actions():
            player.scene.picker.swap(rng.choice(swaps))
        player.step(rng.choice([7, 90, 400]))
    player.settle(300)
    player.wait(FLIGHT_MS)
    assert_shows(player.scene)


def test_every_level_is_framed_along_all_of_its_edges():
    for number in LEVEL_NUMBERS:
        cells = campaign_level(number).board.cells
        loops = ([corner.point for corner in loop] for loop in trace(cells, joins_corners=True))
        sides = [side for loop in loops for side in pairwise([*loop, loop[0]])]
        twice_area = sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in sides)
        assert twice_area == 2 * len(cells)


def test_the_score_waits_until_a_blast_has_landed():
    player = Player()
    swap_pair(player, "* *")
    player.wait_until(lambda: player.display.effects, step_ms=10)
    player.wait(200)
    assert player.stats["Score"].value == "0"
    player.wait_until(lambda: player.stats["Score"].value != "0", step_ms=10)
    assert player.scene.is_busy


def test_collected_pieces_fly_to_their_goal_which_counts_them_as_they_land():
    player = Player().start(level=2, seed=1)
    before = [token.text for token in player.stats["Goal"].tokens]
    player.swipe(player.best_swap())
    player.wait_until(lambda: player.display.flights, step_ms=10)
    flight, board = player.display.flights[0], player.scene.placement.frame
    player.wait(int(flight.end_ms - player.display.now_ms) - 40)
    drawn = [each for each in player.step().commands if each[:2] == ("picture", flight.picture.id)]
    assert min(x + width / 2 for _, _, x, _, width, *_ in drawn) < board.x
    assert [token.text for token in player.stats["Goal"].tokens] == before
    player.wait(FLIGHT_MS)
    assert [token.text for token in player.stats["Goal"].tokens] != before


def test_with_reduced_motion_nothing_flies():
    player = Player()
    player.app.settings[REDUCED_MOTION] = True
    player.start(level=2, seed=1).swipe(player.best_swap())
    player.wait_until(lambda: any(goal.done for goal in player.scene.animator.figures.goals))
    assert player.display.flights == []
