import pytest

from gridcade.games import GAME_IDS
from tests.monkey import Monkey


@pytest.mark.parametrize(("seed", "paints", "events_a_visit"), [(1, False, 100), (2, True, 8)])
def test_random_input_breaks_nothing_and_home_can_always_be_reached(
    seed, paints, events_a_visit, fourth_game, checked_repeats
):
    monkey = Monkey(seed, paints)
    monkey.run(events_a_visit * len(monkey.exhibits), events_a_visit)
    assert {"help", "settings", "setup", "replay", "pause", fourth_game, *GAME_IDS} <= set(
        monkey.screens
    )
