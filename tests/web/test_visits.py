"""Whole visits: loading, failing, coming back, and going offline."""

import os
import time

import pytest

from gridcade.platforms.web import site as site_module
from gridcade.platforms.web.export import export_site
from tests.web.browser import QuietFiles, Tab, static_host

CACHES = "caches.keys()"
SAFARI_16_3 = """window.RegExp = new Proxy(RegExp, {
  construct(Real, values) {
    if (values[0] === "(?<=a)") throw new SyntaxError("invalid group specifier name");
    return new Real(...values);
  },
})"""


class CarelessFiles(QuietFiles):
    """A host that knows no type for WebAssembly or `.mjs`, and lets pages be cached for an hour."""

    extensions_map = QuietFiles.extensions_map | {
        ".wasm": "application/octet-stream",
        ".js": "text/javascript",
        ".mjs": "application/octet-stream",
    }

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


def test_an_export_works_from_a_sub_path_then_offline_and_gives_way_to_the_next(
    context, site, pyodide_files, tmp_path, monkeypatch
):
    folder, tab = tmp_path / "some where" / "arcade", Tab(context)
    export_site(site, folder)
    with static_host(tmp_path, CarelessFiles) as host:
        url = f"{host}some%20where/arcade/"
        tab.open(f"{url}?game=mines&preset=expert&seed=7&lang=zh&utm_source=chat")
        assert (tab.screen, tab.page.title(), tab.notices) == ("mines", "格子游戏厅", [])
        tab.click(*tab.ask("scene.locate(4.5, 4.5)"))
        tab.wait_until("game.has_started")
        tiles = tab.ask("list(game.tiles)")
        tab.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        assert tab.devtools.send("Page.getAppManifest")["errors"] == []
        (first_cache,) = tab.page.evaluate(CACHES)

        later = site_module._app_files() | {"news.txt": b"A later release"}
        monkeypatch.setattr(site_module, "_app_files", lambda: later)
        later_site = site_module.build_site(pyodide_files)
        export_site(later_site, folder)
        # The host tells versions apart by whole seconds.
        for path in folder.iterdir():
            os.utime(path, (time.time() + 5,) * 2)
        (later_main,) = (url + name for name in later_site if name.endswith("main.js"))
        tab.reload()
        assert later_main in tab.requests
        assert (tab.screen, tab.ask("list(game.tiles)")) == ("pause", tiles)
        while first_cache in tab.page.evaluate(CACHES):
            assert tab.page.evaluate("performance.now()") < 90_000, "the old export is still kept"
            tab.page.wait_for_timeout(50)

    tab.devtools.send("Network.clearBrowserCache")
    context.set_offline(True)
    seen_online, tab.requests[:] = list(tab.requests), []
    tab.reload()
    assert later_main in tab.requests
    assert tab.ask("list(game.tiles)") == tiles
    tab.press("home")
    tab.page.wait_for_url(f"{url}?lang=zh", wait_until="commit")
    assert tab.screen == "home"
    assert [each for each in seen_online if not each.startswith((url, "data:"))] == []
    assert tab.errors == []


def test_a_second_tab_shares_the_records(pc, site_url):
    other = Tab(pc.page.context).open(site_url)
    try:
        before = pc.ask("app.player.store.count('result/match3/')")
        for tab in (pc, other):
            tab.play("match3", mode="zen")
            tab.run("runner.finish()")
        for tab in (pc, other):
            tab.wait_until(f"app.player.records('match3').standings().results_read == {before + 2}")
        assert other.errors == []
    finally:
        other.page.close()


def test_a_bad_link_in_a_browser_that_refuses_storage_still_lets_one_play(context, site_url):
    context.add_init_script("""
      const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
      for (const name of ["indexedDB", "localStorage"]) {
        Object.defineProperty(window, name, { get });
      }""")
    tab = Tab(context).open(f"{site_url}?game=<b>chess")
    assert (tab.screen, tab.page.url) == ("home", site_url)
    link_notice, storage_notice = tab.announcements[1:]
    assert "<b>chess" in link_notice
    assert "nothing be saved" in storage_notice
    tab.press("settings")
    tab.press("theme.light")
    assert tab.ask("app.ui.theme.is_dark") is False
    assert tab.errors == []


def test_the_loading_screen_shows_before_any_script_arrives(context, site_url):
    context.route("**/*js", lambda route: None)
    page = context.new_page()
    page.goto(f"{site_url}?lang=zh", wait_until="commit")
    page.get_by_text("正在加载").wait_for()
    assert page.get_attribute("html", "data-state") == "loading"
    assert page.get_by_role("progressbar").is_visible()


@pytest.mark.parametrize(("lost", "status"), [("*.wasm", 404), ("*.wasm", 200), ("loop.js", 404)])
def test_a_failed_download_shows_a_readable_message(context, site_url, lost, status):
    context.route(f"**/{lost}", lambda route: route.fulfill(status=status, body="No such file"))
    tab = Tab(context)
    tab.page.goto(site_url, wait_until="commit")
    assert tab.final_state() == "failed"
    assert "Check your connection" in tab.page.get_by_role("alert").inner_text()


@pytest.mark.parametrize(
    ("lack", "cause"),
    [
        ("delete window.WebAssembly", "WebAssembly is switched off"),
        ("WebAssembly.Module = function () { throw new EvalError(); }", "is switched off"),
        (SAFARI_16_3, "update iOS to 16.4"),
        ("delete CanvasRenderingContext2D.prototype.roundRect", "too old"),
    ],
    ids=["lockdown", "policy", "Safari 16.3", "Firefox 111"],
)
def test_a_browser_that_cannot_run_it_is_told_the_cause(context, site_url, lack, cause):
    context.add_init_script(lack)
    tab = Tab(context)
    tab.page.goto(site_url, wait_until="commit")
    assert tab.final_state() == "failed"
    assert cause in tab.page.get_by_role("alert").inner_text()


def test_an_export_opened_as_a_file_says_what_to_do(context, site, tmp_path):
    export_site({"index.html": site["index.html"]}, tmp_path)
    tab = Tab(context)
    tab.page.goto((tmp_path / "index.html").as_uri())
    assert tab.final_state() == "failed"
    assert "web host" in tab.page.get_by_role("alert").inner_text()
