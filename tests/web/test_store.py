"""page/scripts/store.js, on the browser's real IndexedDB."""

import json
import random

import pytest

from gridcade.platforms.web.bridge.store import BrowserStore
from gridcade.player.store import MemoryStore
from tests.waiting import eventually

OPEN = """async () => {
  const { Store } = await import("./store.js");
  Object.assign(window, { store: new Store(), problems: [] });
  await store.open();
  store.reportTo((problem) => problems.push(problem));
}"""
MAKE_DATABASE = """([version, storeName]) => new Promise((resolve) => {
  const request = indexedDB.open("gridcade", version);
  request.onupgradeneeded = () => request.result.createObjectStore(storeName).put("old", "mine");
  request.onsuccess = () => resolve(request.result.close());
})"""
ON_DISK = """([name, storeName]) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
    const reading = (window.soundTransaction ?? database.transaction).call(database, storeName);
    const request = reading.objectStore(storeName).getAll();
    request.onsuccess = () => resolve(request.result);
    database.close();
  };
})"""

# As when Safari loses its database process: the first connections are broken for good.
BREAK_CONNECTIONS = """([count, name]) => {
  const broken = (window.broken = new Set());
  const { transaction } = IDBDatabase.prototype;
  window.soundTransaction ??= transaction;
  IDBDatabase.prototype.transaction = function (...values) {
    if (broken.size < count) broken.add(this);
    if (broken.has(this)) throw new DOMException("The connection is lost.", name);
    return transaction.apply(this, values);
  };
  window.mend = () => (count = 0);
}"""


class Script:
    """Stands where Pyodide would, between `BrowserStore` and the page's store."""

    def __init__(self, page):
        self._page = page

    def __getattr__(self, name):
        call = "([name, values]) => store[name](...values.map((value) => value ?? undefined))"
        return lambda *values: self._page.evaluate(call, [name, values])


@pytest.fixture
def pages(blank_tabs, scripts_url):
    for tab in blank_tabs:
        tab.page.goto(scripts_url)
    return [tab.page for tab in blank_tabs]


def open_store(page):
    page.evaluate(OPEN)
    return BrowserStore(Script(page))


def notices_of(page, store):
    for problem in page.evaluate("problems.splice(0)"):
        store.report(problem)
    return [str(notice) for notice in store.take_notices()]


def on_disk(page, name="gridcade", store_name="entries"):
    return page.evaluate(ON_DISK, [name, store_name])


def test_it_answers_as_any_store_does_and_remembers(page):
    store, model = open_store(page), MemoryStore()
    many = {f"result/{number * 7919 % 2000:05}": str(number) for number in range(2000)}
    for changes in (many, {"result/00003": None, "result0": "", "a/扫雷": "雷", "gone": None}):
        store.write(changes)
        model.write(changes)
    for each in (store, open_store(page)):
        for prefix in ("a", "result/", "result/0000", "z"):
            assert each.keys(prefix) == model.keys(prefix)
            assert each.keys(prefix, last=3) == model.keys(prefix, last=3)
            assert each.count(prefix) == model.count(prefix)
        assert [each.get(key) for key in ("a/扫雷", "result0", "result/00003")] == ["雷", "", None]
    assert notices_of(page, store) == []


def test_two_tabs_lose_nothing_and_agree(pages):
    stores = [open_store(page) for page in pages]
    for number, page in enumerate(pages):
        batches = [[[f"result/{number}-{n}", "won"], ["last", f"{number}"]] for n in range(20)]
        write_soon = (
            "batches => batches.forEach((b, n) => setTimeout(() => store.writeJson(b), 5 * n))"
        )
        page.evaluate(write_soon, [json.dumps(batch) for batch in batches])
    for page in pages:
        page.wait_for_function("store.count('result/') === 40", polling=20)
    assert stores[0].get("last") == stores[1].get("last") == on_disk(pages[0])[0]


def test_a_newer_database_is_left_untouched(page):
    page.evaluate(MAKE_DATABASE, [2, "entries"])
    store = open_store(page)
    store.write({"mine": "new"})
    assert store.get("mine") == "new"
    assert "newer Gridcade" in "".join(notices_of(page, store))
    assert on_disk(page) == ["old"]


def test_a_newer_gridcade_in_another_tab_is_let_in_and_left_alone(page):
    store = open_store(page)
    page.evaluate(MAKE_DATABASE, [2, "newer"])
    store.write({"mine": "new"})
    page.wait_for_function("problems.length")
    assert "newer Gridcade" in "".join(notices_of(page, store))
    assert on_disk(page) == []


def test_a_damaged_database_is_set_aside_and_the_player_is_told_once(page):
    page.evaluate(MAKE_DATABASE, [1, "garbled"])
    store = open_store(page)
    store.write({"mine": "new"})
    assert "set aside" in "".join(notices_of(page, store))
    store = open_store(page)
    assert (store.get("mine"), notices_of(page, store)) == ("new", [])
    assert on_disk(page, store_name="garbled") == ["old"]


def test_a_full_disk_is_reported_once_and_saving_catches_up(page, scripts_url):
    devtools, origin = page.context.new_cdp_session(page), scripts_url.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
    store, noise = open_store(page), random.Random(0).randbytes(200_000).hex()
    store.write({"large": noise})
    page.wait_for_function("problems.length")
    store.write({"small": "1"})
    assert on_disk(page) == []
    assert store.get("small") == "1"
    (notice,) = notices_of(page, store)
    assert "full" in notice
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    store.write({"third": "2"})
    assert on_disk(page) == [noise, "1", "2"]


@pytest.mark.parametrize("error", ["UnknownError", "InvalidStateError", "NotReadableError"])
def test_a_passing_error_costs_no_read_and_no_write(page, error):
    open_store(page).write({"old": "1"})
    page.evaluate(BREAK_CONNECTIONS, [2, error])
    store = open_store(page)
    assert store.get("old") == "1"
    page.evaluate(BREAK_CONNECTIONS, [2, error])
    store.write({"old": "2", "other": "3"})
    store.write({"old": "4"})
    eventually(lambda: on_disk(page) == ["4", "3"])
    assert notices_of(page, store) == []


def test_another_tabs_news_is_read_on_a_new_connection(pages):
    writing, reading = pages
    writer, _reader = open_store(writing), open_store(reading)
    reading.evaluate(BREAK_CONNECTIONS, [1, "UnknownError"])
    writer.write({"news": "1"})
    reading.wait_for_function("store.get('news') === '1'", polling=20)


def test_an_error_that_does_not_pass_is_reported_once_and_nothing_is_lost(page):
    store = open_store(page)
    page.evaluate("const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms / 100); 0")
    page.evaluate(BREAK_CONNECTIONS, [1000, "UnknownError"])
    store.write({"first": "1"})
    page.wait_for_function("problems.length && broken.size > 6", polling=20)
    page.evaluate("mend()")
    eventually(lambda: on_disk(page) == ["1"])
    (notice,) = notices_of(page, store)
    assert "nothing be saved" in notice
