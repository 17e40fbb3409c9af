"""Chomp's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.games.chomp import Options
from gridcade.scenes.chomp import how_to_play, poses
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.chomp.setup import ChompSetup
from gridcade.scenes.presenter import HelpCard, Pose, Presenter, SetupContext
from gridcade.ui.context import Ui


class ChompPresenter(Presenter[Options]):
    def setup(self, options: Options, context: SetupContext) -> ChompSetup:
        return ChompSetup(options, context)

    def suggest(self, mode: str, last: Options | None, context: SetupContext) -> Options:
        """The last maze played, but from level 1: a later start has to be chosen each time."""
        return Options(mode=mode, maze=last.maze if last else None)

    def how_to_play(self, options: Options, ui: Ui) -> HelpCard:
        return how_to_play.card(options, ui)

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = ChompPresenter(ChompScene)
