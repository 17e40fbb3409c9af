"""Match-3: how well the expert plays, and how well the review tells good swaps from bad."""

import tracemalloc
from dataclasses import dataclass, field
from statistics import mean
from time import process_time

from benchmarks.figure import Figure, percentile
from gridcade.core.bots import AnyBot, decide, take_turn
from gridcade.core.rng import Rng
from gridcade.core.work import Job, finish
from gridcade.games import review, start_review
from gridcade.games.match3 import Match3, Options, Swap
from gridcade.games.match3.coach import CoachRater
from gridcade.games.match3.kit import KIT
from gridcade.games.match3.lookahead import Lookahead

LEVELS = range(31, 61)
#: The expert and the judge were tuned on seeds below 100.
FIRST_SEED = 1000
#: With the processor slowed four times, a slice this long still fits in a frame.
SLICE_MS = 4


@dataclass
class _Games:
    """One bot's games, and the time that it took to choose."""

    bot: AnyBot
    games: list[Match3] = field(default_factory=list)
    seconds: float = 0

    def play(self, level: int, seed: int) -> None:
        game = Match3(Options(level=level), seed)
        while not game.is_over:
            seen, began = game.observe(), process_time()
            swap = finish(decide(self.bot, seen))
            self.seconds += process_time() - began
            if swap:
                game.apply(swap)
            game.advance(game.bot_move_ms)
        self.games.append(game)

    @property
    def losses(self) -> int:
        return sum(not game.won for game in self.games)

    @property
    def move_ms(self) -> float:
        return 1000 * self.seconds / sum(game.action_count for game in self.games)


def measure(quick: bool) -> list[Figure]:
    levels, seeds = (LEVELS[::10], 1) if quick else (LEVELS, 15)
    expert, coach = _Games(_bot("expert")), _Games(_bot("coach"))
    for seed in range(FIRST_SEED, FIRST_SEED + seeds):
        for level in levels:
            expert.play(level, seed)
            coach.play(level, seed)
    return [
        *_strength(expert, coach),
        *_accuracy(expert.games[: len(levels)], levels),
        _planted_mistakes([game for game in expert.games if game.won]),
        *_long_review(moves=10 if quick else 200),
    ]


def _bot(name: str) -> AnyBot:
    return KIT.make_bot(Rng.for_purpose("benchmark"), name)


def _strength(expert: _Games, coach: _Games) -> list[Figure]:
    share, ratio = expert.losses / max(1, coach.losses), expert.move_ms / coach.move_ms
    return [
        Figure(
            name=f"Match-3 expert, losses in {len(expert.games)} games on levels 31-60",
            ours=f"{expert.losses} ({share:.0%} of the coach's)",
            peer=f"coach {coach.losses}",
            goal="at most 40% of the coach's",
            met=share <= 0.4,
        ),
        Figure(
            name="Match-3 expert, time a move",
            ours=f"{expert.move_ms:.0f} ms ({ratio:.0f} times the coach's)",
            peer=f"coach {coach.move_ms:.2f} ms",
            goal="at most 60 times the coach's",
            met=ratio <= 60,
        ),
    ]


def _accuracy(expert_games: list[Match3], levels: range) -> list[Figure]:
    """The judge imagines the expert's own refills, so a twin with other ones is the harder test."""
    rng = Rng.for_purpose("other refills")
    twin, random = _Games(lambda seen: Lookahead(seen, rng).best_swap()), _Games(_bot("random"))
    for level in levels:
        twin.play(level, FIRST_SEED)
        random.play(level, FIRST_SEED)
    of_expert, of_twin, of_random = (
        mean(review(game.record()).accuracy for game in games)
        for games in (expert_games, twin.games, random.games)
    )
    return [
        Figure(
            name=f"Match-3 review, the expert's accuracy in {len(levels)} games",
            ours=f"{of_expert:.0f}; {of_twin:.0f} when it imagines other refills than the judge",
            goal="90 or more",
            met=min(of_expert, of_twin) >= 90,
        ),
        Figure(
            name=f"Match-3 review, the random bot's accuracy in {len(levels)} games",
            ours=f"{of_random:.0f}",
            goal="at least 25 less than the expert's",
            met=of_random <= min(of_expert, of_twin) - 25,
        ),
    ]


def _planted_mistakes(wins: list[Match3]) -> Figure:
    """Each won game gets one mistake at a random move, and the expert plays on from there."""
    rng, expert, found = Rng.for_purpose("planting"), _bot("expert"), []
    for won in wins:
        if not (chances := _chances_to_err(won)):
            continue
        game, mistake = rng.choice(chances)
        planted_at = game.action_count
        take_turn(game, lambda _seen, swap=mistake: swap)
        while not game.is_over:
            take_turn(game, expert)
        if not game.won:
            top_three = review(game.record()).key_moments[:3]
            found.append(planted_at in (moment.action_count for moment in top_three))
    return Figure(
        name=f"Match-3 review, mistakes planted in {len(wins)} wins that lose the game",
        ours=f"{sum(found)} of {len(found)} among the top three moments",
        goal="90%",
        met=sum(found) >= 0.9 * len(found),
    )


def _chances_to_err(won: Match3) -> list[tuple[Match3, Swap]]:
    """A mistake is the coach's last choice, if the coach rates it under half the expert's swap."""
    game, chances = Match3(won.options, won.seed), []
    for action in won.record().actions:
        game.advance(action.time_ms - game.time_ms)
        played, worth = game.parse_action(action.text), CoachRater(game.observe()).worth
        worst = min(game.legal_actions(), key=worth)
        if 2 * worth(worst) < worth(played):
            chances.append((game.copy(), worst))
        game.apply(played)
    return chances


def _long_review(moves: int) -> list[Figure]:
    game, bot = Match3(Options(mode="zen"), FIRST_SEED), _bot("random")
    for _ in range(moves):
        take_turn(game, bot)
    job, slices_ms = Job(start_review(game.record()).run()), []
    while not job.is_done:
        began = process_time()
        job.step()
        slices_ms.append(1000 * (process_time() - began))
    tracemalloc.start()
    review(game.record())
    peak_mb = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    slow_ms = percentile(slices_ms, 99.9)
    return [
        Figure(
            name=f"Match-3 review of {moves} random swaps in Zen, time",
            ours=f"{sum(slices_ms) / moves:.0f} ms a swap, in slices of p99.9 {slow_ms:.1f} ms",
            goal=f"slices under {SLICE_MS} ms",
            met=slow_ms < SLICE_MS,
        ),
        Figure(
            name=f"Match-3 review of {moves} random swaps in Zen, memory",
            ours=f"{peak_mb:.1f} MB at its peak",
            goal="under 30 MB",
            met=peak_mb < 30,
        ),
    ]
