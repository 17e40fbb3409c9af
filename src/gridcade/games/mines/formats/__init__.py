"""The board and replay files of other Minesweeper programs. See docs/minesweeper.md."""

from gridcade.core.formats import FileFormat
from gridcade.games.mines.formats import avf, boards, evf, mvf, rawvf, rmv

FORMATS = (
    FileFormat(".avf", avf.read, holds_replay=True),
    FileFormat(".evf", evf.read, evf.write, holds_replay=True),
    FileFormat(".rawvf", rawvf.read, rawvf.write, holds_replay=True),
    FileFormat(".rmv", rmv.read, holds_replay=True),
    FileFormat(".mvf", mvf.read, holds_replay=True),
    FileFormat(".mbf", boards.read_mbf, boards.write_mbf),
    FileFormat(".abf", boards.read_mbf, boards.write_mbf),
    FileFormat(".txt", boards.read_text, boards.write_text),
)
