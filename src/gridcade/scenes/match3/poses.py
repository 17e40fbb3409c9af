"""Moments of play, for screenshots, layout tests and benchmarks."""

from collections.abc import Mapping

from gridcade.games.match3 import Cell, Options, Swap, hint
from gridcade.scenes.match3.scene import Match3Scene
from gridcade.scenes.presenter import Pose

_TO_THE_END = 200
_RESULT_MS = 2500

_PRISM_PAIR = '''
name = "Prism pair"
name_zh = "双彩虹"
kinds = 6
moves = 20
grid = """
J J J J J J J J J
J . . . . . . . J
J . . . . . . . J
J . . . . . . . J
J . . * * . . . J
J . . . . . . . J
J . . . . . . . J
J . . . . . . . J
J J J J J J J J J
"""

[goals]
jelly = "all"
'''


def poses() -> Mapping[str, Pose]:
    return {
        "match3": Pose(Options(level=55), seed=3, bot_turns=4),
        "match3-classic": Pose(Options(mode="classic"), seed=1, bot_turns=8),
        "match3-timed": Pose(Options(mode="timed"), seed=1, bot_turns=8),
        "match3-zen": Pose(Options(mode="zen"), seed=2, bot_turns=14),
        "match3-hint": Pose(
            Options(level=13), seed=3, bot_turns=2, stage=_ask_for_hint, wait_ms=400
        ),
        "match3-blockers": Pose(Options(level=60), seed=1),
        "match3-portals": Pose(Options(level=63), seed=1, bot_turns=2),
        "match3-belts": Pose(Options(level=68), seed=1, bot_turns=2),
        "match3-fuses": Pose(Options(level=78), seed=1, bot_turns=2),
        "match3-busiest": Pose(Options(level_text=_PRISM_PAIR), 1, stage=_swap_prisms, wait_ms=50),
        "match3-collecting": Pose(Options(level=2), seed=1, stage=_follow_hint, wait_ms=420),
        "match3-won": Pose(Options(level=4), 1, _TO_THE_END, wait_ms=_RESULT_MS),
        "match3-lost": Pose(Options(level=45), 1, _TO_THE_END, "random", wait_ms=_RESULT_MS),
    }


def _ask_for_hint(scene: Match3Scene) -> None:
    scene.coach.ask()


def _swap_prisms(scene: Match3Scene) -> None:
    if play := scene.context.play:
        play(Swap(Cell(3, 4), Cell(4, 4)))


def _follow_hint(scene: Match3Scene) -> None:
    if (best := hint(scene.game.observe())) and (play := scene.context.play):
        play(best.swap)
