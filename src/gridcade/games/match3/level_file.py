"""Reading a level from its TOML text. docs/levels.md describes the format."""

from functools import lru_cache

from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase
from gridcade.games.match3.goals import BLOCKER_OF, Aim, Goal
from gridcade.games.match3.grid import MAX_SIDE, Gravity
from gridcade.games.match3.grid_text import fault, read_grid
from gridcade.games.match3.level import Level, Mechanic
from gridcade.games.match3.level_checks import flaws
from gridcade.games.match3.pieces import MAX_KINDS, MIN_KINDS, Colour
from gridcade.games.match3.source import Source
from gridcade.games.match3.view import BoardView

MIN_SIDE = 3
DEFAULT_KINDS = 5
MAX_MOVES = 200
MIN_SECONDS, MAX_SECONDS = 10, 600
MAX_COUNT = 999
MAX_SCORE = 9_999_999
MAX_NAME_LENGTH = 40

_KEYS = (
    *("name", "name_zh", "kinds", "moves", "seconds", "stars"),
    *("gravity", "introduces", "hard", "grid", "goals"),
)
_COLOUR_KEYS = {colour.name.lower(): colour for colour in Colour}
_GOAL_KEYS = (*(aim.value for aim in Aim if aim is not Aim.COLLECT), *_COLOUR_KEYS)


@lru_cache(maxsize=8)
def read_level(text: str) -> Level:
    """The level in `text`. A `FormatError` names the line and cause of its first fault."""
    source = Source.parse(text)
    level = level_from(source)
    for place, why in flaws(level):
        if isinstance(place, str):
            table = source.table("goals") if place in _GOAL_KEYS else source
            raise table.fault(place, why)
        raise fault(source.lines_of_rows("grid", _rows(source))[place.y], why)
    return level


def level_from(source: Source) -> Level:
    """The level as written, whether or not it can be played."""
    board = _board(source)
    source.allow_only(_KEYS)
    moves = source.number("moves", 1, MAX_MOVES)
    seconds = source.number("seconds", MIN_SECONDS, MAX_SECONDS)
    if moves and seconds:
        raise source.fault("seconds", Phrase("A level has “moves” or “seconds”, not both."))
    if not moves and not seconds:
        raise FormatError("The level needs a limit: add “moves = 20” or “seconds = 60” at the top.")
    introduces = source.choice("introduces", list(Mechanic))
    return Level(
        board=board,
        kinds=source.number("kinds", MIN_KINDS, MAX_KINDS) or DEFAULT_KINDS,
        goals=_goals(source.table("goals"), board),
        moves=moves,
        seconds=seconds,
        star_scores=_star_scores(source),
        name=printable(source.text("name"), MAX_NAME_LENGTH),
        name_zh=printable(source.text("name_zh"), MAX_NAME_LENGTH),
        introduces=Mechanic(introduces) if introduces else None,
        is_hard=source.flag("hard"),
    )


def _rows(source: Source) -> list[str]:
    return [row.strip() for row in source.text("grid").split("\n") if row.strip()]


def _board(source: Source) -> BoardView:
    rows = _rows(source)
    if not rows:
        if "grid" in source.table("goals").values:
            raise source.fault("grid", Phrase("Move “grid” above [goals]."))
        raise FormatError("This is not a Match-3 level: it has no “grid”.")
    cells = [row.split() for row in rows]
    if all(len(row) == 1 for row in cells):
        cells = [list(row) for row in rows]
    width, height = len(cells[0]), len(cells)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        why = Phrase(
            "The grid is {width} by {height}, but each side must be from {lowest} to {highest}.",
            width=width,
            height=height,
            lowest=MIN_SIDE,
            highest=MAX_SIDE,
        )
        raise source.fault("grid", why)
    gravity = Gravity(source.choice("gravity", list(Gravity)) or Gravity.DOWN)
    return read_grid(cells, source.lines_of_rows("grid", rows), gravity)


def _goals(table: Source, board: BoardView) -> tuple[Goal, ...]:
    table.allow_only(_GOAL_KEYS)
    if not table.values:
        raise FormatError("The level needs a goal: add [goals] and, under it, “score = 5000”.")
    return tuple(_goal(table, key, board) for key in table.values)


def _goal(table: Source, key: str, board: BoardView) -> Goal:
    aim = Aim.COLLECT if key in _COLOUR_KEYS else Aim(key)
    if aim in BLOCKER_OF and (aim is Aim.SPREADER or isinstance(table.values[key], str)):
        table.choice(key, ["all"])
        return Goal(aim, len(board.blockers[BLOCKER_OF[aim]]))
    needed = table.number(key, 1, MAX_SCORE if aim is Aim.SCORE else MAX_COUNT)
    return Goal(aim, needed or 0, _COLOUR_KEYS.get(key))


def _star_scores(source: Source) -> tuple[int, ...]:
    match source.values.get("stars"):
        case None:
            return ()
        case [int(two), int(three)] if 1 < two <= three <= MAX_SCORE:
            return two, three
    why = Phrase("“stars” must be the scores for two and for three stars, such as [8000, 12000].")
    raise source.fault("stars", why)
