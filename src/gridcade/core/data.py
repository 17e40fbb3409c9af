"""Plain data, as JSON holds it, and the checks that make it safe to read."""

import gzip
import json
import zlib
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase

T = TypeVar("T")

Data = dict[str, Any]

_COUNTS = range(1 << 30)
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_WINDOW = zlib.MAX_WBITS | 16
# Parsed, a bare `[]` or `{}` takes 30 times its size. No file of ours is made of them.
_BYTES_PER_CONTAINER = 24


def require(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    """`data[key]`, which must be exactly of type `kind`: `True` is no `int` here."""
    value = data.get(key)
    if type(value) is not kind:
        raise FormatError("The field “{key}” is missing or has the wrong type.", key=key)
    return value


def within(value: object, allowed: Container[int] = _COUNTS) -> int:
    """`value`, which must be a whole number among `allowed`. Call it inside `reading`."""
    if type(value) is not int or value not in allowed:
        raise ValueError("a number is out of range")
    return value


@contextmanager
def reading(what: Phrase) -> Iterator[None]:
    """Turn the faults that ill-shaped data causes into one `FormatError` that names `what`."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        cause = printable(repr(error))
        raise FormatError("{what} is damaged ({error}).", what=what, error=cause) from error


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def pack(data: Data) -> bytes:
    """Gzipped JSON. Equal data gives equal bytes."""
    return gzip.compress(to_json(data).encode(), compresslevel=6, mtime=0)


def unpack(raw: bytes, max_bytes: int) -> Data:
    """Read a JSON object, gzipped or not, of at most `max_bytes` once unpacked."""
    if raw.startswith(_GZIP_MAGIC):
        raw = inflate(raw, max_bytes, _GZIP_WINDOW)
    containers = raw.count(b"[") + raw.count(b"{")
    if len(raw) > max_bytes or containers * _BYTES_PER_CONTAINER > max_bytes:
        raise _too_large(max_bytes)
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError) as error:
        raise FormatError("The file is cut short, damaged or not a Gridcade file.") from error
    if not isinstance(data, dict):
        raise FormatError("The file is cut short, damaged or not a Gridcade file.")
    return data


def peek(raw: bytes) -> bytes:
    """The first few bytes of what `pack` packed; none if it is something else."""
    try:
        return zlib.decompressobj(_GZIP_WINDOW).decompress(raw[:4096], 64)
    except zlib.error:
        return b""


def inflate(raw: bytes, max_bytes: int, window: int = zlib.MAX_WBITS) -> bytes:
    """Decompress, giving up as soon as the output passes `max_bytes`."""
    inflater = zlib.decompressobj(window)
    try:
        inflated = inflater.decompress(raw, max_bytes + 1)
    except zlib.error as error:
        raise FormatError("The compressed data is damaged.") from error
    if len(inflated) > max_bytes:
        raise _too_large(max_bytes)
    if not inflater.eof:
        raise FormatError("The compressed data is cut short.")
    return inflated


def _too_large(max_bytes: int) -> FormatError:
    return FormatError("The data is larger than the limit of {mb} MB.", mb=max_bytes >> 20)
