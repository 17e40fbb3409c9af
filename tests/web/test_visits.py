"""Whole visits: loading, failing, coming back, and going offline."""

import os
import re
import time

import pytest

from gridcade.platforms.web import bundle, runtime
from gridcade.platforms.web import site as site_module
from gridcade.platforms.web.export import export_site
from tests.sample_files import GBK_MAZE, MAZE_NAME
from tests.web.browser import PC, QuietFiles, Tab, served, static_host
from tests.web.journey import is_restored, mend_damage, snapshot_digest

OFFLINE_COPIES = "caches.keys().then((names) => names.filter((name) => !/snapshot/.test(name)))"
_INSTALL_LIBRARIES = """async () => {
  const site = JSON.parse(document.querySelector("#site").textContent);
  const { installLibrary } = await import(`./${site.main.replace("main", "python")}`);
  for (const name in site.libraries) await installLibrary(gridcade.pyodide, site, name);
}"""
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
        (first_cache,) = tab.page.evaluate(OFFLINE_COPIES)
        first_snapshot = snapshot_digest(tab)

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
        assert not is_restored(tab)
        tab.wait_for(lambda: snapshot_digest(tab) != first_snapshot)
        while first_cache in tab.page.evaluate(OFFLINE_COPIES):
            assert tab.page.evaluate("performance.now()") < 90_000, "the old export is still kept"
            tab.page.wait_for_timeout(50)

    tab.devtools.send("Network.clearBrowserCache")
    context.set_offline(True)
    seen_online, tab.requests[:] = list(tab.requests), []
    tab.reload()
    assert later_main in tab.requests
    assert (is_restored(tab), tab.ask("list(game.tiles)")) == (True, tiles)
    tab.press("home")
    tab.page.wait_for_url(f"{url}?lang=zh", wait_until="commit")
    assert tab.screen == "home"
    tab.drop("迷宫.maze", GBK_MAZE)
    tab.wait_until(f"game and game.maze.name == {MAZE_NAME!r}")
    assert [each for each in seen_online if not each.startswith((url, "data:"))] == []
    assert tab.errors == []


def test_a_damaged_copy_is_replaced_and_nothing_is_lost(context, site_url):
    mend_damage(Tab(context).open(site_url))


def test_a_site_built_without_node_starts_from_source(
    context, pyodide_files, tmp_path, monkeypatch
):
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    monkeypatch.setenv("PATH", "")
    with served(site_module.build_site(pyodide_files)) as url:
        tab = Tab(context).open(f"{url}?game=mines")
    assert (tab.screen, tab.ask("routes.__file__")) == ("mines", "/bundle/gridcade/app/routes.py")


def test_every_module_in_the_bundles_finds_what_it_imports(pc, site):
    pc.page.evaluate(_INSTALL_LIBRARIES)
    bundles = (bundle.unpack(content) for name, content in site.items() if name.endswith(".bin"))
    ours = ("gridcade/", "segno/__init__", "charset_normalizer/__init__")
    paths = [name for names in bundles for name in names if name.startswith(ours)]
    modules = [re.sub(r"(/__init__)?\.pyc$", "", path) for path in paths if path.endswith(".pyc")]
    assert len(modules) > 200
    pc.run(f"for name in {modules}: __import__(name.replace('/', '.'))")


def test_a_second_tab_shares_the_records_and_takes_over_a_round(pc, site_url):
    other = Tab(pc.page.context).open(site_url)
    try:
        before = pc.ask("app.player.store.count('result/match3/')")
        for tab in (pc, other):
            tab.play("match3", mode="zen")
            tab.run("runner.finish()")
        for tab in (pc, other):
            tab.wait_until(f"app.player.records('match3').standings().results_read == {before + 2}")
        pc.play("match3", mode="zen")
        pc.run("runner.play(game.legal_actions()[0])")
        other.wait_until("(saved := app.player.to_continue('match3')) and saved.score")
        other.run("app.go(routes.Play('match3'))")
        pc.wait_until("runner.round.has_moved_away and app.top.name == 'pause'")
        assert other.errors == []
    finally:
        other.page.close()


@pytest.fixture(scope="module")
def strict_tab(browser, site_url):
    """A browser that keeps nothing, sent here by a bad link to which QQ has added its own part."""
    with browser.new_context(**PC, service_workers="block") as context:
        context.add_init_script("""
          const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
          for (const name of ["caches", "indexedDB", "localStorage"]) {
            Object.defineProperty(window, name, { get });
          }""")
        tab = Tab(context).open(f"{site_url}?game=<b>chess?tdsourcetag=s_pcqq_aiomsg")
        tab.first_words = tab.announcements
        yield tab


def test_a_bad_link_in_a_browser_that_refuses_storage_still_lets_one_play(strict_tab, site_url):
    tab = strict_tab
    assert (tab.screen, tab.page.url) == ("home", site_url)
    link_notice, storage_notice = tab.first_words[1:]
    assert "“<b>chess”" in link_notice
    assert "nothing be saved" in storage_notice
    tab.press("settings")
    tab.press("theme.light")
    assert tab.ask("app.ui.theme.is_dark") is False
    tab.key("Escape")
    assert tab.errors == []


def test_what_reads_files_is_fetched_for_the_first_one_and_again_if_that_fails(strict_tab):
    tab = strict_tab
    assert [url for url in tab.requests if "charset" in url] == []
    tab.page.route("**/charset*", lambda route: route.abort(), times=1)
    tab.drop("迷宫.maze", GBK_MAZE)
    tab.wait_for(lambda: "offline" in tab.announcements[-1])
    tab.errors.clear()
    tab.drop("迷宫.maze", GBK_MAZE)
    tab.wait_until("game")
    assert tab.ask("game.maze.name") == MAZE_NAME
    tab.run("app.go(routes.Home())")


def failure_at(tab, url):
    tab.page.goto(url, wait_until="commit")
    assert tab.final_state() == "failed"
    return tab.page.get_by_role("alert").inner_text()


def test_the_loading_screen_shows_before_any_script_arrives(blank_tabs, site_url):
    page = blank_tabs[0].page
    page.route("**/*js", lambda route: None)
    page.goto(f"{site_url}?lang=zh", wait_until="commit")
    page.get_by_text("正在加载").wait_for()
    assert page.get_attribute("html", "data-state") == "loading"
    assert page.get_by_role("progressbar").is_visible()


@pytest.mark.parametrize(("lost", "status"), [("*.wasm", 404), ("*.wasm", 200), ("loop.js", 404)])
def test_a_failed_download_shows_a_readable_message(blank_tabs, site_url, lost, status):
    tab = blank_tabs[0]
    tab.page.route(f"**/{lost}", lambda route: route.fulfill(status=status, body="No such file"))
    assert "Check your connection" in failure_at(tab, site_url)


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
def test_a_browser_that_cannot_run_it_is_told_the_cause(blank_tabs, site, site_url, lack, cause):
    page = site["index.html"].decode().replace("<body>", f"<body><script>{lack}</script>")
    tab = blank_tabs[0]
    tab.page.route(site_url, lambda route: route.fulfill(body=page, content_type="text/html"))
    assert cause in failure_at(tab, site_url)


def test_an_export_opened_as_a_file_says_what_to_do(blank_tabs, site, tmp_path):
    export_site({"index.html": site["index.html"]}, tmp_path)
    assert "web host" in failure_at(blank_tabs[0], (tmp_path / "index.html").as_uri())
