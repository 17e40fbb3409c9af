"""How fast Chomp's rules run beside ale-py's Ms. Pac-Man, and how well its autopilot plays."""

from dataclasses import dataclass, field
from statistics import median
from time import process_time

from benchmarks.figure import Figure, percentile
from gridcade.core.bots import decide
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.chomp import Chomp, Options, Phase, for_seat
from gridcade.games.chomp.coach import forecast
from gridcade.games.chomp.kit import KIT

#: Both games get a new random direction this often, and are stepped a frame at a time.
FRAMES_PER_ACTION = 8
#: The autopilot was tuned on seeds below 100.
FIRST_SEED = 1000


def measure(quick: bool) -> list[Figure]:
    return [_speed(rounds=3 if quick else 9), *_autopilot(games=4 if quick else 100), _coach()]


def ms_pacman():
    from ale_py import ALEInterface, LoggerMode, roms

    ALEInterface.setLoggerMode(LoggerMode.Error)
    emulator = ALEInterface()
    emulator.loadROM(str(roms.get_rom_path("ms_pacman")))
    return emulator


def _speed(rounds: int) -> Figure:
    emulator, rng = ms_pacman(), Rng(1)
    pairs = [
        (ticks_a_second(Options(), rng), frames_a_second(emulator, rng)) for _ in range(rounds)
    ]
    ours, peer = (median(column) for column in zip(*pairs, strict=True))
    return Figure(
        "Chomp: headless ticks a second, in play",
        f"{ours:,.0f} ({ours / peer:.1f}x)",
        "5x the peer",
        ours >= 5 * peer,
        f"{peer:,.0f} frames (ale-py Ms. Pac-Man)",
    )


def ticks_a_second(options: Options, rng: Rng, ticks: int = 40_000) -> float:
    """The pauses and new games take their time too, but only ticks of play are counted."""
    played, game, play = 0, Chomp(options), Phase.PLAY
    start = process_time()
    while played < ticks:
        if game.is_over:
            game = Chomp(options, rng.next64())
        if game.ticks % FRAMES_PER_ACTION == 0:
            for seat in range(options.players):
                game.apply(for_seat(seat, rng.choice(game.legal_actions())))
        game.advance(16 if game.ticks % 3 == 2 else 17)
        played += game.phase is play
    return played / (process_time() - start)


def frames_a_second(emulator, rng: Rng, frames: int = 5000) -> float:
    actions = emulator.getMinimalActionSet()
    start = process_time()
    for frame in range(frames):
        if frame % FRAMES_PER_ACTION == 0:
            action = rng.choice(actions)
        emulator.act(action)
        if emulator.game_over():
            paused = process_time()
            emulator.reset_game()
            start += process_time() - paused  # A reset runs frames that are not counted.
    return frames / (process_time() - start)


@dataclass
class _Tally:
    levels: list[int] = field(default_factory=list)
    decision_ms: list[float] = field(default_factory=list)
    ticks: int = 0


def _autopilot(games: int) -> list[Figure]:
    """Every other game is in random mazes. Each stops where `gridcade simulate` would stop it."""
    tally = _Tally()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        _play(Chomp(Options(maze="random" if seed % 2 else None), seed), tally)
    cleared = sum(level > 1 for level in tally.levels) / games
    level = median(tally.levels)
    tick_ms, slow_ms = sum(tally.decision_ms) / tally.ticks, percentile(tally.decision_ms, 99)
    name = f"Chomp autopilot, {games} games"
    return [
        Figure(f"{name}: level 1 cleared", f"{cleared:.0%}", "95%", cleared >= 0.95),
        Figure(f"{name}: median level in ten minutes", f"{level:g}", "5", level >= 5),
        Figure(f"{name}: thinking a tick", f"{tick_ms:.3f} ms", "0.5 ms", tick_ms < 0.5),
        Figure(f"{name}: a decision, p99", f"{slow_ms:.2f} ms", "2 ms", slow_ms < 2),
    ]


def _play(game: Chomp, tally: _Tally) -> None:
    bot = KIT.bots["autopilot"](Rng.for_purpose("benchmark", game.seed))
    while not game.is_over and game.time_ms < KIT.simulation_cap_ms:
        start = process_time()
        action = finish(decide(bot, game.observe()))
        tally.decision_ms.append((process_time() - start) * 1000)
        if action is not None:
            game.apply(action)
        game.advance(game.bot_move_ms)
    tally.levels.append(game.level)
    tally.ticks += game.ticks


def _coach(calls: int = 500) -> Figure:
    game = Chomp(Options(level=3))
    game.advance(6000)  # All four ghosts are out by now.
    start = process_time()
    for _ in range(calls):
        forecast(game.observe())
    each_ms = (process_time() - start) * 1000 / calls
    return Figure("Chomp coach: a forecast", f"{each_ms:.2f} ms", "0.5 ms", each_ms < 0.5)
