import gzip
import json

import pytest

from gridcade.core.data import pack
from gridcade.core.errors import FormatError
from gridcade.core.work import finish
from gridcade.player import backup_file, records, versions
from gridcade.player.backup import export_backup, import_backup
from gridcade.player.player import Player
from gridcade.player.store import MemoryStore
from gridcade.scenes import load_info
from gridcade.ui.events import FileOpened
from gridcade.ui.preferences import MUSIC_VOLUME, THEME
from tests.driver import Driver
from tests.player.fixed_clock import FixedClock
from tests.sample_games import keep, played, records_of, result

RECORDING = played("match3", turns=2).record()


def contents(store):
    return {key: store.get(key) for key in store.keys("")}


def device():
    return Player(MemoryStore(), lambda game_id: load_info(game_id).ranking, FixedClock())


def exported(player):
    return finish(export_backup(player.store))


def imported(player, raw):
    return finish(import_backup(player.store, raw))


def backup_of(values, **changes):
    return pack({"format": "gridcade-data", "version": 1, "values": values} | changes)


def test_import_merges_and_a_second_import_changes_nothing():
    phone, desk = device(), device()
    phone.settings[THEME], desk.settings[MUSIC_VOLUME] = "light", 5
    results = [keep(each.store, RECORDING, score=n) for n, each in enumerate((phone, desk, phone))]
    phone.deal(played("mines", turns=1))
    raw = exported(phone)

    assert imported(desk, raw).games == 2
    assert desk.records("match3").latest(9) == results[::-1]
    assert desk.records("match3").standings().table("classic", "usual").best == 2
    assert (desk.settings[THEME], desk.settings[MUSIC_VOLUME]) == ("light", 5)
    before = contents(desk.store)
    assert imported(desk, raw) == (0, 0, 0)
    assert contents(desk.store) == before


def test_a_backup_is_plain_json_and_is_read_however_it_is_laid_out():
    phone = device()
    phone.settings.remember("odd", {"text": '全角 "{\\}", \ud83d'})
    keep(phone.store, RECORDING)
    data = json.loads(gzip.decompress(exported(phone)))
    assert (data["format"], data["version"]) == ("gridcade-data", 1)
    desk = device()
    assert imported(desk, json.dumps(data, indent=2, sort_keys=True).encode()).games == 1
    assert desk.settings.recall("odd") == phone.settings.recall("odd")


def test_a_backup_that_unpacks_to_more_than_any_one_limit_imports(monkeypatch):
    phone, desk = device(), device()
    results = (result(score=number) for number in range(3000))
    phone.store.write({f"result/match3/{each.id}": json.dumps(vars(each)) for each in results})
    for limit in ("MAX_BACKUP_BYTES", "MAX_ENTRY_BYTES"):
        monkeypatch.setattr(backup_file, limit, 100_000)
    raw = exported(phone)
    assert len(gzip.decompress(raw)) > 1_000_000
    assert imported(desk, raw).games == 3000


def test_replays_past_the_limit_do_not_come_back_with_each_import(monkeypatch):
    monkeypatch.setattr(records, "KEPT_REPLAYS", 2)
    phone, desk = device(), device()
    for each in (phone, phone, phone, desk, desk):
        keep(each.store, RECORDING)
    own = desk.records("match3").replay_ids()
    imported(desk, exported(phone))
    assert desk.records("match3").replay_ids() == own | phone.records("match3").replay_ids()
    keep(desk.store, RECORDING)
    assert len(desk.records("match3").replay_ids()) == 2 + 1  # The oldest is the best.
    assert imported(desk, exported(phone)).changes == 0


def test_an_import_keeps_the_current_and_previous_rounds_of_both_devices():
    phone, desk = device(), device()
    phone.clock.time_ms += 1000
    dealt = [
        each.deal(played("mines", 1, seed)) for seed, each in enumerate([desk, desk, phone, phone])
    ]
    imported(desk, exported(phone))
    assert [each.id for each in desk.saved_rounds("mines").all()] == [r.id for r in dealt[::-1]]
    assert desk.resume(desk.to_continue("mines")).game.snapshot() == dealt[-1].game.snapshot()


def test_a_round_finished_on_one_device_is_finished_on_both_and_counts_once():
    phone, desk, tablet = device(), device(), device()
    on_phone = phone.deal(played("mines", turns=1))
    unfinished = exported(phone)
    for each in (desk, tablet):
        imported(each, unfinished)
    for ending in (on_phone, desk.resume(desk.to_continue("mines"))):
        ending.game.stop()
        ending.keep_up()
    for each in (desk, tablet):
        imported(each, exported(phone))
        imported(each, unfinished)
        assert (each.to_continue("mines"), len(each.records("mines").latest(9))) == (None, 1)


def test_our_own_backup_always_imports_whatever_damage_the_store_holds():
    phone, desk = device(), device()
    phone.store.write({"result/match3/1": "{", "setting/\x1b": "1", "round/mines/current": "[]"})
    keep(phone.store, RECORDING)
    assert imported(desk, exported(phone)).games == 1


@pytest.mark.parametrize(
    "change",
    [
        {"time_ms": 10**400},
        {"id": "9" * 20},
        {"id": "x", "daily": "2027-01-01"},
        {"daily": "soon"},
        {"clock_ms": 10**15},
        {"preset": "a\x00"},
    ],
)
def test_a_result_that_no_screen_could_show_is_refused(change):
    with pytest.raises(FormatError, match="damaged at"):
        imported(device(), backup_of({"result/match3/1": json.dumps(vars(result()) | change)}))


@pytest.mark.parametrize("where", ["score", "duration_ms", "seed"])
def test_an_imported_round_with_an_absurd_figure_is_set_aside_and_play_goes_on(where):
    phone = device()
    phone.deal(played("match3", turns=1))
    saved = json.loads(phone.store.get("round/match3/current"))
    saved["snapshot"]["recording"][where] = 10**400
    driver = Driver()
    driver.send(
        FileOpened(0, "a.gridcade-data", backup_of({"round/match3/current": json.dumps(saved)}))
    )
    driver.press("match3.play")
    assert "cannot be continued" in driver.notices[-1]
    driver.press("match3.play")
    assert driver.game.score == 0


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (backup_of({}, format="other"), "not a Gridcade backup"),
        (RECORDING.to_bytes(), "not a Gridcade backup"),
        (backup_of({}, version=2), "newer Gridcade"),
        (backup_of({"setting/theme": 4}), "damaged at"),
        (backup_of({"setting/theme": {"a": "b"}}), "damaged at"),
        (backup_of({"setting/a": '{"at_ms": 1}', "result/mines/1": "{}"}), "damaged at"),
        (backup_of({"setting/\x1b[2J": "1"}), r"damaged at “'setting/\\x1b\[2J'”"),
        (backup_of({"setting/a": "[]" * 1_000_000}), "damaged at"),
        (backup_of({"setting/a": '{"at_ms": 1}'})[:-9], "cut short"),
        (b'{"format": "gridcade-data", "version": 1, "values": {"setting/a": "1",', "cut short"),
        (b"", "cut short"),
        (gzip.compress(b" " * 40_000_000, 1), "far more than real data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_backup_is_refused_whole(raw, cause):
    desk = device()
    with pytest.raises(FormatError, match=cause):
        imported(desk, raw)
    assert contents(desk.store) == {}


def test_an_older_store_and_an_older_backup_go_through_each_migration(monkeypatch):
    def rename(old, new):
        return lambda values: {key.replace(old, new): value for key, value in values.items()}

    store = MemoryStore({"format": "1", "setting/a": '{"at_ms": 1}'})
    raw = finish(export_backup(store))
    monkeypatch.setattr(versions, "FORMAT_VERSION", 3)
    monkeypatch.setattr(versions, "MIGRATIONS", {1: rename("/a", "/b"), 2: rename("/b", "/c")})
    versions.bring_up_to_date(store)
    assert contents(store) == {"format": "3", "setting/c": '{"at_ms": 1}'}
    other = device()
    imported(other, raw)
    assert other.store.keys("setting/") == ["setting/c"]


def test_every_older_format_has_its_migration():
    assert sorted(versions.MIGRATIONS) == list(range(1, versions.FORMAT_VERSION))


def test_a_newer_store_is_left_untouched_and_play_goes_on():
    store = MemoryStore({"format": "99", "future": "x"})
    driver = Driver(store=store)
    assert "newer Gridcade" in driver.notices[0]
    driver.play("mines").autoplay()
    driver.wait_until(lambda: driver.screen == "result")
    assert contents(store) == {"format": "99", "future": "x"}


def test_many_results_are_imported_and_counted_behind_a_progress_bar(monkeypatch):
    monkeypatch.setattr("gridcade.platforms.desktop.headless._MS_PER_STEP", 10)  # A slow device.
    results = (result(score=number) for number in range(2000))
    raw = backup_of({f"result/match3/{each.id}": json.dumps(vars(each)) for each in results})
    driver, shown = Driver(), []
    driver.send(FileOpened(0, "a.gridcade-data", raw))
    while driver.screen == "wait":
        shown.append((driver.app.top.title, next(t for t in driver.texts if t.endswith("%"))))
        driver.step()
    assert [*dict.fromkeys(title for title, _share in shown)] == [
        "Importing",
        "Counting your games",
    ]
    assert len(set(shown)) > 6
    assert records_of(driver.store, "match3").standings().table("classic", "usual").best == 1999
    assert Driver(store=driver.store).screen == "home"
