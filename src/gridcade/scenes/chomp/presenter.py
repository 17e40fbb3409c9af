"""Chomp's screens, as the app asks for them."""

from collections.abc import Mapping
from typing import Any

from gridcade.games.chomp import Options
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.presenter import Lesson, LessonStep, Lobby, Pose, Presenter, Setup
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.translation import _


class _Setup(Setup[Options]):
    def __init__(self, options: Options) -> None:
        self._options = options

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.canvas.picture(art("chomp/cover"), rect.fit(1.5))

    def options(self) -> Options:
        return self._options


class ChompPresenter(Presenter[Options]):
    def scene(self, table: Table[Any]) -> ChompScene:
        return ChompScene(table)

    def setup(self, options: Options, lobby: Lobby) -> Setup[Options]:
        return _Setup(options)

    def suggest(self, mode: str, last: Options | None, lobby: Lobby) -> Options:
        return last or Options(mode=mode)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        step = LessonStep(art("chomp/cover"), _("Eat every dot and outwit four ghosts."))
        return Lesson(_("How to play"), (step,))

    def poses(self) -> Mapping[str, Pose]:
        return {"chomp": Pose(Options(), 1, 200)}


PRESENTER = ChompPresenter()
