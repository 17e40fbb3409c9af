"""Packs the Python that runs in the page, as bytecode where it can be compiled ahead.

Compiling source is most of Pyodide's start. Only its own version of Python can make its bytecode,
so that runs here, under Node. Without Node the bundle holds the source, and starts more slowly.
"""

import gzip
import hashlib
import io
import json
import re
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from itertools import starmap
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.core.files import write_whole
from gridcade.platforms.web import runtime
from gridcade.platforms.web.export import write_files
from gridcade.platforms.web.runtime import Files

_COMPILER = Path(__file__).with_name("compile.mjs")
_COMPILE_WAIT_S = 300
_IMPORT = re.compile(rb"^\s*(?:from (\w+)[\w.]* import|import (\w[\w., ]*))", re.MULTILINE)
# Pyodide's start loads these by name.
_ROOTS = ("_pyodide", "encodings", "pyodide", "site", "_strptime")
# The standard library imports these only for consoles, self-tests and what the page never does.
_NEVER_RUN = (
    *("_pydatetime", "_pyio", "_pyrepl", "argparse", "ctypes", "difflib", "doctest", "ftplib"),
    *("http/cookie", "http/server", "importlib/metadata", "logging/config", "logging/handlers"),
    *("multiprocessing", "pdb", "pickletools", "platform", "pydoc", "pyodide/http", "statistics"),
    *("tarfile", "unittest", "xml/dom", "xml/etree"),
)


def pack(files: Files) -> bytes:
    """A line of JSON with each file's size, then the files. python.js unpacks it.

    Compressed as one, it is a quarter smaller than a zip. The same files give the same bytes.
    """
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names}).encode()
    return gzip.compress(b"".join([sizes, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)


def unpack(bundle: bytes) -> Files:
    content = io.BytesIO(gzip.decompress(bundle))
    return {name: content.read(size) for name, size in json.loads(content.readline()).items()}


def standard_library(pyodide: Files, users: Files) -> Files:
    """The part of it that `users` can come to import."""
    wanted = [*_ROOTS, *_imported_by(users)]
    left_out = tuple(name for name in _NEVER_RUN if name not in wanted)
    packages: dict[str, Files] = {}
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as archive:
        for name in archive.namelist():
            if name.endswith(".py") and not name.startswith(left_out):
                package = name.partition("/")[0].removesuffix(".py")
                packages.setdefault(package, {})[name] = archive.read(name)
    needed: Files = {}
    while wanted:
        files = packages.pop(wanted.pop(), {})
        needed |= files
        wanted += _imported_by(files)
    return needed


def _imported_by(files: Files) -> set[str]:
    sources = (content for name, content in files.items() if name.endswith(".py"))
    lists = (match[1] or match[2] for source in sources for match in _IMPORT.finditer(source))
    return {name.decode() for names in lists for name in re.findall(rb"(?:^|, *)(\w+)", names)}


def pack_compiled(bundles: Mapping[str, Files], pyodide: Files) -> Files:
    """Each bundle by its name, with a `.pyc` for every `.py`, unless Node is missing or fails."""
    sources = {
        name: content
        for files in bundles.values()
        for name, content in files.items()
        if name.endswith(".py")
    }
    try:
        bytecode = _bytecode_of(sources, pyodide)
    except (OSError, subprocess.SubprocessError):
        bytecode = {}

    def entry(name: str, content: bytes) -> tuple[str, bytes]:
        return (f"{name}c", bytecode[name]) if name in bytecode else (name, content)

    return {name: pack(dict(starmap(entry, files.items()))) for name, files in bundles.items()}


def _bytecode_of(sources: Files, pyodide: Files) -> Files:
    """Compiling it all takes ten seconds, so the last answer is kept, file by file."""
    cache = runtime.cache_folder() / "bytecode.bin"
    keys = {name: _key_of(name, source) for name, source in sources.items()}
    known = _read_cache(cache)
    if missing := {name: sources[name] for name, key in keys.items() if key not in known}:
        known |= {keys[name]: code for name, code in _compile(missing, pyodide).items()}
        with suppress(OSError, GridcadeError):
            write_whole(cache, pack({key: known[key] for key in keys.values()}))
    return {name: known[key] for name, key in keys.items()}


def _key_of(name: str, source: bytes) -> str:
    return hashlib.sha256(_COMPILER.read_bytes() + name.encode() + source).hexdigest()


def _read_cache(path: Path) -> Files:
    try:
        return unpack(path.read_bytes())
    except (OSError, EOFError, ValueError, zlib.error):
        return {}


def _compile(sources: Files, pyodide: Files) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(pyodide, folder)
        write_files(sources, folder / "source")
        command = ["node", str(_COMPILER), scratch, json.dumps(runtime.LOCK_FILE)]
        subprocess.run(command, capture_output=True, timeout=_COMPILE_WAIT_S, check=True)
        return {name: (folder / "source" / f"{name}c").read_bytes() for name in sources}
