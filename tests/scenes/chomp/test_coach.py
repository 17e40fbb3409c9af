"""The overlay, the hint, the rewind and the demo."""

import pytest

from gridcade.games.chomp import Direction, Personality, Phase, Tile
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.forecast_view import Segment, straight_segments
from gridcade.ui.preferences import HINTS
from gridcade.ui.theme import DARK
from tests.driver import Driver
from tests.scenes.chomp.helpers import (
    CORRIDORS,
    DUEL,
    actions,
    commands,
    hold,
    in_play,
    places_of,
    release,
    start,
    wait_for,
)

SAFE_ARROW = art.chevron(DARK.good)


@pytest.mark.parametrize("touch", [False, True])
def test_the_overlay_shows_target_path_mode_and_time(touch):
    driver = start(driver=Driver((360, 640) if touch else (1280, 800), touch=touch))
    if touch:
        driver.press("coach")
    else:
        driver.key("KeyC")
    red = art.GHOST_COLORS[Personality.BLINKY]
    assert (driver.texts.count("Scatter 7 s"), driver.texts.count("Waiting")) == (1, 3)
    assert places_of(driver, art.target(Personality.BLINKY))
    assert places_of(driver, art.chevron(red))
    assert sum(each[0] == "box" and red in each for each in commands(driver)) > 3
    assert driver.round.is_assisted
    driver.wait(3200)
    assert "Scatter 6 s" in driver.texts
    driver.press("coach")
    assert not places_of(driver, art.target(Personality.BLINKY))


def test_a_ghost_that_aims_at_the_player_rings_the_player():
    driver = start()
    driver.key("KeyC")
    driver.wait_until(lambda: "Chase 20 s" in driver.texts, step_ms=100)
    (sight,) = places_of(driver, art.sight(Personality.BLINKY))
    (player,) = places_of(driver, art.player(Direction.LEFT, art.RESTING_MOUTH))
    assert sight == pytest.approx(player, abs=1)


def test_a_path_is_broken_where_a_tunnel_wraps():
    path = [Tile(0, 2), Tile(0, 1), Tile(-1, 1), Tile(-2, 1), Tile(8, 1), Tile(7, 1)]
    assert straight_segments(path) == [
        Segment(path[0], path[1], Direction.UP),
        Segment(path[1], path[3], Direction.LEFT),
        Segment(path[4], path[5], Direction.LEFT),
    ]


def test_the_hint_points_away_from_the_ghost_and_to_the_dot():
    driver = start(DUEL)
    driver.key("KeyH")
    driver.wait(100)
    arrows = [each for each in commands(driver) if each[:2] == ("picture", SAFE_ARROW.id)]
    assert [arrow[-1] for arrow in arrows] == [art.DEGREES[Direction.RIGHT]] * 2
    assert driver.round.is_assisted


def test_the_hint_owns_up_when_it_finds_no_safe_way():
    driver = start("#########\n#.G    P#\n#########")
    driver.key("KeyH")
    driver.wait(300)
    assert driver.scene.caption().startswith("No safe way")
    assert not places_of(driver, SAFE_ARROW)


def test_the_hint_does_not_blink_at_a_player_who_strays():
    driver = in_play(CORRIDORS)
    driver.key("KeyH")
    driver.wait(100)
    for code in ["ArrowRight", "ArrowLeft"] * 3:
        driver.key(code)
        for _ in range(12):
            driver.step()
            assert places_of(driver, SAFE_ARROW)


def test_help_outlasts_a_change_of_maze():
    driver = start(maze="random", mode="classic")
    driver.key("KeyC", "KeyH")
    driver.autoplay()
    driver.wait_until(lambda: driver.game.level == 2, limit_ms=120_000, step_ms=100)
    driver.wait(300)
    assert places_of(driver, SAFE_ARROW)
    assert "Scatter 7 s" in driver.texts


def test_turning_coaching_off_takes_it_all_away():
    driver = start()
    driver.key("KeyC", "KeyH")
    driver.app.settings[HINTS] = False
    driver.wait(100)
    assert not {"coach", "hint", "rewind"} & driver.controls.keys()
    assert not places_of(driver, SAFE_ARROW, art.target(Personality.BLINKY))


def test_rewind_goes_back_a_few_seconds_and_waits_a_moment():
    driver = in_play(CORRIDORS)
    driver.wait(8500)
    for _ in range(2):
        before_ms = driver.game.time_ms
        driver.key("KeyZ")
        assert 2900 <= before_ms - driver.game.time_ms <= 4100
    rewound_ms = driver.game.time_ms
    driver.wait(900)
    assert (driver.game.time_ms, "Ready!" in driver.texts) == (rewound_ms, True)
    driver.wait(400)
    assert driver.game.time_ms > rewound_ms
    assert driver.round.is_assisted


def test_after_a_rewind_the_keys_are_those_held_now():
    driver = start(CORRIDORS)
    hold(driver, "ArrowDown")
    driver.wait(4000)
    release(driver, "ArrowDown")
    driver.key("KeyZ")
    assert driver.game.wanted_direction is None
    driver.wait(2000)
    hold(driver, "ArrowUp")
    driver.key("KeyZ")
    assert driver.game.wanted_direction is Direction.UP


def test_game_over_can_be_rewound_into_a_win():
    driver = start(DUEL, levels=1)
    driver.wait_until(lambda: driver.screen == "result", step_ms=100)
    driver.press("rewind")
    assert (driver.screen, driver.game.phase) == ("chomp", Phase.PLAY)
    hold(driver, "ArrowRight")
    driver.wait_until(lambda: driver.screen == "result", step_ms=100)
    assert (driver.result.won, driver.result.is_assisted) == (True, True)
    assert "rewind" not in driver.controls


def test_autoplay_says_so_ignores_steering_and_hands_back():
    driver = start(CORRIDORS)
    driver.autoplay()
    hold(driver, "ArrowUp")
    wait_for(driver, Phase.PLAY)
    assert "Press Autoplay" in driver.app.top.caption()
    assert "+up" not in actions(driver)
    driver.press("autoplay")
    hold(driver, "ArrowUp", is_repeat=True)
    assert (driver.app.top.caption(), actions(driver)[-1]) == ("", "+up")
