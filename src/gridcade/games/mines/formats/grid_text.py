"""Finding the grids of cells in a text, among titles, size lines and separators."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mode

from gridcade.core.drawings import Line, has_word, paragraphs, plain_lines
from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.games.mines.board import check_sides

#: Room for the largest board in UTF-32, with spaces between its cells.
MAX_TEXT_BYTES = 1 << 20
MAX_LINES = 30_000

#: The cells of a plain mine field, and those of any mine field or position.
_FIELD_SIGNS = "*.01"
_SIGNS = "*.012345678#?FMHfmh"
_SEPARATORS = " \t,;|\"'[]"
_NO_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_ONE_SEPARATOR = str.maketrans(dict.fromkeys(_SEPARATORS, " "))
#: Keeps only where the cells of a line stand, to see whether it lines up with the next.
_SHAPE = dict.fromkeys(range(128), "x") | _ONE_SEPARATOR
_NUMBER = "(0|[1-9][0-9]{0,4})"
_SIZE = re.compile(rf"{_NUMBER}(?:[ \t,;\"xX]+| ?\* ?){_NUMBER}(?:[ \t,;\"xX/]+{_NUMBER})?")
_DECIMALS = re.compile(r"\.0+(?:[eE]\+00)?")
_ROW_OF_DECIMALS = re.compile(rf"(?:[0-8]{_DECIMALS.pattern}[ \t,;]+){{2,}}")
#: What numbers the boards of a list: `#1`, `2.`
_LABEL = re.compile(r"#? ?[0-9]+[.:)]?")


@dataclass(frozen=True)
class DrawnGrid:
    lines: list[Line]
    #: The line above it that states its size, if there is one.
    size_line: Line | None = None

    @property
    def signs(self) -> set[str]:
        return set("".join(map(_cells, self.lines)))

    @property
    def known_signs(self) -> set[str]:
        """Its signs in capitals, without those that neither a mine field nor a position has."""
        return {sign.upper() for sign in self.signs.intersection(_SIGNS)}

    @property
    def unknown_signs(self) -> set[str]:
        return self.signs.difference(_SIGNS)

    @property
    def is_rectangle(self) -> bool:
        return len({len(_cells(line)) for line in self.lines}) == 1

    @property
    def stated_mines(self) -> int | None:
        numbers = _numbers(self.size_line) if self.size_line else []
        return numbers[2] if numbers[2:] else None

    def text(self) -> str:
        """Its cells, a row a line."""
        _check_no_empty_cell(self.lines)
        rows = list(map(_cells, self.lines))
        check_sides(len(rows[0]), len(rows))
        return "\n".join(rows)


def find_grids(text: str) -> list[DrawnGrid]:
    """Each board of the text. Raises `FormatError` if it is unclear where one ends."""
    if text.count("\n") > MAX_LINES:
        raise FormatError("The file has more than {limit} lines.", limit=MAX_LINES)
    grids = [grid for block in find_blocks(text) for grid in _parted_by_blank_lines(block)]
    # All are checked, since what looks like a later board's size may be a short row of the first.
    for grid in grids:
        if grid.size_line and not _fits(grid.size_line, grid.lines):
            raise FormatError(
                "Line {line} gives the size as “{size}”, but the board is {width}x{height}.",
                line=grid.size_line.number,
                size=printable(grid.size_line.text),
                width=len(_cells(grid.lines[0])),
                height=len(grid.lines),
            )
    return grids


def find_blocks(text: str) -> list[DrawnGrid]:
    """The runs of rows between titles and size lines, whatever blank lines they hold."""
    lines = [_without_decimals(line) for line in plain_lines(text) if _cells(line)]
    signs = _FIELD_SIGNS if _is_plain_field(lines) else _SIGNS
    shapes = ["", *(_bare(line).translate(_SHAPE) for line in lines), ""]
    blocks: list[DrawnGrid] = []
    size_line, is_open = None, False
    for index, line in enumerate(lines):
        lines_up = len(lines) == 1 or shapes[index + 1] in (shapes[index], shapes[index + 2])
        is_clean = not _cells(line).strip(signs)
        following = lines[index + 1 : index + 2]
        if not (is_clean and lines_up) and _is_size(line, following, size_line):
            size_line, is_open = line, False
        elif not _is_row(line, signs, lines_up):
            is_open = False
        elif is_open:
            blocks[-1].lines.append(line)
        else:
            is_new_size = not blocks or blocks[-1].size_line != size_line
            blocks.append(DrawnGrid([line], size_line if is_new_size else None))
            is_open = True
    return [block for block in blocks if len(lines) <= 2 or not _is_ornament(block)]


def _bare(line: Line) -> str:
    return line.text.strip(_SEPARATORS)


def _cells(line: Line) -> str:
    return line.text.translate(_NO_SEPARATORS)


def _without_decimals(line: Line) -> Line:
    """NumPy and spreadsheets write a 1 as `1.0`."""
    if ".0" in line.text and _ROW_OF_DECIMALS.fullmatch(f"{_bare(line)} "):
        return Line(line.number, _DECIMALS.sub("", line.text))
    return line


def _numbers(line: Line) -> list[int]:
    return list(map(int, re.findall("[0-9]+", line.text)))


def _is_plain_field(lines: list[Line]) -> bool:
    """Whether only mines and safe cells are drawn, so that any other digit is no cell."""
    drawn = [_cells(line) for line in lines if not _SIZE.fullmatch(_bare(line))]
    drawn = [cells for cells in drawn if not cells.strip(_SIGNS)]
    width = mode(map(len, drawn)) if drawn else 0
    signs = set("".join(each for each in drawn if len(each) == width or not _LABEL.fullmatch(each)))
    return signs <= set("01") or {"*"} <= signs <= set("*.0")


def _is_size(line: Line, following: list[Line], earlier_size: Line | None) -> bool:
    if not following:  # A list of boards may end in "0 0".
        return earlier_size is not None and _cells(line) == "00"
    is_side = _bare(line) == str(len(_cells(following[0]))) != "1"
    return is_side or _SIZE.fullmatch(_bare(line)) is not None


def _is_row(line: Line, signs: str, lines_up: bool) -> bool:
    """A row with a slip in it is still a row, so that it is reported and not dropped."""
    cells = _cells(line)
    known = sum(map(cells.count, signs))
    if known == len(cells):
        return lines_up or not re.fullmatch(r"[1-9]\.?", cells)
    tokens = line.text.translate(_ONE_SEPARATOR).split()
    lone_signs = sum(len(token) == 1 and token in signs for token in tokens)
    if (lines_up and 2 * known >= len(cells)) or lone_signs >= max(3, len(tokens) - 1):
        return True
    return 3 * known >= 2 * len(cells) and not has_word(line.text, signs) and ":" not in cells


def _is_ornament(block: DrawnGrid) -> bool:
    """Whether it is only a rule or a number in a piece of writing, such as `*****` or `10`."""
    first, *others = map(_cells, block.lines)
    return not (others or block.size_line) and (len(set(first)) == 1 or first.isdigit())


def _fits(size_line: Line, rows: list[Line]) -> bool:
    """Programs disagree on whether the width or the height comes first. One number is a square."""
    sides = (_numbers(size_line) * 2)[:2]
    return sorted(sides) == sorted((len(_cells(rows[0])), len(rows)))


def _parted_by_blank_lines(block: DrawnGrid) -> Iterator[DrawnGrid]:
    parts = list(paragraphs(block.lines))
    size_line = block.size_line
    if len(parts) == 1 or (size_line and _fits(size_line, block.lines)):
        yield block
    elif (size_line and _fits(size_line, parts[0])) or _are_whole_boards(parts):
        yield DrawnGrid(parts[0], size_line)
        yield from map(DrawnGrid, parts[1:])
    elif len(parts[0]) == 1 or (len(parts) == 2 and len(parts[1]) == 1):
        yield block
    else:
        raise FormatError(
            "The blank line above line {line} may begin another board. If it does, put a title"
            " above each board; if not, remove it.",
            line=parts[1][0].number,
        )


def _are_whole_boards(parts: list[list[Line]]) -> bool:
    widths, heights = {len(_cells(part[0])) for part in parts}, list(map(len, parts))
    if min(heights) == 1 or len(widths) > 1:
        return min(heights) > 1
    if len(set(heights)) > 1:
        return False
    # The halves of one board are seldom taller than wide when joined, or equally full of mines.
    mines, *other_counts = {sum(line.text.count("*") for line in part) for part in parts}
    is_too_tall = heights[0] > 2 and sum(heights) > max(widths)
    return is_too_tall or (heights[0] > 3 and mines > 0 and not other_counts)


def _check_no_empty_cell(lines: list[Line]) -> None:
    """Separators are dropped, so an empty cell of a spreadsheet would shift the cells after it."""
    filled = None
    for line in lines:
        cells = [cell.strip(_SEPARATORS) for cell in re.split("[,;\t]", line.text)]
        if max(map(len, cells)) > 1:
            return
        columns = [column for column, cell in enumerate(cells) if cell]
        filled = filled or columns
        if columns != filled and len(columns) == len(filled):
            raise FormatError("Line {line} has an empty cell.", line=line.number)
