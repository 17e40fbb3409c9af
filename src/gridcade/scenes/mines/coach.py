"""What the solver shows on the board and says beneath it: hints, odds, and the review of a loss."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple, TypeVar

from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines import (
    Cell,
    Hint,
    HintKind,
    Mines,
    Observation,
    Review,
    Tile,
    hint,
    probabilities,
    review,
)
from gridcade.games.mines.coach import best_guess, percent
from gridcade.games.mines.grid import first_index, indices
from gridcade.games.mines.observation import NUMBERS, OPENABLE
from gridcade.scenes.context import SceneContext
from gridcade.scenes.mines.art import Marker, best_guess_picture, marker_picture, odds_picture
from gridcade.scenes.mines.drawing import Markers
from gridcade.ui.picture import Picture
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import HINT
from gridcade.ui.translation import _, say

T = TypeVar("T")

# After this long the caption says that the solver is at work, and outdated odds are taken down.
_SLOW_ANSWER_MS = 150

_MARKERS = {
    HintKind.START: Marker.START,
    HintKind.SAFE: Marker.SAFE,
    HintKind.MINE: Marker.MINE,
    HintKind.WRONG_FLAG: Marker.WRONG_FLAG,
    HintKind.GUESS: Marker.GUESS,
}
#: What each side of the board becomes when the board is turned upright.
_TURNED_SIDES = {
    "left {number}": "upper {number}",
    "upper {number}": "right {number}",
    "right {number}": "lower {number}",
    "lower {number}": "left {number}",
}


class _Overlay(NamedTuple):
    """The odds as they are shown."""

    pictures: Markers
    caption: Phrase


class Coach:
    def __init__(self, context: SceneContext[Mines], on_hint: Callable[[Hint], None]) -> None:
        self._context, self._on_hint = context, on_hint
        self.shows_odds = False
        self.hint: Hint | None = None
        self.review: Review | None = None
        self.markers: Markers = {}
        self._odds: _Overlay | None = None
        self._odds_are_due = False
        self._tiles_at_hint = b""
        self._running_jobs = 0
        self._waited_ms = 0

    @property
    def is_thinking(self) -> bool:
        return self._running_jobs > 0

    def ask_for_hint(self) -> None:
        self._context.note_help()
        self._run(hint(self._context.game.observe()), self._take_hint)

    def switch_odds(self) -> None:
        self.shows_odds, self._odds = not self.shows_odds, None
        if self.shows_odds:
            self._context.note_help()
            self._ask_for_odds()
        self._update_markers()

    def reset(self) -> None:
        self.hint = self._odds = None
        self.follow()

    def follow(self) -> None:
        """Catch up with a change of the board, which has cancelled all running jobs."""
        game = self._context.game
        self._running_jobs, self._waited_ms, self._odds_are_due = 0, 0, False
        self.hint, self.review = self._rest_of_hint(), None
        if game.is_over:
            self._odds = None
            self._run(review(game), self._take_review)
        elif self.shows_odds:
            self._ask_for_odds()
        self._update_markers()

    def update(self, elapsed_ms: int) -> None:
        self._waited_ms = self._waited_ms + elapsed_ms if self.is_thinking else 0
        is_stale = self._odds_are_due and self._waited_ms > _SLOW_ANSWER_MS
        if is_stale and self._odds:
            self._odds = None
            self._update_markers()
        # With hints switched off in Settings, no button is left to hide these.
        has_buttons = self._context.settings[HINTS] or self._context.is_viewer
        if (self.shows_odds or self.hint) and not has_buttons:
            self.shows_odds, self.hint, self._odds = False, None, None
            self._update_markers()

    # Words

    def caption(self, is_upright: bool) -> str:
        if self._waited_ms > _SLOW_ANSWER_MS:
            return _("Working it out…")
        if self._context.game.is_over:
            return self.review_text()
        if self.hint:
            return say(_turned(self.hint.reason) if is_upright else self.hint.reason)
        if self._context.game.start_cell:
            return _("Start at the marked cell.")
        return self._odds_text() if self.shows_odds else ""

    def _odds_text(self) -> str:
        if self._context.game.board is None:
            return _("The first cell is always safe. The odds will show once it is open.")
        return say(self._odds.caption) if self._odds else ""

    def review_text(self) -> str:
        if self.review is None:
            return ""
        if not self._ticked_cells():
            return say(self.review.reason)
        return _("{reason} Ticks mark the cells that were safe.", reason=self.review.reason)

    def review_spot(self) -> tuple[float, float] | None:
        if self.review is None:
            return None
        x, y = self.review.fatal_cell
        return x + 0.5, y + 0.5

    # Running the solver

    def _run(self, work: Work[T], take: Callable[[T], None]) -> None:
        def answer(result: T) -> None:
            self._running_jobs -= 1
            self._waited_ms = 0
            take(result)
            self._update_markers()

        self._running_jobs += 1
        self._context.run(work, answer)

    def _ask_for_odds(self) -> None:
        # Before the deal there are no odds: the first cell is safe, whichever it is.
        if self._context.game.board is not None:
            self._odds_are_due = True
            self._run(_overlay_of(self._context.game.observe()), self._take_odds)

    def _take_odds(self, odds: _Overlay) -> None:
        self._odds, self._odds_are_due = odds if self.shows_odds else None, False

    def _take_hint(self, given: Hint) -> None:
        self.hint, self._tiles_at_hint = given, self._context.game.tiles
        self._context.sound(HINT)
        self._on_hint(given)

    def _take_review(self, given: Review | None) -> None:
        self.review = given

    def _rest_of_hint(self) -> Hint | None:
        """A hint about several cells stays for as long as the player is working through them."""
        game, given = self._context.game, self.hint
        if given is None or game.is_over or given.kind is HintKind.WRONG_FLAG:
            return None
        before = self._tiles_at_hint
        left = tuple(c for c in given.cells if game.tile(c) == before[game.grid.index(c)])
        return replace(given, cells=left) if 0 < len(left) < len(given.cells) else None

    # Markers

    def _update_markers(self) -> None:
        game, markers = self._context.game, self._odds_markers()
        marked: list[tuple[Cell, Marker]] = []
        if game.start_cell and game.tile(game.start_cell) is not Tile.FLAG:
            marked.append((game.start_cell, Marker.START))
        if self.hint:
            marked += [(cell, Marker.CLUE) for cell in self.hint.numbers]
            marked += [(cell, _MARKERS[self.hint.kind]) for cell in self.hint.cells]
        marked += [(cell, Marker.SAFE) for cell in self._ticked_cells()]
        self.markers = markers | {game.grid.index(cell): marker_picture(m) for cell, m in marked}

    def _ticked_cells(self) -> list[Cell]:
        """The review's safe cells, but not a wrong flag or a cell that the fatal chord opened."""
        safe = self.review.safe_cells if self.review else ()
        return [cell for cell in safe if self._context.game.tile(cell) in OPENABLE]

    def _odds_markers(self) -> dict[int, Picture]:
        """Odds stay up for a moment after a move, but not on a cell that it opened or flagged."""
        tiles, pictures = self._context.game.tiles, self._odds.pictures if self._odds else {}
        return {index: picture for index, picture in pictures.items() if tiles[index] in OPENABLE}


def _overlay_of(seen: Observation) -> Work[_Overlay]:
    """Cells that touch no number all have the same chance, so the caption gives it once."""
    odds = yield from probabilities(seen)
    chances = [chance or 0.0 for chance in chain.from_iterable(odds.rows)]
    frontier = seen.grid.spread(seen.mask_of(*NUMBERS))
    shown = seen.mask_of(*OPENABLE)
    rest = shown & ~frontier
    said = [Phrase("Figures are the chance of a mine, in percent.")]
    if not odds.exact:
        said = [Phrase("Too hard to count exactly: figures with ~ are only estimates.")]
    if rest and 0 < (chance := chances[first_index(rest)]) < 1:
        shown ^= rest
        figure = f"{'' if odds.exact else '~'}{percent(chance)}"
        said.append(Phrase("Other covered cells: {percent}%.", percent=figure))
    pictures = {i: odds_picture(percent(chances[i]), odds.exact) for i in indices(shown)}
    if odds.exact and (cell := (yield from best_guess(seen))):
        index = seen.grid.index(cell)
        pictures[index] = best_guess_picture(percent(chances[index]))
        said.append(Phrase("The best guess is amber."))
    return _Overlay(pictures, Phrase.joined(said))


def _turned(reason: Phrase) -> Phrase:
    """`reason`, naming its numbers by where they are seen on an upright board."""
    values = {
        name: _turned(value) if isinstance(value, Phrase) else value
        for name, value in reason.values.items()
    }
    return Phrase(_TURNED_SIDES.get(reason.template, reason.template), **values)
