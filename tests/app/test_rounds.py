"""What is written once for every game: pausing, saving, resuming, autoplay and replays."""

from functools import partial
from itertools import pairwise

import pytest

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games import GAME_IDS
from gridcade.games.mines import CancelButtons, Open
from gridcade.player.store import MemoryStore
from gridcade.simulation.players import make_bot
from gridcade.ui.events import Button, FileOpened, FocusLost, PointerPhase
from gridcade.ui.platform import Platform, Viewport
from gridcade.ui.preferences import HINTS
from tests.driver import Driver
from tests.sample_games import keep, played

SHORT_GAMES = {"match3": {"level": 1}, "mines": {"mode": "classic"}, "chomp": {"mode": "classic"}}


@pytest.fixture(params=GAME_IDS)
def driver(request):
    """A round with one move made."""
    driver = Driver().play(request.param, seed=4, **SHORT_GAMES[request.param])
    driver.runner.play(driver.game.legal_actions()[-1])
    driver.wait(4000)
    assert not driver.game.is_over
    return driver


def test_losing_focus_pauses_and_the_clock_stands_still(driver):
    driver.send(FocusLost(driver.now_ms))
    time_ms = driver.game.time_ms
    driver.wait(5000)
    assert (driver.screen, driver.game.time_ms, driver.frame.wake_ms) == ("pause", time_ms, None)
    driver.key("KeyP")
    driver.wait(3000)
    assert driver.game.time_ms > time_ms


def test_after_a_crash_continue_returns_paused_and_barely_behind(driver):
    after = Driver(store=driver.store)
    assert after.controls[f"{driver.game.id}.play"].label == "Continue"
    after.press(f"{driver.game.id}.play")
    assert (after.screen, after.game.record().actions) == ("pause", driver.game.record().actions)
    behind_ms = driver.game.time_ms - after.game.time_ms
    assert behind_ms <= 2000 or not driver.game.is_real_time
    after.game.advance(behind_ms)
    assert after.game.snapshot() == driver.game.snapshot()


def test_a_resumed_chase_counts_down_before_it_moves():
    driver = Driver().play("chomp")
    driver.wait(3000)
    driver.key("Escape", "Escape")
    time_ms = driver.game.time_ms
    driver.wait(1500)
    assert (driver.game.time_ms, "1" in driver.texts) == (time_ms, True)
    driver.wait(500)
    assert driver.game.time_ms > time_ms


@pytest.mark.parametrize("way_back", [["notice"], ["pause", "previous"]])
def test_a_new_game_over_an_unfinished_one_is_instant_and_can_be_undone(driver, way_back):
    old = driver.game
    driver.key("F2")
    assert (driver.screen, driver.game.action_count) == (old.id, 0)
    if "pause" in way_back:
        driver.runner.play(driver.game.legal_actions()[0])
        driver.wait(300)
        assert driver.notices == []
    for control in way_back:
        driver.press(control)
    assert driver.game.snapshot() == old.snapshot()
    assert driver.player.to_continue(old.id).snapshot == old.snapshot()


def test_a_saved_round_that_cannot_be_read_is_set_aside():
    store = MemoryStore({"round/mines/current": '{"game": "mines"}'})
    driver = Driver(store=store)
    driver.press("mines.play")
    assert (driver.screen, driver.controls["mines.play"].label) == ("home", "Play")
    assert [store.get(key) for key in store.keys("damaged/")] == ['{"game": "mines"}']


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_speed_does_not_depend_on_the_frame_rate(game_id):
    def after_six_seconds(frame_ms):
        driver = Driver().play(game_id, seed=2, **SHORT_GAMES[game_id])
        for _ in range(6000 // frame_ms):
            driver.step(frame_ms)
        return driver.game.snapshot()

    assert after_six_seconds(12) == after_six_seconds(75)


def test_a_stall_slows_a_real_time_game_but_not_a_clock():
    chase, field = Driver().play("chomp"), Driver().play("mines")
    for driver, counted_ms in ((chase, 100), (field, 60_000)):
        before_ms = driver.game.time_ms
        driver.step(60_000)
        assert driver.game.time_ms - before_ms == counted_ms


def test_autoplay_is_kept_with_a_true_replay_but_sets_no_record(driver):
    game_id = driver.game.id
    driver.autoplay()
    driver.wait(3000)
    assert driver.game.action_count > 1
    driver.runner.finish()
    driver.wait_until(lambda: driver.screen == "result")
    records = driver.player.records(game_id)
    (result,) = records.latest(9)
    assert (result.is_autoplayed, records.standings().tables) == (True, {})
    replayed = play_through(type(driver.game), records.replay(result.id))
    assert replayed.snapshot() == driver.game.snapshot()
    assert driver.player.to_continue(game_id) is None


def test_turning_hints_off_hides_the_coach(driver):
    driver.app.settings[HINTS] = False
    driver.key("KeyH", "KeyB")
    assert not {"hint", "autoplay"} & set(driver.controls)
    assert not driver.round.is_assisted


@pytest.mark.parametrize(
    ("bot", "report"),
    [
        (lambda seen: 1 / 0, "failed on seed 9: ZeroDivisionError"),
        (lambda seen: 7, "illegal action on seed 9"),
    ],
)
def test_a_watched_bot_that_goes_wrong_is_stopped_and_reported(bot, report):
    driver = Driver()
    driver.go(routes.PlayFlags("mines", {"seed": "9"}, partial(make_bot, "mines", bot)))
    driver.wait(200)
    assert (driver.runner.bot, report in driver.notices[0]) == (None, True)


def test_a_bug_saves_the_round_logs_itself_and_returns_home(monkeypatch):
    platform, viewport, reports = Platform(), Viewport(800, 600), []
    platform.log_error = lambda report: reports.append(report) or "error.log"
    app = App(platform, viewport)
    app.go(routes.PlayFlags("match3", {"mode": "zen"}))
    runner = app.navigator.playing
    runner.game.apply(runner.game.legal_actions()[0])
    monkeypatch.setattr(runner.scene, "draw", lambda *_: 1 / 0)
    assert app.frame(0, viewport).screen == "home"
    assert "ZeroDivisionError" in reports[0]
    assert "error.log" in app.notices.queue[0].text
    assert app.player.to_continue("match3").snapshot == runner.game.snapshot()


class TestReplayViewer:
    @pytest.fixture(params=GAME_IDS)
    def viewer(self, request):
        turns = {"match3": 4, "mines": 12, "chomp": 120}[request.param]
        self.original = played(request.param, turns)
        self.recording = self.original.record()
        driver = Driver()
        driver.send(FileOpened(0, "GAME.GRIDCADE", self.recording.to_bytes()))
        return driver

    def test_it_plays_to_the_true_end_faster_when_asked(self, viewer):
        viewer.press("speed")
        viewer.wait(self.recording.duration_ms // 2 + 50)
        assert viewer.game.snapshot() == self.original.snapshot()

    def test_it_pauses_and_steps_both_ways(self, viewer):
        viewer.press("step")
        first = viewer.game.snapshot()
        viewer.wait(2000)
        assert viewer.game.snapshot() == first
        viewer.press("step")
        assert viewer.game.action_count > len(first["recording"]["actions"])
        viewer.press("step-back")
        assert viewer.game.snapshot() == first

    def test_scrubbing_lands_where_playing_would_and_one_can_take_over(self, viewer):
        viewer.wait(600)
        viewer.press("play")
        viewer.press("scrub")
        viewer.wait(100)
        scrubbed = viewer.game.snapshot()
        assert viewer.game.time_ms == pytest.approx(self.recording.duration_ms / 2, abs=1)
        assert play_through(type(self.original), viewer.game.record()).snapshot() == scrubbed
        viewer.press("take-over")
        assert viewer.round.is_assisted
        assert viewer.game.score == scrubbed["recording"]["score"]

    def test_it_exports_the_recording(self, viewer):
        viewer.press("export")
        (content,) = viewer.platform.files.values()
        assert Recording.from_bytes(content) == self.recording


@pytest.mark.parametrize(
    ("game", "action", "count"),
    [
        (lambda: played("match3", 0, mode="zen"), lambda game: game.legal_actions()[0], 300),
        (lambda: played("mines", 1), lambda game: CancelButtons(), 20_000),
    ],
)
def test_a_flood_of_actions_at_one_instant_is_played_a_few_a_frame(game, action, count):
    game = game()
    for _ in range(count):
        game.apply(action(game))
    driver = Driver().go(routes.Replay(game.record()))
    counts = [driver.game.action_count]
    for _ in range(30):
        driver.step()
        counts.append(driver.game.action_count)
    assert counts[-1] > counts[0]
    assert max(later - earlier for earlier, later in pairwise(counts)) < 30
    driver.key("Escape")
    assert driver.screen == "home"


def test_the_records_screen_leads_to_a_replay():
    driver = Driver().play("mines", seed=1)
    driver.autoplay()
    driver.wait_until(lambda: driver.screen == "result")
    result = driver.result
    for control in ("home", "records", f"result.{result.id}"):
        driver.press(control)
    assert (driver.screen, driver.app.top.recording.seed) == ("replay", 1)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_demo_plays_on_by_itself_and_saves_nothing(game_id):
    driver = Driver()
    driver.press(f"{game_id}.modes")
    driver.press("demo")
    first = driver.game
    driver.wait_until(lambda: first.score > 0)
    first.stop()
    driver.wait_until(lambda: driver.game is not first and driver.game.action_count > 0)
    driver.key("Escape")
    assert driver.screen == ("map" if game_id == "match3" else "setup")
    assert driver.store.keys("") == ["format"]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_round_is_saved_before_its_first_move_and_then_replaced_without_a_trace(game_id):
    driver = Driver().play(game_id)
    driver.runner.play(driver.game.legal_actions()[0])
    driver.wait(200)
    begun = driver.round.id
    for _ in range(2):
        driver.press("pause")
        driver.press("restart")
    restarted = driver.game.seed
    for control in ("pause", "home", f"{game_id}.play"):
        driver.press(control)
    assert driver.game.seed == restarted
    saved = driver.player.saved_rounds(game_id).all()
    assert [each.id for each in saved] == [driver.round.id, begun]


def test_a_button_held_on_the_board_is_released_even_over_a_tool():
    driver = Driver().play("mines")
    board, tool = driver.scene.locate(4.5, 4.5), driver.controls["odds"].rect.center
    driver.send(
        driver.pointer(PointerPhase.DOWN, *board, Button.RIGHT),
        driver.pointer(PointerPhase.DOWN, *tool),
        driver.pointer(PointerPhase.UP, *tool, Button.RIGHT),
        driver.pointer(PointerPhase.UP, *board),
    )
    driver.click(*driver.scene.locate(0.5, 0.5))
    driver.wait(200)
    assert driver.game.has_started


def test_undo_neither_winds_the_clock_back_nor_adds_the_time_spent_looking_at_a_lost_board():
    driver = Driver().play("mines", mode="classic", preset="expert", seed=1)
    driver.runner.play(driver.game.legal_actions()[0])
    driver.wait(1000)
    driver.runner.play(Open(min(driver.game.board.mine_cells)))
    lost_ms = driver.game.play_time_ms
    driver.wait(9000)
    driver.key("KeyZ")
    assert not driver.game.is_over
    assert 950 < lost_ms <= driver.game.play_time_ms < lost_ms + 50


@pytest.mark.parametrize("size", [(1280, 800), (844, 390), (390, 844)])
def test_the_offer_to_undo_a_new_game_covers_no_cell(size):
    driver = Driver(size).play("mines")
    driver.runner.play(driver.game.legal_actions()[0])
    driver.wait(200)
    driver.key("F2")
    driver.wait(300)
    assert driver.controls["notice"].rect.overlap(driver.scene.camera.view)[2:].count(0)


def test_the_best_stands_beside_the_board_and_escape_leaves_a_finished_round():
    driver = Driver()
    keep(
        driver.store,
        played("chomp", 1).record(),
        mode="arcade",
        preset="standard",
        score=4321,
    )
    assert "4,321" in driver.play("chomp").texts
    driver.runner.finish()
    driver.wait_until(lambda: driver.screen == "result")
    driver.key("Escape", "Escape")
    assert driver.screen == "home"
