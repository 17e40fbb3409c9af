"""Boards without moves: MBF (also named ABF) and rows of text."""

import struct
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from gridcade.core.errors import FormatError, OptionError
from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, Layout
from gridcade.core.playback import play_through
from gridcade.games.mines.board import Board
from gridcade.games.mines.formats.binary import Reader
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell
from gridcade.games.mines.options import CLASSIC, NO_GUESS, Options, min_side

#: Room for the largest board in UTF-32, with spaces between its cells.
MAX_TEXT_BYTES = 1 << 20
#: Width, height, mines.
_MBF_HEADER = struct.Struct(">BBH")


def read_mbf(raw: bytes) -> Layout:
    check_size(raw, MAX_TEXT_BYTES)
    # The same bytes also travel as hex digits. No true MBF file is made of those alone.
    with suppress(ValueError):
        raw = bytes.fromhex(decode_text(raw)) or raw
    reader = Reader(raw, "MBF")
    width, height, count = reader.unpack(_MBF_HEADER)
    mines = [Cell(x, y) for x, y in struct.iter_unpack("BB", reader.take(2 * count))]
    if raw[reader.offset :].strip():
        raise FormatError(
            "The file goes on after its {count} mines, so it is not MBF.", count=count
        )
    return _layout(Board.from_cells(width, height, mines))


def write_mbf(document: Document) -> bytes:
    board = _board_of(document)
    header = _MBF_HEADER.pack(board.grid.width, board.grid.height, board.mine_count)
    return header + b"".join(map(bytes, board.mine_cells))


def read_text(raw: bytes) -> Layout:
    """Of several boards, the first."""
    check_size(raw, MAX_TEXT_BYTES)
    boards = _split_boards(decode_text(raw))
    layout = _layout(Board.from_text(boards[0]))
    return replace(layout, facts=layout.facts | {"boards": len(boards)}) if boards[1:] else layout


def write_text(document: Document) -> bytes:
    return f"{_board_of(document)}\n".encode()


def _split_boards(text: str) -> list[str]:
    """Blank lines mean nothing, unless they part like boards as `mines generate` prints them."""
    lines = groupby(map(str.strip, text.split("\n")), key=bool)
    blocks = [list(rows) for is_filled, rows in lines if is_filled]
    shapes = {(len(rows), "".join(rows).count("*")) for rows in blocks}
    if len(shapes) == 1 and len(blocks[0]) >= min_side(NO_GUESS):
        return ["\n".join(rows) for rows in blocks]
    return [text]


def _layout(board: Board) -> Layout:
    text = str(board)
    try:
        return Layout(Mines.id, "board", board.facts(), Options(CLASSIC, board=text), text)
    except OptionError as error:
        return Layout(Mines.id, "board", board.facts(), None, text, (error.phrase,))


def _board_of(document: Document) -> Board:
    if isinstance(document, Layout):
        return Board.from_text(document.text)
    if board := play_through(Mines, document).board:
        return board
    raise FormatError("No cell was opened in this game, so there is nothing to save.")
