"""Plain data, as JSON holds it: packing it, and the one way to check it against a type."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import is_dataclass
from enum import EnumType
from functools import lru_cache
from types import UnionType
from typing import Any, NoReturn, TypeVar, get_args, get_origin, get_type_hints, overload

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase

T = TypeVar("T")

Data = dict[str, Any]

#: For `checked`: a whole number that counts something.
COUNT = range(1 << 30)

# A seed is the largest number that we store. One far larger could not be shown or divided.
_WHOLE_NUMBERS = range(-(1 << 64), 1 << 64)
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_WINDOW = zlib.MAX_WBITS | 16
# Parsed, a bare `[]` or `{}` takes 30 times its size. No file of ours is made of them.
_BYTES_PER_CONTAINER = 24
_BYTES_PER_ITEM = 5


@overload
def checked(value: object, kind: range) -> int: ...
@overload
def checked(value: object, kind: type[T]) -> T: ...
@overload
def checked(value: object, kind: UnionType) -> Any: ...
def checked(value: object, kind: Any) -> Any:
    """`value` as a `kind`, or a `ValueError`. Call it inside `reading`.

    A kind is a range of whole numbers, a plain type, an enum, a dataclass, or a list, dict or
    union of those. Types are exact: `True` is no `int` here.

    >>> checked({"stars": [3, 1]}, dict[str, list[int]])
    {'stars': [3, 1]}
    """
    return _checker(kind)(value)


@overload
def require(data: Mapping[str, Any], key: str, kind: range) -> int: ...
@overload
def require(data: Mapping[str, Any], key: str, kind: type[T]) -> T: ...
def require(data: Mapping[str, Any], key: str, kind: Any) -> Any:
    """`data[key]`, `checked`; a `FormatError` that names the key if it is no `kind`."""
    try:
        return checked(data.get(key), kind)
    except ValueError as error:
        raise FormatError(
            "The field “{key}” is missing or has the wrong type.", key=printable(key)
        ) from error


def is_valid(value: object, kind: Any) -> bool:
    try:
        checked(value, kind)
    except ValueError:
        return False
    return True


_Checker = Callable[[Any], Any]


@lru_cache(maxsize=256)
def _checker(kind: Any) -> _Checker:
    """Made once for each kind, since a store may hold 100,000 values of one."""
    if kind is Any:
        return lambda value: value
    if kind is int or isinstance(kind, range):
        allowed = kind if isinstance(kind, range) else _WHOLE_NUMBERS
        return lambda value: value if type(value) is int and value in allowed else _refuse(kind)
    if isinstance(kind, UnionType):
        return _union_checker(kind)
    if get_origin(kind):
        return _container_checker(kind)
    if is_dataclass(kind):
        return _dataclass_checker(kind)
    if isinstance(kind, EnumType):
        return kind
    return lambda value: value if type(value) is kind else _refuse(kind)


def _union_checker(kind: Any) -> _Checker:
    checks = [_checker(choice) for choice in get_args(kind)]

    def check(value: object) -> Any:
        for each in checks:
            with suppress(ValueError):
                return each(value)
        _refuse(kind)

    return check


def _container_checker(kind: Any) -> _Checker:
    check = _checker(get_args(kind)[-1])
    if get_origin(kind) is list:
        return lambda value: list(map(check, checked(value, list)))
    return lambda value: {key: check(each) for key, each in checked(value, dict).items()}


def _dataclass_checker(kind: Any) -> _Checker:
    """A field with a default may be missing, and a key that is no field is passed over."""
    checkers = {name: _checker(each) for name, each in get_type_hints(kind).items()}

    def check(value: object) -> Any:
        data = checked(value, dict)
        try:
            return kind(**{name: checkers[name](data[name]) for name in checkers if name in data})
        except TypeError as error:
            raise ValueError("a field is missing") from error

    return check


def _refuse(kind: object) -> NoReturn:
    raise ValueError(f"a value is not of the kind {getattr(kind, '__name__', kind)}")


@contextmanager
def reading(what: Phrase) -> Iterator[None]:
    """Turn the faults that ill-shaped data causes into one `FormatError` that names `what`."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        cause = printable(repr(error))
        raise FormatError("{what} is damaged ({error}).", what=what, error=cause) from error


def to_json(data: object) -> str:
    """A dataclass is written as its fields."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=vars)


def pack(data: Data) -> bytes:
    """Gzipped JSON. Equal data gives equal bytes."""
    return gzip.compress(to_json(data).encode(), compresslevel=6, mtime=0)


def unpack(raw: bytes, max_bytes: int) -> Data:
    """Read a JSON object, gzipped or not, of at most `max_bytes` once unpacked."""
    if is_gzipped(raw):
        raw = inflate(raw, max_bytes, _GZIP_WINDOW)
    if is_too_large(raw.decode("latin-1"), max_bytes):
        raise _too_large(max_bytes)
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError) as error:
        raise FormatError("The file is cut short, damaged or not a Gridcade file.") from error
    if not isinstance(data, dict):
        raise FormatError("The file is cut short, damaged or not a Gridcade file.")
    return data


def is_gzipped(raw: bytes) -> bool:
    return raw.startswith(_GZIP_MAGIC)


def is_too_large(json_text: str, max_bytes: int) -> bool:
    """Whether the text, or what parsing it would build, is past the limit."""
    containers = json_text.count("[") + json_text.count("{")
    items = json_text.count(",")
    return (
        max(len(json_text), containers * _BYTES_PER_CONTAINER, items * _BYTES_PER_ITEM) > max_bytes
    )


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
