"""A Duel on the screen: who steers what, the change of sides, and the winner."""

import math

import pytest

from gridcade.games.chomp import Direction, Phase
from gridcade.scenes.chomp import art, how_to_play, sounds
from gridcade.ui.theme import DARK
from tests.scenes.chomp.helpers import hold, in_play, places_of, start, stat
from tests.scenes.chomp.test_two_players import join

#: Whoever eats wins the turn by going right, and is caught by going left.
LANE = "##########\n#G    P .#\n##########"


def play_until(driver, condition):
    driver.wait_until(condition, step_ms=100)


def tags(driver):
    return [places_of(driver, art.tag(seat))[0][0] for seat in (0, 1)]


def test_the_keys_and_the_numbers_change_sides_with_the_players():
    driver = join(start(LANE, mode="duel", players=2))
    first, second = tags(driver)
    assert first > second
    assert "Player 1 eats. Player 2 steers the glowing ghost." in driver.platform.announced
    hold(driver, "KeyD")
    hold(driver, "ArrowRight")
    play_until(driver, lambda: driver.game.phase is Phase.TURN_OVER)
    driver.step(100)
    assert "Change sides!" in driver.texts
    play_until(driver, lambda: driver.game.turn == 2)
    first, second = tags(driver)
    assert first < second
    assert driver.game.player.steering.wanted is Direction.RIGHT
    assert driver.sounds.count(sounds.CHANGE_SIDES.name) == 1
    assert stat(driver, "Player 2").tokens[0].picture is art.portrait(1)


def test_the_card_names_the_winner_and_gives_both_scores():
    driver = join(start(LANE, mode="duel", players=2), second=("ArrowLeft", 0))
    hold(driver, "KeyD")
    hold(driver, "ArrowLeft")
    play_until(driver, lambda: driver.screen == "result")
    scores = {f"{score:,}" for score in driver.game.scores}
    assert {"Player 1 wins!", *scores} <= set(driver.texts)
    assert sounds.LOST.name not in driver.sounds


@pytest.mark.parametrize(
    ("side", "caption"),
    [
        ("eater", "You eat. The bot steers the glowing ghost."),
        ("ghost", "You steer the glowing ghost. Catch the bot!"),
    ],
)
def test_one_player_takes_either_side_against_the_bot_with_any_keys(side, caption):
    driver = start(mode="duel", side=side)
    assert (driver.scene.caption(), driver.scene.is_waiting) == (caption, False)
    hold(driver, "ArrowDown")
    steered = driver.game.player if side == "eater" else driver.game.steered_ghost
    assert steered.steering.wanted is Direction.DOWN
    assert places_of(driver, art.tag(1, is_bot=True))


def test_the_card_gives_a_turn_its_true_lives_and_length():
    driver = start(mode="duel")
    _name, card = how_to_play.introduction(driver.game.options)
    assert "three lives and two minutes" in card.steps[1].text
    assert (len(stat(driver, "Lives").tokens), stat(driver, "Turn 1 of 2").value) == (3, "2:00")


def test_the_hint_for_the_ghost_starts_at_the_ghost_and_keeps_up_with_it():
    driver = in_play(mode="duel", side="ghost")
    driver.key("KeyH")
    driver.wait(100)
    for _ in range(10):
        driver.wait(100)
        ((x, y),) = places_of(driver, art.glow(art.SEAT_COLORS[0]))
        tile_width = driver.scene.locate(1, 0)[0] - driver.scene.locate(0, 0)[0]
        first_arrow, *_others = places_of(driver, art.chevron(DARK.good))
        assert math.dist(first_arrow, (x, y)) < 2 * tile_width
    assert driver.scene.caption() == "The arrows show a way to cut the eater off."
