"""The editors on their largest boards: a stroke's frame, and the frames while a draft is checked.

Frames are painted in memory at 1280x800. Times are CPU time, which also sets a check's share of a
frame here, so that a busy machine does not flatter it.
"""

import gc
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from statistics import median

import pygame

from benchmarks.figure import Figure, percentile
from gridcade.app import routes
from gridcade.app.screens.edit.editor.screen import EditorScreen
from gridcade.core.draft import Draft, Place
from gridcade.games.chomp.draft import HOUSE, MazeDraft
from gridcade.games.match3.draft import LevelDraft
from gridcade.games.mines.draft import MINE, START, FieldDraft
from gridcade.platforms.desktop.headless import Headless, HeadlessPlatform
from gridcade.player.editing import Mirror
from gridcade.ui.events import Button, Pointer, PointerPhase
from gridcade.ui.platform import Viewport

FRAME_MS = 1000 / 60
_CELLS_A_STROKE = 12


class _Platform(HeadlessPlatform):
    def stopwatch_ms(self) -> float:
        return 1000 * time.process_time()


def _largest(draft_type: type[Draft]) -> tuple[Draft, list[Place]]:
    side = draft_type.SIDES[1]
    inner = [(x, y) for y in range(1, side - 1) for x in range(1, side - 1)]
    return draft_type.blank().resized(side, side), inner


def _level() -> Draft:
    """With four kinds, a move sets off the longest cascades."""
    draft, inner = _largest(LevelDraft)
    assert isinstance(draft, LevelDraft)
    return replace(draft.painted("J", inner), kinds=4)


def _field() -> Draft:
    """As dense as Expert and laid at random, so that it needs a long repair."""
    draft, _inner = _largest(FieldDraft)
    cells = product(range(draft.width), range(draft.height))
    mines = Random(1).sample([(x, y) for x, y in cells if max(abs(x - 32), abs(y - 32)) > 1], 845)
    return draft.painted(START, [(32, 32)]).painted(MINE, mines)


def _maze() -> Draft:
    """Nearly all floor, with a dot on every tile."""
    draft, inner = _largest(MazeDraft)
    pillars = [(x, y) for x, y in inner if x % 4 == y % 4 == 2]
    return draft.painted("#", pillars).painted(HOUSE, [(32, 32)])


#: Each with the brushes that cost most to draw.
_CASES = {"match3": (_level, "x1"), "mines": (_field, MINE), "chomp": (_maze, "#")}


def measure(quick: bool) -> Iterator[Figure]:
    for game_id, (make, brushes) in _CASES.items():
        draft = make()
        board = f"{game_id} {draft.width}x{draft.height}"
        times, shown, lifts = _strokes(*_opened(game_id, draft), brushes, 4 if quick else 40)
        yield Figure(
            f"Editor, {board}: a frame of a stroke, mirrored four ways",
            f"{shown} of {len(times)} changes show in their own frame; {_spread(times)}. "
            f"Lifting the finger, which saves: longest {max(lifts):.1f} ms",
            "all; p99 within a frame (17 ms)",
            shown == len(times) and percentile(times, 99) < FRAME_MS,
        )
        yield _checking(game_id, draft, board, quick)
        if isinstance(draft, LevelDraft):
            timed = replace(draft, is_timed=True, limit=60)
            yield _checking(game_id, timed, f"{board}, timed", quick)


def _spread(times: list[float]) -> str:
    return (
        f"median {median(times):.1f} ms, p99 {percentile(times, 99):.1f} ms, "
        f"longest {max(times):.1f} ms"
    )


def _opened(game_id: str, draft: Draft) -> tuple[Headless, EditorScreen]:
    headless = Headless(Viewport(1280, 800), platform=_Platform(is_touch=True))
    headless.app.go(routes.Edit(game_id, text=draft.text()))
    headless.step()
    gc.collect()
    gc.freeze()  # As the real loop does after its first frame.
    assert isinstance(headless.app.top, EditorScreen)
    return headless, headless.app.top


def _timed(headless: Headless, *events: Pointer) -> float:
    started = time.process_time()
    headless.step(events=events)
    return 1000 * (time.process_time() - started)


def _strokes(
    headless: Headless, screen: EditorScreen, brushes: str, count: int
) -> tuple[list[float], int, list[float]]:
    """A finger has no cursor, so a cell's pixels change only if the stroke shows there."""
    editing, random, times, shown, lifts = screen.editing, Random(1), [], 0, []
    editing.mirror, last = Mirror.BOTH, editing.draft.width - 1
    for stroke in range(count):
        editing.choose(brushes[stroke % len(brushes)])
        x, y = (random.randrange(1, editing.draft.width - 1) for _axis in "xy")
        for step in range(_CELLS_A_STROKE):
            place = screen.easel.camera.rect_of(x, y)
            pixels = headless.surface.subsurface(place)
            before, symbols = _bytes(pixels), editing.draft.at((x, y))
            phase = PointerPhase.MOVE if step else PointerPhase.DOWN
            spent = _timed(headless, Pointer(headless.now_ms, phase, *place.center, Button.LEFT, 0))
            if editing.draft.at((x, y)) != symbols:
                times.append(spent)
                shown += _bytes(pixels) != before
            x, y = (max(0, min(last, each + random.randint(-2, 2))) for each in (x, y))
        lift = Pointer(headless.now_ms, PointerPhase.UP, *place.center, Button.LEFT, 0)
        lifts.append(_timed(headless, lift))
        # So that the board stays full.
        editing.undo()
        headless.step()
    return times, shown, lifts


def _bytes(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def _checking(game_id: str, draft: Draft, board: str, quick: bool) -> Figure:
    (headless, screen), most = _opened(game_id, draft), 200 if quick else 3000
    times: list[float] = []
    while screen.editing.is_checking and len(times) < most:
        times.append(_timed(headless))
    frames = "the first" if screen.editing.is_checking else "all"
    return Figure(
        f"Editor, {board}: a frame while it is checked",
        f"{_spread(times)}, over {frames} {len(times)} frames",
        "each within a frame (17 ms)",
        max(times) < FRAME_MS,
    )
