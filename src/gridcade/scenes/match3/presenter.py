"""Match-3's menus, lessons and poses."""

from collections.abc import Mapping, Sequence

from gridcade.games.match3 import Cell, Event, Match3, Options, Swap
from gridcade.scenes.hud import Stat, Tool, Verdict
from gridcade.scenes.presenter import Lesson, LessonStep, Lobby, Pose, Presenter, Setup
from gridcade.scenes.scene import Scene
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Phase, Pointer
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.translation import _

_TINTS = ("#f43b57", "#ffc928", "#4cc93f", "#2f9bff", "#a95cf5", "#ff8a1f", "#f4f1ff")


class Match3Scene(Scene[Match3]):
    _selected: Cell | None = None
    _rect = Rect(0, 0, 1, 1)

    def show(self, events: Sequence[Event]) -> None:
        self.reset()

    def reset(self) -> None:
        self._selected = None

    def update(self, elapsed_ms: int) -> None:
        pass

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer) and event.phase is Phase.DOWN:
            size = self._rect.width / self.game.board.width
            cell = Cell(
                int((event.x - self._rect.x) // size), int((event.y - self._rect.y) // size)
            )
            first, self._selected = self._selected, cell
            if first:
                self.table.play(Swap(first, cell))

    def board_aspect(self, space: Rect) -> float:
        return self.game.board.width / self.game.board.height

    def draw(self, ui: Ui, rect: Rect) -> None:
        self._rect, board = rect, self.game.board
        size = rect.width / board.width
        for (x, y), piece in board.pieces.items():
            center = rect.x + (x + 0.5) * size, rect.y + (y + 0.5) * size
            ui.canvas.circle(*center, size * 0.4, _TINTS[piece.colour or 0])

    def stats(self) -> Sequence[Stat]:
        return [Stat(_("Score"), f"{self.game.score:,}")]

    def tools(self) -> Sequence[Tool]:
        return []

    def verdict(self) -> Verdict:
        return Verdict(_("Game over"), (_("Score"), f"{self.game.score:,}"))


class _Defaults(Setup[Options]):
    def __init__(self, options: Options) -> None:
        self._options = options

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.canvas.picture(art("match3/cover"), rect.fit(1.5))

    def options(self) -> Options:
        return self._options


class Match3Presenter(Presenter[Options]):
    def scene(self, table: Table[Match3]) -> Match3Scene:
        return Match3Scene(table)

    def setup(self, options: Options, lobby: Lobby) -> Setup[Options]:
        return _Defaults(options)

    def suggest(self, mode: str, last: Options | None, lobby: Lobby) -> Options:
        return last or Options(mode=mode)

    def how_to_play(self, options: Options, ui: Ui) -> Lesson:
        step = LessonStep(art("match3/cover"), _("Swap two neighbours to line up three alike."))
        return Lesson(_("How to play"), (step,))

    def poses(self) -> Mapping[str, Pose]:
        return {"match3": Pose(Options(level=13), seed=1, bot_turns=3)}


PRESENTER = Match3Presenter()
