"""The sixty levels that come with the game."""

from functools import cache
from pathlib import Path

from gridcade.games.match3.level import Level
from gridcade.games.match3.level_file import TomlTable, level_from

LEVEL_COUNT = 60
LEVEL_NUMBERS = range(1, LEVEL_COUNT + 1)


def level_text(number: int) -> str:
    return (Path(__file__).parent / "levels" / f"{number:02}.toml").read_text(encoding="utf-8")


@cache
def campaign_level(number: int) -> Level:
    """Level `number`, for a level map: read once, without dealing a board to check it."""
    return level_from(TomlTable.parse(level_text(number)))
