"""The last few seconds of a life as the judge remembers them: each tile, and how it was left."""

from dataclasses import dataclass, field
from itertools import groupby, takewhile

from gridcade.core.judge import Step
from gridcade.core.work import finish
from gridcade.games.chomp.actions import SeatAction
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import Effort, direction_to, shortest_way

#: A player who stays on a tile this long has chosen to, and makes a new visit to it.
STAY_TICKS = 30
#: Leaving a junction and being back this soon is a late turn, not a way taken.
_LATE_TURN_TICKS = 6

ChompStep = Step[Observation, SeatAction]


@dataclass(slots=True)
class Visit:
    """The player on one tile. The position is the last one seen before the tile was entered."""

    time_ms: int
    action_count: int
    seen: Observation
    #: Ticks of play on the trail's clock, which stands still during animations.
    tick: int
    #: From the player's tile in `seen` to the tile visited.
    approach: tuple[Tile, ...]
    #: The way in which the tile was left; None if the player stayed, or is still there.
    way: Direction | None = None
    #: What followed `seen`, up to the next visit: actions, and numbers of ticks between them.
    inputs: list[SeatAction | int] = field(default_factory=list)

    @property
    def tile(self) -> Tile:
        return self.approach[-1]

    @property
    def is_decision(self) -> bool:
        """Whether the player chose something here: a way at a junction, to stay or to turn back."""
        exits = self.seen.maze.paths.exits[self.tile]
        if self.way is None or len(exits) > 2 or len(self.approach) == 1:
            return True
        return len(exits) == 2 and exits[self.way] == self.approach[-2]


class Trail:
    def __init__(self) -> None:
        #: The oldest first. The judge removes each one as it is judged.
        self.visits: list[Visit] = []
        self.ticks = 0

    def follow(self, step: ChompStep) -> None:
        ticks = _ticks_of_play(step.before, step.after)
        if ticks:
            self._note_place(step)
        if self.visits and (step.action or ticks):
            self.visits[-1].inputs.append(step.action or ticks)
        self.ticks += ticks

    def _note_place(self, step: ChompStep) -> None:
        start, end = step.before.player.tile, step.after.player.tile
        if not self.visits or self.ticks - self.visits[-1].tick >= STAY_TICKS:
            self._add(step, (start,))
        if end != start:
            # A cut corner can take less than one step, so there may be a tile between.
            exits = step.before.maze.paths.exits
            way = finish(shortest_way(exits, start, [end], len(exits), Effort()))
            for count in range(len(way)):
                self._enter(step, (start, *way[: count + 1]))

    def _enter(self, step: ChompStep, approach: tuple[Tile, ...]) -> None:
        visits, tile, exits = self.visits, approach[-1], step.before.maze.paths.exits
        is_back = len(visits) > 1 and visits[-2].tile == tile and len(exits[tile]) > 2
        if is_back and self.ticks - visits[-1].tick <= _LATE_TURN_TICKS:
            overshoot = visits.pop()
            visits[-1].inputs += overshoot.inputs
            visits[-1].way = None
        else:
            visits[-1].way = direction_to(exits, visits[-1].tile, tile)
            self._add(step, approach)

    def _add(self, step: ChompStep, approach: tuple[Tile, ...]) -> None:
        self.visits.append(
            Visit(step.time_ms, step.action_count, step.before, self.ticks, approach)
        )


def _ticks_of_play(before: Observation, after: Observation) -> int:
    """The ticks between the two, less those of an animation at either end."""
    ticks = after.ticks - before.ticks - before.phase_ticks_left
    if ticks <= 0 or before.phase in (Phase.DYING, Phase.LEVEL_CLEAR):
        return 0
    return ticks - (after.phase_ticks - after.phase_ticks_left)


def leg_of(visits: list[Visit]) -> list[Visit]:
    """The first visit, and those up to the next decision."""
    return [visits[0], *takewhile(lambda later: not later.is_decision, visits[1:])]


def has_chance(visits: list[Visit]) -> bool:
    return any(ghost.frightened for visit in visits for ghost in visit.seen.ghosts)


def tiles_of(visits: list[Visit]) -> tuple[Tile, ...]:
    tiles = (*visits[0].approach, *(visit.tile for visit in visits))
    return tuple(tile for tile, _ in groupby(tiles))


def inputs_of(visits: list[Visit]) -> list[SeatAction | int]:
    return [each for visit in visits for each in visit.inputs]
