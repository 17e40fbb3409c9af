"""Chomp's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.games.chomp import Chomp, Options
from gridcade.scenes.chomp import lessons, poses
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.chomp.setup import ChompSetup
from gridcade.scenes.presenter import Lesson, Lobby, Pose, Presenter
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui


class ChompPresenter(Presenter[Options]):
    def scene(self, table: Table[Chomp]) -> ChompScene:
        return ChompScene(table)

    def setup(self, options: Options, lobby: Lobby) -> ChompSetup:
        return ChompSetup(options, lobby)

    def suggest(self, mode: str, last: Options | None, lobby: Lobby) -> Options:
        """The last maze played, but from level 1: a later start has to be chosen each time."""
        return Options(mode=mode, maze=last.maze if last else None)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        return lessons.how_to_play(options, ui)

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = ChompPresenter()
