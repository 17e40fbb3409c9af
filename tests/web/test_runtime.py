"""Fetching Pyodide, with small stand-ins for its files and hosts on this computer."""

import hashlib
import io
import socket
import sys
import tarfile
from pathlib import Path

import pooch
import pytest

from gridcade.core.errors import GridcadeError
from gridcade.platforms.web import runtime
from gridcade.platforms.web.export import write_files
from tests.web.browser import static_host

FILES = {"pyodide.mjs": b"loader", "pyodide.asm.wasm": bytes(range(256)) * 1000}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch, dead_url):
    pins = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    monkeypatch.setattr(runtime, "PINS", pins)
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(runtime, "OFFICIAL_URL", dead_url)
    monkeypatch.delenv(runtime.MIRROR_VARIABLE, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "cache"


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """The folder that the CDN serves."""
    write_files(FILES, tmp_path / "cdn")
    with static_host(tmp_path / "cdn") as url:
        monkeypatch.setattr(runtime, "OFFICIAL_URL", url)
        yield tmp_path / "cdn"


@pytest.fixture
def install_npm(tmp_path):
    if sys.platform == "win32":
        pytest.skip("the stand-in for npm is a script for Unix")

    def install(package, status=0):
        name = f"pyodide-{runtime.VERSION}.tgz"
        script = f"#!{sys.executable}\nopen({name!r}, 'wb').write({package!r})\nexit({status})"
        write_files({"npm": script.encode()}, tmp_path / "bin")
        (tmp_path / "bin" / "npm").chmod(0o755)

    return install


def package_of(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def test_it_is_fetched_once(cdn, cache):
    assert runtime.load_runtime() == FILES
    (cdn / "pyodide.mjs").unlink()
    assert runtime.load_runtime() == FILES
    assert {path.name for path in cache.iterdir()} == FILES.keys()


@pytest.mark.parametrize("content", [b"", b"short", bytes(256_000), bytes(900_000)], ids=len)
def test_a_corrupt_download_says_what_to_do_and_is_not_kept(cdn, cache, content):
    (cdn / "pyodide.asm.wasm").write_bytes(content)
    with pytest.raises(GridcadeError, match=r"a file is damaged.*--pyodide DIR"):
        runtime.load_runtime()
    assert [path.name for path in cache.iterdir()] == ["pyodide.mjs"]


def test_a_missing_file_says_what_to_do(cdn):
    (cdn / "pyodide.asm.wasm").unlink()
    with pytest.raises(GridcadeError, match=r"HTTP 404.*try again"):
        runtime.load_runtime()


def test_a_host_that_refuses_is_named_and_so_is_the_way_round_it(dead_url):
    advice = f"{dead_url.rstrip('/')}: no answer.*GRIDCADE_PYODIDE_URL.*--pyodide DIR"
    with pytest.raises(GridcadeError, match=advice):
        runtime.load_runtime()


def test_a_host_that_says_nothing_is_given_up_on(monkeypatch):
    monkeypatch.setattr(runtime, "_SILENCE_S", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setattr(runtime, "OFFICIAL_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(GridcadeError, match="no answer"):
            runtime.load_runtime()


def test_a_mirror_that_is_no_address_is_named(monkeypatch):
    monkeypatch.setenv(runtime.MIRROR_VARIABLE, "my-mirror")
    with pytest.raises(GridcadeError, match="my-mirror: not a web address"):
        runtime.load_runtime()


def test_ctrl_c_stops_it_and_leaves_no_part_of_a_file(cdn, cache, monkeypatch):
    def interrupted(_self, _url, output, _pooch):
        Path(output).write_bytes(b"load")
        raise KeyboardInterrupt

    monkeypatch.setattr(pooch.HTTPDownloader, "__call__", interrupted)
    with pytest.raises(KeyboardInterrupt):
        runtime.load_runtime()
    assert list(cache.iterdir()) == []


def test_a_damaged_cache_is_mended(cdn, cache):
    write_files(FILES | {"pyodide.mjs": b"loadex"}, cache)
    assert runtime.load_runtime() == FILES
    assert (cache / "pyodide.mjs").read_bytes() == b"loader"


def test_a_cache_that_cannot_be_written_does_no_harm(cdn, cache):
    cache.write_text("a file in the way")
    assert runtime.load_runtime() == FILES


def test_a_mirror_stands_in_for_the_cdn(tmp_path, monkeypatch):
    write_files(FILES, tmp_path / "mirror")
    with static_host(tmp_path) as url:
        monkeypatch.setenv(runtime.MIRROR_VARIABLE, url + "mirror")
        assert runtime.load_runtime() == FILES


def test_npm_is_enough(install_npm):
    install_npm(package_of(FILES))
    assert runtime.load_runtime() == FILES


@pytest.mark.parametrize(
    ("package", "status"),
    [
        (b"", 1),
        (package_of(FILES)[:-200], 0),
        (package_of({}), 0),
        (package_of(FILES | {"pyodide.mjs": b"other"}), 0),
    ],
    ids=["fails", "cut short", "empty", "altered"],
)
def test_the_cdn_is_next_when_npm_lets_us_down(install_npm, cdn, package, status):
    install_npm(package, status)
    assert runtime.load_runtime() == FILES


def test_a_chosen_folder_is_checked_and_nothing_stands_in_for_it(tmp_path, cdn):
    assert runtime.load_runtime(cdn) == FILES
    with pytest.raises(GridcadeError, match=r"does not hold Pyodide.*cannot read pyodide\.mjs"):
        runtime.load_runtime(tmp_path / "nowhere")
    (cdn / "pyodide.mjs").write_text("another release")
    with pytest.raises(GridcadeError, match="SHA-256"):
        runtime.load_runtime(cdn)
