"""Reading a level from its TOML text. docs/levels.md describes the format."""

import re
import tomllib
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, Self

from gridcade.core.drawings import plain_symbols
from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase
from gridcade.games.match3.goals import BLOCKER_OF, Aim, Goal
from gridcade.games.match3.grid import MAX_SIDE, Gravity
from gridcade.games.match3.grid_text import MAX_FUSE_MOVES, fault, read_grid
from gridcade.games.match3.level import Level, Mechanic
from gridcade.games.match3.level_checks import flaws
from gridcade.games.match3.pieces import MAX_KINDS, MIN_KINDS, Colour
from gridcade.games.match3.view import DEFAULT_FUSE_MOVES, BoardView

MIN_SIDE = 3
DEFAULT_KINDS = 5
MAX_MOVES = 200
MIN_SECONDS, MAX_SECONDS = 10, 600
MAX_COUNT = 999
MAX_SCORE = 9_999_999
MAX_NAME_LENGTH = 40
#: Thirty times the largest level of the campaign.
MAX_CHARACTERS = 20_000
#: The TOML parser's memory grows with the square of a dotted key's length.
MAX_LINE_CHARACTERS = 1000

_KEYS = (
    *("name", "name_zh", "kinds", "moves", "seconds", "stars"),
    *("gravity", "fuse", "introduces", "hard", "grid", "goals"),
)
_COLOUR_KEYS = {colour.name.lower(): colour for colour in Colour}
_GOAL_KEYS = (*(aim.value for aim in Aim if aim is not Aim.COLLECT), *_COLOUR_KEYS)


class TomlTable:
    """Reads the values of one TOML table, and names the line of any that is wrong."""

    def __init__(self, lines: list[str], values: Mapping[str, Any], first_line: int = 1) -> None:
        self.lines, self.first_line = lines, first_line
        self.values = {key.lower(): value for key, value in values.items()}

    @classmethod
    def parse(cls, text: str) -> Self:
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
            if (plain := plain_symbols(text)) != text:  # Typed with an input method on.
                return cls.parse(plain)
            cause, _, place = str(error).partition(" (at ")
            line = re.match(r"line (\d+)", place)
            why = Phrase("This is not valid TOML ({cause}).", cause=printable(cause))
            raise fault(int(line[1]) if line else len(lines), why) from error

    def line_of(self, key: str) -> int:
        """The line that sets `key`; if none does, the line on which its table begins."""
        setting = re.compile(rf"""(^|[\[{{,.])\s*["']?{re.escape(key)}["']?\s*[=\].]""", re.I)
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

    def table(self, key: str) -> "TomlTable":
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            raise self.fault(key, Phrase("Write “{key}” as a table: [{key}]", key=key))
        return TomlTable(self.lines, values, self.line_of(key))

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
        value = plain_symbols(self.text(key)).strip().lower()
        if key in self.values and value not in choices:
            why = Phrase("“{key}” must be one of: {choices}", key=key, choices=", ".join(choices))
            raise self.fault(key, why)
        return value


@lru_cache(maxsize=8)
def read_level(text: str) -> Level:
    """The level in `text`. A `FormatError` names the line and cause of its first fault."""
    table = TomlTable.parse(text)
    level = level_from(table)
    for place, why, _cells in flaws(level):
        if isinstance(place, str):
            raise (table.table("goals") if place in _GOAL_KEYS else table).fault(place, why)
        raise fault(table.lines_of_rows("grid", _rows(table))[place.y], why)
    return level


def level_from(table: TomlTable) -> Level:
    """The level as written, whether or not it can be played."""
    board = _board(table)
    table.allow_only(_KEYS)
    moves = table.number("moves", 1, MAX_MOVES)
    seconds = table.number("seconds", MIN_SECONDS, MAX_SECONDS)
    if moves and seconds:
        raise table.fault("seconds", Phrase("A level has “moves” or “seconds”, not both."))
    if not moves and not seconds:
        raise FormatError("The level needs a limit: add “moves = 20” or “seconds = 60” at the top.")
    introduces = table.choice("introduces", list(Mechanic))
    return Level(
        board=board,
        kinds=table.number("kinds", MIN_KINDS, MAX_KINDS) or DEFAULT_KINDS,
        goals=_goals(table.table("goals"), board),
        moves=moves,
        seconds=seconds,
        star_scores=_star_scores(table),
        name=printable(table.text("name"), MAX_NAME_LENGTH),
        name_zh=printable(table.text("name_zh"), MAX_NAME_LENGTH),
        introduces=Mechanic(introduces) if introduces else None,
        is_hard=table.flag("hard"),
    )


def _rows(table: TomlTable) -> list[str]:
    return [row.strip() for row in table.text("grid").split("\n") if row.strip()]


def drawn_cells(table: TomlTable) -> list[list[str]]:
    """The symbols of each cell, row by row."""
    cells = [plain_symbols(row).replace(",", " ").split() for row in _rows(table)]
    return [list(row) for (row,) in cells] if all(len(row) == 1 for row in cells) else cells


def _board(table: TomlTable) -> BoardView:
    rows = _rows(table)
    if not rows:
        if "grid" in table.table("goals").values:
            raise table.fault("grid", Phrase("Move “grid” above [goals]."))
        raise FormatError("This is not a Match-3 level: it has no “grid”.")
    cells = drawn_cells(table)
    width, height = len(cells[0]), len(cells)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        why = Phrase(
            "The grid is {width} by {height}, but each side must be from {lowest} to {highest}.",
            width=width,
            height=height,
            lowest=MIN_SIDE,
            highest=MAX_SIDE,
        )
        raise table.fault("grid", why)
    gravity = Gravity(table.choice("gravity", list(Gravity)) or Gravity.DOWN)
    fuse_moves = table.number("fuse", 1, MAX_FUSE_MOVES) or DEFAULT_FUSE_MOVES
    return read_grid(cells, table.lines_of_rows("grid", rows), gravity, fuse_moves)


def _goals(table: TomlTable, board: BoardView) -> tuple[Goal, ...]:
    table.allow_only(_GOAL_KEYS)
    if not table.values:
        raise FormatError("The level needs a goal: add [goals] and, under it, “score = 5000”.")
    return tuple(_goal(table, key, board) for key in table.values)


def _goal(table: TomlTable, key: str, board: BoardView) -> Goal:
    aim = Aim.COLLECT if key in _COLOUR_KEYS else Aim(key)
    if aim in BLOCKER_OF and (aim is Aim.SPREADER or isinstance(table.values[key], str)):
        table.choice(key, ["all"])
        return Goal(aim, len(board.blockers[BLOCKER_OF[aim]]))
    needed = table.number(key, 1, MAX_SCORE if aim is Aim.SCORE else MAX_COUNT)
    return Goal(aim, needed or 0, _COLOUR_KEYS.get(key))


def _star_scores(table: TomlTable) -> tuple[int, ...]:
    match table.values.get("stars"):
        case None:
            return ()
        case [int(two), int(three)] if 1 < two <= three <= MAX_SCORE:
            return two, three
    why = Phrase("“stars” must be the scores for two and for three stars, such as [8000, 12000].")
    raise table.fault("stars", why)
