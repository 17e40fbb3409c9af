"""One turn of a duel, a tick at a time: the steered ghost, the clock and the rules' own rival."""

from dataclasses import dataclass, fields, replace
from typing import Self, cast

from gridcade.core.rng import Rng
from gridcade.games.chomp.actions import STEERS
from gridcade.games.chomp.actors import Steerable, Steering, clone
from gridcade.games.chomp.duel.rival import way_to_eat, way_to_hunt
from gridcade.games.chomp.duel.steered_ghost import SteeredGhost
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import Event, Phase, Scored
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, Direction
from gridcade.games.chomp.ghosts import Ghost
from gridcade.games.chomp.tables import Fruit, Speeds, arcade_rules

#: The clock runs only in `Phase.PLAY`.
TURN_TICKS = 120 * TICKS_PER_SECOND
#: The other ghosts are slow, so that it is the steered one that decides a turn.
DUEL_RULES = replace(
    arcade_rules(1),
    speeds=Speeds(player=80, energized=90, ghost=60, frightened=50, tunnel=40),
    fright_ticks=5 * TICKS_PER_SECOND,
    elroy_dots=(),
    fruit=Fruit.PEACH,
    extra_life_score=None,
)

_PLAY = Phase.PLAY


@dataclass(frozen=True)
class Bounty(Scored):
    """The steered ghost has caught the eater itself."""


@dataclass(frozen=True)
class TurnEnded(Scored):
    """The eater has cleared the maze, for these points, or has run out of lives or time."""


@dataclass(frozen=True)
class TurnStarted(Event):
    """Starts `Phase.READY` in the full maze, with the sides changed. The first has no event."""

    turn: int


@dataclass
class DuelEngine(Engine):
    clock_ticks: int = TURN_TICKS
    #: The seat that the rules play, if any.
    rival_seat: int | None = None

    @property
    def seat_count(self) -> int:
        return 2

    @property
    def ticks_left(self) -> int:
        return self.clock_ticks

    @property
    def steered_ghost(self) -> SteeredGhost:
        return cast(SteeredGhost, self.ghosts[0])

    def actor_in(self, seat: int) -> Steerable:
        return self.player if seat == self.player.seat else self.steered_ghost

    def is_chasing(self, ghost: Ghost) -> bool:
        return self.is_chase_wave or ghost is self.steered_ghost

    def copy(self, rng: Rng) -> Self:
        twin = super().copy(rng)
        twin.steered_ghost.steering = clone(self.steered_ghost.steering)
        return twin

    def seen_by(self, seat: int) -> Self:
        """Nobody can tell what the other side will do, even if the rules play it."""
        twin = super().seen_by(seat)
        twin.rival_seat = None
        twin.steered_ghost.is_steered = seat != self.player.seat
        return twin

    def best_way(self, seat: int, rng: Rng | None = None) -> Direction | None:
        """What the rival would do in that seat."""
        if seat == self.player.seat:
            return way_to_eat(self)
        return way_to_hunt(self, self.steered_ghost, rng)

    def tick(self) -> None:
        if self.phase is not _PLAY:
            Engine.tick(self)
        elif not self.clock_ticks:
            self.change_sides()
            self.events.append(TurnEnded(self.player.tile, 0, seat=self.player.seat))
        else:
            self.clock_ticks -= 1
            self._tick_play()

    def _tick_play(self) -> None:
        if (seat := self.rival_seat) is None:
            Engine.tick(self)
            return
        rival = self.actor_in(seat)
        tile = rival.tile
        Engine.tick(self)
        is_at_wall = rival.along == 0 and rival.direction not in self.paths.exits[rival.tile]
        if (rival.tile != tile or is_at_wall) and (way := self.best_way(seat, self.rng)):
            self.steer(STEERS[way], seat)

    def change_sides(self) -> None:
        self.is_over = False
        self._enter(Phase.TURN_OVER)

    def _place_actors(self, dots_counted: list[int]) -> None:
        steering = self.steered_ghost.steering if self.ghosts else Steering()
        steering.queued = None
        super()._place_actors(dots_counted)
        placed = {each.name: getattr(self.ghosts[0], each.name) for each in fields(Ghost)}
        self.ghosts[0] = SteeredGhost(**placed, steering=steering)
        self.refresh()
