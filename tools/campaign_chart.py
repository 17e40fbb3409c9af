"""Chart how often the learner and the random bot win each level of the Match-3 campaign.

    python tools/campaign_chart.py [--games N] [--seed N] [--jobs N] [--out FILE]

Prints the rates, and exits with status 1 if the campaign misses one of its targets.
"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.games.match3 import Match3, Options
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS, campaign_level
from gridcade.games.match3.kit import KIT

CHART = Path(__file__).resolve().parents[1] / "docs" / "images" / "campaign.svg"

#: The limits were tuned on seeds below this.
FIRST_SEED, GAMES = 1000, 200
#: Only a mean over sixty levels is asked of the random bot, so it plays every fourth seed.
RANDOM_STRIDE = 4

WIDTH, HEIGHT = 960, 380
LEFT, TOP, BOTTOM, COLUMN = 62, 76, 326, 9.7
ORDINARY, HARD, RANDOM, INK, RULE = "#9a8fff", "#f0668a", "#1d1b3a", "#45436b", "#e2e1ee"


class Rates(NamedTuple):
    level: int
    learner: float
    random: float


class Target(NamedTuple):
    name: str
    rate: float
    goal: str
    met: bool


def win_rate(level: int, bot: str, seeds: range) -> float:
    wins = 0
    for seed in seeds:
        game, player = (
            Match3(Options(level=level), seed),
            KIT.bots[bot](Rng.for_purpose("bot", seed)),
        )
        while not game.is_over:
            take_turn(game, player)
        wins += game.won
    return wins / len(seeds)


def rates_of(level: int, seeds: range) -> Rates:
    fewer = seeds[::RANDOM_STRIDE]
    return Rates(level, win_rate(level, "learner", seeds), win_rate(level, "random", fewer))


def targets(rates: list[Rates]) -> list[Target]:
    learner = [rate.learner for rate in rates]
    opening, middle, late = mean(learner[:10]), mean(learner[10:30]), mean(learner[30:])
    floor = mean(rate.random for rate in rates[30:])
    return [
        Target("Learner, mean of levels 1-10", opening, "92% or more", opening >= 0.92),
        Target("Learner, mean of levels 11-30", middle, "65-80%", 0.65 <= middle <= 0.8),
        Target("Learner, mean of levels 31-90", late, "45-60%", 0.45 <= late <= 0.6),
        Target("Learner, lowest of all levels", min(learner), "25% or more", min(learner) >= 0.25),
        Target("Random, mean of levels 31-90", floor, "under 20%", floor < 0.2),
    ]


def chart(rates: list[Rates], games: int) -> str:
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'font-family="sans-serif" font-size="13" fill="{INK}">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="#ffffff"/>',
        f'<text x="{LEFT}" y="32" font-size="18" font-weight="bold">'
        f"Games that the bots win (the learner plays {games} a level)</text>",
        *_legend(),
        *_axes(),
        *(mark for rate in rates for mark in _marks(rate)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _x(level: float) -> float:
    return round(LEFT + (level - 0.5) * COLUMN, 1)


def _y(rate: float) -> float:
    return round(BOTTOM - rate * (BOTTOM - TOP), 1)


def _legend() -> Iterator[str]:
    keys = ((ORDINARY, "Learner", 2), (HARD, "Learner, hard level", 2), (RANDOM, "Random", 6))
    for x, (colour, label, radius) in zip((LEFT, LEFT + 100, LEFT + 270), keys, strict=True):
        yield f'<rect x="{x}" y="45" width="12" height="12" rx="{radius}" fill="{colour}"/>'
        yield f'<text x="{x + 18}" y="56">{label}</text>'


def _axes() -> Iterator[str]:
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        yield f'<path d="M{LEFT} {y}H{_x(LEVEL_COUNT + 0.5)}" stroke="{RULE}"/>'
        yield f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{percent}%</text>'
    for level in (1, *LEVEL_NUMBERS[4::5]):
        yield f'<text x="{_x(level)}" y="{BOTTOM + 18}" text-anchor="middle">{level}</text>'
    yield f'<text x="{WIDTH / 2}" y="{BOTTOM + 40}" text-anchor="middle">Level</text>'


def _marks(rate: Rates) -> Iterator[str]:
    x, colour = _x(rate.level), HARD if campaign_level(rate.level).is_hard else ORDINARY
    yield f'<path d="M{x} {BOTTOM}V{_y(rate.learner)}" stroke="{colour}" stroke-width="7.5"/>'
    yield f'<circle cx="{x}" cy="{_y(rate.random)}" r="2.8" fill="{RANDOM}"/>'


def main() -> int:
    parser = argparse.ArgumentParser(description="Chart the bots' win rates on the campaign.")
    parser.add_argument("--games", type=int, default=GAMES, help="the learner's games a level")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes (one for each core)")
    parser.add_argument("--out", type=Path, default=CHART)
    args = parser.parse_args()
    if args.games < 1 or args.seed < 0:
        parser.error("--games must be 1 or more, and --seed 0 or more")
    seeds, rates = range(args.seed, args.seed + args.games), []
    with ProcessPoolExecutor(args.jobs) as pool:
        for rate in pool.map(partial(rates_of, seeds=seeds), LEVEL_NUMBERS):
            print(f"Level {rate.level:2}: learner {rate.learner:6.1%}, random {rate.random:6.1%}")
            rates.append(rate)
    args.out.write_text(chart(rates, args.games), encoding="utf-8")
    results = targets(rates)
    for name, figure, goal, met in results:
        print(f"{name}: {figure:.1%} ({goal}: {'met' if met else 'MISSED'})")
    return 0 if all(result.met for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
