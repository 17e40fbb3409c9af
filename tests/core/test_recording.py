import gzip
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.data import pack
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.recording import Outcome, PointerPoint, Recording
from gridcade.games import GAME_IDS
from gridcade.games.documents import describe
from tests.sample_games import played

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


@cache
def recording_of(game_id):
    return played(game_id, turns=8).record()


def test_a_recording_survives_its_file_with_pointer_and_player():
    track = (PointerPoint(0, 5, -3), PointerPoint(40, 300, 9))
    recording = replace(recording_of("mines"), pointer=track, player="小明")
    assert Recording.from_bytes(recording.to_bytes()) == recording


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_truncation_is_refused(game_id):
    packed = recording_of(game_id).to_bytes()
    for raw in (packed, gzip.decompress(packed)):
        for length in range(len(raw)):
            with pytest.raises(FormatError, match="cut short"):
                Recording.from_bytes(raw[:length])


def test_a_false_claim_is_not_believed():
    true = recording_of("match3")
    facts = describe(replace(true, score=10**6, outcome=Outcome.WON))
    assert (facts["score"], facts["matches_claim"]) == (true.score, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"duration_ms": 10**15}, "longer than the limit"),
        ({"version": 2}, "newer Gridcade"),
        ({"rules_version": 2}, "newer Gridcade"),
        ({"actions": ["9 left", "8 up"]}, "time order"),
        ({"actions": ["0 jump"]}, "Action 1 .* cannot be played"),
        ({"actions": ["0 up"] * 200_001}, "more than 200000 actions"),
        ({"game": "chess"}, "must be one of"),
    ],
)
def test_a_faulty_recording_is_refused_with_its_cause(change, cause):
    with pytest.raises(GridcadeError, match=cause):
        describe(Recording.from_bytes(pack(recording_of("chomp").to_data() | change)))


@pytest.mark.parametrize(
    "filling", [b" " * 9_000_000, b"[" + b"[]," * 2_000_000 + b"0]"], ids=["bytes", "lists"]
)
def test_a_compressed_bomb_is_refused(filling):
    with pytest.raises(FormatError, match="limit of 8 MB"):
        Recording.from_bytes(gzip.compress(filling, 1))


@pytest.mark.parametrize("game_id", GAME_IDS)
@given(data=st.data())
def test_junk_in_any_field_plays_or_is_refused(game_id, data):
    fields = recording_of(game_id).to_data()
    holder = data.draw(st.sampled_from(["", "options", "start"]))
    part = dict(fields[holder]) if holder else fields
    part[data.draw(st.sampled_from([*part, "extra"]))] = data.draw(JUNK)
    try:
        outcome = describe(Recording.from_bytes(pack(fields | {holder: part} if holder else part)))
    except GridcadeError as error:
        outcome = {"game": game_id, "cause": str(error)}
    assert outcome["game"] in GAME_IDS
