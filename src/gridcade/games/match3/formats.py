"""The file that Match-3 opens and saves: a level."""

import re

from gridcade.core.drawings import plain_symbols
from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, FileFormat, Layout, Likeness
from gridcade.core.phrase import Phrase
from gridcade.games.match3.game import Match3
from gridcade.games.match3.level_file import read_level
from gridcade.games.match3.options import Options


def read_level_file(raw: bytes) -> Layout:
    check_size(raw)
    text = decode_text(raw)
    level = read_level(text)
    facts = {
        "name": level.name_in("en"),
        "width": level.board.width,
        "height": level.board.height,
        "kinds": level.kinds,
        "moves": level.moves,
        "seconds": level.seconds,
        "goals": {goal.key: goal.needed for goal in level.goals},
        "star_scores": list(level.star_scores),
    }
    return Layout(Match3.id, "level", facts, Options(level_text=text), text)


def write_level_file(document: Document) -> bytes:
    if isinstance(document, Layout):
        return document.text.encode()
    if text := Match3.at_start_of(document).literal_start().get("level"):
        return str(text).encode(errors="replace")
    raise FormatError("This game was not played on a level, so there is none to save.")


def likeness(text: str) -> Likeness:
    has_grid = re.search(r"^[ \t]*grid[ \t]*=", plain_symbols(text), re.MULTILINE)
    return Likeness.CERTAIN if has_grid else Likeness.NONE


FORMATS = (
    FileFormat(
        ".toml", Phrase("a Match-3 level"), read_level_file, write_level_file, likeness=likeness
    ),
)
