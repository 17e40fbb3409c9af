"""The life of a round, through the screens: nothing is lost or miscounted, and bests are fair."""

import pytest

from gridcade.app import routes
from gridcade.core.bots import take_turn
from gridcade.games import GAME_IDS, Rng, load_kit
from gridcade.games.chomp import Phase
from gridcade.games.codes import code_of, game_from_code
from gridcade.games.mines import Open
from gridcade.player import records
from gridcade.player.daily import daily_game
from gridcade.player.journey import RoadProgress
from gridcade.player.saved_rounds import KEPT_WAITING
from gridcade.scenes.match3.info import ROAD
from gridcade.ui.events import PointerPhase
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import art, icon
from gridcade.ui.preferences import THEME
from gridcade.ui.theme import GOLD
from tests.driver import Driver
from tests.player.fixed_clock import DAY_MS, FixedClock


def open_daily(driver, game_id="mines"):
    driver.press(f"{game_id}.daily")
    while driver.screen != game_id:
        driver.key("Escape")
    return driver


def move(driver):
    driver.runner.play(driver.game.legal_actions()[0])
    driver.wait(300)
    return driver


def play_out(driver, bot=None):
    bot = load_kit(driver.game.id).make_bot(Rng(0), bot)
    while not driver.game.is_over:
        take_turn(driver.game, bot)
    driver.round.keep_up()
    driver.scene.reset()
    driver.wait_until(lambda: driver.screen == "result")
    return driver.result


def hit_a_mine(driver):
    move(driver).runner.play(Open(min(driver.game.board.mine_cells)))
    driver.wait_until(lambda: driver.screen == "result")


def standings(driver, game_id):
    return driver.player.records(game_id).standings()


def games_played(driver, game_id):
    listed = driver.player.records(game_id).latest(99)
    assert sum(table.played for table in standings(driver, game_id).played_tables) == len(listed)
    return len(listed)


def streak(driver, game_id):
    return standings(driver, game_id).daily_streak(driver.player.clock.today())


def has_confetti(driver):
    driver.wait(300)
    return icon("confetti", GOLD).svg in driver.svgs


@pytest.fixture
def clock(monkeypatch):
    fixed = FixedClock()
    monkeypatch.setattr("gridcade.player.player.Clock", lambda: fixed)
    return fixed


class TestEndings:
    @staticmethod
    def lose_the_last_life(driver):
        driver.game.lives = 1
        driver.wait_until(lambda: driver.game.phase is Phase.DYING, step_ms=100)
        assert not driver.game.is_over

    @pytest.mark.parametrize("leave", [lambda driver: driver.key("F2"), lambda driver: None])
    def test_leaving_during_the_last_animation_keeps_the_score_and_the_daily(self, leave):
        driver = open_daily(Driver(), "chomp")
        self.lose_the_last_life(driver)
        score = driver.game.score
        leave(driver)
        after = Driver(store=driver.store)
        (kept,) = after.player.records("chomp").latest(9)
        assert (kept.score, kept.outcome, streak(after, "chomp")) == (score, "lost", 1)

    def test_rewinding_after_game_over_counts_no_more_games(self):
        driver = Driver().play("chomp", seed=1)
        first = play_out(driver, "random")
        for _ in range(2):
            driver.press("rewind")
            driver.wait(500)
            assert (driver.screen, driver.app.top.badge) == ("chomp", "Practice")
            play_out(driver, "random")
        assert driver.player.records("chomp").latest(9) == [first]
        assert games_played(driver, "chomp") == 1

    def test_loss_undo_win_is_one_lost_game(self):
        driver = Driver().play("mines", preset="intermediate", seed=1)
        hit_a_mine(driver)
        driver.press("undo")
        assert play_out(driver).won
        (table,) = standings(driver, "mines").played_tables
        assert (table.played, table.wins, table.best, table.peaks["won"]) == (1, 0, None, 1)
        assert "Practice, so it is not counted" in driver.texts

    def test_taking_over_ones_own_finished_game_is_practice(self):
        driver = Driver().play("mines", seed=1)
        play_out(driver)
        driver.press("replay")
        driver.press("take-over")
        play_out(driver)
        assert games_played(driver, "mines") == 1

    @pytest.mark.parametrize("touch", [False, True])
    def test_a_double_tap_on_resume_does_not_reach_the_board(self, touch):
        driver = move(Driver(touch=touch).play("mines", preset="intermediate", seed=1))
        driver.key("Escape")
        driver.wait(300)
        place, actions = driver.controls["resume"].rect.center, driver.game.action_count
        for _ in range(2):
            driver.drag(place, place, steps=0)
            driver.wait(100)
        assert (driver.screen, driver.game.action_count) == ("mines", actions)

    def test_a_late_press_of_the_dig_key_does_not_dismiss_the_result(self):
        driver = Driver().play("mines", seed=1)
        play_out(driver)
        driver.key("Space")
        assert driver.screen == "result"
        driver.wait(500)
        driver.key("Space")
        assert driver.screen == "mines"

    def test_a_controller_can_finish_a_zen_game(self):
        driver = move(Driver().play("match3", mode="zen"))
        driver.key("PadStart", *["PadDown"] * 4, "PadA")
        driver.wait_until(lambda: driver.screen == "result")
        assert driver.result.outcome == "ended"

    def test_quit_is_not_offered_beside_home(self):
        driver = Driver().play("mines", seed=1)
        play_out(driver)
        assert ("quit" in driver.controls, "home" in driver.controls) == (False, True)


class TestBests:
    def test_a_first_best_is_announced(self):
        driver = Driver().play("mines", seed=1)
        play_out(driver)
        assert ("A new best!" in driver.texts, has_confetti(driver)) == (True, True)

    def test_a_lost_level_sets_no_best_and_has_no_confetti(self):
        driver = Driver()
        for seed in range(3):
            assert not play_out(driver.play("match3", level=45, seed=seed), "random").won
            assert ("A new best!" in driver.texts, has_confetti(driver)) == (False, False)
        assert standings(driver, "match3").table("campaign", "level-45").best is None

    @pytest.mark.parametrize("way", ["finished", "hinted", "watched"])
    @pytest.mark.parametrize("reopen", ["code", "seed"])
    def test_a_known_board_sets_no_best_however_it_is_opened_again(self, way, reopen):
        driver = move(Driver().play("mines", seed=1))
        known = driver.game
        if way == "finished":
            assert not play_out(driver).is_assisted
        elif way == "hinted":
            driver.press("hint")
        else:
            driver = Driver().go(routes.Replay(known.record()))
        if reopen == "code":
            driver.go(routes.PlayGame(game_from_code(code_of(known))))
        else:
            driver.play("mines", seed=1)
        assert driver.app.top.badge == "Assisted"
        assert play_out(driver).id not in standings(driver, "mines").best_ids

    def test_a_timed_board_stays_hidden_and_still_until_the_countdown_ends(self):
        driver = Driver().play("match3", mode="timed")
        driver.wait(100)
        places = [driver.scene.locate(x + 0.5, y + 0.5) for x, y in driver.game.legal_actions()[0]]
        driver.key("Escape", "Escape")
        driver.drag(*places)
        assert driver.game.action_count == 0
        driver.wait(2000)
        driver.drag(*places)
        assert driver.game.action_count == 1


class TestLinkedLevels:
    @staticmethod
    def open_levels(driver):
        progress = driver.go_home().player.records("match3").standings().progress
        return list(range(1, RoadProgress(ROAD, progress).last_open + 1))

    def test_a_linked_level_keeps_its_stars_but_opens_no_other(self):
        driver = Driver().play("match3", level=3, seed=1)
        assert play_out(driver).won
        assert "next-level" not in driver.controls
        driver.press("again")
        assert play_out(driver).won
        assert self.open_levels(driver) == [1]
        for level in (1, 2):
            assert play_out(driver.play("match3", level=level, seed=1)).won
        assert self.open_levels(driver) == [1, 2, 3, 4]

    def test_what_a_link_opened_in_the_first_release_stays_open(self):
        driver = Driver()
        driver.store.write(
            {
                "result/match3/1790000000000-a": '{"id":"1790000000000-a","game":"match3",'
                '"mode":"campaign","preset":"level-33","outcome":"won","score":9,"time_ms":9,'
                '"is_assisted":false,"is_autoplayed":false,"daily":"",'
                '"figures":{"level":33,"stars":1}}'
            }
        )
        assert self.open_levels(driver)[-1] == 34

    def test_a_linked_chase_opens_no_start_level(self):
        driver = Driver().play("chomp", level=9, seed=1)
        play_out(driver, "random")
        assert "level" not in standings(driver, "chomp").played_tables[0].peaks
        play_out(driver.play("chomp", seed=1), "random")
        assert standings(driver, "chomp").played_tables[0].peaks["level"] == 1


class TestAutoplay:
    def test_it_asks_first_and_no_costs_nothing(self):
        driver = Driver().play("match3", level=1, seed=1)
        driver.press("autoplay")
        assert driver.screen == "question"
        driver.key("Enter")
        assert (driver.screen, driver.runner.bot, driver.round.is_assisted) == (
            "match3",
            None,
            False,
        )

    @pytest.mark.parametrize("begins_on_it", [False, True])
    def test_a_swipe_over_it_presses_nothing(self, begins_on_it):
        driver = open_daily(Driver((390, 844), touch=True), "chomp")
        button = driver.controls["autoplay"].rect
        x, y = button.center
        driver.drag((button.x + 4, y) if begins_on_it else (x, y - 200), (button.right - 4, y))
        assert (driver.screen, driver.round.is_autoplayed) == ("chomp", False)

    def test_a_press_whose_release_was_lost_does_not_arm_the_button(self):
        driver = Driver((390, 844), touch=True).play("chomp")
        x, y = driver.controls["autoplay"].rect.center
        driver.send(driver.pointer(PointerPhase.DOWN, x, y))
        driver.drag((x, y - 200), (x, y))
        assert driver.screen == "chomp"

    def test_its_card_shows_no_stars_and_taking_over_from_it_earns_nothing(self):
        driver = Driver().play("match3", level=1, seed=1)
        driver.autoplay()
        driver.wait_until(lambda: driver.screen == "result")
        driver.svgs.clear()
        driver.app.ui.canvas.forget_platform_state()
        driver.wait(1500)
        assert icon("star", driver.app.ui.theme.well).svg not in driver.svgs
        assert (driver.game.won, "next-level" in driver.controls) == (True, False)
        assert not has_confetti(driver)
        driver.press("replay")
        driver.press("take-over")
        assert play_out(driver).won
        assert standings(driver, "match3").progress == {}


class TestDaily:
    def test_only_the_first_attempt_is_scored_and_every_device_has_the_same_board(self, clock):
        driver, elsewhere = open_daily(Driver()), open_daily(Driver((390, 844), "zh"))
        board = code_of(driver.game)
        first = play_out(driver)
        assert (first.daily, first.is_assisted, code_of(elsewhere.game)) == (
            "2027-03-04",
            False,
            board,
        )
        open_daily(driver.go_home())
        assert (code_of(driver.game), driver.app.top.badge) == (board, "Practice")
        play_out(driver)
        assert standings(driver, "mines").dailies == {"2027-03-04": first.id}
        clock.time_ms += DAY_MS
        assert code_of(open_daily(driver.go_home()).game) != board
        play_out(driver)
        assert (streak(driver, "mines"), games_played(driver, "mines")) == (2, 2)

    def test_other_rounds_never_cost_the_days_attempt(self):
        driver = move(open_daily(Driver()))
        attempt = driver.game.snapshot()["state"]
        for _ in range(8):
            driver.key("F2")
            move(driver)
        assert open_daily(driver.go_home()).game.snapshot()["state"] == attempt
        assert play_out(driver).daily == driver.player.clock.today().isoformat()

    def test_studying_the_board_uses_its_clock(self):
        driver = open_daily(Driver(), "match3")
        driver.wait(1000)
        driver.go_home().press("match3.daily")
        assert driver.game.time_ms >= 1000

    @pytest.mark.parametrize("game_id", GAME_IDS)
    def test_a_friends_code_for_today_is_the_daily(self, game_id, clock):
        friends = move(open_daily(Driver(), game_id)).game
        driver = Driver().go(routes.PlayGame(game_from_code(code_of(friends))))
        assert (driver.round.daily, driver.round.is_practice) == ("2027-03-04", False)
        driver.runner.finish()
        assert streak(driver, game_id) == 1

    def test_finishing_it_by_hand_after_autoplay_still_keeps_the_streak(self):
        driver = open_daily(Driver())
        driver.autoplay()
        play_out(driver)
        assert streak(driver, "mines") == 0
        play_out(open_daily(driver.go_home()))
        assert streak(driver, "mines") == 1

    @pytest.mark.parametrize("game_id", GAME_IDS)
    def test_restart_deals_the_same_board_as_practice_and_undo_returns(self, game_id, clock):
        driver = move(Driver().play(game_id, seed=1)).go_home()
        attempt = move(open_daily(driver, game_id)).round.id
        driver.press("pause")
        driver.press("restart")
        assert code_of(driver.game) == code_of(daily_game(game_id, clock.today()))
        assert (driver.app.top.badge, driver.game.action_count) == ("Practice", 0)
        driver.press("notice")
        assert (driver.round.id, driver.round.is_assisted) == (attempt, False)

    def test_practice_on_the_board_makes_the_waiting_first_attempt_assisted(self):
        driver = open_daily(Driver())
        driver.press("pause")
        driver.press("restart")
        open_daily(move(driver).go_home())
        assert (driver.round.is_practice, driver.round.is_assisted) == (False, True)

    def test_so_does_studying_a_timed_board_as_practice(self):
        driver = open_daily(Driver(), "chomp")
        driver.key("F2")
        driver.wait(7000)
        assert open_daily(driver.go_home(), "chomp").round.is_assisted

    def test_after_watching_a_friend_the_first_attempt_counts_but_sets_no_best(self):
        friend = open_daily(Driver())
        play_out(friend)
        driver = open_daily(Driver().go(routes.Replay(friend.game.record())).go_home())
        assert driver.app.top.badge == "Assisted"
        first = play_out(driver)
        assert (games_played(driver, "mines"), streak(driver, "mines")) == (1, 1)
        assert first.id not in standings(driver, "mines").best_ids

    def test_retrying_its_board_is_practice(self):
        driver = open_daily(Driver())
        hit_a_mine(driver)
        assert "again" not in driver.controls
        driver.press("retry")
        play_out(driver)
        assert (driver.round.is_practice, games_played(driver, "mines")) == (True, 1)

    def test_an_old_attempt_shows_its_day_and_claims_no_streak(self, clock):
        driver = move(open_daily(Driver())).go_home()
        clock.time_ms += 9 * DAY_MS
        driver.go(routes.Play("mines")).key("Escape")
        assert "Daily of 03-04" in driver.texts
        play_out(driver)
        assert not any("Days in a row" in text for text in driver.texts)

    def test_continue_passes_over_a_daily_left_for_other_games(self):
        driver = open_daily(Driver())
        play_out(driver.play("mines", seed=1))
        assert driver.go_home().controls["mines.play"].label == "Play"
        play_out(open_daily(driver))
        assert "A new best! Days in a row: 1" in driver.texts

    def test_a_second_try_says_that_it_is_practice(self):
        driver = open_daily(Driver())
        hit_a_mine(driver)
        assert play_out(open_daily(driver.go_home())).is_practice
        assert "Practice. Days in a row: 1" in driver.texts

    def test_home_turns_to_the_new_day_at_midnight(self, clock):
        driver = open_daily(Driver())
        play_out(driver)
        driver.go_home().wait(500)
        assert driver.frame.wake_ms == DAY_MS // 2
        clock.time_ms += DAY_MS // 2
        driver.svgs.clear()
        driver.app.ui.canvas.forget_platform_state()
        driver.step()
        assert art("logo").svg in driver.svgs
        assert icon("check", driver.app.ui.theme.text).svg not in driver.svgs


class TestChangedClock:
    def test_set_back_it_deletes_no_new_replay(self, clock, monkeypatch):
        monkeypatch.setattr(records, "KEPT_REPLAYS", 2)
        driver, kept = Driver(), []
        for seed in range(5):
            clock.time_ms -= DAY_MS
            hit_a_mine(driver.play("mines", preset="expert", seed=seed))
            kept.append(driver.result)
        assert driver.player.records("mines").latest(9) == kept[::-1]
        assert driver.player.records("mines").replay_ids() == {each.id for each in kept[-2:]}
        assert kept[-1].finished_at.date() == clock.today()

    def test_once_set_ahead_it_hides_no_daily(self, clock):
        clock.time_ms += 400 * DAY_MS
        driver = Driver().play("mines", seed=1)
        play_out(driver)
        clock.time_ms -= 400 * DAY_MS
        attempt = move(open_daily(driver.go_home())).round.id
        driver.go_home().press("mines.play")
        assert driver.round.id == attempt


class TestTwoWindows:
    @pytest.fixture
    def windows(self):
        old = move(Driver().play("match3", mode="zen"))
        new = Driver(store=old.store)
        new.press("match3.play")
        new.key("Escape")
        return old, move(new)

    def test_the_older_pauses_says_so_and_writes_nothing(self, windows):
        old, new = windows
        old.runner.play(old.game.legal_actions()[-1])
        old.wait(100)
        assert (old.screen, "another window" in " ".join(old.texts)) == ("pause", True)
        old.app.close()
        assert old.player.to_continue("match3").snapshot["state"] == new.game.snapshot()["state"]

    def test_the_older_can_take_the_round_back_as_it_now_stands(self, windows):
        old, new = windows
        old.wait(100)
        old.press("resume")
        new.wait(100)
        assert (old.game.action_count, old.round.has_moved_away) == (2, False)
        assert (new.screen, new.round.has_moved_away) == ("pause", True)

    def test_a_round_finished_in_one_cannot_be_finished_in_the_other(self, windows):
        old, new = windows
        new.press("finish")
        old.runner.finish()
        old.wait(100)
        assert (old.screen, "resume" in old.controls) == ("pause", False)
        assert old.player.records("match3").latest(9) == [new.result]

    def test_home_keys_and_theme_follow_the_other_window(self):
        idle = Driver()
        busy = Driver(store=idle.store).play("mines")
        busy.app.settings[THEME] = "light"
        busy.app.settings.remember("keys", {"hint": "KeyJ"})
        assert idle.app.is_stale
        idle.step()
        assert (idle.controls["mines.play"].label, idle.app.ui.theme.is_dark) == ("Continue", False)
        assert idle.app.ui.keymap.intent_of("KeyJ") is Intent.HINT


class TestGoingBack:
    def test_undo_outlives_leaving_and_is_saved_down_to_the_first_board(self):
        driver = Driver().play("match3", mode="zen", seed=1)
        first = driver.game.board
        move(move(driver)).wait(3000)
        for moves_left in (1, 0):
            driver = Driver(store=driver.store)
            driver.press("match3.play")
            driver.key("Escape")
            driver.press("undo")
            assert driver.game.action_count == moves_left
        assert Driver(store=driver.store).go(routes.Play("match3")).game.board == first

    def test_a_continued_chase_can_be_rewound_at_once(self):
        driver = Driver().play("chomp", seed=1)
        driver.wait(6500)
        driver.app.close()
        after = Driver(store=driver.store).go(routes.Play("chomp"))
        after.key("Escape", "KeyZ")
        assert driver.game.time_ms - after.game.time_ms == pytest.approx(3000, abs=20)

    def test_the_previous_game_and_the_list_lead_to_every_round_that_was_left(self):
        driver = Driver()
        for seed in (1, 2, 3):
            move(driver.play("match3", mode="zen", seed=seed))
        driver.key("Escape")
        seeds = []
        for way in (["previous"], ["previous"], ["others", "round.1"]):
            for control in way:
                driver.press(control)
            seeds.append(driver.game.seed)
        assert seeds == [2, 3, 1]

    def test_many_short_rounds_never_push_out_a_long_one_and_going_back_drops_none(self):
        driver = Driver().play("match3", mode="zen")
        long_one = move(move(driver)).round.id
        for seed in range(KEPT_WAITING + 3):
            move(driver.play("match3", mode="zen", seed=seed))
        waiting = driver.player.saved_rounds("match3").others(driver.round.id)
        assert (len(waiting), waiting[-1].id) == (KEPT_WAITING, long_one)
        driver.go(routes.Continue("match3", long_one))
        assert len(driver.player.saved_rounds("match3").all()) == KEPT_WAITING + 1

    def test_tap_to_flag_is_kept_for_continue_and_for_the_next_game(self):
        driver = move(Driver((390, 844), touch=True).play("mines", seed=1))
        driver.press("taps")
        after = Driver((390, 844), touch=True, store=driver.store).go(routes.Play("mines"))
        after.key("Escape")
        assert after.controls["taps"].label == "Tap flags"
        assert after.play("mines").controls["taps"].label == "Tap flags"
