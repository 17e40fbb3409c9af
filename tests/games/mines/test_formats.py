import csv
import json
import math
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


def rmv_file(version, events=EVENTS[3:], *, flags=b"\0\x01\0\0", mode=0, ending=16):
    """The flag is placed before the clock starts, and the first press is left out."""
    scale, left, top = (1, 12, 56) if version == 1 else (2, 0, 0)
    name = "玩家".encode("gbk" if version == 1 else "utf-8")
    player = b"\0\x02\0" + bytes([len(name)]) + name
    board = bytes(4) + b"\x03\x02\0\x01\0\0"
    properties = bytes([0, 0, mode, 3]) + (b"" if version == 1 else b"\x02\0\x20")
    sections = [b"Viennasweeper", player, board, flags, properties]
    sections = [b"\nNF:0#\n", *sections] if version == 1 else [*sections, bytes(2)]
    raw = b"*rmv" + version.to_bytes(2) + bytes(2 + 2 * version)
    raw += struct.pack(">6H", *map(len, sections)) + bytes(6) + b"".join(sections)
    for ms, code, x, y in events:
        raw += bytes([EVF_CODES.index(code)]) + ms.to_bytes(3)
        raw += struct.pack(">xhh", scale * x + left, scale * y + top) + b"\x09\0\0"
        raw += b"\0date" if version == 1 else b"\x1c\0\xf0\x1c\0\x10"
    return raw + bytes([ending]) + bytes(21)


def mouse_samples(bits):
    held = 0
    for ms, code, x, y in EVENTS[:-1]:
        held ^= 0 if code == "mv" else bits[code[0]]
        yield ms, held, x, y


def mvf_file(year, key=4242):
    is_097 = year in "058"
    head = bytes(7) if year == "0" else f"\x11Minesweeper Clone\t2004-200{year}".encode()
    head = head if year == "0" else head.ljust(74 if is_097 else 71)
    raw = head + bytes(8) + b"\x01" + bytes(14 if is_097 else 4) + b"\x03\x02\0\x01\x01\x01"
    raw += b"\x04" + "玩家".encode("gbk") + key.to_bytes(2) + (len(EVENTS) - 1).to_bytes(3)
    a, b = key**0.5, (key + 1000) ** 0.5
    c, d = (a + 1000) ** 0.5, (b + 1000) ** 0.5
    values = [math.cos(c + 1000), math.sin(b**0.5), math.cos(c), math.sin(a**0.5 + 1000)]
    values += [math.cos(d)] if is_097 else [math.cos(d), math.sin(d)]
    digits = "".join(f"{abs(value):.8f}"[2:] for value in values)
    places = [place for digit in "0123456789" for place, each in enumerate(digits) if each == digit]
    for ms, held, x, y in mouse_samples({"r": 1, "m": 2, "l": 4}):
        if is_097:
            number = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            number = held | y + 32 << 3 | x + 32 << 14 | ms << 25
        shuffled = sum((number >> bit & 1) << place for bit, place in enumerate(places))
        raw += shuffled.to_bytes(len(values), "little")
    return raw


def old_mvf_file(name=True, checksum=bytes(22)):
    """The last release is not stored, and a sample of an earlier game follows."""
    raw = b"\x03\x02\0\x01\0\0\0\0"
    *samples, _ = mouse_samples({"l": 1, "m": 2, "r": 4})
    for ms, held, x, y in (*samples, (50, 1, 0, 0)):
        raw += struct.pack(">BBBhhx", ms // 1000, ms % 1000 // 10, held, x, y)
    return raw + b"\0\x02\0" + "玩家".encode("gbk").ljust(100) * name + checksum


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
    (".rawvf", (rawvf_text() * 2).replace(": ", "：").encode()),
    *((".mvf", mvf_file(year)) for year in "05678"),
    (".mvf", old_mvf_file()),
    (".mvf", old_mvf_file(checksum=b"0123456789")),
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


@pytest.mark.parametrize("version", [1, 2])
def test_rmv_begins_with_its_early_flags_and_the_press_that_it_leaves_out(version):
    recording = READERS[".rmv"](rmv_file(version))
    assert facts(recording).items() >= (EXPECTED | {"known_board": False}).items()
    assert (recording.player, recording.pointer[-1]) == ("玩家", (1500, 26, 9))
    assert facts(READERS[".rmv"](rmv_file(version, mode=1)))["known_board"]


def test_the_oldest_mvf_has_no_name():
    recording = READERS[".mvf"](old_mvf_file(name=False, checksum=b"0123456789"))
    assert (facts(recording).items() >= EXPECTED.items(), recording.player) == (True, "")


def test_viennasweeper_chords_on_a_left_click_only_if_its_ending_needs_that():
    events = [(ms, code.replace("mc", "lc").replace("mr", "lr"), *at) for ms, code, *at in EVENTS]
    assert facts(READERS[".rmv"](rmv_file(2, events[3:]))).items() >= EXPECTED.items()
    assert facts(READERS[".rmv"](rmv_file(2, events[3:], ending=17)))["chords"] == 0
    text = "Status: won\n" + rawvf_text().replace("mc", "lc").replace("mr", "lr")
    assert facts(READERS[".rawvf"](f"Program: ViennaSweeper\n{text}".encode()))["won"]
    assert not facts(READERS[".rawvf"](f"Program: Arbiter\n{text}".encode()))["won"]


@pytest.mark.parametrize(("value", "chords"), [("On", 1), ("on", 1), ("1", 1), ("Off", 0)])
def test_superclick_is_played_and_survives_a_conversion(value, chords):
    text = rawvf_text().replace("mc", "lc").replace("mr", "lr")
    recording = READERS[".rawvf"](f"superclick: {value}\nSuperFlag: Off\nLives: 1\n{text}".encode())
    for each in (recording, READERS[".evf"](WRITERS[".evf"](recording))):
        assert (facts(each)["chords"], facts(each)["won"]) == (chords, bool(chords))


@pytest.mark.parametrize("folder", ["mines", "rmv-mvf"])
def test_the_samples_have_their_expected_values(samples, folder):
    table = (samples / folder / "expected.tsv").read_text().splitlines()
    for row in csv.DictReader(table, delimiter="\t"):
        path = samples / folder / row.pop("file")
        found = facts(READERS[path.suffix](path.read_bytes()))
        expected = {key: json.loads(text) for key, text in row.items() if text and key != "source"}
        assert {key: found[key] for key in expected} == expected, path.name


def test_the_samples_have_their_zini(samples):
    for row in csv.DictReader((samples / "zini.tsv").read_text().splitlines(), delimiter="\t"):
        path = samples / row["file"]
        assert facts(READERS[path.suffix](path.read_bytes()))["zini"] == int(row["zini"]), path.name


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
    (".rmv", b"*rmv\0\x03", "RMV replay of version 1 or 2"),
    (".rmv", rmv_file(2)[:-25], "cut short, or is not in RMV"),
    (".rmv", rmv_file(2, mode=12), "recursive chords"),
    (".rmv", rmv_file(1, ending=99), "unknown event 99"),
    (".mvf", mvf_file("5")[:-1], "cut short, or is not in MVF"),
    (".mvf", mvf_file("9"), "unknown version"),
    (".mvf", b"Dear diary, nothing today." * 4000, "is not in MVF"),
    *(
        (".rawvf", rawvf_with("Level: Expert", f"{rule}: On"), f"played with {rule}")
        for rule in ("SuperFlag", "ElmarTechnique", "NonoMouse", "Autoflag", "Lawnmower", "Lives")
    ),
    (".rawvf", rawvf_with("Level: Expert", "SuperClick: maybe"), "must be On or Off"),
    (".rawvf", rawvf_with("number1 2 1", "Board:"), "Line 11 moves the mines"),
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
    ("suffix", "raw"),
    [
        *(REPLAYS[index] for index in (0, 4, 5, 10, -4, -2)),
        *((".rmv", rmv_file(version)) for version in (1, 2)),
        *BOARDS[::2],
    ],
    ids=range(10),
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
