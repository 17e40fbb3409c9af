import csv
import json
import struct
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.errors import FormatError
from gridcade.core.playback import play_through
from gridcade.core.recording import Outcome, Recording
from gridcade.games.mines import Mines, Open
from gridcade.games.mines.formats import FORMATS

READERS = {file_format.suffix: file_format.read for file_format in FORMATS}
WRITERS = {file_format.suffix: file_format.write for file_format in FORMATS}

# One game, written by hand in each format: a flag, a number, then a chord that wins after 1.5 s.
BOARD = "*..\n..."
EXPECTED = {"won": True, "width": 3, "height": 2, "mines": 1, "bbbv": 2, "time_s": 1.5}
EXPECTED |= {"left": 1, "right": 1, "chords": 1}
EVENTS = [(0, "rc", 8, 8), (50, "rr", 8, 8), (400, "lc", 24, 8), (500, "lr", 24, 8)]
EVENTS += [(900, "mv", 26, 9), (1900, "mc", 26, 9), (2000, "mr", 26, 9), (2100, "lc", 0, 0)]
EVF_CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]
AVF_CODES = {"mv": 1, "lc": 3, "lr": 21, "rc": 9, "rr": 145, "mc": 33, "mr": 193}


def avf_file():
    head = (
        bytes([52, 0, 0, 0, 0, 6, 2, 1, 0, 1, 1, 1])
        + b"3[3333\x7f4[3|W3H2M1|1.2.2025|B2T2.50]\x0b\x03"
    )
    events = b"".join(
        bytes([AVF_CODES[code], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for ms, code, x, y in EVENTS
    )
    footer = "\rRealTime: 1.50\rSkin: 3.1\r玩家\rMinesweeper Arbiter".encode("gbk")
    return head + events + bytes(8) + b"cs=" + b"\r" * 16 + footer


def evf_file(version, events=EVENTS, *, mode=0, converted=False, reports=b""):
    raw = bytes([version, 8 * converted]) + bytes(version >= 3)
    raw += struct.pack(">BBHBHH", 2, 3, 1, 32, mode, 2)
    if version < 4:
        raw += bytes(3) + "Program\0玩家\0".encode() + bytes(6 if version >= 2 else 5) + b"\x80"
        for ms, code, x, y in events:
            raw += (
                bytes([EVF_CODES.index(code)]) + ms.to_bytes(3) + struct.pack(">HH", 2 * x, 2 * y)
            )
        return raw + b"\xff"
    raw += bytes(4) + b"XX" + bytes(16) + b"Program\0" + b"Converter\0gbk\0" * converted
    raw += "玩家\0\0\0".encode() + b"\0\x02id" + b"\x80" + b"\0\x01metric\0"
    for (old_ms, _, old_x, old_y), (ms, code, x, y) in zip(
        [(0,) * 4, *events], events, strict=False
    ):
        raw += b"\xff" + (ms - old_ms).to_bytes(2) + reports + bytes([EVF_CODES.index(code), 0])
        raw += struct.pack(">hh", 2 * (x - old_x), 2 * (y - old_y))
    return raw + bytes(3)


def rawvf_text():
    head = "player: 玩家\nWIDTH: 3\nHeight: 2\nMines: 1\nLevel: Expert\nBoard:\n*00\n000\nEvents:\n"
    lines = [f"{(ms - 500) / 1000:.2f} {code} 9 9 ({x} {y}) (l)" for ms, code, x, y in EVENTS]
    return head + "\nnumber1 2 1\n0.00 start\n".join(lines) + "\nwon\n"


def facts(document):
    if not isinstance(document, Recording):
        return document.facts
    game = play_through(Mines, document)
    return game.facts() | {"won": game.won}


TOGGLES = [(ms, code if code == "mv" else code[0], x, y) for ms, code, x, y in EVENTS]
REPORTS = b"\x52\0" + b"\x65\0\0\x01" + b"\xc8\0\x27\x10" + bytes(8) + b"\xc9\0\x27\x10text\0"
REPLAYS = [
    (".avf", avf_file()),
    *((".evf", evf_file(version)) for version in range(5)),
    (".evf", evf_file(3, TOGGLES)),
    (
        ".evf",
        evf_file(4, [(0, "pf", 8, 8), *EVENTS[2:5], (1900, "cc", 26, 9), (2000, "rr", 26, 9)]),
    ),
    (".evf", evf_file(4, [event for event in EVENTS if event[1] != "mc"])),
    (".evf", evf_file(4, converted=True, reports=REPORTS)),
    *((".rawvf", rawvf_text().encode(code)) for code in ("utf-8", "utf-8-sig", "utf-16", "gbk")),
    (".rawvf", rawvf_text().replace("\n", " \r\r\n\r\n").replace("Events:", "").encode()),
]
BOARDS = [
    (".mbf", b"\x03\x02\x00\x01\x00\x00"),
    (".abf", b"03 02 00 01 00 00\r\n"),
    (".txt", b"*..\n..."),
    (".txt", "\r\n* 0 0 \r\n\r\n0 0 0\r\n\r\n".encode("utf-16")),
]


@pytest.mark.parametrize(("suffix", "raw"), REPLAYS, ids=range(len(REPLAYS)))
def test_the_same_game_in_every_format(suffix, raw):
    recording = READERS[suffix](raw)
    assert facts(recording).items() >= (EXPECTED | {"known_board": False}).items()
    assert (recording.start["board"], recording.player) == (BOARD, "玩家")
    assert recording.pointer[-1] == (2000, 26, 9)


@pytest.mark.parametrize(("suffix", "raw"), BOARDS, ids=range(len(BOARDS)))
def test_the_same_board_in_every_format(suffix, raw):
    layout = READERS[suffix](raw)
    assert (layout.kind, layout.options.board, layout.facts["bbbv"]) == ("board", BOARD, 2)
    assert WRITERS[".mbf"](layout) == BOARDS[0][1]


def test_the_samples_have_their_expected_values(samples):
    table = (samples / "mines" / "expected.tsv").read_text().splitlines()
    for row in csv.DictReader(table, delimiter="\t"):
        path = samples / "mines" / row.pop("file")
        found = facts(READERS[path.suffix](path.read_bytes()))
        expected = {key: json.loads(text) for key, text in row.items() if text and key != "source"}
        assert {key: found[key] for key in expected} == expected, path.name


def test_an_unfinished_replay_ends_with_its_last_event():
    recording = READERS[".evf"](evf_file(4, EVENTS[:5]))
    assert (recording.outcome, facts(recording)["time_s"]) == (Outcome.ENDED, 0.4)


def test_a_name_is_text_without_control_characters():
    raw = rawvf_text().replace("玩家", "\x1b[31m{a}\u202e<b>").encode()
    assert READERS[".rawvf"](raw).player == "[31m{a}<b>"


def test_a_board_as_large_as_mbf_allows_can_be_played():
    game = Mines(READERS[".mbf"](b"\xff\xff\x00\x01\xfe\xfe").options)
    game.apply(Open((0, 0)))
    assert game.won


def test_a_board_of_mines_alone_is_described_but_cannot_be_played():
    layout = READERS[".txt"](b"**")
    assert (layout.facts["mines"], layout.options) == (2, None)
    assert "no safe cell" in str(*layout.problems)
    assert WRITERS[".txt"](layout) == b"**\n"


def rawvf_with(old, new):
    return rawvf_text().replace(old, new).encode()


REFUSALS = [
    (".rmv", b"*rmv\0\x01", "RMV .* not supported"),
    (".mvf", b"\x11M", "MVF .* not supported"),
    (".mbf", b"", "cut short"),
    (".mbf", b"\x03\x02\x00\x01\x03\x00", "3,0 lies outside"),
    (".mbf", b"\x03\x02\x00\x02\x01\x01\x01\x01", "1,1 is listed twice"),
    (".mbf", b"\x03\x02\x00\x00\x01\x01", "goes on after"),
    (".mbf", b"\x00\x02\x00\x00", "not 0x2"),
    (".txt", b" \n", "no board"),
    (".txt", b"*..\n.x.", "Cell 1,1 is 'x'"),
    (".txt", b"*..\n..", "Row 2 of the board has 2 cells"),
    (".txt", b"." * 256, "not 256x1"),
    (".txt", b"." * (2 << 20), "limit of 1 MB"),
    (".avf", avf_file()[:70], "cut short"),
    (".avf", b"Width: 8\n", "not an AVF"),
    (".evf", b"\x05" + evf_file(4)[1:], "version 0 to 4"),
    (".evf", evf_file(4)[:-9], "cut short"),
    (".evf", evf_file(4, mode=11), "recursive"),
    (".evf", evf_file(4, reports=b"\x33"), "unknown event 51"),
    (".evf", evf_file(4, reports=b"\xff\0\0" * 50_000), "more than 300000 events"),
    (".rawvf", b"hello", "no line “Board:”"),
    (".rawvf", rawvf_with("WIDTH: 3", "Width: three"), "“Width:” with a whole number"),
    (".rawvf", rawvf_with("WIDTH: 3", "Width: 4"), "does not have the size"),
    (".rawvf", rawvf_with("Mines: 1", "Mines: 2"), "states 2 mines, but its board has 1"),
    (".rawvf", rawvf_with("Level: Expert", "Mode: Cheat"), "cheat mode"),
    (".rawvf", rawvf_with("Level: Expert", "SquareSize: 0"), "0 pixels"),
    (".rawvf", rawvf_with("(8 8)", "(8"), "Line 10 is not a whole mouse event"),
]


@pytest.mark.parametrize(("suffix", "raw", "why"), REFUSALS, ids=[why for *_, why in REFUSALS])
def test_a_bad_file_is_refused_with_its_cause(suffix, raw, why):
    with pytest.raises(FormatError, match=why):
        READERS[suffix](raw)


@pytest.mark.parametrize(
    ("suffix", "raw"), [*REPLAYS[:1], *REPLAYS[4:6], REPLAYS[10], *BOARDS[::2]], ids=range(6)
)
@given(data=st.data())
def test_a_damaged_file_is_refused_or_plays_and_converts(suffix, raw, data):
    start = data.draw(st.integers(0, len(raw)))
    damaged = (
        raw[:start] + data.draw(st.binary(max_size=3)) + raw[start + data.draw(st.integers(0, 3)) :]
    )
    with suppress(FormatError):
        document = READERS[suffix](damaged)
        assert facts(READERS[".mbf"](WRITERS[".mbf"](document)))["bbbv"] == facts(document)["bbbv"]
        assert (
            facts(READERS[".rawvf"](WRITERS[".rawvf"](document)))["won"] == facts(document)["won"]
        )
