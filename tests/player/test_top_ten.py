"""The tables of the ten best, with no screen."""

import json

import pytest

from gridcade.core.data import to_json
from gridcade.core.work import finish
from gridcade.player import records as records_module
from gridcade.player.backup import export_backup, import_backup
from gridcade.player.clock import Clock
from gridcade.player.store import MemoryStore
from tests.sample_games import keep, played, records_of, result

RECORDING = played("chomp", turns=3).record()


def add(store, score, **changes):
    return keep(store, RECORDING, **{"mode": "arcade", "preset": "standard"} | changes, score=score)


def table(store, key="arcade "):
    return [(entry.mark, entry.name) for entry in records_of(store, "chomp").top_ten(key)]


def test_the_ten_highest_stand_in_order_and_of_equals_the_earlier_comes_first():
    store = MemoryStore()
    kept = [add(store, score) for score in (50, 70, 10, 70, 20, 90, 30, 40, 60, 80, 20, 5)]
    entries = records_of(store, "chomp").top_ten("arcade ")
    assert [kept.index(entry.result) for entry in entries] == [5, 9, 1, 3, 8, 0, 7, 6, 4, 10]
    assert [entry.place for entry in entries] == list(range(1, 11))


@pytest.mark.parametrize("why", ["is_assisted", "is_autoplayed", "is_practice"])
def test_only_a_game_that_could_set_a_best_gets_a_place(why):
    store = MemoryStore()
    add(store, 900, **{why: True})
    add(store, 0)
    add(store, 10)
    assert table(store) == [(10, "")]


def test_mazes_share_a_table_but_modes_pairs_and_maze_files_do_not():
    store = MemoryStore()
    for score, preset in enumerate(("standard", "temple/from-3", "temple/players-2", "file-ab"), 1):
        add(store, score, preset=preset)
    add(store, 5, mode="classic")
    tables = records_of(store, "chomp").standings().top_tens
    assert {key: [entry.mark for entry in entries] for key, entries in tables.items()} == {
        "arcade ": [2, 1],
        "arcade players-2": [3],
        "arcade file-ab": [4],
        "classic ": [5],
    }


def test_an_entry_keeps_its_replay_until_it_loses_its_place(monkeypatch):
    monkeypatch.setattr(records_module, "KEPT_REPLAYS", 3)
    store = MemoryStore()
    first = [add(store, 100 + number).id for number in range(10)]
    latest = [add(store, 1).id for _ in range(5)]
    assert records_of(store, "chomp").replay_ids() == {*first, *latest[-3:]}
    add(store, 500)
    assert set(first) - records_of(store, "chomp").replay_ids() == {first[0]}


def test_results_stored_before_there_were_tables_fill_them():
    old = [result("chomp", mode="arcade", score=score) for score in (30, 50)]
    store = MemoryStore({f"result/chomp/{each.id}": to_json(each) for each in old})
    cache = json.loads(to_json(records_of(store, "chomp").standings()))
    del cache["top_tens"]
    store.write({"cache/records/chomp": to_json(cache)})
    assert table(store) == [(50, ""), (30, "")]


def test_a_new_entry_gets_the_last_name_and_a_backup_carries_them_all():
    store, other = MemoryStore(), MemoryStore()
    add(store, 10)
    records_of(store, "chomp").rename(add(store, 20).id, " 小明 {x}\0<b> ")
    add(store, 30)
    finish(import_backup(other, finish(export_backup(store))))
    add(other, 40)
    assert table(other) == [*((score, "小明 {x}<b>") for score in (40, 30, 20)), (10, "")]


def test_clearing_the_records_empties_the_table_and_forgets_its_names():
    store = MemoryStore()
    records_of(store, "chomp").rename(add(store, 20).id, "Ada")
    finish(records_of(store, "chomp").clear(Clock()))
    assert (table(store), store.keys("name/chomp/")) == ([], [])
