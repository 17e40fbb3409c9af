"""What a release stored must always open. Never change these fixtures: add new ones beside them."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gridcade.games import load_kit, play_through
from gridcade.platforms.desktop.database import FILE_NAME
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.ui.events import FileOpened
from gridcade.ui.keymap import Intent
from gridcade.ui.preferences import MUSIC_VOLUME
from tests.driver import Driver

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
# For each game: its best, its finished game's score, and its unfinished round's.
KEPT = {"match3": (38300, 38300, 580), "mines": (19200, 75, 18), "chomp": (140, 140, 740)}


@pytest.fixture(params=["store", "backup"])
def driver(request, tmp_path):
    if request.param == "store":
        shutil.copy(FORMAT_1 / FILE_NAME, tmp_path)
    with closing(SqliteStore(tmp_path)) as store:
        driver = Driver(store=store)
        if request.param == "backup":
            backup = FORMAT_1 / "backup.gridcade-data"
            driver.send(FileOpened(0, backup.name, backup.read_bytes()))
        driver.wait_until(lambda: driver.screen == "home")
        yield driver


def test_settings_and_progress_of_format_1_open(driver):
    app = driver.app
    assert (app.ui.theme.is_dark, app.settings[MUSIC_VOLUME]) == (False, 10)
    assert app.ui.keymap.intent_of("KeyJ") is Intent.HINT
    assert app.player.records("match3").standings().table("campaign", "level-1").peaks["stars"] == 2
    assert list(app.player.records("mines").standings().dailies) == ["2026-12-25"]


@pytest.mark.parametrize("game_id", KEPT)
def test_records_replays_and_rounds_of_format_1_open(driver, game_id):
    records = driver.player.records(game_id)
    (standing,) = records.standings().tables.values()
    replayed = play_through(load_kit(game_id).game_type, records.replay(standing.best_id))
    driver.press(f"{game_id}.play")
    assert (standing.best, replayed.score, driver.game.score) == KEPT[game_id]
    assert (replayed.won, driver.screen) == (True, "pause")
