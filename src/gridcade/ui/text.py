"""Fitting and wrapping text, in English and in Chinese."""

import re
from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from gridcade.ui.drawlist import Face

Measure = Callable[[str, int, Face], float]

LINE_SPACING = 1.4

_CJK = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "（《「“‘"
_CLOSING = "，。、；：！？）》」”’…%,.;:!?)"
# A line may break after a word or a Chinese character, but not away from its punctuation.
_UNBREAKABLE = re.compile(f"[{_OPENING}]*(?:[{_CJK}]|[^\\s{_CJK}]+)[{_CLOSING}]* *|\n| +")


# Chinese has no spaces to show its words, so a break is surest to fall between two after a clause.
_CLAUSES = re.compile(f".*?[，。；：！？][{_CLOSING}]* *|.+")


class Align(Enum):
    LEFT = 0.0
    CENTER = 0.5
    RIGHT = 1.0


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    is_cut: bool


class Typesetter:
    """Lays text out with the platform's measurements, and remembers them. Lengths are pixels."""

    def __init__(self, measure: Measure) -> None:
        self.width = lru_cache(maxsize=4096)(measure)
        self.wrap = lru_cache(maxsize=256)(self._wrap)
        self.fit_line = lru_cache(maxsize=1024)(self._fit_line)
        self.fit_paragraph = lru_cache(maxsize=256)(self._fit_paragraph)

    def _fit_line(self, text: str, width: int, size: int, smallest: int, face: Face) -> Fitted:
        """Shrink one line until it fits; below `smallest`, cut it short instead."""
        natural = self.width(text, size, face)
        if natural > width:
            size = max(smallest, min(size, int(size * width / natural) + 1))
        while self.width(text, size, face) > width:
            if size <= smallest:
                return Fitted((self._shorten(text, width, size, face),), size, is_cut=True)
            size -= 1
        return Fitted((text,), size, is_cut=False)

    def _fit_paragraph(
        self, text: str, width: int, height: int, size: int, smallest: int, face: Face
    ) -> Fitted:
        while True:
            lines = self.wrap(text, width, size, face)
            room = max(1, int((height + 2) / (size * LINE_SPACING)))
            if len(lines) <= room:
                return Fitted(lines, size, is_cut=False)
            if size <= smallest:
                last = self._shorten(lines[room - 1], width, size, face)
                return Fitted((*lines[: room - 1], last), size, is_cut=True)
            size -= 1

    def _wrap(self, text: str, width: int, size: int, face: Face) -> tuple[str, ...]:
        """As few lines as will do, broken between clauses or else made about equally long."""
        words = _UNBREAKABLE.findall(text)
        lines = self._fill(words, width, size, face)
        if len(lines) == 1 or "\n" in text:
            return lines
        clauses = _CLAUSES.findall(text)
        if all(self.width(clause, size, face) <= width for clause in clauses):
            by_clause = self._fill(clauses, width, size, face)
            if len(by_clause) == len(lines):
                return by_clause
        average = sum(self.width(line, size, face) for line in lines) / len(lines)
        longest_word = max(self.width(word.rstrip(), size, face) for word in words)
        narrower = range(int(max(average, longest_word)) + 1, width, size)
        evened = (self._fill(words, each, size, face) for each in narrower)
        return next((each for each in evened if len(each) == len(lines)), lines)

    def _fill(self, words: list[str], width: int, size: int, face: Face) -> tuple[str, ...]:
        lines = [""]
        for word in words:
            if word == "\n":
                lines.append("")
                continue
            too_long_for_any_line = self.width(word.rstrip(), size, face) > width
            for piece in word if too_long_for_any_line else (word,):
                if lines[-1] and self.width((lines[-1] + piece).rstrip(), size, face) > width:
                    lines.append("")
                lines[-1] += piece
        return tuple(line.rstrip() for line in lines)

    def _shorten(self, text: str, width: int, size: int, face: Face) -> str:
        text = text[:200]
        while text and self.width(text + "…", size, face) > width:
            text = text[:-1]
        return text + "…"
