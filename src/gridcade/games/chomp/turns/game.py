"""A whole game by turns: the player moves, and then each ghost does, by chance."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from operator import index
from pathlib import Path
from typing import Any

from gridcade.core.data import Data, reading, require
from gridcade.core.errors import FormatError, IllegalActionError
from gridcade.core.files import printable
from gridcade.core.game import Game
from gridcade.core.options import is_whole_number
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.games.chomp.actions import Steer
from gridcade.games.chomp.events import (
    DotEaten,
    Event,
    GameOver,
    GhostEaten,
    MazeCleared,
    PelletEaten,
    PlayerCaught,
)
from gridcade.games.chomp.geometry import DIRECTIONS, Direction, Tile
from gridcade.games.chomp.maze import DOOR, DOT, FLOOR, MAX_SIDE, Maze
from gridcade.games.chomp.maze_sequence import deal_maze
from gridcade.games.chomp.maze_text import format_maze, parse_maze
from gridcade.games.chomp.options import Options, playable_maze
from gridcade.games.chomp.turns.state import (
    DOT_POINTS,
    FRIGHT_MOVES,
    GHOST_POINTS,
    MOVES_BY_TEXT,
    STOP,
    TurnState,
    ghost_shares,
)

#: A recording keeps this many searched tiles in all, so that it stays small enough to open.
MAX_RECORDED_TILES = 50_000


@dataclass(frozen=True)
class Move:
    """The player's turn: a direction, or None to stop.

    A bot may add the tiles that it `searched`, in order. They are shown until it gives others.
    """

    direction: Direction | None
    searched: Iterable[tuple[int, int]] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.direction is not None:
            object.__setattr__(self, "direction", Direction(self.direction))
        tiles = dict.fromkeys(Tile(index(x), index(y)) for x, y in self.searched)
        object.__setattr__(self, "searched", tuple(tiles))

    def __str__(self) -> str:
        return " ".join(map(str, (self.direction or STOP, *self.searched)))


@dataclass(frozen=True)
class TurnTaken(Event):
    """The first event of every turn. `before` is where everybody came from."""

    before: TurnState


class TurnChomp(Game[Options, Move, Event, TurnState]):
    """What `Chomp(Options(mode="turns"))` makes. `apply` also takes the state's moves."""

    id = "chomp"
    options_type = Options
    idle_action = Move(None)
    is_reviewable = False

    def __init__(
        self, options: Options | None = None, seed: int = 0, start: Data | None = None
    ) -> None:
        super().__init__(options or Options(mode="turns"), seed, start)
        with reading(Phrase("The recording")):
            recorded = None if start is None else playable_maze(require(start, "maze", str))
        self.maze = _without_doors(recorded or _chosen_maze(self.options, self.seed))
        self.state = TurnState(self.maze)
        #: The way that the player last moved.
        self.facing = Direction.RIGHT
        #: The tiles that a bot last said it searched, in order.
        self.searched: tuple[tuple[int, int], ...] = ()
        self._rng = Rng(self.seed)
        self._recorded_tiles = 0
        self.ghosts_eaten = 0
        #: Ghosts eaten since the last pellet.
        self._chain = 0

    @property
    def dots(self) -> frozenset[Tile]:
        return self.state.dots

    @property
    def eaten_share(self) -> float:
        return 1 - len(self.dots) / max(1, self.maze.count(DOT))

    def legal_actions(self) -> tuple[Move, ...]:
        return (
            () if self.is_over else tuple(map(_PLAIN_MOVES.__getitem__, self.state.legal_moves()))
        )

    def observe(self) -> TurnState:
        return self.state

    def apply(self, action: Move | Steer | Direction | str | None) -> list[Event]:
        move = _as_move(self._read_action(action) if isinstance(action, str) else action)
        searched = tuple(filter(self.maze.contains, move.searched))
        is_news = searched not in ((), self.searched)
        is_kept = is_news and self._recorded_tiles + len(searched) <= MAX_RECORDED_TILES
        events = super().apply(replace(move, searched=searched if is_kept else ()))
        self._recorded_tiles += len(searched) if is_kept else 0
        self.searched = searched or self.searched
        return events

    @property
    def bot_move_ms(self) -> int:
        return 150

    def facts(self) -> Data:
        return {
            "moves": self.action_count,
            "dots_left": len(self.dots),
            "ghosts_eaten": self.ghosts_eaten,
        }

    def literal_start(self) -> Data:
        return {"maze": format_maze(self.maze)}

    @classmethod
    def parse_action(cls, text: str) -> Move:
        word, *tiles = text.split(" ", MAX_SIDE * MAX_SIDE)
        try:
            searched = [(int(x), int(y)) for x, y in (tile.split(",") for tile in tiles)]
            return Move(MOVES_BY_TEXT[word], searched)
        except (KeyError, ValueError):
            raise FormatError(
                "“{text}” is not a move. Write up, down, left, right or stop.", text=printable(text)
            ) from None

    def _check(self, action: Move) -> None:
        if (direction := _as_move(action).direction) not in self.state.legal_moves():
            raise IllegalActionError(
                "A wall is in the way of the move {move} from {tile}.",
                move=str(direction),
                tile=str(self.state.player),
            )

    def _apply(self, action: Move) -> list[Event]:
        events: list[Event] = [TurnTaken(self.state)]
        self.facing = action.direction or self.facing
        events += self._move(0, action.direction)
        for agent in range(1, self.state.agent_count):
            if not self.state.is_over:
                events += self._move(agent, self._draw_ghost_move(agent))
        self.score = self.state.score
        if self.state.is_over:
            self.outcome = Outcome.WON if self.state.won else Outcome.LOST
            events += [MazeCleared() if self.won else self._catching(), GameOver(self.won)]
        return events

    def _draw_ghost_move(self, agent: int) -> Direction | None:
        shares = ghost_shares(self.state, agent, self.options.ghosts)
        return self._rng.choice([move for move, share in shares.items() for _ in range(share)])

    def _move(self, agent: int, move: Direction | None) -> list[Event]:
        """Make one agent's move, and tell from the two states what was eaten."""
        before = self.state
        self.state = after = before.after(agent, move)
        tile, fright = after.player, before.fright
        events: list[Event] = []
        if agent == 0 and tile in before.dots:
            events.append(DotEaten(tile, DOT_POINTS))
        elif agent == 0 and tile in before.pellets:
            events.append(PelletEaten(tile, 0, FRIGHT_MOVES))
            fright, self._chain = (FRIGHT_MOVES,) * len(fright), 0
        for ghost, (was, now) in enumerate(zip(fright, after.fright, strict=True)):
            # A ghost's own move uses up one of its fright. Only being eaten takes more.
            if now < was - (ghost + 1 == agent):
                self._chain += 1
                self.ghosts_eaten += 1
                events.append(GhostEaten(tile, GHOST_POINTS, ghost, self._chain))
        return events

    def _catching(self) -> PlayerCaught:
        tile = self.state.player
        return PlayerCaught(tile, [ghost.tile for ghost in self.state.ghosts].index(tile))

    def _unshare(self) -> None:
        self._rng = self._rng.copy()


_PLAIN_MOVES = {way: Move(way) for way in (*DIRECTIONS, None)}


@cache
def usual_maze() -> Maze:
    """Small enough to play a key at a time, and for a search to see across."""
    return parse_maze(Path(__file__).with_name("courtyard.maze").read_text(encoding="utf-8"))


def _chosen_maze(options: Options, seed: int) -> Maze:
    is_chosen = options.maze is not None or options.maze_text is not None
    return deal_maze(options, seed, level=1) if is_chosen else usual_maze()


def _without_doors(maze: Maze) -> Maze:
    """By turns a door stops nobody, so none must be drawn."""
    return replace(maze, rows=tuple(row.replace(DOOR, FLOOR) for row in maze.rows))


def _as_move(action: Any) -> Move:
    if isinstance(action, Move):
        return action
    direction = action.direction if isinstance(action, Steer) else action
    if not (direction is None or (is_whole_number(direction) and direction in DIRECTIONS)):
        raise IllegalActionError(
            "{action} is not a move. Give a Direction or a Move.", action=printable(repr(action))
        )
    return _PLAIN_MOVES[direction]
