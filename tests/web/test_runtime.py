"""Fetching Pyodide, with small stand-ins for its files and hosts on this computer."""

import hashlib
import io
import sys
import tarfile

import pytest

from gridcade.core.errors import GridcadeError
from gridcade.platforms.web import runtime
from gridcade.platforms.web.export import write_files
from tests.web.browser import static_host

FILES = {"pyodide.mjs": b"loader", "pyodide.asm.wasm": bytes(range(256)) * 1000}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch, dead_url):
    pins = {
        name: runtime.Pin(len(content), hashlib.sha256(content).hexdigest())
        for name, content in FILES.items()
    }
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


def test_it_is_fetched_once_with_progress(cdn, cache):
    progress = []
    assert runtime.load_runtime(None, lambda _source, done: progress.append(done)) == FILES
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] == 1
    (cdn / "pyodide.mjs").unlink()
    assert runtime.load_runtime() == FILES
    assert {path.name for path in cache.iterdir()} == FILES.keys()


@pytest.mark.parametrize("content", [b"", b"short", bytes(256_000), bytes(900_000)], ids=len)
def test_a_corrupt_download_says_what_to_do_and_is_not_kept(cdn, cache, content):
    (cdn / "pyodide.asm.wasm").write_bytes(content)
    with pytest.raises(GridcadeError, match=r"pyodide\.asm\.wasm is damaged.*--pyodide DIR"):
        runtime.load_runtime()
    assert not cache.exists()


def test_a_missing_file_says_what_to_do(cdn, cache):
    (cdn / "pyodide.asm.wasm").unlink()
    with pytest.raises(GridcadeError, match=r"not found.*try again"):
        runtime.load_runtime()
    assert not cache.exists()


def test_a_host_that_does_not_answer_is_named(cache, dead_url):
    with pytest.raises(GridcadeError, match=f"{dead_url.rstrip('/')}: .*--pyodide DIR"):
        runtime.load_runtime()
    assert not cache.exists()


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


def test_npm_comes_before_the_cdn(install_npm, cdn):
    install_npm(package_of(FILES))
    sources = []
    assert runtime.load_runtime(None, lambda source, _done: sources.append(source)) == FILES
    assert sources == ["npm"]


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
