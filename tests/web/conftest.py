"""One site, one browser and two started pages for all the tests, since each start takes seconds."""

import os
import shutil
import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from gridcade.core.errors import GridcadeError
from gridcade.platforms.web import runtime
from gridcade.platforms.web.export import export_site
from gridcade.platforms.web.site import build_site
from tests.web.browser import PC, PHONE, Tab, find_chromium, launch_chromium, served, static_host


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that need the site go to one worker, so that no other starts its own pages."""
    for item in items:
        if "site" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("site"))


def skip_except_in_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def dead_url():
    """An address on this computer at which nothing answers."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}/"


@pytest.fixture(scope="session")
def pyodide_files(dead_url):
    with pytest.MonkeyPatch.context() as patch:
        # Where there is npm, it is the one source that a test run may use.
        if shutil.which("npm"):
            patch.setenv(runtime.MIRROR_VARIABLE, dead_url)
        try:
            return runtime.load_runtime()
        except GridcadeError as error:
            skip_except_in_ci(str(error))


@pytest.fixture(scope="session")
def site(pyodide_files):
    return build_site(pyodide_files)


@pytest.fixture(scope="session")
def site_url(site):
    """As `gridcade web` serves it."""
    with served(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        skip_except_in_ci("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        # With no graphics card, imitating one takes longer than painting without.
        yield launch_chromium(playwright, "--disable-gpu")


@pytest.fixture
def context(browser):
    """A browser that has never been anywhere."""
    with browser.new_context(**PC) as context:
        yield context


@pytest.fixture(scope="session")
def spare_tabs(browser):
    with browser.new_context(**PC, service_workers="block") as context:
        yield Tab(context), Tab(context)


@pytest.fixture
def blank_tabs(spare_tabs, scripts_url):
    """Two tabs for tests that start no Python, where opening one would take longer than they do."""
    yield spare_tabs
    for tab in spare_tabs:
        tab.page.goto("about:blank")
        tab.page.unroute_all(behavior="ignoreErrors")
        tab.errors.clear()
    everything = {"origin": scripts_url.rstrip("/"), "storageTypes": "all"}
    spare_tabs[0].devtools.send("Storage.clearDataForOrigin", everything)


@pytest.fixture
def page(blank_tabs, scripts_url):
    blank_tabs[0].page.goto(scripts_url)
    return blank_tabs[0].page


@pytest.fixture(scope="session")
def scripts_url(site, tmp_path_factory):
    """A bare page among the site's scripts, on which they can be tried without Python."""
    folder = tmp_path_factory.mktemp("scripts")
    export_site({name: content for name, content in site.items() if "app-" in name}, folder)
    (scripts,) = folder.glob("app-*")
    (scripts / "index.html").write_text("<!doctype html><canvas></canvas>")
    with static_host(scripts) as url:
        yield url


def without_music(tab):
    """Each change of game would synthesise minutes of it."""
    tab.run("from gridcade.ui.preferences import MUSIC_VOLUME")
    tab.run("app.settings.override(MUSIC_VOLUME, 0)")
    return tab


@pytest.fixture(scope="session")
def started_pc(browser, site_url):
    with browser.new_context(**PC, permissions=["clipboard-read", "clipboard-write"]) as context:
        tab = Tab(context)
        tab.page.goto("data:text/html,The page before")
        yield without_music(tab.open(site_url))


@pytest.fixture(scope="session")
def started_phone(browser, site_url):
    with browser.new_context(**PHONE, locale="zh-CN") as context:
        yield without_music(Tab(context, touch=True).open(site_url))


@contextmanager
def lent(tab):
    """Each test finds the page at home, and must leave no error in its console."""
    yield tab
    tab.run("app.go(routes.Home()); app.notices.queue.clear()")
    tab.page.wait_for_function("history.state.depth === 0")
    errors, tab.errors[:] = list(tab.errors), []
    assert errors == []


@pytest.fixture
def pc(started_pc):
    with lent(started_pc) as tab:
        yield tab


@pytest.fixture
def phone(started_phone):
    with lent(started_phone) as tab:
        yield tab


@pytest.fixture(params=["pc", "phone"])
def tab(request):
    return request.getfixturevalue(request.param)
