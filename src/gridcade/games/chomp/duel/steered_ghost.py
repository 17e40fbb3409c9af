"""The ghost that a player steers."""

from dataclasses import dataclass, field

from gridcade.games.chomp.actors import LATE_STEPS, Steering
from gridcade.games.chomp.geometry import STEPS_PER_TILE, TICKS_PER_SECOND, Direction
from gridcade.games.chomp.ghosts import ROAMING, Ghost, Hunt
from gridcade.games.chomp.paths import Exits

#: How much faster it is than the other ghosts.
SPEED_GAIN = 15
#: After turning round it cannot do so again for this long, or it could stand guard over a dot.
TURN_ROUND_TICKS = 3 * TICKS_PER_SECOND // 2
#: And after a late turn, which steps back a little, long enough to leave the junction.
_LATE_TURN_TICKS = 12


@dataclass
class SteeredGhost(Ghost):
    """It never stands still: at a wall, with no way asked for, it turns as Blinky would."""

    steering: Steering = field(default_factory=Steering)
    #: Until it may turn round again.
    wait_ticks: int = 0
    #: False in a future that the eater imagines, where it hunts as Blinky does.
    is_steered: bool = True

    def move(self, hunt: Hunt) -> bool:
        if self.wait_ticks:
            self.wait_ticks -= 1
        steering = self.steering
        is_asked = steering.held or steering.queued is not None
        if is_asked and self.is_steered and self.state is ROAMING:
            steering.guide(self, hunt.paths.exits)
        return Ghost.move(self, hunt)

    def turn(self, direction: Direction, exits: Exits, just_asked: bool) -> bool:
        """Turn round, or take a turn that is asked for late. Others wait for a tile's centre."""
        if direction is not self.direction and not self.wait_ticks:
            if direction is self.direction.opposite:
                self._turn_back(exits)
            elif just_asked:
                self._turn_late(direction, exits)
        return direction is self.direction

    def _turn_back(self, exits: Exits) -> None:
        if self.along >= 0 or self.direction.opposite in exits[self.tile]:
            self.turn_round()
            # On the very centre it must still choose its way, which it does on getting there.
            self.along, self.wait_ticks = self.along or -1, TURN_ROUND_TICKS

    def _turn_late(self, direction: Direction, exits: Exits) -> None:
        junction = self.tile if self.along >= 0 else None
        if direction not in exits[self.tile] and self.along + STEPS_PER_TILE <= LATE_STEPS:
            junction = exits[self.tile].get(self.direction.opposite)
        if junction and direction in exits[junction]:
            self.tile, self.direction, self.along = junction, direction, 0
            self.wait_ticks = _LATE_TURN_TICKS

    def _roaming_speed(self, hunt: Hunt) -> int:
        speed = Ghost._roaming_speed(self, hunt)
        is_slowed = self.frightened or self.tile in hunt.paths.tunnels
        return speed if is_slowed else speed + SPEED_GAIN

    def _turn_at_centre(self, hunt: Hunt) -> None:
        if self.state is not ROAMING or not self.is_steered:
            super()._turn_at_centre(hunt)
            return
        wanted = self.steering.wanted or self.direction
        if wanted in hunt.paths.exits[self.tile] and wanted is not self.direction.opposite:
            self._set_off(hunt, wanted)
        else:
            self._set_off(hunt, self.direction)
