"""Small files as people bring them, each with its right answer in cases/expected.tsv."""

import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridcade.cli import gridcade

CASES = Path(__file__).parent / "cases"
ROWS = list(
    csv.DictReader((CASES / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)


@pytest.mark.parametrize("row", ROWS, ids=[row["file"] for row in ROWS])
def test_a_file_gives_its_right_answer(row):
    arguments = [*row["command"].split(), str(CASES / row["file"]), "--json"]
    result = CliRunner().invoke(gridcade, arguments, catch_exceptions=False)
    if row["json_holds"]:
        assert json.loads(result.stdout).items() >= json.loads(row["json_holds"]).items()
    else:
        assert (result.exit_code, row["or_refused_naming"] in result.stderr) == (2, True)
