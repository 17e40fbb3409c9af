"""The level map, the setup panels and the lessons."""

import pytest

from gridcade.app import routes
from gridcade.app.choices import Choices
from gridcade.games.match3 import Options
from gridcade.games.match3.campaign import LEVEL_NUMBERS, campaign_level
from gridcade.player.store import MemoryStore
from gridcade.scenes.match3.info import INFO
from gridcade.scenes.match3.presenter import PRESENTER
from gridcade.scenes.presenter import SetupContext
from tests.sample_games import keep, played
from tests.scenes.match3.player import Player

PHONE = (360, 640)


def context_with(stars):
    progress = {("campaign", f"level-{n}"): {"stars": count} for n, count in enumerate(stars, 1)}
    return SetupContext(progress, is_phone=False, settings=None)


def open_setup(player, mode):
    player.app.go(routes.Setup("match3", mode))
    player.wait(400)
    return player


@pytest.fixture
def veteran():
    """Opens the map for a player who has won 25 levels."""
    store, recording = MemoryStore(), played("match3", turns=1).record()
    for n in range(1, 26):
        keep(
            store, recording, mode="campaign", preset=f"level-{n}", figures={"level": n, "stars": 2}
        )
    return lambda *args, **details: open_setup(Player(*args, store=store, **details), "campaign")


@pytest.mark.parametrize(
    ("stars", "level"),
    [([], 1), ([3, 0], 2), ([1, 1, 1], 4), ([3] * 59, 60), ([3] * 9 + [1] + [2] * 50, 10)],
)
def test_play_suggests_the_next_level(stars, level):
    assert PRESENTER.suggest("campaign", Options(level=1), context_with(stars)).level == level


def test_home_tells_how_far_the_campaign_has_come():
    progress = context_with([3, 1, 0]).progress
    assert INFO.journey(progress) == f"2/{len(LEVEL_NUMBERS)} levels · 4/180 stars"
    assert INFO.journey({}) == ""


def test_home_keeps_the_campaign_in_reach_after_a_zen_game(veteran):
    player = veteran(PHONE, touch=True)
    player.press("mode.zen")
    player.press("start")
    if player.screen == "help":
        player.press("got-it")
    player.swipe(player.best_swap())
    player.press("finish")
    player.go_home()
    assert "25/60 levels · 50/180 stars" in player.texts
    player.press("match3.journey")
    player.press("start")
    assert player.game.options.level == 26


def test_a_locked_level_shows_its_goals_and_says_why_it_does_not_start(veteran):
    player = veteran(PHONE, touch=True)
    player.press("locked.28")
    player.press("locked.28")
    assert (player.screen, "start" in player.controls) == ("setup", False)
    assert f"28. {campaign_level(28).name}" in player.texts
    assert "Level 28 is locked. Win level 26 to move on." in " ".join(player.texts)


def test_how_to_play_repeats_the_lesson_of_its_level():
    ui = Player().app.ui
    for options in (Options(level=number) for number in LEVEL_NUMBERS):
        steps = PRESENTER.how_to_play(options, ui).steps
        assert len(steps) == 4
        if news := PRESENTER.introduction(options):
            assert set(news[1].steps) < set(steps)


def test_a_win_opens_the_next_level_and_no_more():
    player = Player().start(level=1)
    player.play_out()
    player.press("home")
    open_setup(player, "campaign")
    assert {name for name in player.controls if name.startswith("level.")} == {"level.1", "level.2"}
    player.press("start")
    assert player.game.options.level == 2


@pytest.mark.parametrize("size", [(1280, 800), PHONE, (844, 390)])
def test_the_map_opens_at_the_next_level(veteran, size):
    player = veteran(size)
    stone = player.controls["level.26"]
    assert stone.is_at(*stone.rect.center)
    assert stone.rect.width >= 44
    assert "level.27" not in player.controls


def test_one_tap_chooses_a_level_and_a_second_plays_it(veteran):
    player = veteran(PHONE, touch=True)
    player.press("level.3")
    assert f"3. {campaign_level(3).name}" in player.texts
    player.press("level.3")
    assert player.game.options.level == 3


def test_the_map_works_by_keyboard(veteran):
    player = veteran()
    player.key("Tab", shift=True)
    player.key("ArrowLeft", "ArrowDown", "Enter")
    assert player.game.options.level == 24


@pytest.mark.parametrize(("size", "touch", "side"), [(PHONE, True, 7), ((1280, 800), False, 8)])
def test_classic_is_smaller_on_a_phone(size, touch, side):
    assert Player(size, touch=touch).play("match3", mode="classic").game.board.width == side


def test_classic_starts_as_it_was_set_up_and_remembers_it():
    player = open_setup(Player(), "classic")
    for control in ("size.plus", "kinds.5", "target.minus", "gravity.left", "start"):
        player.press(control)
    chosen = Options("classic", size=9, kinds=5, target=750, gravity="left")
    assert (
        player.game.options == Choices("match3", player.player, player.app.ui).suggest() == chosen
    )
    assert INFO.preset_name("classic", chosen.preset_key) == "9×9, 5 kinds · 750 · Left"


def test_an_impossible_size_is_explained_and_cannot_start():
    player = open_setup(Player(), "zen")
    player.press("size")
    player.key("Digit3", text="3")
    assert any("5" in text and "12" in text for text in player.texts)
    assert "start" not in player.controls


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_new_mechanic_has_a_card_that_fits_a_phone_and_shows_once(language):
    player = Player(PHONE, language, touch=True)
    for number in LEVEL_NUMBERS[1:]:
        if campaign_level(number).introduces:
            for screen in ("help", "match3"):
                player.app.go(routes.PlayFlags("match3", {"level": str(number)}))
                player.step()
                assert (player.screen, player.app.ui.cut_texts) == (screen, [])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_level_fits_its_words_on_a_phone(language):
    player = Player(PHONE, language, touch=True)
    for number in LEVEL_NUMBERS:
        assert player.start(level=number).app.ui.cut_texts == [], number
