import pytest

from gridcade.app.storage import backup, records, versions
from gridcade.app.storage.backup import export_backup, import_backup
from gridcade.app.storage.records import Records
from gridcade.app.storage.saves import RoundState, SaveSlot
from gridcade.app.storage.settings import StoredSettings
from gridcade.core.data import pack
from gridcade.core.errors import FormatError
from gridcade.ui.platform import MemoryStore
from gridcade.ui.preferences import MUSIC_VOLUME, THEME
from tests.driver import Driver
from tests.sample_games import keep, played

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


def test_an_imported_round_that_was_then_finished_stays_finished():
    phone, desk = MemoryStore(), MemoryStore()
    state = RoundState(played("mines", turns=1))
    SaveSlot(phone, "mines").save(state)
    import_backup(desk, export_backup(phone))
    slot = SaveSlot(desk, "mines")
    assert RoundState.from_data(slot.peek()).game.snapshot() == state.game.snapshot()
    desk.write(slot.clearing(state))
    import_backup(desk, export_backup(phone))
    assert slot.peek() is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"format": "other"}, "not a Gridcade backup"),
        ({"version": 2}, "newer Gridcade"),
        ({"values": {"setting/theme": 4}}, "wrong type"),
        ({"values": {"setting/a": '{"at_ms": 1}', "result/mines/1": "{}"}}, "missing"),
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
