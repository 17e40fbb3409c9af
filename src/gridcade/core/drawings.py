"""Boards and mazes drawn in text, as people type them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
#: What else an input method or a word processor makes of a key.
_LOOK_ALIKES = {"。": ".", "·": ".", "…": "...", "—": "-", "–": "-", "×": "x", "、": ","}
_QUOTES = dict.fromkeys("“”", '"') | dict.fromkeys("‘’", "'") | {"【": "[", "】": "]"}
_SPACES = dict.fromkeys("\xa0\u2002\u2003\u2009\u202f\u3000", " ")
_INVISIBLE = dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
_PLAIN = _FULL_WIDTH | str.maketrans(_LOOK_ALIKES | _QUOTES | _SPACES | _INVISIBLE)

_LETTERS = re.compile(r"[^\W\d_]+")


class Line(NamedTuple):
    #: Counted from 1.
    number: int
    text: str


def plain_symbols(text: str) -> str:
    """`text` with each full-width or typographic symbol as the plain one that was meant."""
    return text.translate(_PLAIN)


def plain_lines(text: str) -> list[Line]:
    """The lines that are not empty, in plain symbols."""
    lines = enumerate(plain_symbols(text).splitlines(), 1)
    return [Line(number, line) for number, line in lines if line]


def has_word(text: str, symbols: str) -> bool:
    """Whether some letters in `text` are writing, rather than `symbols` or a slip among them."""
    return any(
        not run.isascii() or (len(run) > 2 and sum(each not in symbols for each in run) > 1)
        for run in _LETTERS.findall(text)
    )


def paragraphs(rows: Sequence[Line]) -> Iterator[list[Line]]:
    """`rows`, cut wherever they stand further apart than usual. A file may be double-spaced."""
    gaps = [below.number - above.number for above, below in pairwise(rows)]
    usual = min(gaps, default=1)
    cuts = [index for index, gap in enumerate(gaps, 1) if gap > usual]
    return (list(rows[start:end]) for start, end in pairwise([0, *cuts, len(rows)]) if rows)
