"""The board and replay files of other Minesweeper programs. See docs/minesweeper.md."""

from gridcade.core.formats import FileFormat
from gridcade.core.phrase import Phrase
from gridcade.games.mines.formats import avf, boards, evf, mvf, positions, rawvf, rmv


def _replay(format_name: str) -> Phrase:
    return Phrase("a replay in {name} format", name=format_name)


_FIELD = Phrase("a mine field")
_MBF = Phrase("a mine field in MBF format")

POSITION = FileFormat(
    ".mine", Phrase("a Minesweeper position"), positions.read, likeness=positions.likeness
)
FORMATS = (
    FileFormat(".avf", _replay("AVF"), avf.read, holds_replay=True),
    FileFormat(".evf", _replay("EVF"), evf.read, evf.write, holds_replay=True),
    FileFormat(
        ".rawvf",
        _replay("RAWVF"),
        rawvf.read,
        rawvf.write,
        holds_replay=True,
        likeness=rawvf.likeness,
    ),
    FileFormat(".rmv", _replay("RMV"), rmv.read, holds_replay=True, signature=rmv.SIGNATURE),
    FileFormat(".mvf", _replay("MVF"), mvf.read, holds_replay=True, signature=mvf.SIGNATURE),
    FileFormat(".field", _FIELD, boards.read_text, boards.write_field),
    FileFormat(".mbf", _MBF, boards.read_mbf, boards.write_mbf),
    FileFormat(".abf", _MBF, boards.read_mbf, boards.write_mbf),
    FileFormat(
        ".txt",
        _FIELD,
        boards.read_text,
        boards.write_text,
        likeness=boards.likeness,
    ),
    POSITION,
)
