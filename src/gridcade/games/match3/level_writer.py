"""Writing a level as the TOML text that `read_level` reads."""

import json
from collections.abc import Iterable, Mapping

from gridcade.games.match3.goals import BLOCKER_OF, Goal
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.level import Level
from gridcade.games.match3.view import DEFAULT_FUSE_MOVES


def write_level(level: Level) -> str:
    """The text of a level file, which `Options(level_text=...)` plays."""
    board = level.board
    settings = {
        "name": level.name,
        "name_zh": level.name_zh,
        "introduces": level.introduces,
        "hard": level.is_hard,
        "kinds": level.kinds,
        "moves": level.moves,
        "seconds": level.seconds,
        "stars": level.star_scores,
        "gravity": board.gravity is not Gravity.DOWN and board.gravity,
        "fuse": board.fuse_moves != DEFAULT_FUSE_MOVES and board.fuse_moves,
    }

    def count(goal: Goal) -> int | None:
        blocker = BLOCKER_OF.get(goal.aim)
        return None if blocker and goal.needed == len(board.blockers[blocker]) else goal.needed

    return level_toml(settings, str(board), ((goal.key, count(goal)) for goal in level.goals))


def level_toml(
    settings: Mapping[str, object], grid: str, goals: Iterable[tuple[str, int | None]]
) -> str:
    """Settings that are empty are left out. A goal of None is all that the board has."""

    def line(key: str, value: object) -> str:
        return f"{key} = {json.dumps(value, ensure_ascii=False)}\n"

    top = "".join(line(key, value) for key, value in settings.items() if value)
    aims = "".join(line(key, count or "all") for key, count in goals)
    return f'{top}grid = """\n{grid}\n"""\n\n[goals]\n{aims}'
