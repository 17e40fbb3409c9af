import json
import re

import pytest
from click.testing import CliRunner

from gridcade.cli import gridcade
from gridcade.core.errors import GridcadeError
from gridcade.platforms.web import bundle, runtime
from gridcade.platforms.web.export import INVENTORY, export_site, write_files

FIRST = {"index.html": b"one", "app-1/main.js": b"1"}
SECOND = {"index.html": b"two", "app-2/main.js": b"2"}


def content_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != INVENTORY)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_command_writes_the_whole_site(site, pyodide_files, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "_sources", None)  # Nothing may be fetched.
    write_files(pyodide_files, tmp_path / "pyodide")
    folder = tmp_path / "new" / "site"
    arguments = ["web", "--export", str(folder), "--pyodide", str(tmp_path / "pyodide")]
    result = CliRunner().invoke(gridcade, arguments)
    assert result.exit_code == 0, result.output
    assert content_of(folder) == site


def test_a_new_export_replaces_its_own_files_and_no_others(tmp_path):
    export_site(FIRST, tmp_path)
    write_files({"CNAME": b"mine"}, tmp_path)
    export_site(SECOND, tmp_path)
    assert content_of(tmp_path) == SECOND | {"CNAME": b"mine"}
    assert not (tmp_path / "app-1").exists()


@pytest.mark.parametrize("name", ["index.html", ".hidden", "photos/cat.png", INVENTORY])
def test_a_foreign_folder_is_refused(tmp_path, name):
    write_files({name: b"{}"}, tmp_path)
    before = sorted(tmp_path.rglob("*"))
    result = CliRunner().invoke(gridcade, ["web", "--export", str(tmp_path)])
    assert result.exit_code == 2
    assert "is not an earlier export" in result.stderr
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / name).read_bytes() == b"{}"


@pytest.mark.parametrize("name", ["file", "file/site"])
def test_a_file_in_the_way_is_refused(tmp_path, name):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(GridcadeError, match="Cannot"):
        export_site(FIRST, tmp_path / name)
    assert (tmp_path / "file").read_text() == "mine"


def test_an_edited_inventory_removes_nothing_outside_the_folder(tmp_path):
    inventory = {"format": "gridcade-site", "files": ["../mine", str(tmp_path / "mine"), 7, "."]}
    write_files({f"site/{INVENTORY}": json.dumps(inventory).encode(), "mine": b"!"}, tmp_path)
    export_site(FIRST, tmp_path / "site")
    assert (tmp_path / "mine").exists()


def bundled(site):
    (content,) = (content for name, content in site.items() if name.endswith("/python.bin"))
    return bundle.unpack(content)


def test_the_bundle_holds_only_what_the_browser_runs_and_no_source(site):
    names = set(bundled(site))
    assert {
        "gridcade/app/app.pyc",
        "gridcade/assets/translations/zh/app.mo",
        "re/_parser.pyc",
    } < names
    unwanted = r"^gridcade.*(/cli/|/desktop/|server|\.po$)|^unittest|^sqlite3|\.py$"
    assert [name for name in names if re.search(unwanted, name)] == []


def test_bytecode_is_compiled_again_if_it_is_stale_or_damaged(pyodide_files, tmp_path, monkeypatch):
    def compile_backwards(sources, _pyodide):
        asked.append(sorted(sources))
        return {name: source[::-1] for name, source in sources.items()}

    def packed(**files):
        named = {f"{name}.py": source for name, source in files.items()}
        return bundle.unpack(bundle.pack_compiled({"all": named}, pyodide_files)["all"])

    asked = []
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(bundle, "_compile", compile_backwards)
    assert packed(a=b"12", b=b"34") == {"a.pyc": b"21", "b.pyc": b"43"}
    assert packed(a=b"12", b=b"56") == {"a.pyc": b"21", "b.pyc": b"65"}
    (cache,) = tmp_path.iterdir()
    cache.write_bytes(cache.read_bytes()[:-6] + b"damage")
    assert packed(a=b"12", b=b"56") == {"a.pyc": b"21", "b.pyc": b"65"}
    assert asked == [["a.py", "b.py"], ["b.py"], ["a.py", "b.py"]]


def test_pyodide_has_the_checks_that_keep_it_alive_on_ios_18(pyodide_files):
    """Both scripts must keep an iPhone from a WebAssembly feature that crashes it there."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        assert b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in pyodide_files[name]


def test_the_libraries_come_with_their_licences(site):
    (licences,) = (text.decode() for name, text in site.items() if name.endswith("licences.txt"))
    assert "MIT License" in licences
    assert "SIL OPEN FONT LICENSE" in licences


def test_every_blank_in_the_page_is_filled(site):
    for name in ("index.html", "manifest.webmanifest", "service-worker.js"):
        assert re.findall(r"@(?!font-face)\w+", site[name].decode()) == []
    for icon in json.loads(site["manifest.webmanifest"])["icons"]:
        assert site[icon["src"]].startswith(b"\x89PNG")
