"""Any recording as mouse events that another program plays to the same end.

Where the recording's own presses and releases do that, they are kept. Ours often hold more than
a format has words for: touch and keyboard moves, a click on a number that chords, a pause. Then
each counted click is written afresh, as a press and release of its own.
"""

from bisect import bisect_right
from collections.abc import Collection
from operator import attrgetter
from typing import NamedTuple

from gridcade.core.errors import FormatError
from gridcade.core.formats import Document
from gridcade.core.playback import play_through
from gridcade.core.recording import POINTER_UNITS_PER_CELL, PointerPoint, Recording
from gridcade.games.mines.actions import Action, Button, Press, Release
from gridcade.games.mines.events import Event, Marked
from gridcade.games.mines.formats.replay import DOWN, UP, Code, MouseEvent, Replay
from gridcade.games.mines.game import Mines
from gridcade.games.mines.grid import Cell, Grid
from gridcade.games.mines.metrics import Clicks
from gridcade.games.mines.observation import Tile

_BY_TIME = attrgetter("time_ms")


class Export(NamedTuple):
    #: Its times count from the start of the clock, so the first may be negative.
    replay: Replay
    #: The game as the recording leaves it.
    game: Mines


class _Signal(NamedTuple):
    time_ms: int
    code: Code
    cell: Cell | None


def export(document: Document, codes: Collection[Code]) -> Export:
    """`document` as a replay that uses only `codes`."""
    if not isinstance(document, Recording):
        raise FormatError("Only a replay can be saved in a replay format, and this has no moves.")
    game = play_through(Mines, document)
    if game.board is None or not game.has_started:
        raise FormatError("No cell was opened in this game, so there is nothing to save.")
    transcript = _Transcript(document, codes)
    for signals in (transcript.own_buttons, transcript.fresh_clicks):
        replay = Replay(
            game.board,
            _mouse_events(signals, document.pointer, game),
            player=document.player,
            mode=game.options.mode,
            question_marks=transcript.keeps_question_marks and game.options.question_marks,
            is_known_board=game.is_known_board,
        )
        if _result(replay.play()[0]) == _result(game):
            break
    return Export(replay, game)


def _result(game: Mines) -> tuple[bytes, Clicks, int]:
    return game.tiles, game.clicks, game.play_time_ms


class _Transcript:
    """Plays a recording and writes it down in both ways."""

    def __init__(self, recording: Recording, codes: Collection[Code]) -> None:
        self.own_buttons: list[_Signal] = []
        self.keeps_question_marks = Code.SWITCH_QUESTION_MARKS in codes
        self._codes = codes
        self._clicks: list[list[_Signal]] = []
        self._questioned: set[Cell] = set()
        self._pressed_ms: int | None = None
        self._game = game = Mines.at_start_of(recording)
        for time_ms, text in recording.actions:
            game.advance(time_ms - game.time_ms)
            if game.is_over:
                break
            self._play(game.parse_action(text))

    @property
    def fresh_clicks(self) -> list[_Signal]:
        return [signal for click in self._clicks for signal in click]

    def _play(self, action: Action) -> None:
        game = self._game
        clicks, question_marks = game.clicks, game.question_marks
        self._copy_button(action)
        events = game.apply(action)
        if isinstance(action, Press):
            self._pressed_ms = game.time_ms
        if game.question_marks != question_marks and self.keeps_question_marks:
            switch = _Signal(game.time_ms, Code.SWITCH_QUESTION_MARKS, None)
            self.own_buttons.append(switch)
            self._clicks.append([switch])
            self._pressed_ms = None
        self._copy_click(getattr(action, "cell", None), clicks, events)

    def _copy_button(self, action: Action) -> None:
        mouse, code = self._game.mouse, None
        if isinstance(action, Press):
            code = DOWN[action.button]
            if code is Code.BOTH_DOWN:
                code = Code.RIGHT_DOWN if mouse.is_down(Button.LEFT) else Code.LEFT_DOWN
        elif isinstance(action, Release) and mouse.is_down(action.button):
            code = UP[action.button]
        else:
            return
        # ms_toollib fails on a middle button off the board, or before the clock runs.
        is_risky = action.button is Button.MIDDLE and not (action.cell and self._game.has_started)
        if code in self._codes and not is_risky:
            self.own_buttons.append(_Signal(self._game.time_ms, code, action.cell))

    def _copy_click(self, cell: Cell | None, before: Clicks, events: list[Event]) -> None:
        now = self._game.clicks
        if events and isinstance(marked := events[0], Marked):
            # Without question marks, the click that clears one must leave its cell alone.
            is_spare = marked.cell in self._questioned and not self.keeps_question_marks
            self._questioned.discard(marked.cell)
            if marked.tile is Tile.QUESTION:
                self._questioned.add(marked.cell)
            self._add_click(None if is_spare else cell, Button.RIGHT)
        elif now.right > before.right:
            self._add_click(cell, Button.RIGHT)
        elif now.right < before.right:
            self._drop_idle_right_click()
        if now.left > before.left:
            self._add_click(cell, Button.LEFT)
        elif now.chords > before.chords and self._game.has_started:
            self._add_click(cell, Button.MIDDLE)
        elif now.chords > before.chords:
            self._add_click(cell, Button.LEFT, Button.RIGHT)

    def _add_click(self, cell: Cell | None, *buttons: Button) -> None:
        now_ms = self._game.time_ms
        down_ms = now_ms if self._pressed_ms is None else self._pressed_ms
        downs = [_Signal(down_ms, DOWN[button], cell) for button in buttons]
        self._clicks.append(downs + [_Signal(now_ms, UP[button], cell) for button in buttons])
        self._pressed_ms = None

    def _drop_idle_right_click(self) -> None:
        for position in reversed(range(len(self._clicks))):
            _, code, cell = self._clicks[position][0]
            if code is Code.RIGHT_DOWN and (cell is None or self._game.tile(cell).is_open):
                del self._clicks[position]
                return


def _mouse_events(
    signals: list[_Signal], track: tuple[PointerPoint, ...], game: Mines
) -> list[MouseEvent]:
    """The signals at their pixels, and between them the pointer's moves."""
    if not signals:
        return []
    points = sorted(track, key=_BY_TIME)
    events = [
        MouseEvent(time_ms, Code.MOVE, *_on_board(game.grid, x, y))
        for time_ms, x, y in points
        if signals[0].time_ms < time_ms <= game.time_ms
    ]
    events += [MouseEvent(*signal[:2], *_pixel(signal, points, game.grid)) for signal in signals]
    events.sort(key=_BY_TIME)
    if events[-1].time_ms < game.time_ms:  # The game was given up, and its clock ran on.
        events.append(events[-1]._replace(time_ms=game.time_ms, code=Code.MOVE))
    started_ms = game.time_ms - game.play_time_ms
    return [MouseEvent(time_ms - started_ms, code, x, y) for time_ms, code, x, y in events]


def _pixel(signal: _Signal, points: list[PointerPoint], grid: Grid) -> tuple[int, int]:
    """Where the pointer was if that is in the signal's cell, else the middle of the cell."""
    size = POINTER_UNITS_PER_CELL
    if signal.cell is None:
        return _outside(grid)
    if seen := bisect_right(points, signal.time_ms, key=_BY_TIME):
        _, x, y = points[seen - 1]
        if (x // size, y // size) == signal.cell:
            return x, y
    return signal.cell.x * size + size // 2, signal.cell.y * size + size // 2


def _on_board(grid: Grid, x: int, y: int) -> tuple[int, int]:
    right, bottom = _outside(grid)
    return (x, y) if 0 <= x < right and 0 <= y < bottom else (right, bottom)


def _outside(grid: Grid) -> tuple[int, int]:
    """The one pixel that stands for everywhere off the board."""
    return grid.width * POINTER_UNITS_PER_CELL, grid.height * POINTER_UNITS_PER_CELL
