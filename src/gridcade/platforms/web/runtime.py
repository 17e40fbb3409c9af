"""Pyodide, the Python that runs in the browser: pinned, fetched once, checked and cached."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

import platformdirs

from gridcade.core.errors import GridcadeError


class Pin(NamedTuple):
    size: int
    sha256: str


# 314.0.8 has lost the check that keeps Pyodide alive on iOS 18. A test looks for it.
VERSION = "314.0.7"
PINS = {
    "pyodide.mjs": Pin(17_931, "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109"),
    "pyodide.asm.mjs": Pin(
        1_250_344, "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635"
    ),
    "pyodide.asm.wasm": Pin(
        9_598_218, "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6"
    ),
    "python_stdlib.zip": Pin(
        2_545_637, "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a"
    ),
}
#: Stands in for Pyodide's list of further packages, of which the games need none.
LOCK_FILE = {"info": {"abi_version": "2026_0", "python": "3.14.2"}, "packages": {}}
OFFICIAL_URL = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
MIRROR_VARIABLE = "GRIDCADE_PYODIDE_URL"

Files = dict[str, bytes]
#: Hears where the files are coming from, and how far that is from 0 to 1, if it can be known.
OnProgress = Callable[[str, float | None], None]

_NPM_WAIT_S = 300
_SILENCE_S = 30
_CHUNK_BYTES = 1 << 16


class _SourceError(Exception):
    """Why one source could not give the files."""


def cache_folder() -> Path:
    return platformdirs.user_cache_path("Gridcade", appauthor=False) / f"pyodide-{VERSION}"


def load_runtime(folder: Path | None = None, on_progress: OnProgress = lambda *_: None) -> Files:
    """Pyodide's files: from `folder` if it is given, else from the cache, npm or the CDN."""
    if folder is not None:
        files = _read_chosen_folder(folder)
    else:
        with suppress(_SourceError):
            return _read_folder(cache_folder())
        files = _fetch(on_progress)
    _keep(files)
    return files


def _read_chosen_folder(folder: Path) -> Files:
    try:
        return _read_folder(folder)
    except _SourceError as error:
        raise GridcadeError(
            "{folder} does not hold Pyodide {version}: {why}. Unpack that release there,"
            " or leave out --pyodide to have it fetched.",
            folder=folder,
            version=VERSION,
            why=error,
        ) from error


def _fetch(on_progress: OnProgress) -> Files:
    url = os.environ.get(MIRROR_VARIABLE, OFFICIAL_URL).rstrip("/")
    failures = []
    if npm := shutil.which("npm"):
        on_progress("npm", None)
        try:
            return _pack_with_npm(npm)
        except _SourceError as error:
            failures.append(f"npm: {error}")
    try:
        return _download(url, on_progress)
    except _SourceError as error:
        raise GridcadeError(
            "Cannot fetch Pyodide {version} ({why}). Check the connection and try again,"
            " or unpack that release yourself and pass its folder as --pyodide DIR.",
            version=VERSION,
            why="; ".join([*failures, f"{url}: {error}"]),
        ) from error


def _checked(name: str, content: bytes) -> bytes:
    if hashlib.sha256(content).hexdigest() != PINS[name].sha256:
        raise _SourceError(f"{name} is damaged or of another version, going by its SHA-256")
    return content


def _read_folder(folder: Path) -> Files:
    try:
        return {name: _checked(name, (folder / name).read_bytes()) for name in PINS}
    except OSError as error:
        raise _SourceError(f"cannot read {Path(error.filename).name} ({error.strerror})") from error


def _pack_with_npm(npm: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--silent", "--fetch-retries=0"]
        try:
            subprocess.run(
                command, cwd=folder, check=True, capture_output=True, timeout=_NPM_WAIT_S
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise _SourceError("the download failed") from error
        try:
            with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as archive:
                return {name: _checked(name, _member(archive, name)) for name in PINS}
        except (OSError, EOFError, KeyError, tarfile.TarError, zlib.error) as error:
            raise _SourceError("the package is damaged") from error


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(f"package/{name}")
    return file.read() if file else b""


def _download(url: str, on_progress: OnProgress) -> Files:
    files: Files = {}
    received, total = 0, sum(pin.size for pin in PINS.values())
    for name, pin in PINS.items():
        content = bytearray()
        for chunk in _chunks(f"{url}/{name}"):
            content += chunk
            if len(content) > pin.size:
                break
            received += len(chunk)
            on_progress(url, received / total)
        files[name] = _checked(name, bytes(content))
    return files


def _chunks(url: str) -> Iterator[bytes]:
    try:
        with urllib.request.urlopen(url, timeout=_SILENCE_S) as response:
            while chunk := response.read(_CHUNK_BYTES):
                yield chunk
    except (OSError, ValueError, HTTPException) as error:
        raise _SourceError(getattr(error, "reason", error)) from error


def _keep(files: Files) -> None:
    """Each file appears whole or not at all. With nowhere to keep them, they are fetched anew."""
    folder = cache_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as staging:
            for name, content in files.items():
                Path(staging, name).write_bytes(content)
                Path(staging, name).replace(folder / name)
