"""Minesweeper's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.games.mines import Mines, Options
from gridcade.scenes.mines import how_to_play, poses
from gridcade.scenes.mines.scene import MinesScene
from gridcade.scenes.mines.setup import MinesSetup
from gridcade.scenes.presenter import Lesson, Lobby, Pose, Presenter
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui


class MinesPresenter(Presenter[Options]):
    def scene(self, table: Table[Mines]) -> MinesScene:
        return MinesScene(table)

    def setup(self, options: Options, lobby: Lobby) -> MinesSetup:
        return MinesSetup(options)

    def suggest(self, mode: str, last: Options | None, lobby: Lobby) -> Options:
        return last or Options(mode)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        return how_to_play.lesson(ui)

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = MinesPresenter()
