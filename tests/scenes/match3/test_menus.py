"""The setup panels and the lessons."""

import pytest

from gridcade.app import routes
from gridcade.app.choices import Choices
from gridcade.games.match3 import Options
from gridcade.games.match3.campaign import LEVEL_NUMBERS, campaign_level
from gridcade.scenes.match3.info import INFO
from gridcade.scenes.match3.presenter import PRESENTER
from tests.scenes.match3.player import Player

PHONE = (360, 640)


def open_setup(player, mode):
    player.app.go(routes.Setup("match3", mode))
    player.wait(400)
    return player


def test_how_to_play_repeats_the_lesson_of_its_level():
    ui = Player().app.ui
    for options in (Options(level=number) for number in LEVEL_NUMBERS):
        steps = PRESENTER.how_to_play(options, ui).steps
        assert len(steps) == 4
        if news := PRESENTER.introduction(options):
            assert set(news[1].steps) < set(steps)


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


def test_a_card_of_one_step_leaves_no_hole_above_its_button():
    player = Player(PHONE, "zh", touch=True)
    player.app.go(routes.PlayFlags("match3", {"level": "2"}))
    player.step()
    player.app.repaint()
    commands, top = player.step(1000).commands, player.controls["got-it"].rect.y
    *_earlier, last_line, label = (command[3] for command in commands if command[0] == "text")
    assert top - 30 < last_line < top < label
