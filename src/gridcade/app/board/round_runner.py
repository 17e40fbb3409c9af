"""Runs a round of the player's own, and tells it everything that happens."""

from collections.abc import Callable, Sequence
from typing import Any

from gridcade.app import routes
from gridcade.app.board.rival import Rival
from gridcade.app.board.runner import GameRunner, strongest_bot
from gridcade.app.notices import Notices
from gridcade.core.bots import AnyBot
from gridcade.core.errors import GridcadeError
from gridcade.core.options import GameOptions
from gridcade.core.recording import POINTER_UNITS_PER_CELL, PointerPoint, Recording
from gridcade.core.work import BACKGROUND_MS, URGENT_MS, Tasks, Work
from gridcade.games.sharing.challenges import Challenge
from gridcade.player.journey import Journey
from gridcade.player.player import Player
from gridcade.player.round import Round
from gridcade.player.shelf import Creation
from gridcade.player.standings import Progress
from gridcade.scenes import load_info
from gridcade.scenes.context import SceneContext
from gridcade.ui.context import Ui
from gridcade.ui.translation import _

# A frame's share for preparing a later round, while nothing on the board moves.
_AHEAD_MS = 4


class RoundRunner(GameRunner):
    """It is also the scene's `RoundCommands`."""

    def __init__(
        self, played: Round, player: Player, ui: Ui, notices: Notices, go: routes.Go
    ) -> None:
        self.round = played
        self.records = player.records(played.game.id)
        self._player, self._notices, self._go = player, notices, go
        road = load_info(played.game.id).road
        self._journey = road and Journey(road, player.store, self.records, player.clock)
        #: The kind of booster that each action in the queue is to be paid with.
        self._unpaid: dict[Any, str] = {}
        self._ahead = Tasks(ui.platform.stopwatch_ms)
        context = SceneContext(played.game, player.settings, ui)
        context.round = self
        context.open_lesson = lambda lesson_id: go(routes.Lesson(played.game.id, lesson_id))
        super().__init__(context)
        self.rival = Rival(played.challenge, self.scene) if played.challenge else None
        self._checking = Tasks(ui.platform.stopwatch_ms)
        if played.creation and played.creation.is_unchecked:
            self._checking.add(player.shelf.check(played.creation), self._tell_if_proven)

    @property
    def wake_ms(self) -> int | None:
        return 0 if self._checking or self._ahead else super().wake_ms

    def work(self) -> None:
        super().work()
        if self.rival:
            self.rival.work()
        self._checking.run(BACKGROUND_MS)
        if not self.scene.is_busy:
            self._ahead.run(_AHEAD_MS)

    def _tell_if_proven(self, checked: Creation) -> None:
        self.round.creation = checked
        if checked.proof is None and not self.game.is_over:
            self._notices.add(_("This is not proven: no bot or player is known to have won it."))

    def play(self, action: Any) -> None:
        self.round.pointer.keep_latest()
        super().play(action)

    def update(self, elapsed_ms: int) -> None:
        if self.scene.speed_percent < 100:
            self.note_help()
        super().update(elapsed_ms)

    def start_autoplay(self, bot: AnyBot | None = None) -> None:
        self.scene.let_go()
        self.round.note_autoplay()
        self.set_bot(bot or strongest_bot(self.game.id))

    def restart(self) -> None:
        self._go(routes.Restart(self.scene.next_options()))

    def _changed(self, action: Any, events: Sequence[Any]) -> None:
        self.round.keep_up()
        kind = self._unpaid.pop(action, None) if self._unpaid else None
        if kind and self._journey and not self.round.has_moved_away:
            self._journey.take(kind)

    def _bot_failed(self, error: GridcadeError) -> None:
        self.set_bot(None)
        self._notices.report(error)

    # What the scene may ask

    @property
    def progress(self) -> Progress:
        return self.records.standings().progress

    def best_recording(self) -> Recording | None:
        played = self.round
        own_id = played.ending.result.id if played.ending else ""
        return self.records.best_replay(self.game.options, besides=own_id)

    @property
    def challenge(self) -> Challenge | None:
        return self.round.challenge

    @property
    def journey(self) -> Journey | None:
        is_void = self.round.is_autoplayed or self.round.challenge is not None
        return None if is_void else self._journey

    def use_booster(self, kind: str, action: Any) -> None:
        if self.journey and self.journey.stock(kind) and not self.context.is_preparing:
            self._unpaid = {action: kind}
            self.play(action)

    def prepare(self, options: GameOptions) -> None:
        self._ahead.add(self._player.prepare(self.round.game.id, options), lambda _ready: None)

    def open_map(self) -> None:
        self._go(routes.Home())
        self._go(routes.Setup(self.game.id, self.game.options.mode))

    def note_help(self) -> None:
        self.round.note_help()

    def track_pointer(self, x: float, y: float) -> None:
        if not self.game.is_over:
            place = (int(value * POINTER_UNITS_PER_CELL // 1) for value in (x, y))
            self.round.pointer.add(PointerPoint(self.game.time_ms, *place))

    def undo(self, then: Callable[[], None] | None = None) -> None:
        def show(is_undone: bool) -> None:
            self._owed_ms = 0
            self.set_bot(None)
            self.context.tasks.cancel()
            self.scene.reset()
            if then and is_undone:
                then()

        self._actions.add(self._undoing(), show)
        self._run_actions(URGENT_MS)

    def _undoing(self) -> Work[bool]:
        """A saved round from another device may hold actions that cannot be played again."""
        try:
            yield from self.round.undo()
        except GridcadeError as error:
            self._notices.report(error)
            return False
        return True

    def finish(self) -> None:
        self.game.stop()
        self.round.keep_up()

    def start(self, options: GameOptions) -> None:
        self._go(routes.NewRound(self.game.id, options))

    def retry(self, options: GameOptions) -> None:
        if self.round.keeps_its_board:
            self.restart()
        else:
            self.start(options)
