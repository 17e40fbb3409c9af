"""Mine fields without moves: MBF (also named ABF), and rows of text with an optional start."""

import re
import struct
from contextlib import suppress
from dataclasses import replace

from gridcade.core.drawings import plain_symbols
from gridcade.core.errors import FormatError, OptionError
from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, Layout, Likeness
from gridcade.core.phrase import Phrase
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games.mines.actions import Open
from gridcade.games.mines.board import Board
from gridcade.games.mines.formats.binary import Reader
from gridcade.games.mines.formats.grid_text import (
    MAX_TEXT_BYTES,
    DrawnGrid,
    find_blocks,
    find_grids,
)
from gridcade.games.mines.formats.replay import check_mine_count
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell
from gridcade.games.mines.options import CLASSIC, Options

#: Width, height, mines.
_MBF_HEADER = struct.Struct(">BBH")
_NO_NUMBERS = str.maketrans("12345678", "........")
_START_LINE = re.compile(
    r"^[ \t\"]*(?:start|起点)(?:[ \t]*[:=]|[ \t](?=[ \t]*\d{1,9}, ?\d))(?P<cell>.*)$",
    re.IGNORECASE | re.MULTILINE,
)
_START_CELL = re.compile(r"[\s(\[\"]*(-?[0-9]{1,9})[\s,;]+(-?[0-9]{1,9})[\s)\]\",;]*")
#: Numbers alone, a spreadsheet's "B4", or a cell with words after it.
_NEARLY_A_CELL = re.compile(r"[\d\s,;.()-]*\d[\d\s,;.()-]*|\s*[A-Za-z]\d+\s*|[\s(]*\d+, ?\d.*")


def read_mbf(raw: bytes) -> Layout:
    check_size(raw, MAX_TEXT_BYTES)
    # The same bytes also travel as hex digits. No true MBF file is made of those alone.
    with suppress(FormatError, ValueError):
        raw = bytes.fromhex(plain_symbols(decode_text(raw)).replace(",", " ")) or raw
    reader = Reader(raw, "MBF")
    board = reader.board()
    if raw[reader.offset :].strip():
        raise FormatError(
            "The file goes on after its {count} mines, so it is not MBF.", count=board.mine_count
        )
    return _layout(board)


def write_mbf(document: Document) -> bytes:
    board = _board_of(document)
    header = _MBF_HEADER.pack(board.grid.width, board.grid.height, board.mine_count)
    return header + b"".join(map(bytes, board.mine_cells))


def read_text(raw: bytes) -> Layout:
    """A file with several boards gives its first."""
    check_size(raw, MAX_TEXT_BYTES)
    text = plain_symbols(decode_text(raw))
    grids = find_grids(_START_LINE.sub("start:", text))
    if not grids:
        raise FormatError("The file holds no board.")
    # Among several boards, a start below the first is the next one's.
    lines = text.split("\n")[: grids[0].lines[0].number if grids[1:] else None]
    return first_of(len(grids), _layout(_drawn_board(grids[0]), _start_in("\n".join(lines))))


def first_of(count: int, layout: Layout) -> Layout:
    if count == 1:
        return layout
    warning = Phrase("The file holds {count} boards. This is the first.", count=count)
    return replace(layout, facts=layout.facts | {"boards": count}, warnings=(warning,))


def likeness(text: str) -> Likeness:
    if not (blocks := find_blocks(text)):
        return Likeness.NONE
    signs = blocks[0].known_signs
    if "*" in signs:
        return Likeness.POSSIBLE if signs & set("#H?FM") else Likeness.LIKELY
    is_field = signs <= set("01") or signs <= set(".0")
    is_stray_line = len(blocks[0].lines) == 1 and blocks[0].unknown_signs
    return Likeness.LIKELY if is_field and not is_stray_line else Likeness.NONE


def write_text(document: Document) -> bytes:
    """A replay is written as its rows alone, with no start, so that other programs can read it."""
    board = _board_of(document)
    return f"{document.text if isinstance(document, Layout) else board}\n".encode()


def write_field(document: Document) -> bytes:
    """A replay is written as its rows, with the cell that was opened first as the start."""
    if isinstance(document, Layout):
        return write_text(document)
    options = _dealt(document).retry_options()
    return f"{field_text(options.board, options.start_cell)}\n".encode()


def field_text(rows: str, start: Cell | None) -> str:
    return f"start: {start}\n{rows}" if start else rows


def split_field(text: str) -> tuple[str, Cell | None]:
    """The inverse of `field_text`."""
    return _START_LINE.sub("", text).strip(), _start_in(text)


def _start_in(text: str) -> Cell | None:
    """A title may begin with the same word, so only a line of numbers counts."""
    cells = set()
    for line in _START_LINE.finditer(text):
        if found := _START_CELL.fullmatch(line["cell"]):
            cells.add(Cell(int(found[1]), int(found[2])))
        elif _NEARLY_A_CELL.fullmatch(line["cell"][:80]):
            raise FormatError("Write the start as its column and row, such as “start: 3,4”.")
    if len(cells) > 1:
        raise FormatError("The board has {count} starts. Keep one.", count=len(cells))
    return cells.pop() if cells else None


def _drawn_board(grid: DrawnGrid) -> Board:
    """Mines are `*`, among `.` and `0` or among their numbers; or they are `1` among `0`."""
    text = grid.text()
    if not grid.signs & set("*."):
        board = Board.from_text(text.replace("1", "*"))
    else:
        board = Board.from_text(text.translate(_NO_NUMBERS))
        if grid.signs & set("12345678"):
            _check_numbers(board, text.replace("\n", "").replace(".", "0"))
    if grid.stated_mines is not None:
        check_mine_count(board, grid.stated_mines)
    return board


def _check_numbers(board: Board, signs: str) -> None:
    for cell, sign, number in zip(board.grid.cells, signs, board.numbers, strict=True):
        if sign not in ("*", str(number)):
            raise FormatError(
                "Cell {cell} says {sign}, but the mines that it touches number {number}.",
                cell=cell,
                sign=sign,
                number=number,
            )


def _layout(board: Board, start: Cell | None = None) -> Layout:
    text, (x, y) = field_text(str(board), start), start or (None, None)
    facts = board.facts() | ({"start": str(start)} if start else {})
    try:
        options = Options(CLASSIC, start_x=x, start_y=y, board=str(board))
    except OptionError as error:
        facts |= {"playable": False, "problems": [str(error)]}
        return Layout(Mines.id, "board", facts, None, text, (error.phrase,))
    return Layout(Mines.id, "board", facts, options, text)


def _board_of(document: Document) -> Board:
    if not isinstance(document, Layout):
        return Board.from_text(_dealt(document).retry_options().board)
    if document.kind != "board":
        raise FormatError("{why}", why=Phrase.joined(document.problems))
    return Board.from_text(split_field(document.text)[0])


def _dealt(recording: Recording) -> Mines:
    game = play_through(Mines, recording)
    if game.start_cell and game.is_legal(Open(game.start_cell)):
        game.apply(Open(game.start_cell))  # The first cell deals the mines.
    if game.board is None:
        raise FormatError("No cell was opened in this game, so there is nothing to save.")
    return game
