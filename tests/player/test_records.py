from datetime import date

import pytest

from gridcade.player import records as records_module
from gridcade.player.store import MemoryStore
from tests.sample_games import keep, played, records_of

MATCH3 = played("match3", turns=2).record()
MINES = played("mines", turns=2).record()


@pytest.fixture
def store():
    return MemoryStore()


def standing(store, game_id="match3"):
    return records_of(store, game_id).standings().table("classic", "usual")


def test_bests_wins_and_streaks_come_from_the_results(store):
    for outcome, score in [("won", 50), ("won", 90), ("won", 70), ("lost", 10), ("won", 20)]:
        keep(store, MATCH3, outcome=outcome, score=score)
    table = standing(store)
    assert (table.played, table.wins, table.streak, table.longest_streak) == (5, 4, 1, 3)
    assert (table.best, table.recent_marks) == (90, [50, 90, 70, 20])


def test_a_game_ranked_by_time_takes_the_shortest_win(store):
    for outcome, time_ms in [("won", 9000), ("lost", 100), ("won", 7000), ("won", 8000)]:
        keep(store, MINES, outcome=outcome, time_ms=time_ms)
    assert standing(store, "mines").best == 7000


def test_assistance_earns_progress_but_no_best_and_autoplay_earns_neither(store):
    keep(store, MATCH3, score=10, figures={"stars": 1})
    keep(store, MATCH3, score=500, figures={"stars": 2}, is_assisted=True)
    keep(store, MATCH3, score=900, figures={"stars": 3}, is_assisted=True, is_autoplayed=True)
    table = standing(store)
    assert (table.best, table.peaks["stars"], table.played) == (10, 2, 2)


def test_a_daily_streak_counts_back_from_today_or_yesterday(store):
    for day in ("2026-12-27", "2026-12-30", "2026-12-31", "2027-01-01"):
        keep(store, MATCH3, daily=day)
    standings = records_of(store, "match3").standings()
    assert [standings.daily_streak(date(2027, 1, day)) for day in (1, 2, 3)] == [3, 3, 0]


@pytest.mark.parametrize(
    "cache", [None, "{", '{"tables": 4}', '{"tables": {}, "results_read": 1, "dailies": {}}']
)
def test_a_missing_stale_or_damaged_cache_is_rebuilt(store, cache):
    keep(store, MATCH3, score=5)
    keep(store, MATCH3, score=8)
    store.write({"cache/records/match3": cache})
    assert (standing(store).played, standing(store).best) == (2, 8)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"dailies":{}', '"dailies":null'),
        ('"best":8', '"best":"x"'),
        ('"played":1', '"played":true'),
    ],
)
def test_a_cache_with_one_wrong_value_is_rebuilt(store, good, bad):
    keep(store, MATCH3, score=8)
    cache = store.get("cache/records/match3")
    assert good in cache
    store.write({"cache/records/match3": cache.replace(good, bad)})
    assert (standing(store).best, standing(store).played) == (8, 1)
    assert records_of(store, "match3").standings().dailies == {}


def test_one_damaged_result_hides_no_other(store):
    keep(store, MATCH3)
    store.write({"result/match3/1-x": '{"id": 4}'})
    assert standing(store).played == len(records_of(store, "match3").latest(5)) == 1


def test_old_replays_go_but_never_a_best_and_never_a_result(store, monkeypatch):
    monkeypatch.setattr(records_module, "KEPT_REPLAYS", 3)
    kept = [keep(store, MATCH3, score=score) for score in (1, 99, 2, 3, 4, 5, 6)]
    records = records_of(store, "match3")
    assert records.replay_ids() == {each.id for each in (kept[1], *kept[-3:])}
    assert records.replay(kept[1].id) == MATCH3
    assert records.latest(100) == kept[::-1]
