"""Endless levels and the Daily on screen: made ahead, or else behind a progress bar."""

from datetime import timedelta

import pytest

from gridcade.app import routes
from gridcade.games.match3 import Options, campaign
from gridcade.games.match3.endless import survey
from gridcade.player.daily import daily_game
from tests.sample_games import keep, played
from tests.scenes.match3.player import Player
from tests.scenes.match3.road import journey_of, on_map, traveller

SLICES = 200


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """Making a level takes many slices, and gives an easy one. Lists the numbers asked for."""
    asked = []

    def pretend(number):
        asked.append(number)
        yield from (step / SLICES for step in range(SLICES))
        return type("Survey", (), {"text": campaign.level_text(1)})

    monkeypatch.setattr(survey, "survey", pretend)
    monkeypatch.setattr(campaign, "_made", {})
    monkeypatch.setattr(campaign, "_under_way", {})
    return asked


@pytest.mark.parametrize(
    "route",
    [
        routes.Play("match3"),
        routes.Daily("match3"),
        routes.NewRound("match3", Options(level=101)),
        routes.PlayFlags("match3", {"level": "9999"}),
    ],
)
def test_a_level_that_is_not_ready_shows_its_progress_and_can_be_cancelled(route, made):
    player = traveller(100)
    for leaves in (True, False):
        player.app.go(route)
        player.step()
        assert (player.screen, "Making the level" in player.texts) == ("wait", True)
        if leaves:
            player.key("Escape")
            assert (player.screen, player.runner) == ("home", None)
    player.wait_until(lambda: player.runner)
    assert made.count(made[0]) == 1, "it is taken up, not begun again"


def test_the_next_level_is_made_while_this_one_is_played(made):
    player = traveller(89).go(routes.NewRound("match3", Options(level=90)))
    player.wait(1000)
    assert (made, player.step().wake_ms != 0) == ([91], True)
    player.app.go(routes.NewRound("match3", Options(level=91)))
    assert player.screen != "wait"


def test_the_map_makes_the_chosen_level_in_slices_but_no_locked_one(made):
    player = on_map(100)
    assert any(text.startswith("Making it") for text in player.texts)
    player.wait(1000)
    assert f"{campaign.campaign_level(1).moves} moves" in player.texts
    player.key("ArrowUp")
    assert ("Made when you get there" in player.texts, made) == (True, [101])


def test_the_daily_opens_no_level_and_offers_no_booster():
    player = traveller(9).go(routes.Daily("match3"))
    while player.screen == "help":
        player.press("got-it")
    assert "hammer" not in player.controls
    player.play_out()
    assert journey_of(player).progress.last_open == 10
    assert [player.controls[name].label for name in ("new", "again")] == ["New game", "Try again"]


@pytest.mark.parametrize("has_streak", [True, False])
def test_home_makes_the_daily_ahead_for_a_player_with_a_streak_to_keep(made, has_streak):
    player = Player()
    today = player.player.clock.today()
    last_played = today - timedelta(1 if has_streak else 2)
    keep(player.store, played("match3", turns=1).record(), daily=last_played.isoformat())
    player.go_home()
    assert made == []
    player.wait(2000)
    assert made == [daily_game("match3", today).options.daily] * has_streak
    assert player.frame.wake_ms > 0


def test_a_theme_is_explained_only_to_a_player_who_has_not_had_its_lessons():
    newcomer, veteran = Player(), Player()
    number = next(n for n in range(200, 300) if "fuse" in campaign.outline(n).mechanics)
    for mechanic in campaign.outline(number).mechanics:
        veteran.app.settings.is_first_time(f"match3.{mechanic}")
    route = routes.PlayFlags("match3", {"level": str(number)})
    assert "Match it before 0" in newcomer.go(route).app.top.announcement
    assert veteran.go(route).screen == "match3"
