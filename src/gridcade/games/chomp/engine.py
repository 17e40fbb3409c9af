"""Plays one level in one maze, a tick at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.games.chomp import events, tables
from gridcade.games.chomp.actions import SeatAction
from gridcade.games.chomp.actors import PlayerActor, Steerable, Steering, clone
from gridcade.games.chomp.events import Event, Phase
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.ghosts import EATEN, WAITING, Ghost, House, Hunt
from gridcade.games.chomp.maze import Maze, Personality
from gridcade.games.chomp.tables import Fruit, Rules, scale_dots

#: How long each phase lasts, except the one that the rules decide: see `Engine.phase_ticks`.
PHASE_TICKS = {
    Phase.READY: 120,
    Phase.PLAY: 0,
    Phase.DYING: 150,
    Phase.LEVEL_CLEAR: 150,
    Phase.TURN_OVER: 180,
}

_PLAY, _GHOST_EATEN = Phase.PLAY, Phase.GHOST_EATEN


@dataclass(slots=True)
class Engine(Hunt):
    """One level in play. `Chomp` reads its `events`, and keeps the score and the lives."""

    rules: Rules
    #: The first eater or, in an imagined future, that of the player who imagines it.
    player: PlayerActor
    house: House
    dots: frozenset[Tile]
    pellets: frozenset[Tile]
    #: Dots and pellets in the full maze.
    total_dots: int
    #: The ghosts in the house, in the order in which they may leave.
    waiting: list[Ghost] = field(default_factory=list)
    phase: Phase = Phase.READY
    phase_ticks_left: int = PHASE_TICKS[Phase.READY]
    #: How long this wave of scatter or chase has lasted.
    wave_ticks: int = 0
    fright_ticks_left: int = 0
    #: Ghosts eaten since the last pellet.
    chain: int = 0
    #: The index of the ghost whose points show during `Phase.GHOST_EATEN`.
    last_eaten: int = 0
    #: After a death Blinky keeps his normal speed until Clyde leaves the house.
    elroy_is_suspended: bool = False
    #: How long the fruit has been out; None when there is none.
    fruit_ticks: int | None = None
    #: The player's death or the level's end has played out, and `Chomp` decides what follows.
    is_over: bool = False
    events: list[Event] = field(default_factory=list)
    #: Whom `steer` acts for, unless it is told.
    seat: int = 0

    @classmethod
    def start(cls, maze: Maze, rules: Rules, rng: Rng, *steerings: Steering) -> Self:
        """There is an eater for each of the one or two `steerings`."""
        eaters = [
            PlayerActor(*start, seat=seat, steering=steerings[seat])
            for seat, start in enumerate(_starts(maze, len(steerings)))
        ]
        dots = maze.dots
        if not rules.dots_on_straights:
            dots = frozenset(dot for dot in dots if not maze.paths.is_straight(dot)) or dots
        dots = dots - {eater.tile for eater in eaters} or dots
        total = len(dots) + len(maze.pellets)
        house = House(
            own_dots=scale_dots(rules.house_dots, total),
            shared_dots=scale_dots(tables.DOTS_AFTER_DEATH, total),
            patience_ticks=rules.house_ticks,
        )
        engine = cls(
            maze=maze,
            rules=rules,
            paths=maze.paths,
            speeds=rules.speeds,
            rng=rng,
            house=house,
            eaters=eaters,
            player=eaters[0],
            dots=dots,
            pellets=maze.pellets,
            total_dots=total,
            ghosts=[],
            wave=0,
            elroy=0,
            marked=0,
        )
        engine._place_actors(dots_counted=[0] * len(maze.ghost_starts))
        return engine

    def restart(self) -> None:
        """After a death: the dots stay eaten, and everything else starts again."""
        self.eaters = [
            PlayerActor(*start, seat=eater.seat, steering=eater.steering)
            for eater, start in zip(self.eaters, _starts(self.maze, len(self.eaters)), strict=True)
        ]
        self.player = self.eaters[0]
        self.wave = self.wave_ticks = self.fright_ticks_left = 0
        self.house.shared_count = self.house.ticks_without_dot = 0
        self.fruit_ticks = None
        self.elroy_is_suspended = True
        self.is_over = False
        self._enter(Phase.READY)
        self._place_actors([ghost.dots_counted for ghost in self.ghosts])

    def copy(self, rng: Rng) -> Self:
        """An independent copy, which takes its chance from `rng`."""
        twin = clone(self)
        twin.rng = rng
        twin.house = clone(self.house)
        twin.eaters = []
        for eater in self.eaters:
            twin.eaters.append(double := clone(eater))
            double.steering = clone(eater.steering)
            if eater is self.player:
                twin.player = double
        twin.ghosts = list(map(clone, self.ghosts))
        twin.waiting = [twin.ghosts[ghost.index] for ghost in self.waiting]
        twin.events = []
        return twin

    def seen_by(self, seat: int) -> Self:
        """A copy for the player in `seat` to think ahead with. It has none of the game's chance."""
        if seat:
            check_range(Phrase("seat"), seat, 0, self.seat_count - 1)
        twin = self.copy(Rng(0))
        twin.seat, twin.player = seat, twin.eaters[min(seat, len(twin.eaters) - 1)]
        return twin

    def discount_partner(self) -> None:
        """Let nothing that the other eater does, or fails to do, end an imagined future."""
        for eater in self.eaters:
            eater.is_bystander = eater is not self.player

    @property
    def seat_count(self) -> int:
        return len(self.eaters)

    @property
    def steering(self) -> Steering:
        return self.player.steering

    @property
    def fruits(self) -> Mapping[Tile, Fruit]:
        fruit = None if self.fruit_ticks is None else self.rules.fruit
        return {} if fruit is None else {self.maze.fruit_tile: fruit}

    @property
    def ticks_left(self) -> int | None:
        """On the clock, in a mode that has one."""
        return None

    @property
    def pace(self) -> int | None:
        """From 1, in a mode that has one."""
        return None

    @property
    def phase_ticks(self) -> int:
        """The whole length of this phase."""
        return PHASE_TICKS.get(self.phase, self.rules.ghost_eaten_ticks)

    @property
    def dots_left(self) -> int:
        return len(self.dots) + len(self.pellets)

    @property
    def wave_ticks_left(self) -> int | None:
        """None in the last chase, which has no end."""
        lengths = self.rules.wave_ticks
        return lengths[self.wave] - self.wave_ticks if self.wave < len(lengths) else None

    def steer(self, action: SeatAction, seat: int | None = None) -> None:
        actor = self.actor_in(self.seat if seat is None else seat)
        actor.steering.take(action, actor.direction)

    def actor_in(self, seat: int) -> Steerable:
        """Whom the player in `seat` steers."""
        return self.eaters[seat]

    def tick(self) -> None:
        if self.phase is not _PLAY:
            self._tick_animation()
            return
        self._tick_clocks()
        at_risk = []
        for eater in self.eaters:
            self._move_eater(eater)
            if not eater.is_bystander:
                at_risk.append(eater.tile)
        if self.phase is _PLAY:
            self._move_ghosts(at_risk)

    def refresh(self) -> None:
        """Recompute `waiting` and Blinky's speed from the ghosts' states and the dots left."""
        way_out = self.paths.way_out
        self.waiting = [g for g in self.ghosts if g.state is WAITING and g.tile in way_out]
        if self.elroy_is_suspended:
            self.elroy_is_suspended = any(g.personality is Personality.CLYDE for g in self.waiting)
        self._update_elroy()

    def _place_actors(self, dots_counted: list[int]) -> None:
        for eater in self.eaters:
            eater.steering.queued = None
        self.ghosts = [
            Ghost(
                tile, Direction.UP, index=index, personality=who, dots_counted=dots_counted[index]
            )
            for index, (who, tile) in enumerate(self.maze.ghost_starts)
        ]
        for ghost in self.ghosts:
            if ghost.tile not in self.paths.way_out and self.paths.exits[ghost.tile]:
                ghost.start_roaming(self)
        self.refresh()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_ticks_left = self.phase_ticks

    def _tick_animation(self) -> None:
        if self.phase is _GHOST_EATEN:
            for ghost in self.ghosts:
                if ghost.state is EATEN and ghost.index != self.last_eaten and ghost.move(self):
                    self._report_revival(ghost)
        if self.phase_ticks_left > 1:
            self.phase_ticks_left -= 1
            return
        self.phase_ticks_left = 0
        if self.phase is Phase.READY:
            self.events.append(events.PlayStarted())
        if self.phase in (Phase.READY, Phase.GHOST_EATEN):
            self._enter(Phase.PLAY)
        else:
            self.is_over = True

    # Clocks

    def _tick_clocks(self) -> None:
        if self.fright_ticks_left:
            self._tick_fright()
        elif self.wave < len(self.rules.wave_ticks):
            self.wave_ticks += 1
            if self.wave_ticks >= self.rules.wave_ticks[self.wave]:
                self._start_next_wave()
        if self.fruit_ticks is not None:
            self._tick_fruit(self.fruit_ticks + 1)
        self.house.ticks_without_dot += 1
        if self.waiting and (ghost := self.house.next_to_leave(self.waiting)):
            ghost.start_leaving()
            self.events.append(events.GhostReleased(ghost.index))
            self.refresh()

    def _tick_fright(self) -> None:
        self.fright_ticks_left -= 1
        if not self.fright_ticks_left:
            for ghost in self.ghosts:
                ghost.frightened = False
            self.events.append(events.FrightEnded())

    def _start_next_wave(self) -> None:
        self.wave, self.wave_ticks = self.wave + 1, 0
        for ghost in self.ghosts:
            ghost.must_reverse = ghost.state is not EATEN
        self.events.append(events.WaveChanged(self.is_chase_wave))

    def _tick_fruit(self, age_ticks: int) -> None:
        self.fruit_ticks = age_ticks
        # The fruit goes on any tick of its last second with equal chance. That is drawn tick by
        # tick, because a time chosen in advance would be in the state, where bots could read it.
        chances = tables.FRUIT_LONGEST_TICKS - age_ticks + 1
        may_go = age_ticks >= tables.FRUIT_SHORTEST_TICKS
        if may_go and self.rules.fruit and self.rng.below(chances) <= 0:
            self.fruit_ticks = None
            self.events.append(events.FruitVanished(self.maze.fruit_tile, self.rules.fruit))

    # The eaters

    def _move_eater(self, eater: PlayerActor) -> None:
        steering = eater.steering
        if steering.held or steering.queued is not None:
            steering.guide(eater, self.paths.exits)
        if eater.pause_ticks:
            eater.pause_ticks -= 1
            return
        steps = self.speeds.energized if self.fright_ticks_left else self.speeds.player
        if eater.move(steps, self.paths.exits) and not eater.is_bystander:
            self._eat(eater)

    def _eat(self, eater: PlayerActor) -> None:
        rules, tile, seat = self.rules, eater.tile, eater.seat
        if tile in self.dots:
            self.dots -= {tile}
            eater.pause_ticks = rules.dot_pause_ticks
            self.events.append(events.DotEaten(tile, rules.dot_points, seat=seat))
            self._count_dot(tile)
        elif tile in self.pellets:
            self.pellets -= {tile}
            eater.pause_ticks = rules.pellet_pause_ticks
            self.events.append(
                events.PelletEaten(tile, rules.pellet_points, rules.fright_ticks, seat=seat)
            )
            self.marked = self.eaters.index(eater)
            self._frighten()
            self._count_dot(tile)
        if fruit := self._take_fruit(tile):
            self.events.append(events.FruitEaten(tile, fruit.value, fruit, seat=seat))

    def _take_fruit(self, tile: Tile) -> Fruit | None:
        if self.fruit_ticks is None or tile != self.maze.fruit_tile:
            return None
        self.fruit_ticks = None
        return self.rules.fruit

    def _frighten(self) -> None:
        self.fright_ticks_left, self.chain = self.rules.fright_ticks, 0
        for ghost in self.ghosts:
            if ghost.state is not EATEN:
                ghost.must_reverse, ghost.frightened = True, self.fright_ticks_left > 0

    def _count_dot(self, tile: Tile) -> None:
        self.house.count_dot(self.waiting)
        self._update_elroy()
        eaten = self.total_dots - self.dots_left
        if not self.dots_left:
            self._enter(Phase.LEVEL_CLEAR)
            self.events.append(events.MazeCleared())
        elif self.rules.fruit and eaten in scale_dots(tables.FRUIT_DOTS, self.total_dots):
            self.fruit_ticks = 0
            self.events.append(events.FruitAppeared(self.maze.fruit_tile, self.rules.fruit))

    def _update_elroy(self) -> None:
        limits = () if self.elroy_is_suspended else self.rules.elroy_dots
        left = self.dots_left
        self.elroy = sum(left <= limit for limit in scale_dots(limits, self.total_dots))

    # The ghosts

    def _move_ghosts(self, at_risk: list[Tile]) -> None:
        """Meetings are checked before and after each move, so nobody passes through a ghost."""
        for ghost in self.ghosts:
            tile = ghost.tile
            if tile in at_risk and self._meet(ghost):
                return
            if ghost.move(self):
                self._report_revival(ghost)
            elif ghost.tile is tile:
                continue
            if ghost.tile in at_risk and self._meet(ghost):
                return

    def _report_revival(self, ghost: Ghost) -> None:
        self.events.append(events.GhostRevived(ghost.index))
        self.refresh()

    def _meet(self, ghost: Ghost) -> bool:
        """Settle who eats whom. Returns whether that stops play."""
        if ghost.state is EATEN:
            return False
        tile = ghost.tile
        seat = next(eater.seat for eater in self.eaters if eater.tile == tile)
        if ghost.frightened:
            ghost.be_eaten()
            self.chain, self.last_eaten = self.chain + 1, ghost.index
            points = self.rules.ghost_points[: self.chain][-1]
            self.events.append(events.GhostEaten(tile, points, ghost.index, self.chain, seat=seat))
            self._enter(Phase.GHOST_EATEN)
        else:
            self.events.append(events.PlayerCaught(tile, ghost.index, seat=seat))
            self._enter(Phase.DYING)
        return True


def _starts(maze: Maze, eaters: int) -> list[tuple[Tile, Direction]]:
    """Two eaters start back to back, on either side of the maze's start if there is room."""
    middle = maze.player_start
    if eaters == 1:
        return [(middle, Direction.LEFT)]
    exits = maze.paths.exits[middle]
    return [(exits.get(way, middle), way) for way in (Direction.LEFT, Direction.RIGHT)]
