"""The map, its lands and its ceremonies."""

from itertools import combinations

import pytest

from gridcade.app import routes
from gridcade.games.match3 import Match3, Options, campaign
from gridcade.player.journey import RoadProgress
from gridcade.scenes.match3.info import INFO, ROAD
from gridcade.scenes.match3.lands import terrain
from gridcade.scenes.match3.lands.land import LANDS
from gridcade.ui.events import Wheel
from gridcade.ui.preferences import THEME
from tests.scenes.match3.player import Player
from tests.scenes.match3.road import PHONE, enter, finish, on_map, stock, traveller


def progress_with(stars):
    return {("campaign", f"level-{n}"): {"stars": count} for n, count in enumerate(stars, 1)}


def levels_seen(player):
    names = (name.partition(".") for name in player.controls)
    return [int(number) for kind, _, number in names if kind in ("level", "locked")]


def music(player):
    return [sound.tune for sound in player.frame.loops]


def go_on(player):
    player.step(400)
    player.press("go-on")


def test_the_menus_know_the_road_that_the_rules_have():
    assert (ROAD.designed_levels, ROAD.last_level) == (campaign.LEVEL_COUNT, campaign.LAST_LEVEL)
    assert ROAD.designed_levels == ROAD.stretch_length * (len(LANDS) - 1)


@pytest.mark.parametrize(
    ("stars", "level"),
    [([], 1), ([3, 0], 2), ([1, 0, 1], 2), ([3] * 90, 91), ([3] * 9 + [1] + [2] * 9989, 10)],
)
def test_play_suggests_the_next_level(stars, level):
    assert RoadProgress(ROAD, progress_with(stars)).next_level == level


def test_home_keeps_the_campaign_in_reach_after_a_zen_game():
    assert INFO.journey({}) == ""
    player = on_map(25, PHONE)
    player.press("mode.zen")
    player.press("start")
    player.swipe(player.best_swap())
    player.press("finish")
    player.go_home()
    assert "Level 26 · Stars: 50" in player.texts
    player.press("match3.journey")
    player.press("start")
    assert player.game.options.level == 26


def test_the_tabs_lead_between_the_map_and_the_other_modes_without_piling_up():
    player = on_map(0)
    for tab, screen in (("zen", "setup"), ("campaign", "map"), ("campaign", "map")):
        player.press(f"mode.{tab}")
        assert player.screen == screen
    player.key("Escape")
    assert player.screen == "home"


@pytest.mark.parametrize("size", [(1280, 800), PHONE, (640, 360)])
@pytest.mark.parametrize("passed", [0, 25, 89])
def test_the_map_opens_at_the_players_level_and_loads_no_far_land(size, passed):
    player = on_map(passed, size)
    stone = player.controls[f"level.{passed + 1}"]
    assert player.app.ui.safe_area.contains(*stone.rect.center)
    assert f"level.{passed + 2}" not in player.controls
    drawn = "".join(player.svgs)
    grounds = [land.id for land in LANDS if land.after_dark().ground in drawn]
    assert len(grounds) <= 2


@pytest.mark.parametrize("width", [360, 400, 520, 640, 940])
def test_no_two_stones_touch_and_all_lie_within_the_roads_part(width):
    for stretch in range(len(LANDS)):
        places = terrain.places(terrain.Layout(width + 300, 0, width), stretch)
        assert all(40 < x < width - 40 for x, _y in places)
        assert min(abs(complex(*a) - complex(*b)) for a, b in combinations(places, 2)) > 74


def test_the_map_moves_by_drag_wheel_and_keys_and_finds_the_player_again():
    player = on_map(25)
    player.drag((100, 200), (100, 700))
    after_drag = max(levels_seen(player))
    player.send(Wheel(player.now_ms, 100, 300, 0, -15))
    assert max(levels_seen(player)) > after_drag > 29
    player.key("End")
    player.wait(900)
    assert ROAD.last_level == max(levels_seen(player))
    assert [each.label for each in player.controls.values()].count("My level") == 1
    player.press("start")
    player.wait(900)
    assert "level.26" in player.controls
    player.send(Wheel(player.now_ms, 100, 300, 0, -30))
    player.press("find-me")
    player.wait(900)
    assert "level.26" in player.controls
    player.key("PageDown", "ArrowUp", "ArrowUp", "ArrowDown", "Enter")
    assert player.game.options.level == 12


def test_left_and_right_reach_the_other_modes_for_a_controller():
    player = on_map(3)
    while player.app.top.controls.focus != "mode.timed":
        player.key("PadRight")
    player.key("PadA")
    assert player.screen == "setup"


def test_one_tap_chooses_a_level_and_a_second_plays_it():
    player = on_map(25, PHONE)
    player.press("level.25")
    assert f"25. {campaign.campaign_level(25).name}" in player.texts
    player.press("level.25")
    assert player.game.options.level == 25


def test_a_locked_level_rattles_shows_its_goals_and_says_why_it_does_not_start():
    player = on_map(25, PHONE)
    for _ in range(2):
        player.press("locked.27")
    assert (player.screen, "match3-refuse" in player.sounds) == ("map", True)
    assert f"27. {campaign.campaign_level(27).name}" in player.texts
    assert "Level 27 is locked. Win level 26 to move on." in " ".join(player.texts)


def test_a_chest_and_the_purse_tell_what_they_hold():
    player = on_map(13)
    player.press("chest.0")
    assert {"Hammer ×2", "Pass level 15 to open it."} <= set(player.texts)
    player.press("purse")
    assert "Stars to the next one: 4." in " ".join(player.texts)
    assert player.app.ui.cut_texts == []


def test_a_map_that_is_left_alone_comes_to_rest():
    player = on_map(3)
    player.step(5000)
    assert player.step().wake_ms is None


def test_each_land_has_its_own_backdrop_frame_and_music_in_both_themes():
    player, looks = Player(), set()
    for stretch in range(len(LANDS) - 1):
        enter(player, Match3(Options(level=ROAD.levels_of(stretch)[1])))
        looks |= {*music(player), LANDS[stretch].frame}
        assert any(LANDS[stretch].frame.pattern in svg for svg in player.svgs)
        for theme in ("light", "dark"):
            player.app.settings[THEME] = theme
            player.step()
            looks.add(player.app.top.scenery(player.app.ui).id)
    assert len(looks) == 4 * 6


def test_the_end_of_a_land_opens_its_chest_and_arrives_in_the_next_once():
    player = traveller(14, stars=3)
    before = stock(player)
    finish(player, 15, wins=True).press("next-level")
    assert "A chest!" in player.texts
    assert [now - then for now, then in zip(stock(player), before, strict=True)] == [2, 2, 1]
    go_on(player)
    player.press("go-on")
    assert ("Let's go" in player.texts, music(player)) == (True, ["bay"]), "a double tap"
    go_on(player)
    reloaded = Player(store=player.store).go(routes.Setup("match3", "campaign"))
    assert "level.16" in reloaded.controls
    reloaded.press("land.1")
    assert "Let's go" in reloaded.texts


def test_the_last_designed_level_ends_with_the_finale_and_the_road_goes_on():
    player = finish(traveller(89), 90, wins=True)
    player.press("next-level")
    for title in ("Champion of the lands!", "A chest!", "The Milky Way"):
        assert title in player.texts
        go_on(player)
    assert "level.91" in player.controls


def test_a_link_to_the_last_designed_level_says_why_it_brings_no_finale():
    player = finish(traveller(3), 90, wins=True, is_linked=True)
    assert "next-level" not in player.controls
    assert "The finale plays once" in player.app.top.announcement
