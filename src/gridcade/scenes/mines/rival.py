"""A challenger in Minesweeper: how much of the field they had opened by this time."""

from gridcade.games.mines import Mines, Tile
from gridcade.scenes.rival import RivalLook

_NOT_OPEN = bytes(tile for tile in Tile if not tile.is_open)


class _Clearing(RivalLook[Mines]):
    """It counts cells, since the 3BV would tell how hard the board is."""

    def progress(self, game: Mines) -> float:
        opened = len(game.tiles.translate(None, _NOT_OPEN))
        return opened / (game.width * game.height - game.mine_count)

    def figure(self, game: Mines) -> str:
        return f"{int(100 * self.progress(game))}%"


RIVAL_LOOK = _Clearing()
