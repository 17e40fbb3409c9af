"""What happens in a game: one event for each sound, floating score and sequence."""

from dataclasses import dataclass, field
from enum import StrEnum

from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.tables import Fruit


class Phase(StrEnum):
    """Only in `PLAY` does everybody move. The others last a fixed number of ticks."""

    READY = "ready"
    PLAY = "play"
    GHOST_EATEN = "ghost-eaten"
    DYING = "dying"
    LEVEL_CLEAR = "level-clear"
    #: Between the two turns of a duel.
    TURN_OVER = "turn-over"


@dataclass(frozen=True)
class Event:
    """Base of all events. A `ghost` in one is an index into the game's `ghosts`."""


@dataclass(frozen=True)
class Scored(Event):
    """Base of the events that score. The game's score is the sum of their points."""

    tile: Tile
    points: int
    #: The player who earned them.
    seat: int = field(default=0, kw_only=True, repr=False)


@dataclass(frozen=True)
class DotEaten(Scored):
    pass


@dataclass(frozen=True)
class PelletEaten(Scored):
    #: 0 on the late levels, where the ghosts only turn round.
    fright_ticks: int


@dataclass(frozen=True)
class GhostEaten(Scored):
    """Starts `Phase.GHOST_EATEN`."""

    ghost: int
    #: 1 for the first ghost on this pellet.
    chain: int


@dataclass(frozen=True)
class FruitEaten(Scored):
    fruit: Fruit


@dataclass(frozen=True)
class FruitAppeared(Event):
    tile: Tile
    fruit: Fruit


@dataclass(frozen=True)
class FruitVanished(Event):
    tile: Tile
    fruit: Fruit


@dataclass(frozen=True)
class FrightEnded(Event):
    pass


@dataclass(frozen=True)
class WaveChanged(Event):
    """The ghosts turn round and begin to chase, or to scatter."""

    chasing: bool


@dataclass(frozen=True)
class GhostReleased(Event):
    """A ghost starts to leave the house."""

    ghost: int


@dataclass(frozen=True)
class GhostRevived(Event):
    ghost: int


@dataclass(frozen=True)
class PlayerCaught(Event):
    """Starts `Phase.DYING`, and costs a life at once."""

    tile: Tile
    ghost: int
    seat: int = field(default=0, kw_only=True, repr=False)


@dataclass(frozen=True)
class ExtraLife(Event):
    pass


@dataclass(frozen=True)
class MazeCleared(Event):
    """Starts `Phase.LEVEL_CLEAR`."""


@dataclass(frozen=True)
class LevelStarted(Event):
    """Starts `Phase.READY` in a full maze, perhaps another one. The first level has no event."""

    level: int


@dataclass(frozen=True)
class LifeStarted(Event):
    """Starts `Phase.READY` after a death, with everybody back at the start."""


@dataclass(frozen=True)
class PlayStarted(Event):
    """`Phase.READY` is over."""


@dataclass(frozen=True)
class GameOver(Event):
    won: bool
