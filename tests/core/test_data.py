from dataclasses import dataclass

import pytest

from gridcade.core.data import checked, require
from gridcade.core.errors import FormatError
from gridcade.core.recording import Outcome


@dataclass
class Entry:
    outcome: Outcome
    marks: dict[str, list[int]]
    best: int | None = None


def test_data_becomes_its_type_with_defaults_filled_in_and_unknown_keys_passed_over():
    data = {"outcome": "won", "marks": {"a": [1, 2]}, "later": "addition"}
    entry = checked([data, data | {"best": 3}], list[Entry])
    assert entry == [Entry(Outcome.WON, {"a": [1, 2]}), Entry(Outcome.WON, {"a": [1, 2]}, 3)]
    assert entry[0].outcome is Outcome.WON


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (True, int),
        (1.0, int),
        (10**400, int),
        (5, range(5)),
        (1, bool),
        ("1", int | None),
        ([1, "2"], list[int]),
        ({"a": None}, dict[str, int]),
        ({"outcome": "won"}, Entry),
        ({"outcome": "drawn", "marks": {}}, Entry),
        ({"outcome": [], "marks": {}}, Entry),
    ],
)
def test_a_value_of_another_kind_is_refused_by_its_key(value, kind):
    with pytest.raises(FormatError, match="“field”"):
        require({"field": value}, "field", kind)
