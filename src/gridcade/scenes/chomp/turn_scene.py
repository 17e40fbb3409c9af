"""Chomp by turns on the screen. Nothing moves until the player does."""

from collections.abc import Sequence

from gridcade.core.phrase import Phrase
from gridcade.games.chomp.events import (
    DotEaten,
    Event,
    GameOver,
    GhostEaten,
    MazeCleared,
    PelletEaten,
    PlayerCaught,
)
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.turns.bots import autopilot
from gridcade.games.chomp.turns.game import Move, TurnChomp, TurnTaken
from gridcade.scenes.chomp import art, maze_view, sounds, turn_view
from gridcade.scenes.chomp.gestures import draw_pad
from gridcade.scenes.chomp.info import DIRECTION_PAD
from gridcade.scenes.chomp.maze_view import MazeLayer, Placement
from gridcade.scenes.chomp.turn_view import Glide
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import ResultCard, Stat, Tool
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.events import Button, Input, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.motion import clamp
from gridcade.ui.particles import Particles
from gridcade.ui.picture import icon
from gridcade.ui.preferences import ANIMATION_SPEED
from gridcade.ui.theme import DARK, WHITE
from gridcade.ui.translation import _

_GLIDE_MS = 130
#: How long the ending plays before the result card covers it.
_ENDING_MS = 1000
#: A finger that travels less than this, in layout units, has tapped.
_SWIPE_LENGTH = 18
_CAUGHT_BUZZ_MS = 120

_TIPS = (
    Phrase("A ghost never turns back, except in a dead end."),
    Phrase("Every move costs a point, and so does waiting."),
    Phrase("A scared ghost moves at half speed, and is worth 200 points."),
)


class TurnScene(Scene[TurnChomp]):
    def __init__(self, context: SceneContext[TurnChomp]) -> None:
        super().__init__(context)
        self._maze_layer = MazeLayer()
        self._looks = turn_view.personalities(self.game.state)
        #: Where the maze and the direction pad were last drawn.
        self._placement: Placement | None = None
        self._pad: Rect | None = None
        self._press: Pointer | None = None
        self._shows_search = True
        self.reset()

    # What happens

    def reset(self) -> None:
        self._glide = Glide(self.game.state, 1)
        self._particles = Particles()
        self._ending_ms = 0.0
        self._hint: Move | None = None

    def show(self, events: Sequence[Event]) -> None:
        sound = self.context.sound
        for event in events:
            match event:
                case TurnTaken(before):
                    self._glide, self._hint = Glide(before, 0), None
                case DotEaten():
                    sound(sounds.bite(len(self.game.dots)))
                case PelletEaten():
                    sound(sounds.PELLET)
                    self._sparkle(event.tile, 8, WHITE)
                case GhostEaten():
                    sound(sounds.ghost_eaten(event.chain))
                    self._sparkle(event.tile, 14, art.GHOST_COLORS[self._looks[event.ghost]], WHITE)
                    x, y = event.tile
                    self._particles.float_text(str(event.points), x, max(1, y - 1), 0.8, "#8ff0ff")
                case MazeCleared():
                    sound(sounds.CLEARED)
                    self._sparkle(self.game.state.player, 36, *art.GHOST_COLORS.values())
                case PlayerCaught():
                    sound(sounds.CAUGHT)
                    self.context.vibrate(_CAUGHT_BUZZ_MS)
                case GameOver():
                    self._ending_ms = _ENDING_MS

    def _sparkle(self, tile: Tile, count: int, *colors: str) -> None:
        sparks = [icon("spark", color) for color in colors]
        self._particles.burst(sparks, *tile, count, size=0.6, speed=4, gravity=0, life_ms=700)

    def update(self, elapsed_ms: int) -> None:
        shown_ms = elapsed_ms * self.context.settings[ANIMATION_SPEED] / 100
        before, progress = self._glide
        self._glide = Glide(before, clamp(progress + shown_ms / _GLIDE_MS))
        self._ending_ms = max(0, self._ending_ms - shown_ms)
        self._particles.update(shown_ms)

    @property
    def is_busy(self) -> bool:
        return self._glide.progress < 1 or self._ending_ms > 0

    # Input

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.is_down and event.intent in STEPS:
            # A held key walks no faster than the eye can follow.
            if not (event.is_repeat and self.is_busy):
                self._step(Direction[event.intent.name])
        elif isinstance(event, Pointer) and event.phase is not PointerPhase.MOVE:
            press, self._press = self._press, None
            if event.phase is PointerPhase.DOWN and event.button is Button.LEFT:
                self._press = event
            elif event.phase is PointerPhase.UP and press and press.finger == event.finger:
                self._finish_gesture(press, event)

    def let_go(self) -> None:
        self._press = None

    def _finish_gesture(self, press: Pointer, lift: Pointer) -> None:
        """A swipe steps its own way, and a tap towards its place. A tap on the player waits."""
        dx, dy = lift.x - press.x, lift.y - press.y
        if self._pad and self._pad.contains(press.x, press.y):
            x, y = self._pad.center
            self._step(_ways_towards(press.x - x, press.y - y, 0)[0])
        elif max(abs(dx), abs(dy)) >= _SWIPE_LENGTH:
            self._step(_ways_towards(dx, dy, 0)[0])
        elif (placement := self._placement) and placement.rect.contains(press.x, press.y):
            x, y = placement.point(*self.game.state.player)
            ways = _ways_towards(press.x - x, press.y - y, placement.unit / 2)
            open_ways = [way for way in ways if way in self.game.state.legal_moves()]
            if open_ways or not ways:
                self._step(open_ways[0] if open_ways else None)

    def _step(self, direction: Direction | None) -> None:
        if play := self.context.play:
            play(Move(direction))

    # The board

    def board_aspect(self, space: Rect) -> float:
        return maze_view.aspect(self.game.maze)

    def draw(self, ui: Ui, rect: Rect) -> None:
        game, state = self.game, self.game.state
        self._placement = placement = Placement.within(game.maze, rect)
        self._pad = None  # Until it is drawn again.
        self._maze_layer.draw(ui, placement, game)
        if self._shows_search and game.searched:
            turn_view.draw_searched(ui, placement, game.searched)
        glide = Glide(state, 1) if ui.reduced_motion else self._glide
        with ui.canvas.clipped(placement.rect):
            turn_view.draw_pellets(ui, placement, state)
            if self.context.is_interactive and not game.is_over:
                self._draw_ways(ui, placement)
            if not state.lost:
                turn_view.draw_player(ui, placement, game, glide)
            turn_view.draw_ghosts(ui, placement, game, glide, self._looks)
            if state.lost:
                faded = clamp(1 - 1.5 * self._ending_ms / _ENDING_MS)
                turn_view.draw_player(ui, placement, game, glide, faded)
            self._particles.draw(ui, placement.left, placement.top, placement.unit)
        if self.is_busy:
            ui.wake_in(0)

    def _draw_ways(self, ui: Ui, placement: Placement) -> None:
        """The hint's way or else, before the first move, every way that is open."""
        state = self.game.state
        if self._hint and self._hint.direction:
            turn_view.draw_arrow(ui, placement, state, self._hint.direction, DARK.good, 1.1)
        elif not (self._hint or self.game.action_count):
            for way in state.exits(state.player):
                turn_view.draw_arrow(ui, placement, state, way, WHITE, 0.8)

    def locate(self, x: float, y: float) -> tuple[float, float] | None:
        return self._placement.point(x, y) if self._placement else None

    @property
    def pad_side(self) -> str | None:
        side = self.context.settings[DIRECTION_PAD]
        return None if side == "off" or self.context.is_viewer else side

    def draw_pad(self, ui: Ui, rect: Rect) -> None:
        self._pad = rect
        draw_pad(ui, rect, ())

    # Around the board

    def stats(self) -> Sequence[Stat]:
        game = self.game
        stats = [
            Stat(_("Score"), f"{game.score:,}"),
            Stat(_("Moves"), f"{game.action_count:,}"),
            Stat(_("Dots left"), f"{len(game.dots):,}", progress=game.eaten_share),
        ]
        return [*stats, Stat(_("Searched"), f"{len(game.searched):,}")] if game.searched else stats

    def tools(self) -> Sequence[Tool]:
        can_play = self.context.is_interactive and not self.game.is_over
        wait = (lambda: self._step(None)) if can_play else None
        hint = self.ask_for_hint if can_play else None
        return [
            Tool("wait", _("Wait"), "clock", wait, Intent.CONFIRM, is_handling=True),
            self.undo_tool(_("Undo")),
            Tool("hint", _("Hint"), "hint", hint, Intent.HINT, is_coaching=True),
            *self.replay_tools(),
        ]

    def replay_tools(self) -> Sequence[Tool]:
        def toggle() -> None:
            self._shows_search = not self._shows_search

        tool = Tool("searched", _("Searched"), "eye", toggle, Intent.COACH, self._shows_search)
        return [tool] if self.game.searched else []

    def ask_for_hint(self) -> None:
        def keep(move: Move) -> None:
            self._hint = move

        self.context.note_help()
        self.context.run(autopilot(self.game.state), keep)

    def caption(self) -> str:
        if self.game.is_over or not self.context.is_interactive:
            return ""
        if self._hint:
            return _("The coach would go this way.") if self._hint.direction else _("Wait a turn.")
        if self.game.action_count:
            return ""
        if self.context.is_touch:
            return _("Swipe or tap to take a step. The ghosts move only when you do.")
        return _("Step with the arrow keys. The ghosts move only when you do.")

    def tips(self) -> Sequence[Phrase]:
        return _TIPS

    def result_card(self) -> ResultCard:
        game = self.game
        figures = (
            (_("Moves"), f"{game.action_count:,}"),
            (_("Dots left"), f"{len(game.dots):,}"),
            (_("Ghosts eaten"), str(game.ghosts_eaten)),
        )
        return ResultCard(
            _("You win!") if game.won else _("Game over"),
            (_("Score"), f"{game.score:,}"),
            figures,
            tools=() if game.won else (self.undo_tool(_("Undo")),),
        )


def _ways_towards(dx: float, dy: float, least: float) -> list[Direction]:
    """The one or two ways that lead at least `least` along (dx, dy), the longer first."""
    lengths = {way: dx * way.dx + dy * way.dy for way in Direction}
    ways = (way for way in Direction if lengths[way] >= least)
    return sorted(ways, key=lambda way: -lengths[way])
