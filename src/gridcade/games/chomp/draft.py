"""A maze in the making: what cannot be reached in it, and whether the autopilot clears it.

A cell is its symbol in a maze file, followed by any of the two marks that the file lists apart.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from gridcade.core.draft import (
    ERASER,
    BotWin,
    Checking,
    Draft,
    Finding,
    Mark,
    Offer,
    Place,
    Report,
)
from gridcade.core.errors import FormatError
from gridcade.core.phrase import Phrase
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.maze import (
    DOT,
    FLOOR,
    GHOSTS,
    MAX_GHOSTS,
    NAMED_GHOSTS,
    PELLET,
    PLAYER,
    TUNNEL,
    WALL,
    Maze,
)
from gridcade.games.chomp.maze_text import format_maze, parse_maze
from gridcade.games.chomp.options import Options
from gridcade.games.proofs import bot_game

FRUIT, NO_UP = "F", "^"
#: A brush that is no symbol: it sets down all of `HOUSE_PLAN`.
HOUSE = "H"
HOUSE_PLAN = ("???1???", "###-###", "#3 2 4#", "#######")

_BLANK_SIZE = (19, 21)
_BOT, _BOT_TRIES = "autopilot", 3


@dataclass(frozen=True)
class MazeDraft(Draft):
    wall_colour: str = Maze.wall_colour
    dot_colour: str = Maze.dot_colour
    corners: tuple[Tile, ...] = ()

    SIDES = (5, 64)
    STAMPS = (PLAYER, *NAMED_GHOSTS, FRUIT, HOUSE)

    def __post_init__(self) -> None:
        super().__post_init__()
        if sum(map("".join(map("".join, self.rows)).count, GHOSTS)) > MAX_GHOSTS:
            raise FormatError("A maze has room for {limit} ghosts at most.", limit=MAX_GHOSTS)

    @classmethod
    def blank(cls) -> Self:
        width, height = _BLANK_SIZE
        room = cls(((WALL, WALL), (WALL, WALL))).resized(width, height)
        return room.painted(PLAYER, [(width // 2, height * 3 // 4)])

    @classmethod
    def from_text(cls, text: str) -> Self:
        maze = parse_maze(text)
        draft = cls(tuple(map(tuple, maze.rows)), maze.wall_colour, maze.dot_colour, maze.corners)
        return draft.painted(NO_UP, maze.no_up).painted(FRUIT, filter(None, [maze.fruit]))

    @classmethod
    def name_in(cls, text: str, language: str) -> str:
        maze = parse_maze(text)
        return (maze.name_zh or maze.name) if language == "zh" else (maze.name or maze.name_zh)

    def text(self, name: str = "") -> str:
        return format_maze(replace(self.maze, name=name))

    @cached_property
    def maze(self) -> Maze:
        return Maze(
            tuple("".join(row).replace(NO_UP, "").replace(FRUIT, "") for row in self.rows),
            wall_colour=self.wall_colour,
            dot_colour=self.dot_colour,
            corners=self.corners,
            no_up=tuple(Tile(*cell) for cell in self.find(NO_UP)),
            fruit=next((Tile(*cell) for cell in self.find(FRUIT)), None),
        )

    # Edits

    def painted(self, brush: str, cells: Iterable[Place]) -> Self:
        cells = list(cells)
        if brush == HOUSE:
            return self._with_house(cells[0])
        if brush == TUNNEL:
            cells += [end for cell in cells for end in self._other_ends(cell)]
        return Draft.painted(self._without([brush]), brush, cells)

    def brushed(self, symbols: str, brush: str) -> str:
        if brush in (WALL, ERASER):
            return brush or FLOOR
        if brush not in (FRUIT, NO_UP):
            return brush + symbols[1:]
        return symbols[0].replace(WALL, FLOOR) + "".join(sorted({*symbols[1:], brush}))

    def unstamped(self, symbols: str) -> str:
        return (FLOOR if symbols[0] in self.STAMPS else symbols[0]) + NO_UP * (NO_UP in symbols)

    def resized(self, width: int, height: int) -> Self:
        """The frame stays: tiles come and go just inside its right and bottom sides."""
        columns = _stretched(list(zip(*_stretched(self.rows, width), strict=True)), height)
        draft = replace(self, rows=tuple(zip(*columns, strict=True)))
        return self if draft == self else replace(draft, corners=())

    def _without(self, stamps: Iterable[str]) -> Self:
        changes: dict[Place, str] = {}
        for stamp in set(self.STAMPS).intersection(stamps):
            for cell in self.find(stamp):
                changes[cell] = self.at(cell).replace(stamp, "" if stamp == FRUIT else FLOOR)
        return self.with_cells(changes) if changes else self

    def _with_house(self, middle: Place) -> Self:
        width, height = len(HOUSE_PLAN[0]), len(HOUSE_PLAN)
        if self.width < width + 2 or self.height < height + 2:
            raise FormatError("The maze is too small for a house.")
        left = max(1, min(middle[0] - width // 2, self.width - width - 1))
        top = max(1, min(middle[1] - height // 2, self.height - height - 1))
        plan = {
            (left + x, top + y): symbol
            for y, row in enumerate(HOUSE_PLAN)
            for x, symbol in enumerate(row)
            if symbol != "?"
        }
        return self._without(NAMED_GHOSTS).with_cells(plan)

    def _other_ends(self, cell: Place) -> list[Place]:
        """Where a tile of the border leads, if both are open."""
        (x, y), right, bottom = cell, self.width - 1, self.height - 1
        across = [(right - x, y)] if x in (0, right) else []
        return across + ([(x, bottom - y)] if y in (0, bottom) else [])

    # Checking

    def check(self) -> Checking:
        # The game will be given this very maze, so its paths are found only once.
        maze = parse_maze(text := self.text())
        yield None
        if maze.count(PLAYER) == 1:
            yield from maze.survey()
        if maze.problems:
            yield Report.of_faults(Finding(why, Mark.FAULT, at) for why, at in maze.faults())
            return
        lost_food = []
        for symbol, reached in ((DOT, maze.dots), (PELLET, maze.pellets)):
            yield None
            lost_food += [tile for tile in maze.find(symbol) if tile not in reached]
        yield None
        warnings = tuple(self._warnings(maze, lost_food))
        trying = Finding(Phrase("The autopilot is trying it."))
        report = Report(
            Phrase("Playable"),
            (*warnings, trying),
            shaded=list(filter(self.contains, maze.paths.way_out.keys() - maze.doors)),
            offer=self._offer_to_remove(lost_food),
        )
        yield report
        yield from _try_autopilot(replace(report, findings=warnings), text)

    def _warnings(self, maze: Maze, lost_food: list[Tile]) -> Iterator[Finding]:
        paths = maze.paths
        joined = paths.reachable | paths.way_out.keys()
        border = (
            tile
            for tile in paths.reachable
            if (tile.x in (0, self.width - 1) or tile.y in (0, self.height - 1))
            and self.contains(tile)
        )
        candidates = (
            (
                Phrase(
                    "Dots and pellets out of reach: {count}. Play leaves them out.",
                    count=len(lost_food),
                ),
                lost_food,
            ),
            (
                Phrase("A ghost is walled in, so it can never reach the player."),
                [tile for tile in maze.find(GHOSTS) if tile not in joined],
            ),
            (
                Phrase("The fruit cannot be reached."),
                [] if maze.fruit_tile in paths.reachable else [maze.fruit_tile],
            ),
            (
                Phrase("This opening is no tunnel, as the other side is closed."),
                sorted(t for t in border if all(self.at(e) == WALL for e in self._other_ends(t))),
            ),
        )
        return (Finding(sentence, Mark.WARNING, tiles) for sentence, tiles in candidates if tiles)

    def _offer_to_remove(self, lost_food: list[Tile]) -> Offer | None:
        if not lost_food:
            return None
        sentence = Phrase("Open a way to them, or take them out.")
        return Offer(Phrase("Take out"), sentence, self.painted(FLOOR, lost_food))


def _stretched(rows: Sequence[tuple[str, ...]], width: int) -> list[tuple[str, ...]]:
    stretched = []
    for y, row in enumerate(rows):
        filler = WALL if y in (0, len(rows) - 1) else DOT if row[-1] == WALL else TUNNEL
        stretched.append((*(row[:-1] + (filler,) * width)[: width - 1], row[-1]))
    return stretched


def _try_autopilot(report: Report, text: str) -> Checking:
    options, best_share = Options(maze_text=text).as_creation(), 0.0
    for seed in range(_BOT_TRIES):
        game = yield from bot_game(Chomp.id, options, seed, _BOT)
        assert isinstance(game, Chomp)
        if game.won:
            findings = (*report.findings, Finding(_praise(game)))
            yield replace(report, findings=findings, win=BotWin(_BOT, seed))
            return
        best_share = max(best_share, game.eaten_share)
        if not game.is_over:  # It ran out of time, and would again.
            break
    sentence = Phrase(
        "The autopilot ate only {percent}% of it. Clear it yourself to prove it.",
        percent=int(100 * best_share),
    )
    yield replace(report, findings=(*report.findings, Finding(sentence)))


def _praise(game: Chomp) -> Phrase:
    seconds = game.time_ms // 1000
    if not game.ghosts:
        return Phrase(
            "The autopilot cleared it in {seconds} s. Add ghosts to make it a chase.",
            seconds=seconds,
        )
    return Phrase(
        "The autopilot cleared it in {seconds} s. Lives left: {lives}.",
        seconds=seconds,
        lives=game.lives,
    )
