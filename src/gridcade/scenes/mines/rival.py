"""A challenger in Minesweeper: how much of the field they had opened by this time."""

from gridcade.games.mines import Mines
from gridcade.scenes.mines import readouts
from gridcade.scenes.rival import RivalLook


class _Clearing(RivalLook[Mines]):
    """Counts open cells, since the 3BV would tell how hard the board is."""

    def progress(self, game: Mines) -> float:
        return readouts.swept_share(game)

    def figure(self, game: Mines) -> str:
        return readouts.swept_text(game)


RIVAL_LOOK = _Clearing()
