"""Builds the static site in memory. All its addresses are relative, so it works from any path."""

import base64
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from string import Template

from gridcade.app.storage.backup import MAX_BACKUP_BYTES
from gridcade.platforms.fonts import rounded_font
from gridcade.platforms.web import runtime
from gridcade.platforms.web.icons import render_icons
from gridcade.platforms.web.runtime import Files
from gridcade.ui.picture import art

_PACKAGE = Path(__file__).parents[2]
_PAGE = Path(__file__).parent / "page"
_PYODIDE = f"pyodide-{runtime.VERSION}"
_ARCHIVE = "gridcade.zip"
_WORKER_SCRIPT = "synth.js"

# The parts of the package that run in the browser, less the kinds of file that nothing reads.
_SHIPPED = (
    "__init__.py",
    "app/**/*",
    "assets/**/*",
    "core/**/*",
    "games/**/*",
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
    site = _inside(_PYODIDE, pyodide) | _inside(folder, app)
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
        _ARCHIVE: _python_archive(),
        font.name: font.read_bytes(),
        "licences.txt": _fill("licences.txt", pyodide=runtime.VERSION).encode()
        + font.with_name("OFL.txt").read_bytes(),
    }


def _python_archive() -> bytes:
    """The same source gives the same bytes, so an unchanged export keeps its address."""
    paths = sorted(path for pattern in _SHIPPED for path in _PACKAGE.glob(pattern))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path in paths:
            if path.is_file() and path.suffix not in _UNUSED_SUFFIXES:
                entry = zipfile.ZipInfo(path.relative_to(_PACKAGE.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _page(site: Files, folder: str) -> str:
    archive = f"{folder}/{_ARCHIVE}"
    counted = (archive, f"{_PYODIDE}/pyodide.asm.wasm", f"{_PYODIDE}/python_stdlib.zip")
    settings = {
        "main": f"{folder}/main.js",
        "archive": archive,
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
