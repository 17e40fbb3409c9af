"""The numbered levels: ninety that come as files, and then the endless road."""

from collections.abc import MutableMapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridcade.core.errors import FormatError
from gridcade.core.work import Job, MeasuredWork, finish
from gridcade.games.match3.endless import survey
from gridcade.games.match3.endless.drawing import shape_and_theme
from gridcade.games.match3.level import Level, Mechanic
from gridcade.games.match3.level_file import TomlTable, level_from, read_level

LEVEL_COUNT = 90
LEVEL_NUMBERS = range(1, LEVEL_COUNT + 1)
LAST_LEVEL = 9999

_made: dict[int, str] = {}
#: Making that was dropped half way is taken up where it stopped.
_under_way: dict[int, Job[survey.Survey]] = {}


class Outline(NamedTuple):
    """What a map shows of a level."""

    name: str
    name_zh: str
    is_hard: bool
    mechanics: tuple[Mechanic, ...]


def outline(number: int) -> Outline:
    """Quick for any number, since it makes no level."""
    if number > LEVEL_COUNT:
        _shape, theme = shape_and_theme(number)
        return Outline(*survey.names_of(number), survey.is_hard(number), theme.mechanics)
    level = campaign_level(number)
    return Outline(level.name, level.name_zh, level.is_hard, level.mechanics)


def level_text(number: int) -> str:
    """The level's file. An endless level that has not been prepared is made first."""
    if number > LEVEL_COUNT:
        finish(prepare_level(number))
        return _made[number]
    return (Path(__file__).parent / "levels" / f"{number:02}.toml").read_text(encoding="utf-8")


@cache
def campaign_level(number: int) -> Level:
    """Level `number`, read once and without dealing a board to check it."""
    return level_from(TomlTable.parse(level_text(number)))


def prepare_level(number: int, kept: MutableMapping[str, str] | None = None) -> MeasuredWork[None]:
    """Make an endless level, unless this process has, or it is in `kept`. It is left there too."""
    if number <= LEVEL_COUNT:
        return
    if kept and (text := kept.get(str(number))) and number not in _made:
        with suppress(FormatError):  # A damaged one is made again.
            read_level(text)
            _made[number] = text
    while number not in _made:
        # It is taken out while it runs, so that an interrupt leaves no broken job behind.
        job = _under_way.pop(number, None) or Job(survey.survey(number))
        if job.step():
            _made[number] = job.answer.text
        else:
            _under_way[number] = job
            yield job.share_done
    if kept is not None:
        kept[str(number)] = _made[number]
