"""What the page does round the games: the browser's side of each of the platform's promises."""

from contextlib import nullcontext

import pytest

from gridcade.core.work import finish
from gridcade.games.codes import code_of
from gridcade.player import backup
from gridcade.player.store import MemoryStore
from tests.sample_games import keep, played
from tests.web.browser import PHONE

CONTEXT = "document.querySelector('canvas').getContext('2d')"
COUNT_FRAMES = """() => new Promise((resolve) => {
  const { loop } = gridcade;
  let frames = 0;
  loop.runNow = (timeMs) => (frames++, Object.getPrototypeOf(loop).runNow.call(loop, timeMs));
  setTimeout(() => resolve(delete loop.runNow && frames), 300);
})"""
RUN_AT_HERTZ = """(hertz) => {
  const { loop, bridge } = gridcade;
  const startMs = performance.now();
  loop.runNow(startMs);
  const before = bridge.app.navigator.playing.game.time_ms;
  for (let frame = 1; frame <= hertz / 4; frame++) loop.runNow(startMs + (frame * 1000) / hertz);
  return bridge.app.navigator.playing.game.time_ms - before;
}"""
PLUG_IN_PAD = """() => {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pad = { index: 1, axes: [0, 0], buttons };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""
HEAR_SOUNDS = """() => {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const isLoud = this.buffer.getChannelData(0).some((level) => level > 0.05);
    heard.push({ loop: this.loop, isLoud });
    start.call(this);
  };
}"""


def canvas_size(tab):
    return tab.page.locator("canvas").evaluate("({ width, height }) => [width, height]")


def test_the_page_follows_the_device(pc, phone):
    assert (pc.page.title(), phone.page.title()) == ("Gridcade", "格子游戏厅")
    assert phone.page.get_attribute("html", "lang") == "zh"
    assert [tab.ask("app.platform.is_touch_first") for tab in (pc, phone)] == [False, True]
    assert (canvas_size(pc), canvas_size(phone)) == ([1280, 800], [780, 1688])


def test_a_still_screen_runs_no_frames_and_a_moving_one_does(pc):
    pc.press("settings")
    pc.wait_until("app.ui.wake_ms is None or app.ui.wake_ms > 5000")
    assert pc.page.evaluate(COUNT_FRAMES) == 0
    pc.play("chomp")
    assert pc.page.evaluate(COUNT_FRAMES) > 0


@pytest.mark.parametrize("hertz", [60, 144])
def test_a_game_keeps_time_at_any_refresh_rate(pc, hertz):
    pc.play("chomp")
    pc.page.wait_for_timeout(250)  # An earlier run has put the app's clock that far ahead.
    passed_ms = pc.page.evaluate(RUN_AT_HERTZ, hertz)
    assert passed_ms == pytest.approx(250, abs=1)


def test_rotation_keeps_the_round_and_clears_the_notch(phone):
    phone.play("match3", mode="classic", seed=3)
    swap = "[scene.placement.square(*cell).center for cell in game.legal_actions()[0]]"
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47}})
    try:
        phone.wait_until("app.ui.window.width == 844 and app.ui.safe_area.x == 47")
        phone.wait_until("not scene.is_busy")
        assert canvas_size(phone) == [1688, 780]
        phone.drag(*phone.ask(swap))
        phone.wait_until("game.action_count == 1")
    finally:
        phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
        phone.page.set_viewport_size(PHONE["viewport"])
        phone.wait_until("app.ui.safe_area.width == 390")


def test_back_pauses_and_goes_up(pc):
    pc.play("mines")
    pc.page.go_back()
    pc.wait_for_screen("pause")
    pc.press("settings")
    pc.wait_for_screen("settings")
    pc.page.go_back()
    pc.wait_for_screen("pause")
    assert pc.announcements[-3:] == ["Paused", "Settings", "Paused"]
    pc.page.go_back()
    pc.wait_for_screen("home")
    pc.page.wait_for_function("history.state.depth === 0")
    history = pc.devtools.send("Page.getNavigationHistory")
    assert history["entries"][history["currentIndex"] - 1]["url"].endswith("The page before")


def test_a_hidden_tab_pauses_and_saves_without_waiting_for_a_frame(pc):
    pc.play("chomp", seed=1)
    pc.page.keyboard.press("ArrowRight")
    pc.wait_until("game.action_count")
    screen = pc.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
      return document.documentElement.dataset.screen;
    }""")
    assert screen == "pause"
    assert pc.ask("app.player.to_continue('chomp').id == runner.round.id")


def test_the_browser_keeps_its_shortcuts_but_not_its_menu(pc):
    is_taken = """([type, details]) => !document.querySelector("canvas").dispatchEvent(
      new KeyboardEvent(type, { ...details, bubbles: true, cancelable: true }))"""
    for details in (
        {"code": "F5"},
        {"code": "F12"},
        {"code": "KeyR", "ctrlKey": True},
        {"code": "KeyL", "metaKey": True},
        {"code": "ArrowLeft", "altKey": True},
    ):
        assert not pc.page.evaluate(is_taken, ["keydown", details])
    assert pc.page.evaluate(is_taken, ["keydown", {"code": "ArrowDown"}])
    assert pc.page.evaluate(is_taken, ["contextmenu", {}])


def test_the_wheel_scrolls_a_list(pc):
    pc.press("settings")
    pc.press("tab.keys")
    pc.page.mouse.move(640, 400)
    pc.page.mouse.wheel(0, 100)
    pc.wait_until("any(scroll.offset for scroll in app.top.controls.scrolls.values())")


def test_a_controller_works_the_menus(pc):
    pc.page.evaluate(PLUG_IN_PAD)
    pc.run("app.top.controls.focus = 'open'")
    pc.page.evaluate("pad.axes[0] = 0.9")
    pc.wait_until("app.top.controls.focus == 'settings'")
    pc.page.evaluate("pad.buttons[0].pressed = true")
    pc.wait_for_screen("settings")
    pc.page.evaluate("navigator.getGamepads = () => []; 0")


@pytest.mark.parametrize("is_plain_http", [False, True])
def test_a_code_is_copied_and_pasted(pc, is_plain_http):
    seed = 41 + is_plain_http
    pc.play("mines", seed=seed)
    pc.page.keyboard.press("Escape")
    if is_plain_http:
        pc.page.evaluate("Object.defineProperty(navigator, 'clipboard', { configurable: true }); 0")
    pc.press("share")
    pc.press("copy")
    pc.page.evaluate("delete navigator.clipboard")
    pc.run("app.go(routes.Home())")
    pc.press("open")
    pc.page.keyboard.press("ControlOrMeta+v")
    pc.page.keyboard.press("Enter")
    pc.wait_for_screen("mines")
    assert pc.ask("game.seed") == seed


@pytest.mark.parametrize("is_plain_http", [False, True])
def test_the_paste_button_reads_the_clipboard_or_asks(pc, is_plain_http):
    code = code_of(played("mines", seed=51 + is_plain_http))
    pc.press("open")
    if is_plain_http:
        pc.page.once("dialog", lambda dialog: dialog.accept(code))
    else:
        pc.evaluate("(code) => navigator.clipboard.writeText(code)", code)
    with pc.pretending("clipboard", None) if is_plain_http else nullcontext():
        pc.press("code.paste")
    pc.wait_until("'code.clear' in app.top.controls.drawn")
    pc.press("go")
    pc.wait_for_screen("mines")
    assert pc.ask("game.seed") == 51 + is_plain_http


def test_a_phone_types_into_a_prompt(phone):
    phone.press("open")
    phone.page.once("dialog", lambda dialog: dialog.dismiss())
    phone.press("code")
    assert phone.screen == "open"
    phone.page.once("dialog", lambda dialog: dialog.accept(code_of(played("mines", seed=99))))
    phone.press("code")
    phone.wait_for_screen("mines")
    assert phone.ask("game.seed") == 99


def test_a_dropped_replay_plays_and_junk_gets_a_notice(pc):
    pc.drop("junk.bin", b"\0\1\2")
    pc.wait_until("app.notices.queue")
    assert pc.screen == "home"
    pc.drop("game.gridcade", played("match3", turns=3).record().to_bytes())
    pc.wait_for_screen("replay")


def test_data_moves_between_the_desktop_and_the_browser(phone, tmp_path):
    desktop, returned = MemoryStore(), MemoryStore()
    keep(desktop, played("chomp", turns=5).record())
    (tmp_path / "mine.gridcade-data").write_bytes(finish(backup.export_backup(desktop)))
    phone.press("settings")
    phone.press("tab.data")
    phone.upload("import", tmp_path / "mine.gridcade-data")
    phone.wait_until("app.player.store.count('result/chomp/') and app.top.name == 'settings'")
    finish(backup.import_backup(returned, phone.download("export", tmp_path).read_bytes()))
    assert returned.keys("result/chomp/") == desktop.keys("result/chomp/")


@pytest.mark.parametrize("app", ["MicroMessenger/8.0.49", "V1_AND_SQ_9.0 QQ/9.0.60.17"])
def test_a_browser_that_drops_downloads_never_says_saved(phone, app):
    phone.press("settings")
    phone.press("tab.data")
    with phone.pretending("userAgent", f"Mozilla/5.0 (iPhone) Mobile/15E148 {app}"):
        phone.press("export")
    (notice,) = phone.notices
    assert "在浏览器" in notice


def test_effects_and_music_are_heard(pc):
    pc.page.evaluate(HEAR_SOUNDS)
    pc.run("app.settings.override(MUSIC_VOLUME, 30)")
    pc.press("settings")
    for _ in range(2):
        pc.press("sound")
    for loops in ("true", "false"):
        pc.page.wait_for_function(f"heard.some(({{ loop, isLoud }}) => loop === {loops} && isLoud)")
    pc.run("app.settings.override(MUSIC_VOLUME, 0)")


def test_full_screen_comes_and_goes(pc):
    pc.press("settings")
    for is_full in ("true", "false"):
        pc.press("full-screen")
        pc.page.wait_for_function(f"Boolean(document.fullscreenElement) === {is_full}")


def test_the_picture_returns_after_the_browser_empties_the_canvas(pc):
    pc.wait_until("app.ui.wake_ms != 0")
    pc.page.locator("canvas").evaluate("""(canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    }""")
    pc.page.wait_for_function(f"{CONTEXT}.getImageData(0, 0, 1, 1).data[3] === 255")


def test_a_bug_is_logged_and_play_goes_on(pc):
    pc.play("mines")
    pc.run("scene.draw = None")
    pc.wait_for_screen("home")
    assert "console" in pc.notices[-1]
    assert "TypeError" in pc.errors.pop()
