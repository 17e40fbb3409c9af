"""Chomp's screens, as the app asks for them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gridcade.games.chomp import Options
from gridcade.scenes.chomp import how_to_play, poses
from gridcade.scenes.chomp.duel_scene import DuelScene
from gridcade.scenes.chomp.rush_scene import RushScene
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.chomp.setup import ChompSetup
from gridcade.scenes.chomp.turn_scene import TurnScene
from gridcade.scenes.context import SceneContext
from gridcade.scenes.presenter import HelpCard, Pose, Presenter, SetupContext
from gridcade.scenes.scene import AnyScene
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.context import Ui


class ChompPresenter(Presenter[Options]):
    def setup(self, options: Options, context: SetupContext) -> ChompSetup:
        return ChompSetup(options, context)

    def suggest(self, mode: str, last: Options | None, context: SetupContext) -> Options:
        """As last time, but from level 1: a later start has to be chosen each time."""
        return replace(last, maze_text=None, level=1, levels=None) if last else Options(mode=mode)

    def how_to_play(self, options: Options, ui: Ui) -> HelpCard:
        return how_to_play.card(options, ui)

    def introduction(self, options: Options) -> tuple[str, HelpCard] | None:
        return how_to_play.introduction(options)

    def workshop(self) -> AnyWorkshop:
        from gridcade.scenes.chomp.editor import ChompWorkshop

        return ChompWorkshop()

    def poses(self) -> Mapping[str, Pose]:
        return poses.poses()


_SCENE_TYPES: dict[str, Callable[[SceneContext[Any]], AnyScene]] = {
    "rush": RushScene,
    "duel": DuelScene,
    "turns": TurnScene,
}


def _scene_for(context: SceneContext[Any]) -> AnyScene:
    return _SCENE_TYPES.get(context.game.options.mode, ChompScene)(context)


PRESENTER = ChompPresenter(_scene_for)
