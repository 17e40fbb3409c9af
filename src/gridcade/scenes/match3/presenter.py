"""Match-3's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.games.match3 import Match3, Options
from gridcade.scenes.match3 import lessons, poses
from gridcade.scenes.match3.level_map import LevelMap
from gridcade.scenes.match3.progress import Progress
from gridcade.scenes.match3.scene import Match3Scene
from gridcade.scenes.match3.setup import BoardSetup
from gridcade.scenes.presenter import Lesson, Lobby, Pose, Presenter, Setup
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui

# Eight cells across a phone would be smaller than a fingertip.
_PHONE_SIZE = 7


class Match3Presenter(Presenter[Options]):
    def scene(self, table: Table[Match3]) -> Match3Scene:
        return Match3Scene(table)

    def setup(self, options: Options, lobby: Lobby) -> Setup[Options]:
        return LevelMap(options, lobby) if options.mode == "campaign" else BoardSetup(options)

    def suggest(self, mode: str, last: Options | None, lobby: Lobby) -> Options:
        if mode == "campaign":
            return Options(level=Progress(lobby).next_level)
        is_small = mode == "classic" and lobby.is_phone
        return last or Options(mode=mode, size=_PHONE_SIZE if is_small else None)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        return lessons.how_to_play(options, ui)

    def introduction(self, options: Options) -> tuple[str, Lesson] | None:
        return lessons.introduction(options)

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


PRESENTER = Match3Presenter()
