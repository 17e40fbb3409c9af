from urllib.parse import parse_qsl

import pytest

from gridcade.games.mines import Cell, Open
from gridcade.platforms.web.bridge.link import Link
from tests.driver import Driver


def follow(query, store=None, *, is_reload=False):
    driver = Driver(store=store)
    Link(dict(parse_qsl(query, keep_blank_values=True))).follow(driver.shell, is_reload=is_reload)
    driver.step()
    return driver


def test_a_link_opens_its_game_whatever_a_site_has_added():
    driver = follow("game=mines&mode=classic&seed=7&utm_source=mail&fbclid=x&lang=zh")
    assert (driver.screen, driver.notices) == ("mines", [])
    assert (driver.game.seed, driver.game.options.mode) == (7, "classic")


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("game=chess", "chess"),
        ("game=", "game"),
        ("game=mines&seed=seven", "seven"),
        ("game=mines&mode={hard}", "{hard}"),
        ("game=mines&colour=red", "colour"),
        ("game=mines&lang=fr", "fr"),
        ("game=match3&level=999", "999"),
        ("game=match3&level-file=missing.toml", "missing.toml"),
        ("game=chomp&maze=nowhere", "nowhere"),
        ("seed=7", "seed"),
    ],
)
@pytest.mark.parametrize("is_reload", [False, True])
def test_a_bad_parameter_gives_home_and_a_notice(query, named, is_reload):
    driver = follow(query, is_reload=is_reload)
    assert driver.screen == "home"
    assert named in driver.notices[0]


def test_a_reload_returns_to_the_round_but_a_new_visit_starts_afresh():
    query = "game=mines&mode=classic&preset=expert&seed=7"
    first = follow(query)
    first.round.play(Open(Cell(4, 4)))
    first.wait_until(lambda: first.shell.rounds("mines").to_continue())
    reloaded = follow(query, first.shell.store, is_reload=True)
    assert (reloaded.screen, reloaded.game.tiles) == ("pause", first.game.tiles)
    assert follow(query, first.shell.store).game.action_count == 0
