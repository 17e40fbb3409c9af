"""Moments of play, for screenshots, layout tests and benchmarks."""

from gridcade.games.chomp import Options
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.presenter import Pose

_UNTIL_THE_END = 10_000
_RESULT_MS = 900


def _show_coach(scene: ChompScene) -> None:
    scene.coach.toggle_overlay()


def _show_hint(scene: ChompScene) -> None:
    scene.coach.toggle_hint()


def _show_everything(scene: ChompScene) -> None:
    _show_coach(scene)
    _show_hint(scene)


POSES = {
    "chomp": Pose(Options(), 3, 321),
    "chomp-classic": Pose(Options(mode="classic", maze="orchard"), 1, 170),
    "chomp-ready": Pose(Options(maze="random", level=2), 1, wait_ms=600),
    "chomp-coach": Pose(Options(level=4), 1, 240, stage=_show_coach),
    "chomp-hint": Pose(Options(level=2), 1, 100, stage=_show_hint),
    "chomp-busiest": Pose(Options(level=6), 1, 150, stage=_show_everything),
    "chomp-won": Pose(Options(mode="classic", levels=1), 1, _UNTIL_THE_END, wait_ms=_RESULT_MS),
    "chomp-lost": Pose(Options(), 1, _UNTIL_THE_END, "random", wait_ms=_RESULT_MS),
}
