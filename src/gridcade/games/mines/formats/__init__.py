"""The board and replay files of other Minesweeper programs. See docs/minesweeper.md."""

from functools import partial

from gridcade.core.errors import FormatError
from gridcade.core.formats import Document, FileFormat
from gridcade.games.mines.formats import avf, boards, evf, rawvf


def _refuse(name: str, raw: bytes) -> Document:
    raise FormatError(
        "{name} replays are not supported. Convert the file to RAWVF or EVF first.", name=name
    )


FORMATS = (
    FileFormat(".avf", avf.read, holds_replay=True),
    FileFormat(".evf", evf.read, evf.write, holds_replay=True),
    FileFormat(".rawvf", rawvf.read, rawvf.write, holds_replay=True),
    FileFormat(".mbf", boards.read_mbf, boards.write_mbf),
    FileFormat(".abf", boards.read_mbf, boards.write_mbf),
    FileFormat(".txt", boards.read_text, boards.write_text),
    FileFormat(".rmv", partial(_refuse, "RMV (Viennasweeper)")),
    FileFormat(".mvf", partial(_refuse, "MVF (Minesweeper Clone)")),
)
