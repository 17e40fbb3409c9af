"""Reading files as people save them, and writing files whole."""

import errno
import math
import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from gridcade.core.errors import FormatError

MAX_FILE_BYTES = 8 << 20

_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
#: Latin-1 takes any bytes, so that a name in another code page does not cost the whole file.
_NARROW_ENCODINGS = ["gb18030", "cp1252", "latin_1"]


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


def write_whole(path: Path, content: bytes) -> None:
    """Write all of `content`, or raise `OSError` and leave what was there."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # A pipe or a device has nothing to lose, and must stay.
        return
    path = Path(os.path.realpath(path))
    is_replacing = path.exists()
    if is_replacing and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".gridcade-{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            if is_replacing:
                draft.chmod(path.stat().st_mode)
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def decode_text(raw: bytes) -> str:
    """A user's text with `\\n` line ends, from UTF-8, UTF-16, UTF-32, GBK or Windows-1252."""
    # CR CR LF is what a CRLF file becomes when Windows converts it a second time.
    text = _decoded(raw).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\0\x1a")


def _decoded(raw: bytes) -> str:
    # The library scores how much a text is like language, and a drawn board is not at all. So
    # it is offered wide encodings only where there are zero bytes, and valid UTF-8 wins.
    is_wide = 0 in raw.rstrip(b"\0")
    if not is_wide:
        with suppress(UnicodeDecodeError):
            return raw.decode()
    from charset_normalizer import from_bytes

    encodings = _WIDE_ENCODINGS if is_wide else _NARROW_ENCODINGS
    readings = from_bytes(raw, cp_isolation=encodings, threshold=math.inf, language_threshold=1)
    if (best := readings.best()) is None:
        raise FormatError("This is not text in UTF-8, UTF-16, GBK or Windows-1252.")
    return str(best)


def printable(text: str, max_length: int = 80) -> str:
    """A name from a file, made safe to show: no control characters, and not too long."""
    shown = (char for char in text[: max_length * 4] if unicodedata.category(char)[0] != "C")
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())[:max_length]
