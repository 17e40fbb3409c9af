"""The manual describes every field of each observation, and none that is gone."""

import dataclasses
import re
from pathlib import Path

import pytest

from gridcade.games import chomp, match3, mines
from gridcade.games.chomp.observation import SeenGhost, SeenPlayer

PAGE = (Path(__file__).parents[2] / "docs" / "observations.md").read_text(encoding="utf-8")
TYPES = {
    "`match3.Observation`": match3.Observation,
    "`match3.BoardView`": match3.BoardView,
    "`match3.Piece`": match3.Piece,
    "`match3.Goal`": match3.Goal,
    "`mines.Observation`": mines.Observation,
    "`chomp.Observation`": chomp.Observation,
    "The player": SeenPlayer,
    "A ghost": SeenGhost,
    "`chomp.TurnState`": chomp.TurnState,
    "`chomp.TurnGhost`": chomp.TurnGhost,
}


@pytest.mark.parametrize(("heading", "kind"), TYPES.items(), ids=list(TYPES))
def test_the_table_lists_every_public_name(heading, kind):
    section = PAGE.split(f"### {heading}\n")[1].split("\n#")[0]
    first_cells = re.findall(r"^\| (`.*?) \| \S", section, re.MULTILINE)
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    names = {*vars(kind), *(field.name for field in fields)}
    public = {name for name in names if not name.startswith("_")}
    assert set(re.findall(r"`(\w+)", " ".join(first_cells))) == public
