"""A TOML text that can say on which line each of its values stands."""

import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase
from gridcade.games.match3.grid_text import fault

#: Thirty times the largest level of the campaign.
MAX_CHARACTERS = 20_000
#: The TOML parser's memory grows with the square of a dotted key's length.
MAX_LINE_CHARACTERS = 1000


class Source:
    """Reads the values of one table, and names the line of any that is wrong."""

    def __init__(self, lines: list[str], values: Mapping[str, Any], first_line: int = 1) -> None:
        self.lines, self.values, self.first_line = lines, values, first_line

    @classmethod
    def parse(cls, text: str) -> "Source":
        if len(text) > MAX_CHARACTERS:
            raise FormatError(
                "The level is longer than the limit of {limit} characters.", limit=MAX_CHARACTERS
            )
        lines = text.split("\n")
        for number, text_line in enumerate(lines, 1):
            if len(text_line) > MAX_LINE_CHARACTERS:
                why = Phrase("It is longer than {limit} characters.", limit=MAX_LINE_CHARACTERS)
                raise fault(number, why)
        try:
            return cls(lines, tomllib.loads(text))
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            line = re.match(r"line (\d+)", place)
            why = Phrase("This is not valid TOML ({cause}).", cause=printable(cause))
            raise fault(int(line[1]) if line else len(lines), why) from error

    def line_of(self, key: str) -> int:
        """The line that sets `key`; if none does, the line on which its table begins."""
        setting = re.compile(rf"""(^|[\[{{,.])\s*["']?{re.escape(key)}["']?\s*[=\].]""")
        for number, line in enumerate(self.lines[self.first_line - 1 :], self.first_line):
            if setting.search(line.partition("#")[0]):
                return number
        return self.first_line

    def lines_of_rows(self, key: str, rows: list[str]) -> list[int]:
        """The line of each row of the multi-line string `key`."""
        found, number = [], self.line_of(key)
        for row in rows:
            later = enumerate(self.lines[number - 1 :], number)
            hit = next((at for at, line in later if row in line), None)
            found.append(hit or self.line_of(key))
            number = hit + 1 if hit else number
        return found

    def fault(self, key: str, why: Phrase) -> FormatError:
        return fault(self.line_of(key), why)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                why = Phrase(
                    "Unknown key “{key}”. The keys here are: {keys}",
                    key=printable(key),
                    keys=", ".join(keys),
                )
                raise self.fault(key, why)

    def table(self, key: str) -> "Source":
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            raise self.fault(key, Phrase("Write “{key}” as a table: [{key}]", key=key))
        return Source(self.lines, values, self.line_of(key))

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        value = self.values.get(key)
        if value is None or (type(value) is int and lowest <= value <= highest):
            return value
        why = Phrase(
            "“{key}” must be a whole number from {lowest} to {highest}.",
            key=key,
            lowest=lowest,
            highest=highest,
        )
        raise self.fault(key, why)

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str):
            raise self.fault(key, Phrase("“{key}” must be text in quotes.", key=key))
        return value

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            raise self.fault(key, Phrase("“{key}” must be true or false.", key=key))
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.text(key)
        if key in self.values and value not in choices:
            why = Phrase("“{key}” must be one of: {choices}", key=key, choices=", ".join(choices))
            raise self.fault(key, why)
        return value
