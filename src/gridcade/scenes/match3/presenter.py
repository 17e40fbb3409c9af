"""Match-3's screens as the app asks for them, and the poses that screenshots show."""

from collections.abc import Callable, Mapping

from gridcade.games.match3 import Cell, Options, Swap, hint
from gridcade.player.journey import RoadProgress
from gridcade.scenes.journey import JourneyMap, MapContext
from gridcade.scenes.match3 import help_cards
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.scene import Match3Scene
from gridcade.scenes.match3.setup import BoardSetup
from gridcade.scenes.presenter import HelpCard, Pose, Presenter, Setup, SetupContext
from gridcade.scenes.workshop import AnyWorkshop
from gridcade.ui.context import Ui

# Eight cells across a phone would be smaller than a fingertip.
_PHONE_SIZE = 7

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
        return _poses()


PRESENTER = Match3Presenter(Match3Scene)


def _poses() -> Mapping[str, Pose]:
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
