"""A round of Minesweeper on the screen."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gridcade.core.errors import OptionError
from gridcade.core.phrase import Phrase
from gridcade.games.mines import Cell, Event, Lost, Marked, Mines, Opened, Options, Tile
from gridcade.games.mines.observation import OPENABLE
from gridcade.games.mines.options import NO_GUESS
from gridcade.scenes.hud import Stat, Tool, Verdict
from gridcade.scenes.mines import how_to_play, readouts
from gridcade.scenes.mines.camera import RIM, SMALLEST_FOR_FINGER, Camera
from gridcade.scenes.mines.coach import Coach
from gridcade.scenes.mines.cover import CELL_SIZE
from gridcade.scenes.mines.drawing import (
    CellLayers,
    draw_cursor,
    draw_dealing_sign,
    draw_pressed,
    draw_rim,
)
from gridcade.scenes.mines.effects import Effects
from gridcade.scenes.mines.gestures import ActionSender, Fingers, MouseAndKeys
from gridcade.scenes.scene import Scene
from gridcade.scenes.table import Table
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

    def __init__(self, table: Table[Mines]) -> None:
        super().__init__(table)
        game = self.game
        self.camera = Camera(game.width, game.height, _place_to_look(game))
        self.camera.is_for_finger = table.is_touch and not self.table.is_replay
        self._zoom_note = f"zoom {game.width}x{game.height}"
        self.camera.zoom = None if table.is_replay else table.notes.get(self._zoom_note)
        self.coach = Coach(table, self._point_out)
        self._cells = CellLayers(game.grid, self.camera)
        self._effects = Effects(table, self.camera)
        self._sender = ActionSender(table, self._effects.show)
        self._mouse_and_keys = MouseAndKeys(table, self.camera, self._sender)
        self._fingers = Fingers(table, self.camera, self._sender)
        self._dealing_ms = 0
        if game.is_known_board:
            table.mark_assisted()
        self.coach.reset()
        self._keep_for_undo()

    # What happens

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            self._effects.show(event)
            if not self.table.is_interactive and (cell := _cell_of(event)):
                self.camera.reveal(cell)
        self.coach.follow()
        self._keep_for_undo()

    def reset(self) -> None:
        self._sender.let_go()
        self._effects.reset()
        self.coach.reset()
        self._keep_for_undo()

    def update(self, elapsed_ms: int) -> None:
        self._dealing_ms = self._dealing_ms + elapsed_ms if self.table.is_preparing else 0
        self.camera.update(math.inf if self.table.settings[REDUCED_MOTION] else elapsed_ms)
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
        self.table.notes[self._zoom_note] = self.camera.zoom

    @property
    def is_busy(self) -> bool:
        return self._effects.is_busy or (self.game.is_over and self.coach.is_thinking)

    def _keep_for_undo(self) -> None:
        """Kept after each change, not before each click, since clicks can wait in a queue."""
        if not self.game.is_over:
            self.table.checkpoint()

    def _point_out(self, cell: Cell) -> None:
        self._effects.point_at(cell)
        self._mouse_and_keys.move_cursor_to(cell)

    # The board

    def board_aspect(self, space: Rect) -> float:
        """A board that may be turned or zoomed takes all the space, and sits in its middle."""
        game, inside = self.game, space.inset(RIM)
        size = min(inside.width / game.width, inside.height / game.height)
        may_zoom = size < SMALLEST_FOR_FINGER and not self.table.is_replay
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
        camera.aim(rect.inset(RIM), ui.canvas.scale, is_upright, self.table.settings[CELL_SIZE])
        draw_rim(ui, camera)
        tiles = self._effects.tiles
        is_still_exploding = game.is_over and tiles != game.tiles
        with ui.canvas.clipped(camera.view):
            self._cells.draw(ui, tiles, {} if is_still_exploding else self.coach.markers)
            self._draw_pointing(ui)
        with ui.canvas.clipped(camera.view.inset(-RIM)):
            self._effects.draw(ui)
        self._fingers.draw(ui)
        is_searching = self.table.is_preparing and game.options.mode == NO_GUESS
        if is_searching and self._dealing_ms > _DEALING_SIGN_MS:
            draw_dealing_sign(ui, rect, self._dealing_ms)
        if camera.is_gliding:
            ui.wake_in(0)
        elif game.has_started and self._sender.can_play:
            ui.wake_in(1000 - game.play_time_ms % 1000)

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
        if (pointer := self.table.pointer) is None:
            return self._mouse_and_keys.cursor if self.table.is_interactive else None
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
        new_game = Tool("new", _("New game"), self._face(), self._start_new, Intent.NEW_GAME)
        if self.game.is_over:
            return *self._undo_and_retry(), new_game
        coach = self.coach
        ask = coach.ask_for_hint if self._sender.can_play else None
        hint = Tool("hint", _("Hint"), "hint", ask, Intent.HINT, is_coaching=True)
        odds = Tool("odds", _("Odds"), "mines/tool-odds", coach.switch_odds, Intent.COACH)
        odds = replace(odds, is_on=coach.shows_odds, is_coaching=True)
        return *([self._tap_switch()] if self.table.is_touch else []), hint, odds, new_game

    def tips(self) -> Sequence[Phrase]:
        return how_to_play.TIPS

    def verdict(self) -> Verdict:
        return replace(
            readouts.verdict(self.game),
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

    def _start_new(self) -> None:
        self.table.start(self.next_options())

    def _undo_and_retry(self) -> tuple[Tool, ...]:
        retry = Tool(
            "retry",
            _("Retry board"),
            "mines/tool-retry",
            lambda: self.table.start(self.game.retry_options()),
        )
        if self.game.before_loss is None:
            return (retry,)
        undo = self.table.undo if self.table.can_undo else None
        return Tool("undo", _("Undo click"), "undo", undo, Intent.UNDO), retry

    def _tap_switch(self) -> Tool:
        fingers = self._fingers
        if fingers.taps_flag:
            return Tool("taps", _("Tap flags"), "mines/tool-flag", fingers.switch_taps, is_on=True)
        return Tool("taps", _("Tap digs"), "mines/tool-dig", fingers.switch_taps)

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
