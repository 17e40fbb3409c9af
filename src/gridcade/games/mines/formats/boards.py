"""Mine fields without moves: MBF (also named ABF) and rows of text."""

import struct
from contextlib import suppress
from dataclasses import replace

from gridcade.core.drawings import plain_symbols
from gridcade.core.errors import FormatError, OptionError
from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Document, Layout, Likeness
from gridcade.core.phrase import Phrase
from gridcade.core.playback import play_through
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
from gridcade.games.mines.options import CLASSIC, Options

#: Width, height, mines.
_MBF_HEADER = struct.Struct(">BBH")
_NO_NUMBERS = str.maketrans("12345678", "........")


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
    """Of several boards, the first."""
    check_size(raw, MAX_TEXT_BYTES)
    grids = find_grids(decode_text(raw))
    if not grids:
        raise FormatError("The file holds no board.")
    return first_of(len(grids), _layout(_drawn_board(grids[0])))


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
    return f"{_board_of(document)}\n".encode()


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


def _layout(board: Board) -> Layout:
    text = str(board)
    try:
        return Layout(Mines.id, "board", board.facts(), Options(CLASSIC, board=text), text)
    except OptionError as error:
        return Layout(Mines.id, "board", board.facts(), None, text, (error.phrase,))


def _board_of(document: Document) -> Board:
    if isinstance(document, Layout):
        if document.kind != "board":
            raise FormatError("{why}", why=Phrase.joined(document.problems))
        return Board.from_text(document.text)
    game = play_through(Mines, document)
    if game.start_cell and game.is_legal(Open(game.start_cell)):
        game.apply(Open(game.start_cell))  # The first cell deals the mines.
    if game.board is None:
        raise FormatError("No cell was opened in this game, so there is nothing to save.")
    return game.board
