"""Playing a draft from its editor. A win by hand is its maker's proof."""

from gridcade.app import routes
from gridcade.app.board.runner import GameRunner, strongest_bot
from gridcade.app.board.side_game import SideGameScreen
from gridcade.app.board.tools import shortcuts_of, take_shortcut
from gridcade.games.creations import options_for
from gridcade.games.proofs import Proof
from gridcade.player.editing import Editing
from gridcade.player.player import new_game
from gridcade.player.settings import Settings
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input
from gridcade.ui.keymap import Intent
from gridcade.ui.translation import _


class TrialScreen(SideGameScreen):
    def __init__(self, go: routes.Go, editing: Editing, settings: Settings, ui: Ui) -> None:
        game = new_game(editing.game_id, options_for(editing.game_id, editing.text()))
        super().__init__(go, GameRunner(SceneContext(game, settings, ui)))
        self.name, self._editing = f"{game.id}-edit-play", editing
        self._draft = editing.draft
        self._has_bot_played = self._has_proved = False

    @property
    def title(self) -> str:
        return _("Trying it")

    @property
    def subtitle(self) -> str:
        return _("Not counted")

    def caption(self) -> str:
        if self.game.is_over and not self.scene.is_busy:
            if self._has_proved:
                return _("You won, so it is proven.")
            if not self.game.won:
                return _("Not won. Try again, or change it.")
            return _("Won, but only a game without Autoplay is your proof.") * self._has_bot_played
        return super().caption() or self.scene.caption()

    def tools(self) -> list[Tool]:
        is_over, is_bots = self.game.is_over, self.runner.bot is not None
        autoplay = None if self.game.is_decided else self._toggle_autoplay
        return [
            *super().tools(),
            Tool(
                "autoplay",
                _("Autoplay"),
                "robot",
                autoplay,
                Intent.AUTOPLAY,
                is_bots and not is_over,
            ),
            Tool("again", _("Restart"), "restart", self._restart, Intent.NEW_GAME),
            Tool("edit", _("Edit"), "pen", self.back, Intent.PAUSE, is_on=is_over),
        ]

    def handle(self, event: Input) -> None:
        own_tools = [tool for tool in self.tools() if not tool.is_handling]
        if not take_shortcut(event, shortcuts_of(own_tools)):
            super().handle(event)

    def work(self) -> None:
        super().work()
        self._keep_proof()

    def suspend(self) -> None:
        """Leaving during the last animation must not lose the win."""
        super().suspend()
        while self.game.is_decided and not self.game.is_over:
            self.game.advance(self.game.bot_move_ms)
        self._keep_proof()

    def _keep_proof(self) -> None:
        # Another window may have changed the draft meanwhile.
        is_of_the_draft = self._editing.draft == self._draft
        if self.game.won and is_of_the_draft and not (self._has_bot_played or self._has_proved):
            self._has_proved = True
            self._editing.prove(Proof.by_maker(self.game.record()))

    def _toggle_autoplay(self) -> None:
        self._has_bot_played = True
        self.scene.let_go()
        self.runner.set_bot(None if self.runner.bot else strongest_bot(self.game.id))

    def _restart(self) -> None:
        self.leave_for(routes.TryDraft(self._editing))
