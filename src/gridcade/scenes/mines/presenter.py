"""Minesweeper's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.core.formats import Layout
from gridcade.core.judge import Moment
from gridcade.games.mines import Options
from gridcade.player.settings import Settings
from gridcade.scenes.mines import how_to_play, poses
from gridcade.scenes.mines.scene import MinesScene
from gridcade.scenes.mines.setup import MinesSetup
from gridcade.scenes.presenter import HelpCard, Pose, Presenter, SetupContext
from gridcade.scenes.school import School
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.context import Ui
from gridcade.ui.translation import say


class MinesPresenter(Presenter[Options]):
    def setup(self, options: Options, context: SetupContext) -> MinesSetup:
        return MinesSetup(options)

    def how_to_play(self, options: Options, ui: Ui) -> HelpCard:
        return how_to_play.card(ui)

    def school(self) -> School:
        from gridcade.scenes.mines.school import SCHOOL

        return SCHOOL

    def lesson_for(self, moment: Moment) -> str | None:
        pattern = moment.facts.get("pattern")
        return str(pattern) if pattern else None

    def why_a_try_goes_on(self) -> str:
        return say(how_to_play.FLAGS_ARE_NOTES)

    def analysis(self, position: Layout, settings: Settings, ui: Ui) -> MinesScene:
        from gridcade.scenes.mines.analysis import AnalysisScene

        return AnalysisScene(position, settings, ui)

    def workshop(self) -> AnyWorkshop:
        from gridcade.scenes.mines.editor import MinesWorkshop

        return MinesWorkshop()

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = MinesPresenter(MinesScene)
