"""Builds the static site in memory. All its addresses are relative, so it works from any path."""

import base64
import hashlib
import json
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from string import Template

from gridcade.platforms.fonts import rounded_font
from gridcade.platforms.web import bundle, runtime
from gridcade.platforms.web.icons import render_icons
from gridcade.platforms.web.runtime import Files
from gridcade.player.backup_file import MAX_BACKUP_BYTES
from gridcade.ui.picture import art

_PACKAGE = Path(__file__).parents[2]
_PAGE = Path(__file__).parent / "page"
_PYODIDE = f"pyodide-{runtime.VERSION}"
_BUNDLE = "python.bin"
# The page installs these when they are first needed: to read a player's file, and for a QR code.
_LIBRARIES = ("charset_normalizer", "segno")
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
    app = _app_files() | _bundles(pyodide)
    folder = f"app-{_digest(app)}"
    # A browser runs a module only under a JavaScript type, and stock nginx has none for `.mjs`.
    renamed = {name.replace(".mjs", ".js"): content for name, content in pyodide.items()}
    del renamed["python_stdlib.zip"]  # What is used of it is in our bundles.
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
        font.name: font.read_bytes(),
        "licences.txt": _fill(
            "licences.txt",
            pyodide=runtime.VERSION,
            font=font.with_name("OFL.txt").read_text(encoding="utf-8"),
            libraries="\n".join(map(_licence_of, _LIBRARIES)),
        ).encode(),
    }


def _bundles(pyodide: Files) -> Files:
    """Each library comes with whatever more it needs of the standard library."""
    own = _own_python()
    parts = {_BUNDLE: own | bundle.standard_library(pyodide, own)}
    for name in _LIBRARIES:
        library = _library(name)
        needs = bundle.standard_library(pyodide, library).items()
        parts[f"{name}.bin"] = library | {k: v for k, v in needs if k not in parts[_BUNDLE]}
    return bundle.pack_compiled(parts, pyodide)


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


def _licence_of(name: str) -> str:
    (licence,) = (path for path in metadata.files(name) or () if path.name == "LICENSE")
    return f"{name}\n\n{licence.read_text()}"


def _page(site: Files, folder: str) -> str:
    counted = (f"{folder}/{_BUNDLE}", f"{_PYODIDE}/pyodide.asm.wasm")
    modules = [path for path in site if path.endswith("js") and _WORKER_SCRIPT not in path]
    settings = {
        "main": f"{folder}/main.js",
        "bundle": f"{folder}/{_BUNDLE}",
        "libraries": {name: f"{folder}/{name}.bin" for name in _LIBRARIES},
        "pyodide": {"folder": f"{_PYODIDE}/", "lockFile": runtime.LOCK_FILE},
        "downloadSizes": {Path(path).name: len(site[path]) for path in counted},
        "startFiles": [*counted, *modules],
        "maxFileBytes": MAX_BACKUP_BYTES,
    }
    return _fill(
        "index.html",
        app=folder,
        logo=art("logo").svg,
        style=_fill("style.css", rounded=f"{folder}/{rounded_font().name}"),
        site=json.dumps(settings),
        cover=_fill("cover.js"),
        # Named at the top of the page, the modules arrive together instead of import by import.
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
