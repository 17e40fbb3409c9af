"""Pyodide, the Python that runs in the browser. pooch fetches it once, checks it and keeps it."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs
import pooch

from gridcade.core.errors import GridcadeError

# 314.0.8 has lost the check that keeps Pyodide alive on iOS 18. A test looks for it.
VERSION = "314.0.7"
#: The SHA-256 of each file.
PINS = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
}
#: Stands in for Pyodide's list of further packages, of which the games need none.
LOCK_FILE = {"info": {"abi_version": "2026_0", "python": "3.14.2"}, "packages": {}}
OFFICIAL_URL = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
MIRROR_VARIABLE = "GRIDCADE_PYODIDE_URL"

Files = dict[str, bytes]

# A blocked host often says nothing rather than no, so a short silence counts as a refusal.
_SILENCE_S = 6
_NPM_WAIT_S = 300
_NPM_ERRORS = (subprocess.SubprocessError, EOFError, KeyError, tarfile.TarError, zlib.error)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("Gridcade", appauthor=False) / f"pyodide-{VERSION}"


def load_runtime(folder: Path | None = None) -> Files:
    """Pyodide's files: from `folder` if it is given, else from the cache or the network."""
    if folder is not None:
        return _read_chosen_folder(folder)
    failures = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        cache = cache_folder()
        try:
            cache.mkdir(parents=True, exist_ok=True)
        except OSError:
            cache = Path(scratch)
        for source, downloader in _sources(Path(scratch)):
            fetch = partial(pooch.Pooch(cache, f"{source}/", PINS).fetch, downloader=downloader)
            try:
                return {name: Path(fetch(name)).read_bytes() for name in PINS}
            except (OSError, ValueError, *_NPM_ERRORS) as error:
                failures.append(f"{source}: {_cause(error)}")
    raise GridcadeError(
        "Cannot fetch Pyodide {version} ({why}). Check the connection and try again. Where that"
        " host is blocked, set {variable} to a mirror's address for the folder that holds"
        " pyodide.mjs, or install npm, which fetches from the registry that you have chosen."
        " Or unpack that release yourself and pass its folder as --pyodide DIR.",
        version=VERSION,
        why="; ".join(failures),
        variable=MIRROR_VARIABLE,
    )


def _read_chosen_folder(folder: Path) -> Files:
    for name, sha256 in PINS.items():
        try:
            if pooch.file_hash(str(folder / name)) == sha256:
                continue
            why = f"{name} is damaged or of another version, going by its SHA-256"
        except OSError as error:
            why = f"cannot read {name} ({error.strerror})"
        raise GridcadeError(
            "{folder} does not hold Pyodide {version}: {why}. Unpack that release there,"
            " or leave out --pyodide to have it fetched.",
            folder=folder,
            version=VERSION,
            why=why,
        )
    return {name: (folder / name).read_bytes() for name in PINS}


def _sources(scratch: Path) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Each address to try, with its downloader. A mirror takes the place of the official host."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    http = pooch.HTTPDownloader(progressbar=is_watched, chunk_size=1 << 14, timeout=_SILENCE_S)
    if mirror := os.environ.get(MIRROR_VARIABLE):
        yield mirror.rstrip("/"), http
    if npm := shutil.which("npm"):
        yield f"npm:pyodide@{VERSION}", partial(_download_with_npm, npm, scratch)
    if not mirror:
        yield OFFICIAL_URL.rstrip("/"), http


def _download_with_npm(npm: str, scratch: Path, url: str, output: str, _pooch: object) -> None:
    package = scratch / f"pyodide-{VERSION}.tgz"
    if not package.exists():
        patience = ["--fetch-retries=0", f"--fetch-timeout={_SILENCE_S * 2000}"]
        # On Windows npm is a batch file, which meets Ctrl+C with a question if it can be answered.
        subprocess.run(
            [npm, "pack", f"pyodide@{VERSION}", "--silent", *patience],
            cwd=scratch,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_NPM_WAIT_S,
            check=True,
        )
    with tarfile.open(package) as archive:
        member = archive.extractfile(f"package/{url.rpartition('/')[2]}")
        Path(output).write_bytes(member.read() if member else b"")


def _cause(error: Exception) -> str:
    """A few words, where the libraries' own run to several lines."""
    if (response := getattr(error, "response", None)) is not None:
        return f"HTTP {response.status_code}"
    if "SHA256" in str(error):
        return "a file is damaged or of another version, going by its SHA-256"
    if isinstance(error, ValueError):
        return "not a web address"
    return getattr(error, "strerror", None) or "no answer, or only part of one"
