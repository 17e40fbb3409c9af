import json
import multiprocessing
import random
import sqlite3
import time
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gridcade.platforms.desktop import database
from gridcade.platforms.desktop import store as store_module
from gridcade.platforms.desktop.database import FILE_NAME
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.clock import Clock
from gridcade.player.shelf import Shelf
from gridcade.player.store import MemoryStore
from tests.desktop.finish_games import RECORDING, finish_games
from tests.sample_games import records_of
from tests.waiting import eventually

KEYS = st.text("ab/", min_size=1, max_size=3)


@pytest.fixture
def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.desktop.finish_games"])
    return context


def start_finishing(processes, folder, count):
    heard, told = processes.Pipe(duplex=False)
    process = processes.Process(target=finish_games, args=(folder, count, told.send))
    process.start()
    told.close()
    return process, heard


def test_a_store_learns_that_another_window_has_written_and_reads_it_in_pages(tmp_path):
    with closing(SqliteStore(tmp_path)) as one, closing(SqliteStore(tmp_path)) as other:
        values = {f"a/{number:04}": str(number) for number in range(450)}
        one.write({"b/1": "mine"})
        assert one.flush()
        other.write(values)
        assert other.flush()
        eventually(lambda: one.revision > 0)
        one.write({"a/0007": None, "a/0300x": "new"})
        del values["a/0007"]
        assert [entry for page in one.pages("a/") for entry in page] == sorted(
            (values | {"a/0300x": "new"}).items()
        )


def drain(pipe):
    ids = []
    try:
        while True:
            ids.append(pipe.recv())
    except (EOFError, OSError):
        return ids


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.dictionaries(KEYS, st.none() | KEYS, max_size=4), st.booleans())))
def test_it_behaves_like_the_store_in_memory_whether_or_not_a_write_has_landed(
    tmp_path_factory, steps
):
    folder, model = tmp_path_factory.mktemp("store"), MemoryStore()
    with closing(SqliteStore(folder)) as store:
        for changes, waits in steps:
            store.write(changes)
            model.write(changes)
            if waits:
                store.flush()
            assert store.keys("a", last=2) == model.keys("a", last=2)
            assert store.count("b") == model.count("b")
    with closing(SqliteStore(folder)) as store:
        assert {k: store.get(k) for k in store.keys("")} == {
            k: model.get(k) for k in model.keys("")
        }


def test_a_hundred_kills_while_saving_lose_no_finished_game_and_no_stroke(processes, tmp_path):
    finished, strokes, chance = set(), {}, random.Random(1)
    for _ in range(100):
        process, heard = start_finishing(processes, tmp_path, 10**6)
        reported = [heard.recv()]
        time.sleep(chance.uniform(0, 0.015))
        process.kill()
        process.join()
        reported += drain(heard)
        finished.update(reported)
        strokes[str(process.pid)] = len(reported)
    with closing(SqliteStore(tmp_path)) as store:
        fields = {each.name: each.text.count("*") - 1 for each in Shelf(store, Clock()).all()}
        assert {fields[name] - count for name, count in strokes.items()} <= {0, 1}
        records = records_of(store, "mines")
        results = records.latest(10**6)
        assert finished <= {result.id for result in results}
        assert records.standings().table("classic", "usual").played == len(results)
        assert records.replay(results[0].id) == RECORDING
        assert store.take_notices() == []
    assert [path.name for path in tmp_path.glob("damaged*")] == []


def test_two_processes_finishing_games_together_lose_none(processes, tmp_path):
    running = [start_finishing(processes, tmp_path, 40) for _ in range(2)]
    finished = {result_id for _process, heard in running for result_id in drain(heard)}
    assert len(finished) == 80
    with closing(SqliteStore(tmp_path)) as store:
        records = records_of(store, "mines")
        assert {result.id for result in records.latest(100)} == finished
        assert records.standings().table("classic", "usual").played == 80


def test_a_file_that_is_no_database_is_set_aside_and_the_player_told(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"precious but broken" * 99)
    with closing(SqliteStore(tmp_path)) as store:
        (aside,) = tmp_path.glob("damaged-*")
        assert aside.name in str(store.take_notices()[0])
        store.write({"a": "1"})
        assert store.flush()
    assert aside.read_bytes() == b"precious but broken" * 99


def test_damage_found_during_play_is_never_written_over(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        store.write({f"key{number:03}": "x" * 500 for number in range(200)})
    raw = bytearray((tmp_path / FILE_NAME).read_bytes())
    raw[-20_000:] = bytes(20_000)
    (tmp_path / FILE_NAME).write_bytes(raw)
    with closing(SqliteStore(tmp_path)) as store:
        assert store.get("key199") is None
        assert "damaged" in str(store.take_notices()[0])
        store.write({"a": "1"})
        assert store.get("a") == "1"
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*.sqlite3")] == [raw]
    assert not (tmp_path / FILE_NAME).exists()


def test_with_no_folder_to_write_in_play_goes_on_with_one_notice(tmp_path):
    (tmp_path / "file").touch()
    with closing(SqliteStore(tmp_path / "file" / "home")) as store:
        store.write({"a": "1"})
        assert (store.flush(), store.get("a"), store.keys("")) == (False, "1", ["a"])
        assert ["Nothing can be saved" in str(notice) for notice in store.take_notices()] == [True]


def test_what_a_full_disk_refused_is_saved_once_there_is_room(tmp_path, monkeypatch):
    def full(*_arguments):
        raise sqlite3.OperationalError("database or disk is full")

    with closing(SqliteStore(tmp_path)) as store, monkeypatch.context() as patch:
        patch.setattr(database, "commit", full)
        store.write({"a": "1"})
        assert not store.flush()
        assert "disk is full" in str(store.take_notices()[0])
    with closing(SqliteStore(tmp_path)) as store:
        assert store.get("a") == "1"


def test_after_a_failed_start_what_is_saved_later_stays_in_view(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "_RETRY_S", 0.01)
    (tmp_path / "home").touch()
    with closing(SqliteStore(tmp_path / "home")) as store:
        store.write({"a": '"\ud800"'})
        (tmp_path / "home").unlink()
        while not store.flush():
            time.sleep(0.01)
        assert (json.loads(store.get("a")), store.count("")) == ("\ud800", 1)
