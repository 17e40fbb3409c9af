"""When each ghost may leave the house."""

from dataclasses import dataclass

from gridcade.games.chomp.ghost import Ghost
from gridcade.games.chomp.maze import Personality


@dataclass(slots=True)
class House:
    """Ghosts wait for dots of their own; after a death, for dots that they count together.

    The methods take the ghosts that are waiting, in order of personality.
    """

    #: By personality, scaled to the maze.
    own_dots: tuple[int, ...]
    shared_dots: tuple[int, ...]
    patience_ticks: int
    #: Dots since the last death; None while the ghosts use their own counts.
    shared_count: int | None = None
    ticks_without_dot: int = 0

    def count_dot(self, waiting: list[Ghost]) -> None:
        self.ticks_without_dot = 0
        if self.shared_count is None:
            if waiting:
                waiting[0].dots_counted += 1
            return
        self.shared_count += 1
        clyde_is_in = any(ghost.personality is Personality.CLYDE for ghost in waiting)
        if clyde_is_in and self.shared_count == self.shared_dots[Personality.CLYDE]:
            self.shared_count = None

    def next_to_leave(self, waiting: list[Ghost]) -> Ghost | None:
        """The ghost, if any, that leaves on this tick."""
        if self.ticks_without_dot >= self.patience_ticks:
            self.ticks_without_dot = 0
            return waiting[0]
        first = waiting[0]
        if first.personality is Personality.BLINKY:
            return first
        if self.shared_count is None:
            return first if first.dots_counted >= self.own_dots[first.personality] else None
        due = (each for each in waiting if self.shared_dots[each.personality] == self.shared_count)
        return next(due, None)
