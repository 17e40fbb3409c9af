"""Minesweeper's dealer, solver and bot. Times are CPU time, ours and ms_toollib's in turn."""

import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from math import sqrt
from statistics import mean, median

import ms_toollib

from benchmarks.figure import Figure, percentile
from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.core.work import Job, Work
from gridcade.games.mines import Cell, Mines, Observation, Open, Options, finish, probabilities
from gridcade.games.mines.board import MINE, Board
from gridcade.games.mines.bots import SolverBot
from gridcade.games.mines.dealing import deal
from gridcade.games.mines.options import DIFFICULTIES, PRESETS, BoardSize

EXPERT = PRESETS["expert"]
#: The bot's settings were chosen on lower seeds.
FIRST_SEED = 1_000_000
#: For each mode, the goal and the published record, in percent.
WIN_RATES = {"classic": (39.5, 41.0), "opening": (52.5, 54.3)}
PEER_COVERED = 10


def measure(quick: bool) -> list[Figure]:
    scale = 10 if quick else 1
    return [
        *dealing(EXPERT, 1000 // scale),
        *dealing(BoardSize(64, 32, 410), 100 // scale),
        *dealing(BoardSize(30, 16, 170), 100 // scale),
        *(figure for grade in DIFFICULTIES for figure in graded(grade, 1000 // scale)),
        *zini(1000 // scale),
        bias(200 if quick else 1000),
        *odds(200 // scale),
        *(figure for mode in WIN_RATES for figure in bot(mode, 200 if quick else 10_000)),
    ]


def cpu_ms(function: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    function(*arguments)
    return (time.process_time() - started) * 1000


def middle(size: BoardSize) -> Cell:
    return Cell(size.width // 2, size.height // 2)


def beside_peer(name: str, ours: list[float], peers: list[float], factor: int) -> Figure:
    met = median(ours) <= factor * median(peers)
    peer = f"ms_toollib {median(peers):.2f} ms"
    return Figure(f"{name}, median", f"{median(ours):.2f} ms", f"{factor} x peer", met, peer)


def slowest(
    name: str, ours: list[float], peers: list[float], percent: int, limit_ms: int
) -> Figure:
    ms, peer = percentile(ours, percent), f"ms_toollib {percentile(peers, percent):.1f} ms"
    label = "slowest" if percent == 100 else f"p{percent}"
    return Figure(f"{name}, {label}", f"{ms:.1f} ms", f"under {limit_ms} ms", ms < limit_ms, peer)


def dealing(size: BoardSize, boards: int) -> Iterator[Figure]:
    (width, height, mines), first = size, middle(size)
    is_dense = mines * 4 > width * height
    # At this density ms_toollib can only repair boards, as we do; it never hits on one by chance.
    peer = ms_toollib.laymine_solvable_adjust if is_dense else ms_toollib.laymine_solvable
    ours, peers = [], []
    for seed in range(boards):
        ours.append(cpu_ms(finish, deal("no-guess", size, first, Rng(seed))))
        peers.append(cpu_ms(peer, height, width, mines, first.y, first.x))
    name = f"Mines: no-guess board {width}x{height}/{mines}"
    if is_dense:
        yield slowest(name, ours, peers, 100, 2000)
    else:
        yield beside_peer(name, ours, peers, 3)
    if size == EXPERT:
        yield slowest(name, ours, peers, 99, 100)


def longest_slice_ms(work: Work[object]) -> float:
    job, longest = Job(work), 0.0
    while not job.is_done:
        longest = max(longest, cpu_ms(job.step))
    return longest


def graded(difficulty: str, boards: int) -> Iterator[Figure]:
    (width, height, mines), first = EXPERT, middle(EXPERT)
    ours, peers, slices = [], [], []
    for seed in range(boards):
        ours.append(cpu_ms(finish, deal("no-guess", EXPERT, first, Rng(seed), difficulty)))
        peers.append(cpu_ms(ms_toollib.laymine_solvable, height, width, mines, first.y, first.x))
        slices.append(longest_slice_ms(deal("no-guess", EXPERT, first, Rng(seed), difficulty)))
    name, p99 = f"Mines: {difficulty} Expert board", percentile(ours, 99)
    yield beside_peer(name, ours, peers, 10)
    yield Figure(f"{name}, p99", f"{p99:.1f} ms", "100 x peer's median", p99 <= 100 * median(peers))
    yield Figure(f"{name}, longest slice", f"{max(slices):.1f} ms", "under 16 ms", max(slices) < 16)


def zini(boards: int) -> Iterator[Figure]:
    ours, peers, agreed = [], [], 0
    for seed in range(boards):
        board = finish(deal("classic", EXPERT, Cell(0, 0), Rng(seed)))
        rows = peer_board(board)
        ours.append(cpu_ms(getattr, board, "zini"))
        peers.append(cpu_ms(ms_toollib.cal_zini, rows))
        agreed += board.zini == ms_toollib.cal_zini(rows)
    yield Figure(
        "Mines: ZiNi equal to ms_toollib's", f"{agreed} of {boards}", "all", agreed == boards
    )
    yield slowest("Mines: Expert ZiNi", ours, peers, 99, 16)


def peer_board(board: Board) -> list[list[int]]:
    numbers, width = (
        [-1 if number == MINE else number for number in board.numbers],
        board.grid.width,
    )
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]


def bias(boards: int) -> Figure:
    first, seeds = middle(EXPERT), range(5 * boards)
    ours = mean(finish(deal("no-guess", EXPERT, first, Rng(seed))).bbbv for seed in seeds)
    games = (Mines(Options("opening", "expert"), seed) for seed in count(FIRST_SEED))
    solvable = (game for game in games if peer_clears(game, first))
    plain = mean(game.score for game in islice(solvable, boards))
    name, met = "Mines: mean 3BV of no-guess Expert boards", abs(ours / plain - 1) <= 0.02
    peer = f"{plain:.1f} by re-dealing until ms_toollib clears one"
    return Figure(name, f"{ours:.1f}", "within 2% of peer", met, peer)


def peer_clears(game: Mines, first: Cell) -> bool:
    """Whether the game is won by opening only cells in which ms_toollib sees no risk."""
    safe = [first]
    while safe:
        for cell in safe:
            if not game.tile(cell).is_open:
                game.apply(Open(cell))
        if game.is_over:
            break
        view = peer_view(game.observe())
        risks, _ = ms_toollib.cal_probability_onboard(view, game.mine_count)
        safe = [
            (x, y) for x, y in game.grid.cells if view[y][x] == PEER_COVERED and not risks[y][x]
        ]
    return game.won


def peer_view(position: Observation) -> list[list[int]]:
    tiles = [tile if tile <= 8 else PEER_COVERED for tile in position.tiles]
    return [tiles[y * position.width :][: position.width] for y in range(position.height)]


def positions(games: int) -> Iterator[Observation]:
    """Every tenth position of the bot's Expert games."""
    for seed in range(games):
        game, player = Mines(Options("opening", "expert"), seed), SolverBot()
        while not game.is_over:
            if game.action_count % 10 == 1:
                yield game.observe()
            take_turn(game, player)


def odds(games: int) -> Iterator[Figure]:
    ours, peers = [], []
    for position in positions(games):
        view = peer_view(position)
        ours.append(cpu_ms(finish, probabilities(position)))
        peers.append(cpu_ms(ms_toollib.cal_probability_onboard, view, position.mines))
    yield beside_peer("Mines: Expert probabilities", ours, peers, 2)
    yield slowest("Mines: Expert probabilities", ours, peers, 99, 16)


def bot(mode: str, games: int) -> Iterator[Figure]:
    wins, started = 0, time.process_time()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, player = Mines(Options(mode, "expert"), seed), SolverBot()
        while not game.is_over:
            take_turn(game, player)
        wins += game.won
    seconds = (time.process_time() - started) / games
    rate, (goal, record) = 100 * wins / games, WIN_RATES[mode]
    margin = 1.96 * sqrt(rate * (100 - rate) / games)
    yield Figure(
        f"Mines: bot's wins in {games:,} {mode} Expert games",
        f"{rate:.2f}% ± {margin:.1f}",
        f"at least {goal}%",
        rate >= goal,
        f"published record {record}%",
    )
    name = f"Mines: bot's time for one {mode} Expert game"
    yield Figure(name, f"{seconds:.3f} s", "at most 0.25 s", seconds <= 0.25)
