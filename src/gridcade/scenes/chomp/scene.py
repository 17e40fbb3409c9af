"""A round of Chomp on the screen."""

from collections.abc import Sequence

from gridcade.games.chomp import (
    Chomp,
    Direction,
    DotEaten,
    Event,
    GameOver,
    LevelStarted,
    LifeStarted,
    Phase,
)
from gridcade.games.chomp.tables import LIVES
from gridcade.scenes.chomp import art, banners, sounds, walls
from gridcade.scenes.chomp.actors import Actors, draw_waiting_turn
from gridcade.scenes.chomp.board import Board, Grid
from gridcade.scenes.chomp.coach import Coach
from gridcade.scenes.chomp.cover import DIRECTION_PAD, GAME_SPEED
from gridcade.scenes.chomp.effects import Effects, background_loops
from gridcade.scenes.chomp.gestures import Gestures
from gridcade.scenes.chomp.pad import Arrangement, arrange, draw_pad
from gridcade.scenes.hud import Stat, Token, Tool, Verdict
from gridcade.scenes.scene import Scene
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.events import Input
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import RollingNumber
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import Sound
from gridcade.ui.translation import _, clock_text, language

#: How long "Game over" stands on the maze before the result card covers it.
_ENDING_MS = 1100


class ChompScene(Scene[Chomp]):
    counts_down = True

    def __init__(self, table: Table[Chomp]) -> None:
        super().__init__(table)
        #: A round starts in the player's hands, and a replay never is.
        self._is_replay = not table.is_interactive
        self._board = Board()
        self._actors = Actors()
        self._gestures = Gestures(table)
        self.coach = Coach(table, on_rewind=self._gestures.restate_keys)
        self._owes_opening_tune = self.game.time_ms == 0
        self._is_paused = False
        self.reset()

    # What happens

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            self._effects.show(event)
            if isinstance(event, LevelStarted | LifeStarted):
                self.coach.forget()
            elif isinstance(event, GameOver):
                self._ending_ms = _ENDING_MS
            elif isinstance(event, DotEaten):
                self._settle_score()  # Dots come so fast that the score would never stop rolling.
        self._score.target = self.game.score

    def reset(self) -> None:
        self._effects = Effects(self.table)
        self._settle_score()
        self._ending_ms = 0
        self.coach.forget()

    def update(self, elapsed_ms: int) -> None:
        if self._owes_opening_tune:
            self._owes_opening_tune = False
            self.table.sound(sounds.READY)
        self._is_paused = False
        self._ending_ms = max(0, self._ending_ms - elapsed_ms)
        self._score.update(elapsed_ms)
        self._effects.update(elapsed_ms)
        self.coach.update(elapsed_ms)

    def handle(self, event: Input) -> None:
        self._gestures.handle(event)

    def let_go(self) -> None:
        self._is_paused = True
        self._settle_score()
        self._gestures.let_go()

    def _settle_score(self) -> None:
        self._score = RollingNumber(self.game.score)

    @property
    def is_real_time(self) -> bool:
        return True

    @property
    def is_busy(self) -> bool:
        return self._ending_ms > 0

    @property
    def speed_percent(self) -> int:
        return 0 if self.coach.is_holding else self.table.settings[GAME_SPEED]

    # The board

    def board_aspect(self, space: Rect) -> float:
        if both := self._with_pad(space):
            return both.whole.width / both.whole.height
        return walls.aspect(self.game.maze)

    def draw(self, ui: Ui, rect: Rect) -> None:
        game, both = self.game, self._with_pad(rect)
        grid = Grid.fitted(game.maze, both.maze if both else rect)
        self._board.draw(ui, grid, game)
        with ui.canvas.clipped(grid.rect):
            self.coach.draw_on_floor(ui, grid)
            self._actors.draw(ui, grid, game)
            if self.table.is_interactive:
                draw_waiting_turn(ui, grid, game)
            self.coach.draw_on_top(ui, grid)
            self._effects.draw(ui, grid)
        self._draw_banner(ui, grid)
        self._gestures.pad = both.pad if both else None
        if both:
            draw_pad(ui, both.pad, self._gestures.pressed_arrows)
        if self._score.is_rolling:
            ui.wake_in(0)

    def _draw_banner(self, ui: Ui, grid: Grid) -> None:
        if self.game.is_over:
            banners.draw_ending(ui, grid, self.game)
        elif self._is_paused:
            return  # The count of "3, 2, 1" takes its place.
        elif self.coach.is_holding:
            banners.draw_ready(ui, grid, self.game)
        else:
            banners.draw_sequence(ui, grid, self.game)

    def _with_pad(self, space: Rect) -> Arrangement | None:
        side = self.table.settings[DIRECTION_PAD]
        if side == "off" or self._is_replay:
            return None
        return arrange(space, walls.aspect(self.game.maze), is_left=side == "left")

    # Around the board

    def stats(self) -> Sequence[Stat]:
        game = self.game
        life = Token(art.player(Direction.RIGHT, art.RESTING_MOUTH))
        lives = (life,) * game.lives + (Token(art.lost_life()),) * (LIVES - game.lives)
        return (
            Stat(_("Score"), f"{self._score.shown:,}"),
            Stat(_("Level"), self._level_text(), progress=game.eaten_share),
            Stat(_("Lives"), tokens=lives),
            self._fruit_or_position(),
        )

    def _level_text(self) -> str:
        level, options = self.game.level, self.game.options
        return f"{level} / {options.level + options.levels - 1}" if options.levels else str(level)

    def _fruit_or_position(self) -> Stat:
        game = self.game
        if fruit := game.rules.fruit:
            return Stat(_("Fruit"), tokens=(Token(art.fruit(fruit), str(fruit.value)),))
        # The hidden ends of a tunnel count as its mouths.
        x = max(0, min(game.maze.width - 1, game.player.tile.x))
        y = max(0, min(game.maze.height - 1, game.player.tile.y))
        return Stat(_("Position"), f"{x}, {y}")

    def tools(self) -> Sequence[Tool]:
        return self.coach.tools()

    def caption(self) -> str:
        game = self.game
        if game.is_over:
            return ""
        if explanation := self.coach.explanation():
            return explanation
        if not self.table.is_interactive and not self._is_replay:
            return _("The autopilot is playing. Press Autoplay to take over.")
        return self._ready_caption() if game.phase is Phase.READY else ""

    def _ready_caption(self) -> str:
        game = self.game
        if not game.score and not self._is_replay:
            by_touch = self.table.is_touch
            return _("Swipe anywhere to steer.") if by_touch else _("Steer with the arrow keys.")
        name = game.maze.name_zh if language() == "zh" and game.maze.name_zh else game.maze.name
        return " · ".join(filter(None, (_("Level {level}", level=game.level), name)))

    def loops(self) -> Sequence[Sound]:
        return () if self.coach.is_holding else background_loops(self.game)

    def verdict(self) -> Verdict:
        game = self.game
        may_rewind = not game.won and self.table.can_undo and self.table.settings[HINTS]
        return Verdict(
            banners.ending_text(game),
            (_("Score"), f"{game.score:,}"),
            (
                (_("Level"), str(game.level)),
                (_("Mazes cleared"), str(game.levels_cleared)),
                (_("Time"), clock_text(game.play_time_ms)),
            ),
            tools=(self.coach.rewind_tool(),) if may_rewind else (),
        )
