"""`gridcade mines`: the Minesweeper dealer and solver on the command line."""

import json
import secrets
from typing import TYPE_CHECKING

import click

from gridcade.cli.sources import read_argument, wrong_kind
from gridcade.core.data import Data
from gridcade.core.errors import OptionError
from gridcade.core.formats import Layout
from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.core.rng import MAX_SEED

if TYPE_CHECKING:
    from gridcade.games.mines import Observation, Odds

_MAX_COUNT = 1_000_000
#: Numbers that touch a covered cell. A board of the largest playable size has fewer cells.
MAX_CLUES = 2048


@click.group()
def mines() -> None:
    """Make and analyse Minesweeper boards."""


@mines.command()
@click.option("--width", type=int, required=True, metavar="W", help="Columns.")
@click.option("--height", type=int, required=True, metavar="H", help="Rows.")
@click.option("--mines", type=int, required=True, metavar="M", help="Mines on each board.")
@click.option("--first", required=True, metavar="X,Y", help="The first click, counted from 0.")
@click.option("--seed", type=int, metavar="N", help="Gives the same boards again.")
@click.option("--count", type=int, default=1, metavar="N", help="How many boards; 1 if left out.")
@click.option("--difficulty", metavar="NAME", help="The logic needed: easy, medium or hard.")
def generate(
    width: int,
    height: int,
    mines: int,
    first: str,
    seed: int | None,
    count: int,
    difficulty: str | None,
) -> None:
    """Print boards that logic alone can finish, as rows of * and ."""
    from gridcade.games.mines import Mines, Open, Options
    from gridcade.games.mines.actions import parse_cell

    if (cell := parse_cell(first)) is None:
        raise OptionError("Write the first cell as X,Y, such as 3,4, not “{text}”.", text=first)
    options = Options(
        width=width,
        height=height,
        mines=mines,
        start_x=cell.x,
        start_y=cell.y,
        difficulty=difficulty,
    )
    seed = secrets.randbits(64) if seed is None else seed
    check_range(Phrase("seed"), seed, 0, MAX_SEED)
    check_range(Phrase("number of boards"), count, 1, _MAX_COUNT)
    for number in range(count):
        game = Mines(options, (seed + number) & MAX_SEED)
        game.apply(Open(cell))
        click.echo(f"\n{game.board}" if number else game.board)


@mines.command()
@click.argument("source", metavar="FILE")
@click.option(
    "--mines", type=int, metavar="M", help="All mines, flagged or not, unless FILE says how many."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def analyse(source: str, mines: int | None, as_json: bool) -> None:
    """Give the chance of a mine in each covered cell, and the next step.

    FILE has a line for each row: 0 to 8 for an open cell, # for a covered one, F for a flag.
    It may also be a JSMinesweeper .mine file, or a replay, whose last position is taken.
    """
    from gridcade.games.mines import finish, probabilities

    position = _read_position(source, mines)
    _check_limit(position)
    odds = finish(probabilities(position))
    step = _next_step(position, odds)
    if as_json:
        click.echo(json.dumps({"probabilities": odds.rows, "exact": odds.exact, "next": step}))
        return
    click.echo(_table(position, odds))
    if not odds.exact:
        click.echo("This position is too hard to count exactly: the percentages are estimates.")
    if step is None:
        click.echo("The board is cleared: every covered cell is a mine.")
    else:
        cells = " ".join(f"{x},{y}" for x, y in step["cells"])
        click.echo(f"Next ({step['kind']}): {cells}\n{step['reason']}")


def _read_position(source: str, mines: int | None) -> "Observation":
    from gridcade.games.mines import Mines
    from gridcade.games.mines.formats import POSITION
    from gridcade.games.mines.formats.positions import observation_of

    found = read_argument(source, expected=POSITION)
    if isinstance(found, Recording) and found.game == Mines.id:
        found = play_through(Mines, found)
    if isinstance(found, Mines):
        return found.before_loss or found.observe()
    if not (isinstance(found, Layout) and found.kind == "position"):
        raise wrong_kind(found, "a Minesweeper position with covered cells")
    mines = found.facts["mines"] if mines is None else mines
    if mines is None:
        raise click.UsageError("The file does not say how many mines there are. Add --mines M.")
    position = observation_of(found, mines)
    check_range(Phrase("number of mines"), mines, 0, len(position.tiles))
    return position


def _check_limit(position: "Observation") -> None:
    from gridcade.games.mines.observation import NUMBERS

    opened, grid = position.mask_of(*NUMBERS), position.grid
    clues = (opened & grid.spread(grid.everything ^ opened)).bit_count()
    if clues > MAX_CLUES:
        raise click.UsageError(
            f"This position has {clues:,} numbers that touch a covered cell;"
            f" the limit is {MAX_CLUES:,}."
        )


def _next_step(position: "Observation", odds: "Odds") -> Data | None:
    from gridcade.games.mines import finish, hint

    if all(chance in (None, 1) for row in odds.rows for chance in row):
        return None
    step = finish(hint(position))
    return {
        "kind": step.kind,
        "cells": step.cells,
        "numbers": step.numbers,
        "reason": str(step.reason),
        "risk": step.risk,
        "pattern": step.pattern,
    }


def _table(position: "Observation", odds: "Odds") -> str:
    """Open cells show their number, and covered ones their chance of a mine."""
    from gridcade.games.mines.coach import percent

    rows = [["", *map(str, range(position.width))]]
    for y, (signs, chances) in enumerate(zip(str(position).split(), odds.rows, strict=True)):
        pairs = zip(signs, chances, strict=True)
        rows.append([f"{y}:", *(sign if p is None else f"{percent(p)}%" for sign, p in pairs)])
    return "\n".join("".join(f"{entry:>5}" for entry in row) for row in rows)
