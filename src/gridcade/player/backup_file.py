"""A backup as a file: one gzipped JSON object, written and read an entry at a time.

Parsed whole, a large one would hold up the window, and a crafted one could fill the memory.
"""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from gridcade.core.data import is_gzipped, peek, to_json
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size
from gridcade.player.versions import FORMAT_VERSION, check_version

SUFFIX = ".gridcade-data"
MAX_BACKUP_BYTES = 64 << 20
MAX_ENTRY_BYTES = 16 << 20
#: Real data packs to about a twentieth. Only a file made to waste time packs this well.
MAX_PACKING_RATIO = 200

_FORMAT = "gridcade-data"
_CHUNK_BYTES = 1 << 16
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
# A key with a plain value or an opening brace, and the punctuation after it.
_MEMBER = re.compile(
    rb"[\s{]*+(%s)\s*+:\s*+(?:\{[\s},]*+|(%s|[\w.+-]{1,30})\s*+[,}][\s},]*+)" % (_STRING, _STRING)
)


def is_backup(name: str, content: bytes) -> bool:
    """By its content too, since `gridcade data export` writes to any name."""
    return name.lower().endswith(SUFFIX) or f'"{_FORMAT}"'.encode() in peek(content)


class BackupWriter:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._packer = gzip.GzipFile(fileobj=self._file, mode="wb", compresslevel=6, mtime=0)
        self._packer.write(
            b'{"format":"%s","version":%d,"values":{' % (_FORMAT.encode(), FORMAT_VERSION)
        )
        self._separator = ""

    def add(self, entries: Iterable[tuple[str, str]]) -> None:
        if members := to_json(dict(entries))[1:-1]:
            # JSON reads half a surrogate pair back from its escape.
            self._packer.write((self._separator + members).encode(errors="backslashreplace"))
            self._separator = ","

    def close(self) -> bytes:
        self._packer.write(b"}}")
        self._packer.close()
        check_size(self._file.getvalue(), MAX_BACKUP_BYTES)
        return self._file.getvalue()


class BackupReader:
    """Raises `FormatError` as soon as it meets a fault."""

    def __init__(self, raw: bytes) -> None:
        check_size(raw, MAX_BACKUP_BYTES)
        self._raw = raw
        self._file = io.BytesIO(raw)
        #: Known once `entries` has ended.
        self.version = 0

    @property
    def share_read(self) -> float:
        return self._file.tell() / max(1, len(self._raw))

    def entries(self) -> Iterator[tuple[str, object]]:
        is_ours = False
        for key, value in self._members():
            if key == "format":
                if not (is_ours := value == _FORMAT):
                    break
            elif key == "version":
                self.version = value if type(value) is int else 0
                check_version(self.version)
            else:
                yield key, value
        if not (is_ours and self.version):
            raise FormatError("This is not a Gridcade backup.")

    def _members(self) -> Iterator[tuple[str, object]]:
        """Each key with a plain value, at any depth."""
        file = gzip.GzipFile(fileobj=self._file) if is_gzipped(self._raw) else self._file
        held, tail = b"", b""
        try:
            while True:
                more, start = self._read(file, len(held)), 0
                held += more
                # A member that reaches the end of what is held may have more punctuation to come.
                while (found := _MEMBER.match(held, start)) and not (
                    more and found.end() == len(held)
                ):
                    start, tail = found.end(), found[0][-64:]
                    if found[2]:
                        yield json.loads(found[1]), json.loads(found[2])
                    elif found[1] != b'"values"':
                        yield json.loads(found[1]), {}
                held = held[start:]
                if not more:
                    break
            if held or not tail.rstrip().endswith(b"}"):
                raise EOFError
        except (EOFError, OSError, ValueError, zlib.error) as error:
            raise FormatError("The file is cut short, damaged or not a Gridcade file.") from error

    def _read(self, file: "gzip.GzipFile | BinaryIO", held_bytes: int) -> bytes:
        limit = MAX_ENTRY_BYTES + MAX_PACKING_RATIO * self._file.tell()
        if held_bytes > MAX_ENTRY_BYTES or file.tell() > limit:
            raise FormatError("The backup unpacks to far more than real data would.")
        return file.read(max(_CHUNK_BYTES, held_bytes))
