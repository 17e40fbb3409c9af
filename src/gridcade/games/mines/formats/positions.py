"""A game half played, as rows of text or as JSMinesweeper's `.mine`."""

from gridcade.core.errors import FormatError
from gridcade.core.files import check_size, decode_text
from gridcade.core.formats import Layout, Likeness
from gridcade.core.phrase import Phrase
from gridcade.games.mines.board import split_rows
from gridcade.games.mines.formats.boards import first_of
from gridcade.games.mines.formats.grid_text import MAX_TEXT_BYTES, find_blocks, find_grids
from gridcade.games.mines.game import Mines
from gridcade.games.mines.observation import SIGNS, Observation, Tile

_SIGNS = "012345678#H.?FM"


def read(raw: bytes) -> Layout:
    """Of several positions, the first. Its `mines` are None unless a size line gives them."""
    check_size(raw, MAX_TEXT_BYTES)
    grids = find_grids(decode_text(raw))
    if not grids:
        raise FormatError("The file holds no Minesweeper position.")
    mines = grids[0].stated_mines
    rows = split_rows(grids[0].text().translate(str.maketrans("hfm", "HFM")), _SIGNS)
    text = _in_our_signs("\n".join(rows), has_total=mines is not None)
    facts = {
        "width": len(rows[0]),
        "height": len(rows),
        "mines": mines,
        "covered": sum(map(text.count, "#?F")),
        "flags": text.count("F"),
    }
    why = Phrase(
        "A position does not say where its mines are. “gridcade mines analyse” gives their odds."
    )
    return first_of(len(grids), Layout(Mines.id, "position", facts, None, text, (why,)))


def observation_of(position: Layout, mines: int) -> Observation:
    rows = position.text.split()
    return Observation(len(rows[0]), len(rows), mines, bytes(map(SIGNS.index, "".join(rows))))


def likeness(text: str) -> Likeness:
    if not (blocks := find_blocks(text)):
        return Likeness.NONE
    grid, signs = blocks[0], blocks[0].known_signs
    if "*" in signs or signs <= set(".0") or signs <= set("01"):
        return Likeness.NONE
    if not signs & set("#H?FM."):  # Its covered cells may have a sign that we do not know.
        return Likeness.POSSIBLE if grid.unknown_signs and grid.lines[1:] else Likeness.NONE
    if signs & set("012345678H"):
        return Likeness.LIKELY
    return Likeness.POSSIBLE if grid.is_rectangle and not grid.unknown_signs else Likeness.NONE


def _in_our_signs(text: str, has_total: bool) -> str:
    if has_total and "#" not in text and "." not in text:
        text = text.replace("?", SIGNS[Tile.EXPLODED])  # As JSMinesweeper has it.
    text = text.replace("M", "F")
    if "." in text:
        text = text.replace(".", _meaning_of_dot(text))
    return text.replace("H", "#")


def _meaning_of_dot(text: str) -> str:
    """Some write a dot for a covered cell and some for a zero: whichever has no other sign."""
    has_zero, has_covered = "0" in text, "#" in text or "H" in text
    if has_zero != has_covered:
        return "#" if has_zero else "0"
    if not has_zero and not _could_be_zeros(text):
        return "#"
    if not has_zero and "?" in text:
        return "0"
    raise FormatError(
        "A dot in this position could be a covered cell or a zero."
        " Write # for a covered cell, and 0 for a zero."
    )


def _could_be_zeros(text: str) -> bool:
    """Whether every number would still touch enough cells that are not open."""
    position = Observation.from_text(text.replace(".", "0"), 0)
    tiles, grid = position.tiles, position.grid
    closed = [tile >= Tile.COVERED for tile in tiles]
    return any(closed) and all(
        tile <= sum(closed[other] for other in grid.neighbours(index))
        for index, tile in enumerate(tiles)
        if Tile.ZERO < tile < Tile.COVERED
    )
