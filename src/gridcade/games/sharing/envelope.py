"""Bytes as a code that survives chat programs, and that can say how it was damaged if not.

A code is `gc1-`, its length, the bytes with a checksum, and its length again. All that follows the
dash is letters and digits, which no program takes for formatting or for the end of a link.
"""

import re
import string
import zlib

from gridcade.core.errors import FormatError
from gridcade.games.codes import case_lost, cut_short, from_newer_version, mistyped

VERSION = 1
#: Mail and chat programs pass on a link of this length. What is longer goes as a file.
MAX_LENGTH = 8000

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_DIGITS = 3
_CHECK_BYTES = 4
#: How many characters may have been dropped or doubled.
_SLIPS = 6
#: A longer code that is all in one letter case has had its case changed.
_FEWEST_MIXED = 30
_MARK = re.compile(r"(?<![\w~-])gc(\d{1,3})-", re.ASCII | re.IGNORECASE)
_NOT_DIGITS = re.compile(r"[^0-9A-Za-z]")


class TooLongError(FormatError):
    """It does not fit in a code, and has to go as a file."""


def seal(content: bytes) -> str:
    # The leading byte keeps any zeros after it.
    sealed = b"\1" + content + zlib.crc32(content).to_bytes(_CHECK_BYTES)
    if len(sealed) > MAX_LENGTH:
        raise too_long()
    body = _to_digits(int.from_bytes(sealed))
    length = _to_digits(len(body)).rjust(_LENGTH_DIGITS, "0")
    if len(code := f"gc{VERSION}-{length}{body}{length}") > MAX_LENGTH:
        raise too_long()
    return code


def too_long() -> TooLongError:
    return TooLongError(
        "This is too large for a link, which holds {limit} characters at most. Send it as a file.",
        limit=MAX_LENGTH,
    )


def marks_in(text: str) -> list[re.Match[str]]:
    """Each place in `text` at which a code seems to begin."""
    return list(_MARK.finditer(text))


def unseal(mark: re.Match[str]) -> bytes:
    """The content of the code that begins at `mark`. Any words may follow the code."""
    if int(mark[1]) > VERSION:
        raise from_newer_version()
    rest = mark.string[mark.end() :]
    digits = _NOT_DIGITS.sub("", rest)
    length = digits[:_LENGTH_DIGITS]
    end = _LENGTH_DIGITS + _from_digits(length)
    if int(mark[1]) == VERSION and end < MAX_LENGTH and digits.startswith(length, end):
        number = _from_digits(digits[_LENGTH_DIGITS:end])
        sealed = number.to_bytes((number.bit_length() + 7) // 8)
        content, check = sealed[1:-_CHECK_BYTES], sealed[-_CHECK_BYTES:]
        if sealed[:1] == b"\1" and zlib.crc32(content).to_bytes(_CHECK_BYTES) == check:
            return content
    raise _damage(rest)


def _damage(rest: str) -> FormatError:
    """Why a code cannot be read. One that still has its end was mistyped, and not cut short."""
    word = _NOT_DIGITS.sub("", (rest.split() or [""])[0])
    length, body, end = (
        word[:_LENGTH_DIGITS],
        word[_LENGTH_DIGITS:-_LENGTH_DIGITS],
        word[-_LENGTH_DIGITS:],
    )
    if not body:
        return cut_short()
    if len(body) > _FEWEST_MIXED and (body.islower() or body.isupper()):
        return case_lost()
    stated, is_end_right = _from_digits(length), abs(_from_digits(end) - len(body)) <= 1
    if len(body) > MAX_LENGTH or (stated > MAX_LENGTH and not is_end_right):
        return too_long()
    # Where the code is wrapped, its end is not in the first word.
    near_the_end = _NOT_DIGITS.sub("", rest)[max(_LENGTH_DIGITS, stated - _SLIPS) :]
    has_its_end = end == length or length in near_the_end[: 3 * _SLIPS]
    return mistyped() if has_its_end or is_end_right or len(body) >= stated else cut_short()


def _to_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number
