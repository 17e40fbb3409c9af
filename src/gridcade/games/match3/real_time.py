"""Real-time play: events run side by side, each on its own cells and for its own time."""

from collections.abc import Iterable
from typing import NamedTuple

from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Cleared, Event, Exited, Fell, Shuffled, Spread, Swapped
from gridcade.games.match3.grid import Cell, Swap


class RunningEvent(NamedTuple):
    """An event that is still under way. Until it ends, its spots cannot swap, match or fall."""

    ends_ms: int
    spots: frozenset[int]
    #: The clears so far in the chain of events that led here.
    cascade: int
    #: Set while two pieces slide past each other; what they form clears when they arrive.
    swap: Swap | None = None


class RunningEvents:
    """The events under way, the first to end first. Times are those of the game's clock."""

    def __init__(self, events: Iterable[RunningEvent] = ()) -> None:
        self.events = list(events)

    @property
    def busy(self) -> frozenset[int]:
        return frozenset().union(*(each.spots for each in self.events))

    def begin_swap(self, engine: Engine, event: Swapped, now_ms: int) -> Swapped:
        swap = event.swap
        # The runs that the swap forms are held too, so that a later swap cannot spoil them.
        spots = frozenset(engine.spots_of(swap)).union(*engine.board.runs(self.busy))
        self._add(RunningEvent(now_ms + event.duration_ms, spots, 0, swap))
        return event

    def begin(self, engine: Engine, event: Event, now_ms: int, cascade: int = 0) -> None:
        self._add(RunningEvent(now_ms + event.duration_ms, _spots_held_by(event, engine), cascade))

    def end_next(self, engine: Engine) -> list[Event]:
        """End the first event, and begin whatever can follow from it."""
        now_ms, spots, cascade, swap = self.events.pop(0)
        events: list[Event] = []

        def begin(event: Event | None, cascade: int) -> None:
            if event:
                self.begin(engine, event, now_ms, cascade)
                events.append(event)

        if swap:
            # The swap was accepted, so it counts even if a gap has since opened beneath it.
            begin(engine.clear(1, swap, self.busy - spots), 1)
        begin(engine.fall(self.busy), cascade)
        begin(engine.collect_items(self.busy), cascade)
        # As in a game of turns, a chain looks for matches only when its pieces have landed.
        if swap or not events:
            begin(engine.clear(cascade + 1, None, self.busy), cascade + 1)
        return events

    def _add(self, event: RunningEvent) -> None:
        self.events.append(event)
        self.events.sort(key=lambda each: each.ends_ms)


def _spots_held_by(event: Event, engine: Engine) -> frozenset[int]:
    grid = engine.board.grid

    def with_all_above(cells: Iterable[Cell]) -> frozenset[int]:
        spots = [grid.spot_of[cell] for cell in cells]
        return frozenset(spots).union(*map(grid.above, spots))

    match event:
        case Cleared(removed=removed, damage=damage):
            return with_all_above([*(one.cell for one in removed), *(one.cell for one in damage)])
        case Exited(items):
            return with_all_above(item.cell for item in items)
        case Fell(falls):
            return frozenset(grid.spot_of[fall.path[-1]] for fall in falls)
        case Spread(cell=cell):
            return frozenset([grid.spot_of[cell]])
        case Shuffled():
            return frozenset(grid.spots)
    return frozenset()
