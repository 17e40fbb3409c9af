"""The help that a player may ask for: the overlay, the hint and the rewind."""

from collections.abc import Callable

from gridcade.games.chomp import Chomp, Phase
from gridcade.games.chomp.geometry import TICKS_PER_SECOND
from gridcade.scenes.chomp import sounds
from gridcade.scenes.chomp.hint import Hint
from gridcade.scenes.chomp.overlay import Overlay
from gridcade.scenes.chomp.placement import Placement
from gridcade.scenes.hud import Tool
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import HINT
from gridcade.ui.translation import _

#: There is one for each second of play, so this goes back three to four seconds.
_REWIND_CHECKPOINTS = 4
#: After a rewind the game stands still, for the player to see where everybody is.
_HOLD_MS = 1100


class Coach:
    def __init__(self, table: Table[Chomp], on_rewind: Callable[[], None]) -> None:
        self._table = table
        self._on_rewind = on_rewind
        self._overlay: Overlay | None = None
        self._hint: Hint | None = None
        self._next_checkpoint_tick = 0
        self._hold_ms = 0

    @property
    def is_holding(self) -> bool:
        return self._hold_ms > 0

    def toggle_overlay(self) -> None:
        self._overlay = None if self._overlay else Overlay()
        self._table.mark_assisted()

    def toggle_hint(self) -> None:
        self._hint = None if self._hint else Hint()
        self._table.mark_assisted()
        if self._hint:
            self._table.sound(HINT)

    def rewind(self) -> None:
        self._table.undo(_REWIND_CHECKPOINTS)
        self._table.sound(sounds.REWIND)
        self._hold_ms, self._next_checkpoint_tick = _HOLD_MS, 0
        self._on_rewind()

    def forget(self) -> None:
        """Everybody has changed places, so what was worked out no longer holds."""
        self._overlay = self._overlay and Overlay()
        self._hint = self._hint and Hint()

    def update(self, elapsed_ms: int) -> None:
        game = self._table.game
        self._hold_ms = max(0, self._hold_ms - elapsed_ms)
        if not self._table.settings[HINTS]:
            self._overlay = self._hint = None
        if game.phase is Phase.PLAY and game.ticks >= self._next_checkpoint_tick:
            self._next_checkpoint_tick = game.ticks + TICKS_PER_SECOND
            self._table.checkpoint()
        for aid in self._shown_aids():
            aid.follow(game)

    def tools(self) -> list[Tool]:
        game = self._table.game
        overlay = self.toggle_overlay if game.ghosts and not game.is_over else None
        hint = None if game.is_over else self.toggle_hint
        return [
            Tool("coach", _("Coach"), "eye", overlay, Intent.COACH, bool(self._overlay), True),
            Tool("hint", _("Hint"), "hint", hint, Intent.HINT, bool(self._hint), True),
            self.rewind_tool(),
        ]

    def rewind_tool(self) -> Tool:
        rewind = self.rewind if self._table.can_undo else None
        return Tool("rewind", _("Rewind"), "rewind", rewind, Intent.UNDO, is_coaching=True)

    def explanation(self) -> str:
        return next(filter(None, (aid.explanation() for aid in self._shown_aids())), "")

    def draw_on_floor(self, ui: Ui, placement: Placement) -> None:
        if self._overlay and self._is_hunt_on:
            self._overlay.draw_paths(ui, placement, self._table.game)
        if self._hint and self._is_hunt_on:
            self._hint.draw(ui, placement, self._table.game)

    def draw_on_top(self, ui: Ui, placement: Placement) -> None:
        if self._overlay and self._is_hunt_on:
            self._overlay.draw_tags(ui, placement, self._table.game)

    @property
    def _is_hunt_on(self) -> bool:
        game = self._table.game
        return not game.is_over and game.phase not in (Phase.DYING, Phase.LEVEL_CLEAR)

    def _shown_aids(self) -> list[Hint | Overlay]:
        return [aid for aid in (self._hint, self._overlay) if aid and self._is_hunt_on]
