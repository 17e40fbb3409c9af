from urllib.parse import parse_qsl

import pytest

from gridcade.games.mines import Cell, Open
from gridcade.platforms.web.bridge.link import Link
from tests.driver import Driver


def follow(query, store=None, *, is_reload=False):
    driver = Driver(store=store)
    Link(dict(parse_qsl(query, keep_blank_values=True))).follow(driver.app, is_reload=is_reload)
    driver.step()
    return driver


@pytest.mark.parametrize(
    "added",
    [
        "utm_source=mail&fbclid=x&lang=zh",
        "tdsourcetag=s_pcqq_aiomsg&qq-pf-to=pcqq.c2c&_wv=1027",
        "ADUIN=1&ADSESSION=2&ADTAG=CLIENT.QQ.5&ADPUBNO=3",
        "from=singlemessage&isappinstalled=0&scene=1&clicktime=1&enterid=1&lang=zh_CN&wx_header=3",
    ],
)
def test_a_link_opens_its_game_whatever_a_site_has_added(added):
    assert follow(added).notices == []
    driver = follow(f"game=mines&mode=classic&seed=7&{added}")
    assert (driver.screen, driver.notices) == ("mines", [])
    assert (driver.game.seed, driver.game.options.mode) == (7, "classic")


@pytest.mark.parametrize("stray", ["colour", "sed", "level"])
def test_any_other_stray_parameter_is_named_and_the_game_still_opens(stray):
    driver = follow(f"game=mines&seed=7&{stray}=3")
    assert (driver.screen, driver.game.seed) == ("mines", 7)
    assert f"The link's “{stray}” was ignored." in driver.notices


@pytest.mark.parametrize("language", ["zh", "zh_CN", "ZH-Hans"])
def test_a_language_may_name_its_region(language):
    assert Link({"lang": language}).language == "zh"


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("game=chess", "chess"),
        ("game=", "game"),
        ("game=mines&seed=seven", "seven"),
        ("game=mines&mode={hard}", "{hard}"),
        ("game=mines&lang=fr", "fr"),
        ("game=match3&level=99999", "99999"),
        ("game=match3&level-file=missing.toml", "cannot name a file"),
        ("game=chomp&maze=nowhere", "nowhere"),
        ("seed=7", "seed"),
    ],
)
def test_a_bad_parameter_gives_home_and_a_notice(query, named):
    driver = follow(query)
    assert driver.screen == "home"
    assert named in driver.notices[0]


def test_a_reload_returns_to_the_round_but_a_new_visit_starts_afresh():
    query = "game=mines&mode=classic&preset=expert&seed=7"
    first = follow(query)
    first.runner.play(Open(Cell(4, 4)))
    first.wait_until(lambda: first.player.to_continue("mines"))
    reloaded = follow(query, first.store, is_reload=True)
    assert (reloaded.screen, reloaded.game.tiles) == ("pause", first.game.tiles)
    assert follow(query, first.store).game.action_count == 0


def test_a_reload_never_deals_the_links_board_again():
    query = "game=mines&seed=7"
    first = follow(query)
    first.key("F2")
    reloaded = follow(query, first.store, is_reload=True)
    assert (reloaded.screen, reloaded.game.seed) == ("pause", first.game.seed)
    reloaded.runner.finish()
    assert follow(query, first.store, is_reload=True).screen == "home"
