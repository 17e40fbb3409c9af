import pytest

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.games import GAME_IDS
from gridcade.player.store import MemoryStore
from gridcade.ui import preferences
from gridcade.ui.events import Back, FileOpened, Key, Pasted, PointerPhase, Wheel
from gridcade.ui.platform import Platform, Viewport
from tests.driver import Driver
from tests.sample_games import keep, played


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_one_click_starts_a_game_and_only_the_first_is_explained(game_id):
    driver = Driver()
    driver.press(f"{game_id}.play")
    assert driver.screen == "help"
    while driver.screen == "help":
        driver.press("got-it")
    driver.press("pause")
    driver.press("restart")
    assert driver.screen == game_id


def test_a_still_screen_is_not_redrawn_and_asks_for_no_frame_but_midnights():
    driver = Driver()
    driver.wait(1000)
    frame = driver.send(driver.pointer(PointerPhase.MOVE, 3, 3))
    assert frame.commands is None
    assert frame.wake_ms == pytest.approx(driver.player.clock.ms_until_tomorrow(), abs=5000)


def test_the_language_follows_the_system_and_switches_live():
    platform = Platform()
    platform.locale_name = "zh_CN.UTF-8"
    assert App(platform, Viewport(800, 600)).top.title == "格子游戏厅"
    driver = Driver()
    driver.press("language")
    assert "扫雷" in driver.texts
    driver.press("settings")
    driver.press("language.en")
    assert "Settings" in driver.texts


def test_settings_are_kept_and_a_damaged_one_falls_back_to_its_default():
    store = MemoryStore({"setting/effects-volume": '{"value": "loud"}'})
    driver = Driver(store=store)
    driver.press("settings")
    driver.press("theme.light")
    driver.press("high-contrast")
    slider = driver.controls["music-volume"].rect
    driver.drag(slider.center, (slider.x - 50, slider.center[1]))
    again = Driver(store=store)
    assert (again.app.ui.theme.is_dark, again.app.ui.theme.high_contrast) == (False, True)
    assert again.app.settings[preferences.EFFECTS_VOLUME] == 70
    assert again.frame.loops == {}


def test_sound_can_be_turned_off():
    driver = Driver()
    driver.press("settings")
    assert (driver.sounds, [loop.name for loop in driver.frame.loops]) == (["click"], ["home-100"])
    driver.press("sound")
    driver.press("back")
    assert (driver.sounds, driver.frame.loops) == (["click"], {})


@pytest.mark.parametrize(
    ("right", "down", "confirm", "back"),
    [("ArrowRight", "ArrowDown", "Enter", "Escape"), ("PadRight", "PadDown", "PadA", "PadB")],
)
def test_the_menus_work_by_keyboard_and_by_controller(right, down, confirm, back):
    driver = Driver()
    driver.key(right, down, confirm)
    assert (driver.screen, driver.app.top.title) == ("setup", "Minesweeper")
    driver.key(back)
    assert driver.screen == "home"


def test_tab_reaches_every_control_and_scrolls_it_into_view():
    driver = Driver((640, 360))
    driver.press("settings")
    controls, reached = driver.app.top.controls, set()
    for _ in controls.drawn.copy():
        driver.key("Tab")
        assert controls.focused.is_at(*controls.focused.rect.center)
        reached.add(controls.focus)
    assert reached == set(controls.drawn)


def test_a_drag_or_the_wheel_scrolls_and_presses_nothing():
    driver = Driver((640, 360), touch=True)
    driver.press("settings")
    x, y = driver.controls["theme.light"].rect.center
    driver.drag((x, y), (x, y - 60))
    scroll = driver.app.top.controls.scrolls["settings"]
    assert (scroll.offset >= 45, driver.app.ui.theme.is_dark) == (True, True)
    driver.wait(2000)
    driver.send(Wheel(driver.now_ms, x, y, 0, -99))
    assert scroll.offset == 0


def test_a_rebound_key_works_and_swaps_with_its_old_owner():
    driver = Driver()
    driver.go(routes.Settings("keys"))
    driver.step()
    driver.press("key.pause")
    driver.key("Enter")
    assert "fixed use" in driver.notices[0]
    driver.press("key.pause")
    driver.key("KeyH")
    assert (driver.controls["key.pause"].label, driver.controls["key.hint"].label) == ("H", "P")
    again = Driver(store=driver.store).play("mines")
    again.key("KeyH")
    assert again.screen == "pause"


def test_a_shared_code_opens_the_same_board_on_another_device():
    giver, taker = Driver().play("match3", mode="classic", size=6), Driver((390, 844))
    giver.key("Escape")
    giver.press("share")
    giver.press("copy")
    taker.press("open")
    taker.send(Pasted(taker.now_ms, giver.platform.clipboard + "x"))
    taker.key("Enter")
    assert "is mistyped" in " ".join(taker.texts)
    taker.key("Backspace", "Enter")
    assert taker.game.observe() == giver.game.observe()


def test_typed_letters_go_to_the_field_not_to_the_menu():
    driver = Driver()
    driver.press("open")
    driver.send(*(Key(driver.now_ms, f"Key{c.upper()}", True, text=c) for c in "wasd"))
    assert "wasd" in driver.texts


def test_export_and_import_move_records_through_the_settings():
    old, new = Driver(), Driver()
    keep(old.store, played("match3", turns=1).record(), score=4321, preset="8x8-7-1000-down")
    for control in ("settings", "tab.data", "export"):
        old.press(control)
    ((name, content),) = old.platform.files.items()
    new.send(FileOpened(new.now_ms, name, content))
    assert new.notices == ["Imported. New games: 1."]
    assert any("4,321" in text for text in new.texts)


def test_a_file_that_cannot_be_opened_gives_a_notice_and_changes_nothing():
    driver = Driver().play("mines")
    driver.send(FileOpened(driver.now_ms, "{photo}.JPG", b"\xff"))
    assert (driver.screen, ".jpg" in driver.notices[0].lower()) == ("mines", True)


def test_back_pauses_a_game_and_goes_up_from_a_menu():
    driver = Driver().play("mines")
    driver.send(Back(driver.now_ms))
    driver.press("settings")
    screens = [driver.screen]
    driver.send(Back(driver.now_ms))
    assert [*screens, driver.screen] == ["settings", "pause"]
    assert driver.platform.announced[-3:] == ["Paused", "Settings", "Paused"]
    assert driver.send(Back(driver.now_ms)).screen == "home"


def test_quit_quits():
    driver = Driver()
    driver.press("quit")
    assert driver.platform.has_quit


def test_a_held_controller_direction_repeats_and_each_stop_is_announced():
    driver = Driver()
    driver.send(Key(driver.now_ms, "PadRight", True))
    assert driver.app.top.controls.focus == "mines.play"
    driver.wait(400)
    assert driver.app.top.controls.focus == "chomp.play"
    assert driver.platform.announced[-2:] == ["Play", "Play"]
    driver.send(Key(driver.now_ms, "PadRight", False))
    driver.wait(400)
    assert driver.app.top.controls.focus == "chomp.play"
    assert driver.frame.wake_ms >= 1000


def test_enter_in_a_custom_size_starts_the_game_once_the_size_is_possible():
    driver = Driver()
    driver.app.settings.is_first_time("mines")
    driver.press("mines.modes")
    driver.press("mines")
    for typed, screen in (("99", "setup"), ("\b", "mines")):
        for char in typed:
            driver.key("Backspace" if char == "\b" else f"Digit{char}", text=char.strip("\b"))
        driver.key("Enter")
        assert driver.screen == screen
    assert driver.game.mine_count == 9
