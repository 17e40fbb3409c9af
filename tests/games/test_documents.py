"""Files of every game."""

from dataclasses import replace

import pytest

from gridcade.core.errors import FormatError, GridcadeError
from gridcade.games import documents
from gridcade.games.chomp import Chomp
from gridcade.games.documents import check_playable, describe, read_document, write_document
from gridcade.games.match3 import Match3, Options
from gridcade.games.match3.campaign import level_text


def test_a_name_without_a_known_ending_is_told_the_endings():
    with pytest.raises(FormatError, match=r"“maze” must end in one of \.gridcade, .*\.lay"):
        read_document("maze", b"Hello")


@pytest.mark.parametrize("name", ["a.gridcade", "a.evf", "a.avf", "a.lay"])
def test_a_refused_conversion_offers_only_formats_that_would_work(name):
    with pytest.raises(FormatError, match=r"Try \.field, \.mbf, \.abf, \.txt\.$"):
        write_document(name, read_document("a.txt", b"*."))


@pytest.mark.parametrize(
    "text",
    ["start: 2,1\n*..\n...", "A title\nStart = (2, 1)\n*..\n...", "*..\n...\n起点：２，１\n"],
)
def test_a_mine_field_carries_its_start(text):
    layout = read_document("a.txt", text.encode())
    assert layout.options.start_cell == (2, 1)
    assert write_document("b.field", layout) == b"start: 2,1\n*..\n...\n"
    assert read_document("b.mbf", write_document("b.mbf", layout)).text == "*..\n..."


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("start: 0,0", "holds a mine"),
        ("start: 3,0", "from 0,0 to 2,1"),
        ("start: 3", "its column and row"),
        ("start: 1,0\nstart: 2,0", "2 starts"),
    ],
)
def test_a_start_that_cannot_be_opened_is_refused(lines, cause):
    with pytest.raises(FormatError, match=cause):
        check_playable(read_document("a.field", f"{lines}\n*..\n...".encode()))


def test_a_replay_gives_up_its_level():
    written = write_document("a.toml", Match3(Options(level=7)).record())
    assert written.decode() == level_text(7)
    assert write_document("b.toml", read_document("a.toml", written)) == written
    with pytest.raises(FormatError, match="not played on a level"):
        write_document("a.toml", Match3(Options(mode="zen")).record())


def test_playing_a_recording_through_stops_at_the_limit(monkeypatch):
    recording = replace(Chomp().record(), duration_ms=Chomp.max_duration_ms)
    assert describe(recording)["outcome"] == "lost"
    monkeypatch.setattr(documents, "MAX_PLAYING_CPU_S", -1)
    with pytest.raises(FormatError, match="more than the limit"):
        describe(recording)


@pytest.mark.parametrize("junk", ["\x1b[2J", "x" * 5000], ids=["control", "long"])
def test_a_message_quotes_only_a_little_plain_text_from_a_file(junk):
    recording = Chomp().record()
    options = ({"mode": junk}, {"level": junk}, {junk: 1})
    for changes in ({"game": junk}, *({"options": each} for each in options)):
        with pytest.raises(GridcadeError) as caught:
            describe(replace(recording, **changes))
        assert str(caught.value).isprintable()
        assert len(str(caught.value)) < 200


def test_a_fields_start_is_never_dropped_or_wrong_in_silence():
    def facts(line):
        return describe(read_document("a.field", f"{line}\n...\n..*\n".encode()))

    assert facts("Start 1,0")["start"] == "1,0"
    assert "not 9,9" in facts("start: 9,9")["problems"][0]
    for line in ("start: B1", "start: 1,0 # at the top"):
        with pytest.raises(FormatError, match="column and row"):
            facts(line)
