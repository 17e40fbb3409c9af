"""Minesweeper's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.games.mines import Options
from gridcade.scenes.mines import how_to_play, poses
from gridcade.scenes.mines.scene import MinesScene
from gridcade.scenes.mines.setup import MinesSetup
from gridcade.scenes.presenter import Lesson, Pose, Presenter, SetupContext
from gridcade.ui.context import Ui


class MinesPresenter(Presenter[Options]):
    def setup(self, options: Options, context: SetupContext) -> MinesSetup:
        return MinesSetup(options)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        return how_to_play.lesson(ui)

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = MinesPresenter(MinesScene)
