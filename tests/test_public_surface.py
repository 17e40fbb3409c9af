"""What was public in release 1.0.0 keeps working. Anything may be added.

surface/1.0.0.json was written by that release, and is never edited. To pin a later one, run
`python -m tests.test_public_surface > tests/surface/VERSION.json` when it is released.
"""

import json
from pathlib import Path

import pytest

from tests.surface import commands, deals, names

#: Each gives a dictionary. A list in it may grow; any other value must stay as it is.
OFFERS = (
    names.names,
    names.parameters,
    commands.flags,
    commands.json_keys,
    commands.screens,
    commands.generated_boards,
    deals.seeds,
    deals.codes,
    deals.days,
    deals.links,
    deals.environments,
)
#: Each gives lists of what a caller must pass. These may only shrink.
DEMANDS = (names.required_parameters, commands.required_flags)
#: Match-3's daily game has become an endless level. The code of a past one deals what it dealt.
REPLACED = {"match3 2026-12-25", "match3 2028-02-29", "match3 2040-01-01"}


def released(part):
    """Pairs of a name and its value, from every pinned release."""
    files = (Path(__file__).parent / "surface").glob("*.json")
    pairs = [
        pair for file in files for pair in json.loads(file.read_bytes())[part.__name__].items()
    ]
    assert pairs
    return [(name, value) for name, value in pairs if name not in REPLACED]


@pytest.mark.parametrize("part", OFFERS)
def test_nothing_released_is_removed_or_changed(part):
    today, broken = part(), []
    for name, value in released(part):
        if name not in today:
            broken.append(f"{name} is gone")
        elif isinstance(value, list):
            broken += [f"{name} has lost “{each}”" for each in value if each not in today[name]]
        elif today[name] != value:
            broken.append(f"{name} was {value}, and is {today[name]}")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize("part", DEMANDS)
def test_no_released_call_needs_more_than_it_did(part):
    today = part()
    added = [
        f"{name} needs {each}"
        for name, needed in released(part)
        for each in today.get(name, ())
        if each not in needed
    ]
    assert not added, "\n".join(added)


def _as_json(part):
    """One line for each name, so that the file is short and can be searched."""
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in part().items())
    return f'"{part.__name__}": {{\n  ' + ",\n  ".join(lines) + "\n}"


if __name__ == "__main__":
    print("{" + ",\n".join(map(_as_json, OFFERS + DEMANDS)) + "}")
