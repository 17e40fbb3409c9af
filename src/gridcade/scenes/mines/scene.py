"""A round of Minesweeper on the screen."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gridcade.core.errors import OptionError
from gridcade.core.judge import Moment
from gridcade.core.phrase import Phrase
from gridcade.games.mines import Cell, Event, Hint, Lost, Marked, Mines, Opened, Options, Tile
from gridcade.games.mines.observation import OPENABLE
from gridcade.games.mines.options import NO_GUESS
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import ResultCard, Stat, Tool
from gridcade.scenes.mines import how_to_play, moments, readouts
from gridcade.scenes.mines.coach import Coach
from gridcade.scenes.mines.drawing import (
    CellLayers,
    dim_satisfied,
    draw_cursor,
    draw_dealing_sign,
    draw_pressed,
    draw_rim,
)
from gridcade.scenes.mines.effects import Effects
from gridcade.scenes.mines.gestures import ActionSender, Fingers, MouseAndKeys
from gridcade.scenes.mines.info import CELL_SIZE, DIM_SATISFIED
from gridcade.scenes.scene import Scene
from gridcade.ui.camera import RIM, SMALLEST_FOR_FINGER, Camera
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer, Wheel
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.preferences import REDUCED_MOTION
from gridcade.ui.translation import _

_COMFORTABLE_CELL = 30
# Most boards are dealt sooner than this, and a sign would only flicker.
_DEALING_SIGN_MS = 200


class MinesScene(Scene[Mines]):
    hides_board_when_paused = True

    def __init__(self, context: SceneContext[Mines]) -> None:
        super().__init__(context)
        game = self.game
        self.camera = Camera(game.width, game.height, _place_to_look(game))
        self.camera.is_for_finger = context.is_touch and not self.context.is_viewer
        self.camera.is_for_viewer = context.is_viewer
        self._zoom_note = f"zoom {game.width}x{game.height}"
        self.camera.zoom = (
            None if context.is_viewer else context.settings.notes.get(self._zoom_note)
        )
        self.coach = Coach(context, self._point_out)
        self._cells = CellLayers(game.grid, self.camera)
        self._effects = Effects(context, self.camera)
        self._sender = ActionSender(context, self._effects.show)
        self._mouse_and_keys = MouseAndKeys(context, self.camera, self._sender)
        self._fingers = Fingers(context, self.camera, self._sender)
        self._dealing_ms = 0
        self.coach.reset()

    # What happens

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            self._effects.show(event)
            if not self.context.is_interactive and (cell := _cell_of(event)):
                self.camera.reveal(cell)
        self.coach.follow()

    def reset(self) -> None:
        self._sender.let_go()
        self._effects.reset()
        self.coach.reset()

    def update(self, elapsed_ms: int) -> None:
        self._dealing_ms = self._dealing_ms + elapsed_ms if self.context.is_preparing else 0
        self.camera.update(math.inf if self.context.settings[REDUCED_MOTION] else elapsed_ms)
        self._effects.update(elapsed_ms)
        self.coach.update(elapsed_ms)
        self._fingers.update(elapsed_ms)

    def handle(self, event: Input) -> None:
        match event:
            case Pointer(is_touch=True):
                self._mouse_and_keys.key_cursor = None
                self._fingers.handle(event)
            case Pointer():
                self._mouse_and_keys.handle_mouse(event)
            case Wheel():
                self._mouse_and_keys.handle_wheel(event)
            case Key():
                self._mouse_and_keys.handle_key(event)

    def let_go(self) -> None:
        self._mouse_and_keys.let_go()
        self._fingers.let_go()
        self.context.settings.notes[self._zoom_note] = self.camera.zoom

    @property
    def is_busy(self) -> bool:
        return self._effects.is_busy or (self.game.is_over and self.coach.is_thinking)

    def _point_out(self, given: Hint) -> None:
        self._effects.point_at(given.cells[0])
        self.camera.reveal(*given.cells, *given.numbers)
        self._mouse_and_keys.move_cursor_to(given.cells[0])

    # The board

    def board_aspect(self, space: Rect) -> float:
        """A board that may be turned or zoomed takes all the space, and sits in its middle."""
        game, inside = self.game, space.inset(RIM)
        size = min(inside.width / game.width, inside.height / game.height)
        may_zoom = size < SMALLEST_FOR_FINGER and (
            self.camera.is_zoomed or not self.context.is_viewer
        )
        if may_zoom or (space.is_portrait and game.width > game.height):
            return max(1, space.width) / max(1, space.height)
        return (game.width * size + 2 * RIM) / (game.height * size + 2 * RIM)

    def comfortable_size(self) -> tuple[float, float]:
        width, height = (side * _COMFORTABLE_CELL for side in (self.game.width, self.game.height))
        return width + 2 * RIM, height + 2 * RIM

    def locate(self, x: float, y: float) -> tuple[float, float] | None:
        place = self.camera.locate(x, y)
        return place if self.camera.view.inset(-RIM).contains(*place) else None

    def draw(self, ui: Ui, rect: Rect) -> None:
        game, camera = self.game, self.camera
        is_upright = ui.safe_area.is_portrait and rect.is_portrait and game.width > game.height
        camera.aim(rect.inset(RIM), ui.canvas.scale, is_upright, self.context.settings[CELL_SIZE])
        ui.canvas.repeat("rim", (camera.view, camera.grid), partial(draw_rim, ui, camera))
        tiles = self._effects.tiles
        is_still_exploding = game.is_over and tiles != game.tiles
        if self.context.settings[DIM_SATISFIED] and not game.is_over:
            tiles = dim_satisfied(game.grid, tiles)
        with ui.canvas.clipped(camera.view):
            self._cells.draw(ui, tiles, {} if is_still_exploding else self.coach.markers)
            self._draw_pointing(ui)
        with ui.canvas.clipped(camera.view.inset(-RIM)):
            self._effects.draw(ui)
        self._fingers.draw(ui)
        is_searching = self.context.is_preparing and game.options.mode == NO_GUESS
        if is_searching and self._dealing_ms > _DEALING_SIGN_MS:
            draw_dealing_sign(ui, rect, self._dealing_ms)
        if camera.is_gliding:
            ui.wake_in(0)
        elif game.has_started and self._sender.can_play:
            ui.wake_in(1000 - game.play_time_ms % 1000)

    def look_at(self, moment: Moment) -> None:
        self.camera.frame(moments.cells_to_show(self.game, moment.evidence))

    def draw_moment(self, ui: Ui, moment: Moment) -> None:
        moments.draw_finding(ui, self.camera, self.game, moment.evidence)

    def _draw_pointing(self, ui: Ui) -> None:
        game, cursor = self.game, self._cursor()
        pressed = game.pressed_cells(cursor)
        if (touched := self._fingers.pressed_cell) and game.tile(touched) is Tile.COVERED:
            pressed = [touched]
        draw_pressed(ui, self.camera, pressed)
        is_by_key = self._mouse_and_keys.key_cursor is not None
        if cursor and (is_by_key or not game.is_over):
            draw_cursor(ui, self.camera.rect_of(*cursor), is_by_key)

    def _cursor(self) -> Cell | None:
        if (pointer := self.context.pointer) is None:
            return self._mouse_and_keys.cursor if self.context.is_interactive else None
        cell = Cell(int(pointer[0] // 1), int(pointer[1] // 1))
        return cell if self.game.grid.contains(cell) else None

    # Round the board

    def stats(self) -> Sequence[Stat]:
        return readouts.stats(self.game)

    def caption(self) -> str:
        if self.game.won:
            return readouts.summary(self.game)
        return self.coach.caption(self.camera.is_upright)

    def tools(self) -> Sequence[Tool]:
        commands = self.context.round
        start = (lambda: commands.start(self.next_options())) if commands else None
        new_game = Tool("new", _("New game"), self._face(), start, Intent.NEW_GAME)
        if self.game.is_over:
            return *self._undo_and_retry(), new_game
        coach = self.coach
        ask = coach.ask_for_hint if self._sender.can_play else None
        hint = Tool("hint", _("Hint"), "hint", ask, Intent.HINT, is_coaching=True)
        taps = [self._tap_switch()] if self.context.is_touch else []
        return *taps, hint, self._odds_switch(), self._lesson_of_hint() or new_game

    def replay_tools(self) -> Sequence[Tool]:
        return [self._odds_switch()]

    def counters(self) -> Sequence[tuple[str, str]]:
        return readouts.counters(self.game)

    def tips(self) -> Sequence[Phrase]:
        return how_to_play.TIPS

    def result_card(self) -> ResultCard:
        return replace(
            readouts.result_card(self.game),
            note=self.coach.review_text(),
            spot=self.coach.review_spot(),
            tools=self._undo_and_retry(),
        )

    def next_options(self) -> Options:
        """A fresh board of this size. One that cannot be dealt is played again as it is."""
        options = self.game.options
        if options.board:
            width, height, mines = options.size
            with suppress(OptionError):
                return Options(options.mode, width=width, height=height, mines=mines)
            return options
        return replace(options, start_x=None, start_y=None, click_chords=True)

    def _undo_and_retry(self) -> tuple[Tool, ...]:
        commands = self.context.round
        start = (lambda: commands.retry(self.game.retry_options())) if commands else None
        retry = Tool("retry", _("Retry board"), "mines/tool-retry", start)
        if self.game.before_loss is None:
            return (retry,)
        return self.undo_tool(_("Undo click")), retry

    def _odds_switch(self) -> Tool:
        odds = Tool("odds", _("Odds"), "mines/tool-odds", self.coach.switch_odds, Intent.COACH)
        return replace(odds, is_on=self.coach.shows_odds, is_coaching=True)

    def _lesson_of_hint(self) -> Tool | None:
        given, open_lesson = self.coach.hint, self.context.open_lesson
        if not (given and given.pattern and open_lesson):
            return None
        return Tool("lesson", _("Lesson"), "school", partial(open_lesson, given.pattern))

    def _tap_switch(self) -> Tool:
        fingers = self._fingers
        if fingers.taps_flag:
            return Tool(
                "taps",
                _("Tap flags"),
                "mines/tool-flag",
                fingers.switch_taps,
                is_on=True,
                is_handling=True,
            )
        return Tool("taps", _("Tap digs"), "mines/tool-dig", fingers.switch_taps, is_handling=True)

    def _face(self) -> str:
        game = self.game
        if game.is_over:
            return "mines/face-won" if game.won else "mines/face-lost"
        return "mines/face-tense" if game.pressed_cells(self._cursor()) else "mines/face-calm"


def _place_to_look(game: Mines) -> Cell | None:
    """Where play goes on: the marked start, or the covered cell nearest to where it began."""
    if game.first_cell is None:
        return game.start_cell
    covered = (c for c, tile in zip(game.grid.cells, game.tiles, strict=True) if tile in OPENABLE)
    return min(covered, key=partial(math.dist, game.first_cell), default=None)


def _cell_of(event: Event) -> Cell | None:
    match event:
        case Opened(waves):
            return waves[0][0]
        case Marked(cell):
            return cell
        case Lost(exploded):
            return exploded[0]
    return None
