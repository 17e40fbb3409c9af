"""A position of Chomp by turns, and the rules that lead from one to the next.

The rules are those of the Pacman projects of UC Berkeley's CS 188 (http://ai.berkeley.edu), so
that a student's figures come out the same here. They depart from them twice, where that game
fails: the edge of a maze is a wall, and a ghost that is walled in passes.
"""

from typing import NamedTuple, Self, final

from gridcade.core.errors import IllegalActionError
from gridcade.core.files import printable
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.games.chomp.geometry import DIRECTIONS, Direction, Point, Tile
from gridcade.games.chomp.maze import (
    ANY_GHOST,
    DOT,
    FRIGHTENED_GHOST,
    PELLET,
    PLAYER,
    WALL,
    Maze,
    drawn,
    maze_diagram,
)
from gridcade.games.chomp.maze_file import find_maze
from gridcade.games.chomp.options import GHOST_KINDS
from gridcade.games.chomp.turns.board import Board, Moves, board_of

MOVE_COST = 1
DOT_POINTS = 10
GHOST_POINTS = 200
WIN_POINTS = 500
CAUGHT_COST = 500
FRIGHT_MOVES = 40
STOP = "stop"
MOVES_BY_TEXT = {STOP: None} | {str(way): way for way in DIRECTIONS}

_PLAYING, _WON, _LOST = range(3)
_STRAIGHT_ON: dict[Direction | None, Moves] = {way: (way,) for way in DIRECTIONS}

#: A ghost's place, its heading and its fright. A plain tuple is the quickest to make.
_Ghost = tuple[int, Direction | None, int]


class TurnGhost(NamedTuple):
    #: In tiles. It ends in .5 while a frightened ghost is between two.
    position: Point
    #: The nearest tile.
    tile: Tile
    #: Of its last move; None at its start.
    direction: Direction | None
    #: For how many more of its moves it can be eaten.
    fright: int


@final
class TurnState:
    r"""A position that never changes, so it can be a key or a member of a set.

    Agent 0 is the player, and the ghosts follow. A game gives each a move in that order, but a
    state does not know whose turn it is, so a search may move the player alone.

    >>> start = TurnState.from_text("%%%%%\n%.PG%\n%%%%%")
    >>> [str(move) for move in start.legal_moves(0)]
    ['left', 'right', 'None']
    >>> start.after(0, Direction.LEFT)
    <TurnState won, score 509, player at 1,1, 0 dots left>
    >>> start.after(0, None).after(1, Direction.LEFT).lost
    True
    """

    __slots__ = ("_board", "_dots", "_ending", "_ghosts", "_pellets", "_player", "_score")

    def __init__(self, maze: Maze) -> None:
        """The start of a game. Raises `FormatError` unless the maze has one player."""
        self._board: Board = board_of(maze)
        self._player = self._board.player_start
        self._ghosts: tuple[_Ghost, ...] = tuple((at, None, 0) for at in self._board.ghost_starts)
        self._dots = self._board.dots.all_bits
        self._pellets = self._board.pellets.all_bits
        self._score = 0
        self._ending = _PLAYING

    @classmethod
    def from_text(cls, text: str) -> Self:
        """The start of a game in the maze of a .lay or .maze file's text."""
        return cls(find_maze(text).maze)

    # Moving

    @property
    def agent_count(self) -> int:
        return 1 + len(self._ghosts)

    def legal_moves(self, agent: int = 0) -> Moves:
        """In the order up, left, down, right, and None to stop. A finished game has none."""
        if not 0 <= agent <= len(self._ghosts):
            raise IllegalActionError(
                "There is no agent {agent}: they are numbered from 0 to {last}.",
                agent=agent,
                last=len(self._ghosts),
            )
        if self._ending:
            return ()
        if agent == 0:
            return self._board.player_moves[self._player]
        place, heading, _fright = self._ghosts[agent - 1]
        return self._board.ghost_moves.get(place, _STRAIGHT_ON)[heading]

    @property
    def legal_actions(self) -> Moves:
        """The player's legal moves, under the name that every observation has for them."""
        return self.legal_moves(0)

    def after(self, agent: int, move: Direction | str | None) -> "TurnState":
        """The state after a move, or its text. An illegal one raises `IllegalActionError`."""
        legal = self.legal_moves(agent)
        try:
            way = legal[legal.index(move)]  # A direction may be given as its number.
        except ValueError:
            if isinstance(move, str) and (text := move.strip().lower()) in MOVES_BY_TEXT:
                return self.after(agent, MOVES_BY_TEXT[text])
            raise self._refusal(agent, move) from None
        # Filling in a blank is several times quicker than `copy`, and a search does little else.
        state = object.__new__(TurnState)
        state._board = self._board
        state._player = self._player
        state._ghosts = self._ghosts
        state._dots = self._dots
        state._pellets = self._pellets
        state._score = self._score
        state._ending = _PLAYING
        if agent == 0:
            state._move_player(way)
        else:
            state._move_ghost(agent - 1, way)
        return state

    def ghost_odds(self, agent: int, kind: str = "random") -> dict[Direction | None, float]:
        """The chance of each legal move of a "random" or a "directional" ghost."""
        shares = ghost_shares(self, agent, kind)
        total = sum(shares.values())
        return {move: share / total for move, share in shares.items()}

    # How it stands

    @property
    def score(self) -> int:
        return self._score

    @property
    def won(self) -> bool:
        return self._ending == _WON

    @property
    def lost(self) -> bool:
        return self._ending == _LOST

    @property
    def is_over(self) -> bool:
        return self._ending != _PLAYING

    @property
    def player(self) -> Tile:
        return self._board.tile_at(self._player)

    @property
    def ghosts(self) -> tuple[TurnGhost, ...]:
        """Agent 1 first."""
        board = self._board
        return tuple(
            TurnGhost(board.point_at(place), board.tile_at(place), heading, fright)
            for place, heading, fright in self._ghosts
        )

    @property
    def positions(self) -> tuple[Point, ...]:
        """By agent, in tiles."""
        places = (self._player, *(place for place, _heading, _fright in self._ghosts))
        return tuple(map(self._board.point_at, places))

    @property
    def fright(self) -> tuple[int, ...]:
        """Each ghost's, agent 1 first."""
        return tuple(fright for _place, _heading, fright in self._ghosts)

    @property
    def dots(self) -> frozenset[Tile]:
        return self._board.dots.tiles_in(self._dots)

    @property
    def pellets(self) -> frozenset[Tile]:
        return self._board.pellets.tiles_in(self._pellets)

    # The maze

    @property
    def maze(self) -> Maze:
        """As it was at the start."""
        return self._board.maze

    @property
    def width(self) -> int:
        return self.maze.width

    @property
    def height(self) -> int:
        return self.maze.height

    @property
    def walls(self) -> frozenset[Tile]:
        return self.maze.walls

    def exits(self, tile: tuple[int, int]) -> dict[Direction, Tile]:
        """The floor next to a tile of floor, by direction."""
        board, here = self._board, Tile(*tile)
        is_inside = 0 <= here.x < self.width
        ways = board.player_moves.get(board.place_of(here), ()) if is_inside else ()
        return {way: here.step(way) for way in ways if way is not None}

    # As a value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TurnState):
            return NotImplemented
        return self._key() == other._key() and self.maze.rows == other.maze.rows

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self._player, self._ghosts, self._dots, self._pellets, self._score, self._ending

    def __repr__(self) -> str:
        standing = f"{('playing', 'won', 'lost')[self._ending]}, score {self._score}"
        return f"<TurnState {standing}, player at {self.player}, {len(self.dots)} dots left>"

    def __str__(self) -> str:
        """The maze as it stands, with `g` for a frightened ghost."""
        marks = dict.fromkeys(self.walls, WALL) | dict.fromkeys(self.dots, DOT)
        marks |= dict.fromkeys(self.pellets, PELLET) | {self.player: PLAYER}
        marks |= {each.tile: FRIGHTENED_GHOST if each.fright else ANY_GHOST for each in self.ghosts}
        return drawn(marks, self.width, self.height)

    def _repr_svg_(self) -> str:
        return maze_diagram(str(self))

    # The rules. They change a state only while `after` is making it.

    def _move_player(self, move: Direction | None) -> None:
        board = self._board
        self._player = place = self._player + 2 * board.steps[move]
        self._score -= MOVE_COST
        if bit := self._dots & board.dots.bit_at.get(place, 0):
            self._dots ^= bit
            self._score += DOT_POINTS
            if not self._dots:
                self._score += WIN_POINTS
                self._ending = _WON
        elif bit := self._pellets & board.pellets.bit_at.get(place, 0):
            self._pellets ^= bit
            self._ghosts = tuple((at, heading, FRIGHT_MOVES) for at, heading, _ in self._ghosts)
        for index, ghost in enumerate(self._ghosts):
            if ghost[0] - place in board.touching:
                self._meet(index)

    def _move_ghost(self, index: int, move: Direction | None) -> None:
        board = self._board
        place, _heading, fright = self._ghosts[index]
        if fright:
            place += board.steps[move]
            fright -= 1
            if not fright:
                place = board.place_of(board.tile_at(place))
        else:
            place += 2 * board.steps[move]
        self._put_ghost(index, (place, move, fright))
        if place - self._player in board.touching:
            self._meet(index)

    def _meet(self, index: int) -> None:
        _place, _heading, fright = self._ghosts[index]
        if fright:
            self._score += GHOST_POINTS
            self._put_ghost(index, (self._board.ghost_starts[index], None, 0))
        elif self._ending != _WON:
            self._score -= CAUGHT_COST
            self._ending = _LOST

    def _put_ghost(self, index: int, ghost: _Ghost) -> None:
        ghosts = list(self._ghosts)
        ghosts[index] = ghost
        self._ghosts = tuple(ghosts)

    def _refusal(self, agent: int, move: object) -> IllegalActionError:
        if self._ending:
            return IllegalActionError("The game is over.")
        return IllegalActionError(
            "Agent {agent} cannot play {move} here, only {moves}.",
            agent=agent,
            move=printable(str(move) if isinstance(move, Direction) else repr(move)),
            moves=", ".join(map(str, self.legal_moves(agent))),
        )


def ghost_shares(state: TurnState, agent: int, kind: str) -> dict[Direction | None, int]:
    """A ghost's odds as whole numbers, from which a game can draw exactly."""
    check_choice(Phrase("kind of ghost"), kind, GHOST_KINDS)
    moves = state.legal_moves(agent)
    if agent == 0:
        raise IllegalActionError("Agent 0 is the player, and not a ghost.")
    if kind == "random" or not moves:
        return dict.fromkeys(moves, 1)
    board, (place, _heading, fright) = state._board, state._ghosts[agent - 1]
    ends = {move: place + board.steps[move] * (1 if fright else 2) for move in moves}
    distances = {move: board.halves_between(end, state._player) for move, end in ends.items()}
    wanted = (max if fright else min)(distances.values())
    best = [move for move in moves if distances[move] == wanted]
    # Four fifths are shared among the best moves, and one fifth among all.
    return {move: len(best) + (4 * len(moves) if move in best else 0) for move in moves}
