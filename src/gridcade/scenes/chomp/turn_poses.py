"""Positions of play by turns, for screenshots and layout tests."""

from collections.abc import Mapping

from gridcade.games.chomp.options import Options
from gridcade.scenes.chomp.turn_scene import TurnScene
from gridcade.scenes.presenter import Pose

_UNTIL_THE_END = 10_000
_RESULT_MS = 1200


def poses() -> Mapping[str, Pose]:
    turns = Options(mode="turns")
    return {
        "chomp-turns": Pose(turns, 1, stage=TurnScene.ask_for_hint),
        "chomp-turns-search": Pose(turns, 1, 60),
        "chomp-turns-lost": Pose(turns, 1, _UNTIL_THE_END, "random", wait_ms=_RESULT_MS),
    }
