"""Match-3's screens, as the app asks for them."""

from collections.abc import Callable, Mapping

from gridcade.games.match3 import Options
from gridcade.player.journey import RoadProgress
from gridcade.scenes.journey import JourneyMap, MapContext
from gridcade.scenes.match3 import help_cards, poses
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.scene import Match3Scene
from gridcade.scenes.match3.setup import BoardSetup
from gridcade.scenes.presenter import HelpCard, Pose, Presenter, Setup, SetupContext
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.context import Ui

# Eight cells across a phone would be smaller than a fingertip.
_PHONE_SIZE = 7


class Match3Presenter(Presenter[Options]):
    def setup(self, options: Options, context: SetupContext) -> Setup[Options]:
        return BoardSetup(options)

    def map(self, context: MapContext) -> JourneyMap:
        from gridcade.scenes.match3.lands.world_map import WorldMap

        return WorldMap(context)

    def suggest(self, mode: str, last: Options | None, context: SetupContext) -> Options:
        if mode == "campaign":
            return Options(level=RoadProgress(ROAD, context.progress).next_level)
        is_small = mode == "classic" and context.is_phone
        return last or Options(mode=mode, size=_PHONE_SIZE if is_small else None)

    def how_to_play(self, options: Options, ui: Ui) -> HelpCard:
        return help_cards.how_to_play(options, ui)

    def introduction(self, options: Options) -> tuple[str, HelpCard] | None:
        return help_cards.introduction(options)

    def workshop(self) -> AnyWorkshop:
        from gridcade.scenes.match3.editor import Match3Workshop

        return Match3Workshop()

    def unfamiliar(
        self, options: Options, has_seen: Callable[[str], bool]
    ) -> tuple[str, HelpCard] | None:
        return help_cards.unfamiliar(options, has_seen)

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = Match3Presenter(Match3Scene)
