"""The browser version in headless Chromium: its download, its start, its frames and its memory."""

import json
import re
import select
import socket
import socketserver
import statistics
import threading
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks import release
from benchmarks.figure import Figure, percentile
from gridcade.games import GAME_IDS
from gridcade.platforms.web import runtime
from gridcade.platforms.web.site import build_site
from tests.sample_games import played
from tests.web.browser import PC, Tab, launch_chromium, served
from tests.web.journey import snapshot_digest

_BUSY_FRAMES = 120
# How many times the processor is slowed.
_SLOWDOWNS = (1, 4)
_START_GOALS = {"First visit": 0.8, "Return visit": 0.4}
# All the ways in which the page's scripts come to run, by their names in a trace.
_SCRIPT_EVENTS = ("FireAnimationFrame", "EventDispatch", "FunctionCall", "RunMicrotasks")

_BARE_PAGE = f"""<!doctype html><script type="module">
import {{ loadPyodide }} from "./pyodide-{runtime.VERSION}/pyodide.js";
import createPyodideModule from "./pyodide-{runtime.VERSION}/pyodide.asm.js";
const lockFileContents = {json.dumps(runtime.LOCK_FILE)};
(await loadPyodide({{ createPyodideModule, lockFileContents }})).runPython("1");
document.documentElement.dataset.state = "ready";
</script>"""
_NOTE_READY = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyMs ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
# Marks frames in the trace until the scene comes to rest, since idle ones would flatter it.
_MARK_FRAMES = """(count) => {
  const { loop } = gridcade;
  const { runNow, wake } = loop;
  let wantsNext;
  loop.wake = () => {
    wantsNext = true;
    wake.call(loop);
  };
  window.framesPassed = new Promise((resolve) => {
    loop.runNow = (timeMs) => {
      console.timeStamp("frame");
      wantsNext = false;
      runNow.call(loop, timeMs);
      if (count-- && wantsNext) return;
      Object.assign(loop, { runNow, wake });
      resolve();
    };
  });
}"""
_TIME_A_REVIEW = """async () => {
  const { app } = gridcade.bridge;
  app.top.controls.drawn.get("review").on_press();
  gridcade.loop.wake();
  const [screen, gaps] = [app.top, []];
  for (let last = performance.now(); !(screen.review && gaps.length); last += gaps.at(-1)) {
    await new Promise(requestAnimationFrame);
    gaps.push(performance.now() - last);
  }
  return gaps;
}"""
# Both checkouts have these names. It prints the value of each expression that it reads.
_IN_A_PAGE = """
import functools, sys
from benchmarks.browser import *
from benchmarks.browser import _busiest, _memory
with served(build_site(runtime.load_runtime())) as url, sync_playwright() as playwright:
    browser = launch_chromium(playwright)
    @functools.cache
    def opened():
        tab = Tab(browser.new_context(**PC)).open(url)
        tab.page.keyboard.press("Shift")  # Sound is part of a frame's work, and needs a gesture.
        return tab
    def frames(game_id, slowdown):
        times_ms = _busiest(browser, opened(), game_id, slowdown)
        opened().page.keyboard.press("Escape")  # It rests while the other checkout is measured.
        return times_ms
    for expression in sys.stdin:
        print(json.dumps(eval(expression)), flush=True)
"""
_LET_A_BOT_PLAY = """
from gridcade.core.rng import Rng
from gridcade.games import load_kit
flags = {
    "match3": {"level": str(1 + number * 7 % 60)},
    "mines": {"preset": "expert"},
    "chomp": {"maze": "random"},
}
bot = load_kit(game_id).make_bot(Rng(number))
app.go(routes.PlayFlags(game_id, flags[game_id], lambda seed, bot=bot: bot))
"""


def measure(quick: bool) -> list[Figure]:
    pyodide = runtime.load_runtime()
    library = {f"pyodide-{runtime.VERSION}/python_stdlib.zip": pyodide["python_stdlib.zip"]}
    site = build_site(pyodide) | library | {"bare.html": _BARE_PAGE.encode()}
    with served(site) as url, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        figures = [_transfer(browser, url), *_starts(browser, url, runs=1 if quick else 11)]
        figures += _reviews(browser, url)
    with release.released() as old:
        for slowdown in _SLOWDOWNS:
            figures += _frames(old, 1 if quick else 7, slowdown)
        return [*figures, _memory_of_both(old, minute_s=3 if quick else 60)]


class _Relay(socketserver.ThreadingTCPServer):
    """Counts what the server sends, to the page and to its service worker alike."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self._port = port
        self.sent: list[int] = []

    def finish_request(self, browser: Any, _address: object) -> None:
        with socket.create_connection(("127.0.0.1", self._port)) as server, suppress(OSError):
            while True:
                source = select.select([browser, server], [], [])[0][0]
                if not (chunk := source.recv(1 << 16)):
                    return
                (browser if source is server else server).sendall(chunk)
                self.sent.append(len(chunk) if source is server else 0)


def _transfer(browser: Browser, url: str) -> Figure:
    with _Relay(urlsplit(url).port or 0) as relay, browser.new_context(**PC) as context:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        tab = Tab(context).open(f"http://127.0.0.1:{relay.server_address[1]}/")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        relay.shutdown()
    megabytes = sum(relay.sent) / 1e6
    name = "Transferred on the first visit, with the copy for offline play"
    return Figure(name, f"{megabytes:.2f} MB", "at most 7.5 MB", megabytes <= 7.5)


def _starts(browser: Browser, url: str, runs: int) -> Iterator[Figure]:
    def visits(path: str) -> list[float]:
        """Seconds until it can be played: the first time, and then with what that has kept."""
        with browser.new_context(**PC) as context:
            context.add_init_script(_NOTE_READY)
            tab = Tab(context).open(url + path)
            first_ms = tab.page.evaluate("readyMs")
            if path == "bare.html":
                return [first_ms / 1000]
            tab.page.wait_for_function("navigator.serviceWorker.controller")
            snapshot_digest(tab)
            tab.page.close()
            return [first_ms / 1000, Tab(context).open(url + path).page.evaluate("readyMs") / 1000]

    paths = {"home": ""} | {f"a link to {each}": f"?game={each}" for each in GAME_IDS}
    rounds = [{path: visits(path) for path in ("bare.html", *paths.values())} for _ in range(runs)]
    bare = statistics.median(each["bare.html"][0] for each in rounds)
    for (number, (visit, goal)), (name, path) in product(
        enumerate(_START_GOALS.items()), paths.items()
    ):
        ours = statistics.median(each[path][number] for each in rounds)
        measured, peer = f"{ours:.2f} s ({ours / bare:.2f}x)", f"bare Pyodide {bare:.2f} s"
        yield Figure(f"{visit}, {name}", measured, f"{goal}x", ours <= goal * bare, peer)


def _frames(old: Path, runs: int, slowdown: int) -> Iterator[Figure]:
    """The two checkouts take turns, since the machine's speed drifts."""
    slowed = f", CPU slowed {slowdown} times" if slowdown > 1 else ""
    with release.start(release.TODAY, _IN_A_PAGE) as new, release.start(old, _IN_A_PAGE) as peer:
        for game_id in GAME_IDS:
            times_ms: dict[Any, list[float]] = {new: [], peer: []}
            for _run, page in product(range(runs), times_ms):
                release.ask(page, f"frames({game_id!r}, {slowdown})")
                times_ms[page] += release.answer_of(page)
            name = f"Script time a frame, busiest {game_id} scene{slowed}"
            yield release.frame_figure(name, *times_ms.values())


def _busiest(browser: Browser, tab: Tab, game_id: str, slowdown: int) -> list[float]:
    """This starts after the frame that shows the scene and takes its action."""
    tab.run("from gridcade.app.gallery import exhibits; app.go(routes.Home())")
    tab.wait_until("app.ui.wake_ms != 0")
    browser.start_tracing(categories=["devtools.timeline", "v8.execute"])
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    tab.page.evaluate(_MARK_FRAMES, _BUSY_FRAMES)
    tab.run(f"exhibits()['{game_id}-busiest'](app)")
    tab.page.evaluate("framesPassed")
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    times_ms = _script_ms(json.loads(browser.stop_tracing())["traceEvents"])[1:]
    assert times_ms, f"the busiest {game_id} scene does not move"
    return times_ms


def _reviews(browser: Browser, url: str) -> Iterator[Figure]:
    """A whole game is reviewed on screen, with the processor slowed 4 times."""
    games = {
        "match3": played("match3", level=40),
        "mines": played("mines", preset="expert"),
        "chomp": played("chomp", turns=1200),
    }
    with browser.new_context(**PC) as context:
        tab = Tab(context).open(url)
        for game_id, game in games.items():
            tab.drop("game.gridcade", game.record().to_bytes())
            tab.wait_until(f"app.top.name == 'replay' and app.top.game.id == {game_id!r}")
            before_mb = _page_megabytes(browser, tab)
            tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            gaps_ms = tab.page.evaluate(_TIME_A_REVIEW)
            tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            added_mb, p99 = _page_megabytes(browser, tab) - before_mb, percentile(gaps_ms, 99)
            yield Figure(
                f"Review of a {game_id} game of {game.action_count} actions, CPU slowed 4 times",
                f"{sum(gaps_ms) / 1000:.1f} s; a frame every {statistics.median(gaps_ms):.0f} ms,"
                f" p99 {p99:.0f} ms; {added_mb:+.0f} MB",
                "p99 under 200 ms; under 30 MB",
                p99 < 200 and added_mb < 30,
            )


def _script_ms(trace: list[dict[str, Any]]) -> list[float]:
    """The page's processor time in scripts, Python included, from each mark until the next."""
    marks = [event for event in trace if event["name"] == "TimeStamp"]
    starts = sorted(mark["ts"] for mark in marks)
    events = [e for e in trace if e["tid"] == marks[0]["tid"] and e["name"] in _SCRIPT_EVENTS]
    times_ms, counted_until = [0.0] * (len(starts) + 1), 0
    for event in sorted(events, key=lambda each: (each["ts"], -each.get("dur", 0))):
        if event["ts"] >= counted_until:
            counted_until = event["ts"] + event.get("dur", 0)
            times_ms[bisect(starts, counted_until)] += event.get("tdur", 0) / 1000
    # What comes before the first mark is no frame, and the last frame has no end.
    return times_ms[1:-1]


def _memory_of_both(old: Path, minute_s: int) -> Figure:
    with release.start(release.TODAY, _IN_A_PAGE) as new, release.start(old, _IN_A_PAGE) as peer:
        for page in (new, peer):
            release.ask(page, f"_memory(browser, url, {minute_s}).ours")
        weights = [
            float(re.findall(r"(\d+) MB", release.answer_of(page))[1]) for page in (new, peer)
        ]
    return release.memory_figure(f"Memory of the page after {10 * minute_s} s of play", *weights)


def _memory(browser: Browser, url: str, minute_s: int) -> Figure:
    """A bot plays each game once a minute, and the page's process is weighed after every round."""
    minutes: list[float] = []
    with browser.new_context(**PC) as context:
        tab = Tab(context).open(url)
        tab.page.keyboard.press("Shift")
        for number in range(10):
            weights = []
            for game_id in GAME_IDS:
                tab.run(f"game_id, number = {game_id!r}, {number}\n{_LET_A_BOT_PLAY}")
                tab.page.wait_for_timeout(minute_s * 1000 / len(GAME_IDS))
                weights.append(_page_megabytes(browser, tab))
            minutes.append(statistics.mean(weights))
        assert tab.errors == []
    second, tenth = minutes[1], minutes[9]
    return Figure(
        f"Memory of the page, second and tenth {minute_s} s of play",
        f"{second:.0f} MB, {tenth:.0f} MB ({tenth / second - 1:+.1%})",
        "within 10%",
        abs(tenth / second - 1) <= 0.1,
    )


def _page_megabytes(browser: Browser, tab: Tab) -> float:
    tab.devtools.send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (psutil.Process(each["id"]) for each in processes if each["type"] == "renderer")
    return max(int(renderer.memory_info().rss) for renderer in renderers) / 1e6
