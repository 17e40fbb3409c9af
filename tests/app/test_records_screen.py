import csv
import io

from gridcade.app import routes
from gridcade.core.work import finish
from gridcade.player.backup import export_backup, import_backup
from tests.driver import Driver
from tests.sample_games import keep, played

MINES = played("mines", turns=2).record()
MATCH3 = played("match3", turns=1).record()


def win(driver, time_ms, score, **figures):
    clicks = {"left": 10, "right": 0, "chords": 0}
    return keep(driver.store, MINES, time_ms=time_ms, score=score, figures=clicks | figures)


def test_bests_for_time_speed_and_efficiency_are_kept_apart_with_and_without_flags():
    driver = Driver()
    quickest = win(driver, 4000, 8, right=5, no_flag=0)
    win(driver, 5000, 30, right=5, chords=5)  # As the first release stored it.
    win(driver, 9000, 9, right=2, no_flag=1)
    win(driver, 8000, 6)
    keep(
        driver.store, MINES, time_ms=1, score=99, figures={"left": 1, "right": 0}, is_assisted=True
    )
    keep(driver.store, MINES, time_ms=1, score=99, figures={"left": 1, "right": 0}, outcome="lost")
    driver.go(routes.Records("mines"))
    bests = {name[5:]: each.label for name, each in driver.controls.items() if name[:5] == "best."}
    assert bests == {
        "flagging.time": "4.000 s",
        "flagging.speed": "6.00",
        "flagging.efficiency": "150%",
        "no-flag.time": "8.000 s",
        "no-flag.speed": "1.00",
        "no-flag.efficiency": "75%",
    }
    driver.press("best.flagging.time")
    assert driver.screen == "replay"
    assert quickest.id in driver.player.records("mines").standings().best_ids


def test_results_export_as_csv_in_which_text_stays_text():
    driver = Driver()
    win(driver, 4321, 8)
    keep(driver.store, MINES, preset='=HYPERLINK("x"),扫雷', mode=" @a", figures={"+cmd": -1})
    driver.go(routes.Records("mines")).press("export")
    ((name, content),) = driver.platform.files.items()
    first, second = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert (name[-4:], first["time_s"], first["left"], first["'+cmd"]) == (
        ".csv",
        "4.321",
        "10",
        "",
    )
    assert (second["preset"], second["mode"]) == ('\'=HYPERLINK("x"),扫雷', "' @a")
    assert second["'+cmd"] == "-1"


def test_records_are_cleared_after_a_question_and_what_they_earned_stays():
    driver = Driver()
    today = driver.player.clock.today()
    keep(driver.store, MATCH3, mode="timed", daily=today.isoformat())
    keep(driver.store, MATCH3, mode="campaign", preset="level-1", figures={"level": 1, "stars": 2})
    other_game = win(driver, 4000, 8)
    backup, records = finish(export_backup(driver.store)), driver.player.records("match3")
    driver.go(routes.Records("match3"))
    for answer, left in (("cancel", 2), ("confirm", 0)):
        driver.press("clear")
        driver.press(answer)
        assert (driver.screen, len(records.latest(9)), len(records.replay_ids())) == (
            "records",
            left,
            left,
        )
    standings = records.standings()
    assert (standings.played_tables, standings.daily_streak(today)) == ([], 1)
    assert driver.player.records("mines").latest(9) == [other_game]
    driver.go_home()
    assert "Level 2 · Stars: 2" in driver.texts
    assert finish(import_backup(driver.store, backup)).games == 2


def test_a_backup_that_leaves_out_a_damaged_entry_says_so():
    driver = Driver()
    driver.store.write({"shelf/1": "{"})
    driver.go(routes.ExportBackup()).wait_until(lambda: driver.platform.files)
    assert driver.notices[-1] == "Damaged entries left out of the backup: 1."


def test_a_chart_that_only_wins_enter_asks_for_wins():
    driver = Driver()
    for _ in range(2):
        keep(driver.store, MINES, outcome="lost")
    assert "after two unassisted wins" in " ".join(driver.go(routes.Records("mines")).texts)


def test_a_recent_daily_is_called_that_once():
    driver = Driver()
    kept = keep(driver.store, MATCH3, mode="campaign", preset="daily", daily="2028-03-01")
    row = driver.go(routes.Records("match3")).controls[f"result.{kept.id}"]
    row.scroll.reveal(row.rect)
    driver.step()
    assert row.label.endswith("Daily challenge")
    assert f"{kept.finished_at:%m-%d %H:%M}" in driver.texts
