"""Match-3: how often the bots win the campaign. tools/campaign_chart.py draws the same games."""

from benchmarks.figure import Figure
from gridcade.games.match3.campaign import LEVEL_NUMBERS
from tools.campaign_chart import FIRST_SEED, GAMES, rates_of, targets


def measure(quick: bool) -> list[Figure]:
    seeds = range(FIRST_SEED, FIRST_SEED + (4 if quick else GAMES))
    rates = [rates_of(number, seeds) for number in LEVEL_NUMBERS]
    return [
        Figure(f"Match-3 win rate: {name.lower()}", f"{rate:.1%}", goal, met)
        for name, rate, goal, met in targets(rates)
    ]
