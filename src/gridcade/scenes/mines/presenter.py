"""Minesweeper's screens, as the app asks for them."""

from collections.abc import Mapping

from gridcade.games.mines import Mines, Options
from gridcade.scenes.mines.scene import MinesScene
from gridcade.scenes.presenter import Lesson, LessonStep, Lobby, Pose, Presenter, Setup
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.translation import _


class MinesSetup(Setup[Options]):
    def __init__(self, options: Options) -> None:
        self._options = options

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.canvas.picture(art("mines/cover"), rect.fit(1.5))

    def options(self) -> Options:
        return self._options


class MinesPresenter(Presenter[Options]):
    def scene(self, table: Table[Mines]) -> MinesScene:
        return MinesScene(table)

    def setup(self, options: Options, lobby: Lobby) -> MinesSetup:
        return MinesSetup(options)

    def suggest(self, mode: str, last: Options | None, lobby: Lobby) -> Options:
        return last or Options(mode)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        step = LessonStep(art("mines/cover"), _("Open every cell that hides no mine."))
        return Lesson(_("How to play"), (step,))

    def poses(self) -> Mapping[str, Pose]:
        return {"mines": Pose(Options(preset="intermediate"), 7, 30)}


PRESENTER = MinesPresenter()
