"""Dealing Minesweeper's drills, and answering a move in one. Times are CPU time."""

import time
from statistics import median

from benchmarks.figure import Figure, percentile
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import THINKING_MS, Job
from gridcade.games.mines import Open
from gridcade.games.mines.grid import first_index
from gridcade.games.mines.school.drills import DRILLED, deal_drill
from gridcade.games.mines.school.exercise import Attempt

FRAME_MS = 1000 / 60


def measure(quick: bool) -> list[Figure]:
    rng, deals, slices, moves = Rng(1), [], [], []
    for pattern in DRILLED * (3 if quick else 100):
        job, spent = Job(deal_drill(pattern, rng, Phrase("Drill"))), []
        while not job.is_done:
            start = time.process_time()
            job.step()
            spent.append(1000 * (time.process_time() - start))
        deals.append(sum(spent))
        slices.append(max(spent))
        attempt = Attempt(job.answer)
        move = Open(attempt.grid.cells[first_index(attempt.left_to_find)])
        start = time.process_time()
        attempt.apply(move)
        moves.append(1000 * (time.process_time() - start))
    slow_ms = percentile(deals, 99)
    return [
        Figure(
            f"Dealing a drill, median and p99 of {len(deals)}",
            f"{median(deals):.1f} ms, {slow_ms:.0f} ms",
            f"ready after 3 s of thought, at {THINKING_MS} ms a frame",
            slow_ms / THINKING_MS * FRAME_MS < 3000,
        ),
        *(
            Figure(name, f"{max(times):.1f} ms", "within a frame", max(times) < FRAME_MS)
            for name, times in (("Its longest slice", slices), ("Judging a move, longest", moves))
        ),
    ]
