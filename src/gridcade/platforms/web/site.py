"""Builds the static site in memory. All its addresses are relative, so it works from any path."""

import base64
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from string import Template

from gridcade.platforms.fonts import rounded_font
from gridcade.platforms.web import runtime
from gridcade.platforms.web.icons import render_icons
from gridcade.platforms.web.runtime import Files
from gridcade.player.backup_file import MAX_BACKUP_BYTES
from gridcade.ui.picture import art

_PACKAGE = Path(__file__).parents[2]
_PAGE = Path(__file__).parent / "page"
_PYODIDE = f"pyodide-{runtime.VERSION}"
_ARCHIVE = "gridcade.zip"
# Tells the encoding of a player's file, so the page installs it only when one is opened.
_FILE_LIBRARY = "charset_normalizer"
_FILE_ARCHIVE = f"{_FILE_LIBRARY}.zip"
_WORKER_SCRIPT = "synth.js"

# The parts of the package that run in the browser, less the kinds of file that nothing reads.
_SHIPPED = (
    "__init__.py",
    "app/**/*",
    "assets/**/*",
    "core/**/*",
    "games/**/*",
    "player/**/*",
    "scenes/**/*",
    "ui/**/*",
    "platforms/__init__.py",
    "platforms/web/__init__.py",
    "platforms/web/bridge/*",
)
_UNUSED_SUFFIXES = (".po", ".pyc")


class _PageTemplate(Template):
    # Scripts use `$` themselves.
    delimiter = "@"


def build_site(pyodide: Files) -> Files:
    """Every file by its path. Those in a folder never change under that path."""
    app = _app_files()
    folder = f"app-{_digest(app)}"
    # A browser runs a module only under a JavaScript type, and stock nginx has none for `.mjs`.
    renamed = {name.replace(".mjs", ".js"): content for name, content in pyodide.items()}
    site = _inside(_PYODIDE, renamed) | _inside(folder, app)
    site["manifest.webmanifest"] = _fill("manifest.webmanifest", app=folder).encode()
    site["index.html"] = _page(site, folder).encode()
    checks = {path: _integrity(site[path]) if is_fixed(path) else "" for path in site}
    worker = _fill("service-worker.js", version=_digest(site), files=json.dumps(checks, indent=2))
    return site | {"service-worker.js": worker.encode()}


def is_fixed(path: str) -> bool:
    """Whether a browser may keep the file at this path of the site for ever."""
    return "/" in path.lstrip("/")


def _app_files() -> Files:
    font = rounded_font()
    return {
        **{path.name: path.read_bytes() for path in sorted(_PAGE.glob("scripts/*.js"))},
        **render_icons(),
        _ARCHIVE: _zipped(_own_python()),
        _FILE_ARCHIVE: _zipped(_library(_FILE_LIBRARY)),
        font.name: font.read_bytes(),
        "licences.txt": _fill(
            "licences.txt",
            pyodide=runtime.VERSION,
            font=font.with_name("OFL.txt").read_text(encoding="utf-8"),
            library=metadata.distribution(_FILE_LIBRARY).read_text("licenses/LICENSE") or "",
        ).encode(),
    }


def _own_python() -> Files:
    return {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes()
        for pattern in _SHIPPED
        for path in _PACKAGE.glob(pattern)
        if path.is_file() and path.suffix not in _UNUSED_SUFFIXES
    }


def _library(name: str) -> Files:
    """Its Python source, without the compiled copies that speed it up on this computer."""
    folder = Path(str(metadata.distribution(name).locate_file(name)))
    return {f"{name}/{path.name}": path.read_bytes() for path in folder.glob("*.py")}


def _zipped(files: Files) -> bytes:
    """The same source gives the same bytes, so an unchanged export keeps its address."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _page(site: Files, folder: str) -> str:
    archive = f"{folder}/{_ARCHIVE}"
    counted = (archive, f"{_PYODIDE}/pyodide.asm.wasm", f"{_PYODIDE}/python_stdlib.zip")
    settings = {
        "main": f"{folder}/main.js",
        "archive": archive,
        "fileArchive": f"{folder}/{_FILE_ARCHIVE}",
        "pyodide": {
            "folder": f"{_PYODIDE}/",
            "lockFile": runtime.LOCK_FILE,
            "siteCustomize": _fill("sitecustomize.py"),
        },
        "downloadSizes": {Path(path).name: len(site[path]) for path in counted},
        "maxFileBytes": MAX_BACKUP_BYTES,
    }
    # Named at the top of the page, the modules arrive together instead of import by import.
    modules = (path for path in site if path.endswith("js") and _WORKER_SCRIPT not in path)
    return _fill(
        "index.html",
        app=folder,
        logo=art("logo").svg,
        style=_fill("style.css", rounded=f"{folder}/{rounded_font().name}"),
        site=json.dumps(settings),
        cover=_fill("cover.js"),
        preloads="\n".join(f'    <link rel="modulepreload" href="{path}">' for path in modules),
    )


def _fill(name: str, **values: str) -> str:
    return _PageTemplate((_PAGE / name).read_text(encoding="utf-8")).safe_substitute(values)


def _inside(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _digest(files: Files) -> str:
    listing = "".join(name + _integrity(content) for name, content in sorted(files.items()))
    return hashlib.sha256(listing.encode()).hexdigest()[:12]
