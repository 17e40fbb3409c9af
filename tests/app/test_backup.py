import json
import time

import pytest

from gridcade.app.storage import backup, records, versions
from gridcade.app.storage.backup import export_backup, import_backup
from gridcade.app.storage.records import Records
from gridcade.app.storage.rounds import Rounds, RoundState, Slot
from gridcade.app.storage.settings import StoredSettings
from gridcade.core.data import pack
from gridcade.core.errors import FormatError
from gridcade.ui.platform import MemoryStore
from gridcade.ui.preferences import MUSIC_VOLUME, THEME
from tests.driver import Driver
from tests.sample_games import keep, played, result

RECORDING = played("match3", turns=2).record()


def contents(store):
    return {key: store.get(key) for key in store.keys("")}


def test_import_merges_and_a_second_import_changes_nothing():
    phone, desk = MemoryStore(), MemoryStore()
    StoredSettings(phone)[THEME] = "light"
    StoredSettings(desk)[MUSIC_VOLUME] = 5
    results = [keep(store, RECORDING, score=n) for n, store in enumerate((phone, desk, phone))]
    raw = export_backup(phone)

    assert import_backup(desk, raw).games == 2
    assert Records(desk, "match3").latest(9) == results[::-1]
    assert Records(desk, "match3").standings().tables["classic", "usual"].best == 2
    assert (StoredSettings(desk)[THEME], StoredSettings(desk)[MUSIC_VOLUME]) == ("light", 5)
    before = contents(desk)
    assert import_backup(desk, raw) == (0, 0)
    assert contents(desk) == before


def test_replays_past_the_limit_do_not_come_back_with_each_import(monkeypatch):
    phone, desk = MemoryStore(), MemoryStore()
    for store in (phone, phone, phone, desk, desk):
        keep(store, RECORDING)
    for module in (records, backup):
        monkeypatch.setattr(module, "KEPT_REPLAYS", 2)
    import_backup(desk, export_backup(phone))
    assert len(Records(desk, "match3").replay_ids()) == 2 + 1  # The oldest is the best.
    assert import_backup(desk, export_backup(phone)).changes == 0


def test_an_imported_round_shelves_the_local_one_and_once_ended_stays_ended():
    phone, desk = MemoryStore(), MemoryStore()
    local, newer = (RoundState(played("mines", turns=1, seed=seed)) for seed in (1, 2))
    rounds = Rounds(desk, "mines")
    rounds.save(local)
    time.sleep(0.002)
    Rounds(phone, "mines").save(newer)
    import_backup(desk, export_backup(phone))
    assert rounds.to_continue().load().game.snapshot() == newer.game.snapshot()
    assert rounds.saved(Slot.PREVIOUS).id == local.id
    own_backup = export_backup(desk)
    desk.write(rounds.ending(newer) | dict.fromkeys(desk.keys("device/")))
    import_backup(desk, own_backup)
    assert rounds.to_continue() is None


def test_our_own_backup_always_imports_whatever_text_or_damage_it_holds():
    old, new = MemoryStore({"result/match3/1": "{"}), MemoryStore()
    StoredSettings(old).remember("match3.choices", {"level": "# 全角\u3000空格 👩\u200d🚀"})
    keep(old, RECORDING)
    assert import_backup(new, export_backup(old)).games == 1
    assert StoredSettings(new).recall("match3.choices") == StoredSettings(old).recall(
        "match3.choices"
    )


@pytest.mark.parametrize(
    "change",
    [{"time_ms": 10**400}, {"id": "9" * 20}, {"id": "x", "daily": "2027-01-01"}, {"daily": "soon"}],
)
def test_a_result_that_no_screen_could_show_is_refused(change):
    values = {"result/match3/1": json.dumps(result().to_data() | change)}
    with pytest.raises(FormatError, match="damaged at"):
        import_backup(
            MemoryStore(), pack({"format": "gridcade-data", "version": 1, "values": values})
        )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"format": "other"}, "not a Gridcade backup"),
        ({"version": 2}, "newer Gridcade"),
        ({"values": {"setting/theme": 4}}, "wrong type"),
        ({"values": {"setting/a": '{"at_ms": 1}', "result/mines/1": "{}"}}, "damaged at"),
    ],
)
def test_a_faulty_backup_is_refused_whole(data, cause):
    store = MemoryStore()
    with pytest.raises(FormatError, match=cause):
        import_backup(store, pack({"format": "gridcade-data", "version": 1, "values": {}} | data))
    assert contents(store) == {}


def test_an_older_store_and_an_older_backup_go_through_each_migration(monkeypatch):
    def rename(old, new):
        return lambda values: {key.replace(old, new): value for key, value in values.items()}

    store = MemoryStore({"format": "1", "setting/a": '{"at_ms": 1}'})
    raw = export_backup(store)
    monkeypatch.setattr(versions, "FORMAT_VERSION", 3)
    monkeypatch.setattr(versions, "MIGRATIONS", {1: rename("/a", "/b"), 2: rename("/b", "/c")})
    versions.bring_up_to_date(store)
    assert contents(store) == {"format": "3", "setting/c": '{"at_ms": 1}'}
    other = MemoryStore()
    import_backup(other, raw)
    assert other.keys("setting/") == ["setting/c"]


def test_every_older_format_has_its_migration():
    assert sorted(versions.MIGRATIONS) == list(range(1, versions.FORMAT_VERSION))


def test_a_newer_store_is_left_untouched_and_play_goes_on():
    store = MemoryStore({"format": "99", "future": "x"})
    driver = Driver(store=store)
    assert "newer Gridcade" in driver.notices[0]
    driver.play("mines").round.toggle_autoplay()
    driver.wait_until(lambda: driver.screen == "result")
    assert contents(store) == {"format": "99", "future": "x"}
