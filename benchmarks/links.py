"""How long links are, and how long it takes to make and to open one."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from benchmarks.figure import Figure
from gridcade.core.game import AnyGame
from gridcade.core.work import MeasuredWork, Work, finish
from gridcade.games import load_kit
from gridcade.games.chomp.catalogue import MAZE_NAMES
from gridcade.games.creations import options_for, text_of
from gridcade.games.match3.campaign import LEVEL_COUNT
from gridcade.games.proofs import Proof, find_proof
from gridcade.games.sharing import packing
from gridcade.games.sharing.challenges import SentChallenge, Tally, accept
from gridcade.games.sharing.messages import MAX_QR_LENGTH, find_shared, link_to
from tests.human_play import mouse_game, uneven_game

ADDRESS = "https://someone.github.io/gridcade/"
NAME = "格子游戏厅的好朋友"
BOARD_GOAL, CHALLENGE_GOAL = 600, 1500
FRAME_MS = 16


def measure(quick: bool) -> Iterator[Figure]:
    numbers = range(1, LEVEL_COUNT + 1, 15 if quick else 1)
    seeds = range(3 if quick else 40)
    levels = [uneven_game("match3", number, "learner", level=number) for number in numbers]
    mazes = [_dealt("chomp", maze=name) for name in MAZE_NAMES]
    fields = [mouse_game(seed) for seed in seeds]
    for what, games in (("campaign level", levels), ("designed maze", mazes), ("Expert", fields)):
        yield _longest(f"Link to a dealt game: {what}", list(map(packing.deal_code, games)))
        proof = Proof(999_999_999, "autopilot")
        yield _longest(f"As a creation, bot's proof: {what}", [_creation(g, proof) for g in games])
    for what, games in (("campaign level", levels), ("Expert by mouse", fields)):
        codes = [_creation(game, _by_maker(game)) for game in games if game.won]
        yield _longest(f"As a creation, maker's proof: {what}", codes)
    runs = [uneven_game("chomp", 1, maze=name, levels=1) for name in MAZE_NAMES]
    codes = [_creation(game, _by_maker(game)) for game in runs if game.won]
    yield _longest("As a creation, maker's proof: a maze, if no bot wins it", codes, MAX_QR_LENGTH)
    slow = [mouse_game(seed, wasted_share=0.5, pace_ms=1200) for seed in seeds]
    both = [mouse_game(seed, chords_with_both=True) for seed in seeds]
    for what, games in (
        ("campaign level", levels),
        ("Expert by mouse", fields),
        ("Expert, chords with both buttons", both),
        ("Expert, slow and half the clicks wasted", slow),
    ):
        actions = max(game.action_count for game in games)
        name = f"Challenge: {what}, up to {actions} actions"
        yield _longest(name, list(map(_challenge, games)), CHALLENGE_GOAL)
    rush = _challenge(uneven_game("chomp", 1, mode="rush"))
    yield _longest("Challenge: three minutes of Rush", [rush], MAX_QR_LENGTH)
    yield _slices("Making the link to a slow Expert game", packing.pack_game(slow[0].record()))
    yield _slices("Opening that challenge", _opening(_challenge(slow[0])))
    for game in (levels[-1], fields[0], mazes[0]):
        proving = find_proof(game.id, options_for(game.id, text_of(game)), None)
        yield _slices(f"Proving a received creation: {game.id}", proving)


def _dealt(game_id: str, **options: Any) -> AnyGame:
    game_type = load_kit(game_id).game_type
    return game_type(game_type.options_type(**options), 999_999_999)


def _creation(game: AnyGame, proof: Proof) -> str:
    return finish(packing.pack_creation(packing.SentCreation(game.id, NAME, text_of(game), proof)))


def _by_maker(game: AnyGame) -> Proof:
    return Proof.by_maker(game.record())


def _challenge(game: AnyGame) -> str:
    """Each is opened again, and must give the result that was played."""
    sent = SentChallenge(replace(game.record(), player=NAME))
    code = finish(packing.pack_game(sent.recording)).challenge_code(sent)
    if finish(_opening(code)) != Tally.of(game):
        raise AssertionError(f"the link to {game} gives another result")
    return code


def _opening(code: str) -> MeasuredWork[Tally]:
    sent: Any = find_shared(code)
    sent = yield from packing.unpack(sent)
    return (yield from accept(sent)).tally


def _longest(name: str, codes: list[str], goal: int = BOARD_GOAL) -> Figure:
    length = max(len(link_to(ADDRESS, code)) for code in codes)
    return Figure(
        f"{name} (longest of {len(codes)})", f"{length} characters", f"{goal}", length <= goal
    )


def _slices(name: str, work: Work[Any] | MeasuredWork[Any]) -> Figure:
    slices, started = [], time.process_time()
    for _share in work:
        slices.append(1000 * (time.process_time() - started))
        started = time.process_time()
    ours = f"{sum(slices):.0f} ms, longest slice {max(slices):.1f} ms"
    return Figure(name, ours, f"slices of {FRAME_MS} ms", max(slices) < FRAME_MS)
