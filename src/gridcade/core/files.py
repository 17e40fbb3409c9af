"""Reading files as people save them."""

import codecs
import unicodedata
from pathlib import Path

from gridcade.core.errors import FormatError

MAX_FILE_BYTES = 8 << 20

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path | str, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    """The file's content; a `FormatError` if it is missing, unreadable or too large."""
    try:
        with Path(path).open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise FormatError("Cannot read {path}: {why}.", path=path, why=error.strerror) from error
    check_size(raw, max_bytes)
    return raw


def check_size(raw: bytes, max_bytes: int = MAX_FILE_BYTES) -> None:
    if len(raw) > max_bytes:
        raise FormatError("The file is larger than the limit of {mb} MB.", mb=max_bytes >> 20)


def decode_text(raw: bytes) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, GBK or, failing those, Windows-1252."""
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
            break
        except UnicodeDecodeError:
            continue
    else:
        text = raw.decode("cp1252", errors="replace")
    # CR CR LF is what a CRLF file becomes when Windows converts it a second time.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").removesuffix("\x1a")


def printable(text: str, max_length: int = 80) -> str:
    """A name from a file, made safe to show: no control characters, and not too long."""
    shown = (char for char in text[: max_length * 4] if unicodedata.category(char)[0] != "C")
    return " ".join("".join(shown).split())[:max_length]


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return (encoding,)
    # Our formats are mostly ASCII, so UTF-16 without a mark shows as every other byte zero.
    head = raw[:400]
    if head[1::2].count(0) > len(head) // 4:
        return ("utf-16-le",)
    if head[0::2].count(0) > len(head) // 4:
        return ("utf-16-be",)
    return ("utf-8", "gb18030")
