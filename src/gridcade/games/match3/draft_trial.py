"""The learner plays a draft, to say how hard it is and which limit and stars would suit it.

This is the campaign's own tuning, as docs/levels.md gives it, on the games that
`gridcade simulate match3 --bot learner --games 40` plays.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gridcade.core.data import Data
from gridcade.core.draft import BotWin, Checking, Draft, Finding, Offer, Report
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.match3.bots import summarise
from gridcade.games.match3.game import BOT_MOVE_MS, Match3
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_file import MAX_MOVES, MAX_SCORE, MAX_SECONDS, MIN_SECONDS
from gridcade.games.match3.options import Options
from gridcade.games.proofs import bot_game

GAMES = 40
LEARNER, EXPERT = "learner", "expert"

#: Each grade, from the lowest share of wins in percent that earns it.
_GRADES = (
    (95, Phrase("Very easy")),
    (80, Phrase("Easy")),
    (55, Phrase("Medium")),
    (25, Phrase("Hard")),
    (0, Phrase("Very hard")),
)
_EXPERT_GAMES = 5
#: If the bot wins none of this many games with the longest limit, the rest are not played.
_HOPELESS_GAMES = 4
_SECONDS_STEP = 5


class Tuning(NamedTuple):
    limit: int
    stars: tuple[int, ...] = ()


Tune = Callable[[Tuning], Draft]
#: The figures of each game, as `summarise` takes them. Its index is its seed.
Games = list[Data]


def try_level(level: Level, text: str, tuned: Tune) -> Checking:
    """`tuned` gives the same level with another limit and stars."""
    games: Games = []
    report = Report(Phrase("Playable"), (Finding(Phrase("The bot is trying it.")),))
    yield report
    for seed in range(GAMES):
        games.append((yield from _play(text, seed)))
        if seed:
            yield (report := _rating(games))
    if not report.win:
        report = yield from _let_expert_try(report, text)
        yield report
    limit, is_timed = level.moves or level.seconds or 0, level.seconds is not None
    if found := (yield from _suggestion(games, limit, tuned, is_timed=is_timed)):
        tuning, wins = found
        if tuning != Tuning(limit, level.star_scores):
            sentence = _advice(tuning, wins, is_timed=is_timed)
            yield replace(report, offer=Offer(Phrase("Use these"), sentence, tuned(tuning)))
    else:
        hopeless = Finding(Phrase("Even the longest limit did not help it. Try smaller goals."))
        yield replace(report, findings=(*report.findings, hopeless))


def _play(text: str, seed: int, bot: str = LEARNER) -> Work[Data]:
    game = yield from bot_game(Match3.id, Options(level_text=text), seed, bot)
    return {"won": game.won, "score": game.score, **game.facts()}


def _rating(games: Games) -> Report:
    won = [seed for seed, game in enumerate(games) if game["won"]]
    sentence = Phrase("The bot won {wins} of {games} games.", wins=len(won), games=len(games))
    title = next(grade for least, grade in _GRADES if 100 * len(won) >= least * len(games))
    return Report(
        title if len(games) == GAMES else Phrase("Playable"),
        (Finding(sentence),),
        win=BotWin(LEARNER, won[0]) if won else None,
    )


def _let_expert_try(report: Report, text: str) -> Work[Report]:
    for seed in range(_EXPERT_GAMES):
        if (yield from _play(text, seed, EXPERT))["won"]:
            finding = Finding(Phrase("The expert bot did win it."))
            return replace(report, findings=(*report.findings, finding), win=BotWin(EXPERT, seed))
    return report


def _suggestion(
    games: Games, limit: int, tuned: Tune, *, is_timed: bool
) -> Work[tuple[Tuning, int] | None]:
    """A limit that allows three in four of the bot's wins, stars to suit, and its wins then."""
    longest, unhurried = tuned(Tuning(MAX_SECONDS if is_timed else MAX_MOVES)).text(), games.copy()
    for seed, game in enumerate(games):
        if seed == _HOPELESS_GAMES and not summarise(unhurried):
            return None
        # The bot plays alike under any limit, so only the games that it lost can change.
        if not game["won"]:
            unhurried[seed] = yield from _play(longest, seed)
    suggested = summarise(unhurried)["moves_needed"]["p75"]
    if is_timed:
        steps = -(-suggested * BOT_MOVE_MS // (1000 * _SECONDS_STEP))
        suggested = max(MIN_SECONDS, min(MAX_SECONDS, steps * _SECONDS_STEP))
    # Spare moves score, so the stars need games with that very limit.
    if suggested != limit:
        text, games = tuned(Tuning(suggested)).text(), []
        for seed in range(GAMES):
            games.append((yield from _play(text, seed)))
    if not (stars := summarise(games).get("star_thresholds")):
        return None
    wins = sum(game["won"] for game in games)
    return Tuning(suggested, tuple(min(score, MAX_SCORE) for score in stars)), wins


def _advice(tuning: Tuning, wins: int, *, is_timed: bool) -> Phrase:
    two, three = (f"{score:,}" for score in tuning.stars)
    if is_timed:
        limit = Phrase("{seconds} s", seconds=tuning.limit)
    elif tuning.limit == 1:
        limit = Phrase("1 move")
    else:
        limit = Phrase("{limit} moves", limit=tuning.limit)
    return Phrase(
        "It suggests {limit} (it then wins {wins}) and stars at {two} and {three}.",
        limit=limit,
        wins=wins,
        two=two,
        three=three,
    )
