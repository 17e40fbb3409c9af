"""What the lessons claim and the drills accept, against every layout and against ms_toollib."""

import re
from collections import Counter
from itertools import combinations

import pytest

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.games.mines import Chord, Mark, Observation, Open, Pattern, Tile, finish, hint
from gridcade.games.mines.analysis import likely_total
from gridcade.games.mines.school.drills import DRILLED, choose_pattern, deal_drill
from gridcade.games.mines.school.exercise import Attempt
from gridcade.games.mines.school.lessons import LESSONS
from gridcade.games.mines.solver.deductions import simplest_deductions
from gridcade.games.mines.solver.position import Position, prove_everything
from tests.games.mines.claims import TINY, covered_around, flags_of, layouts
from tests.games.mines.helpers import brute_force_odds, ms_toollib_odds

BY_ID = {lesson.id: lesson for lesson in LESSONS}
STEPS = [
    pytest.param(lesson.id, step, id=f"{lesson.id}.{number}")
    for lesson in LESSONS
    for number, step in enumerate(lesson.steps)
]
COUNTS = {"one": 1, "both": 2, "two": 2, "three": 3, "four": 4, "six": 6}


def cells(exercise, mask):
    return set(exercise.board.grid.cells_in(mask))


def odds_of(seen):
    covered = sum(not seen.tile(cell).is_open for cell in seen.cells)
    return brute_force_odds(seen) if covered < 12 else ms_toollib_odds(seen)


def simplest_patterns(seen):
    proven, known = Position(seen), Position(seen)
    finish(prove_everything(proven))
    known.mines = seen.mask_of(Tile.FLAG)
    goal = proven.certain.cells & known.undecided
    return {step.pattern for step in finish(simplest_deductions(known, proven.certain, goal))}


def moves_of(attempt):
    every = (move(cell) for cell in attempt.grid.cells for move in (Open, Mark, Chord))
    return [move for move in every if attempt.is_legal(move)]


def after(attempt, move):
    attempt = attempt.copy()
    attempt.apply(move)
    return attempt


def test_every_pattern_has_its_lesson():
    assert set(Pattern) < BY_ID.keys()
    assert len(BY_ID) == len(LESSONS)


@pytest.mark.parametrize(("lesson_id", "step"), STEPS)
def test_a_step_is_a_real_position_whose_answer_follows_from_what_it_points_at(lesson_id, step):
    seen = Attempt(step).observe()
    odds, flags, words = odds_of(seen), flags_of(seen), str(step.task)
    assert not any(covered_around(seen, c) for c in seen.cells if seen.tile(c) is Tile.ZERO)
    assert all(odds[cell] > 1 - TINY for cell in flags)
    assert bool(step.goal) != bool(step.guesses)
    mines, safe = (
        cells(step, step.goal & step.board.mines),
        cells(step, step.goal & ~step.board.mines),
    )
    assert all(abs(odds[cell] - (cell in mines)) < TINY for cell in mines | safe)
    ringed, shaded = cells(step, step.ringed), cells(step, step.shaded)
    fitting = layouts(seen, ringed or [c for c in seen.cells if seen.tile(c).is_open], flags)
    if ringed and step.goal and lesson_id != Pattern.MINE_COUNTER:
        assert mines | safe <= {cell for number in ringed for cell in covered_around(seen, number)}
        assert all(mines <= layout and not safe & layout for layout in fitting)
    assert ("shaded" in words) == bool(shaded) or lesson_id == Pattern.REDUCTION
    assert "ringed" not in words or ringed
    # Where the words speak of shaded cells, they claim one mine for each pair of them.
    assert {len(layout & shaded) for layout in fitting} == {len(shaded) // 2}
    named = re.findall(r"(?<![-\d/])\d(?![-\d%/])", words)
    assert set(map(int, named)) <= {seen.tile(cell) for cell in ringed}
    for verb, wanted in (("[Ff]lag", mines), ("[Oo]pen", safe)):
        if count := re.search(rf"{verb} (?:its |the )?(?:other )?({'|'.join(COUNTS)})\b", words):
            assert COUNTS[count[1]] == len(wanted)


@pytest.mark.parametrize("pattern", DRILLED)
def test_a_lesson_opens_on_what_a_hint_would_call_its_pattern(pattern):
    assert pattern in simplest_patterns(Attempt(BY_ID[pattern].steps[0]).observe())


@pytest.mark.parametrize("step", BY_ID[Pattern.CHAIN].steps)
def test_no_two_numbers_of_a_chain_are_enough(step):
    assert simplest_patterns(Attempt(step).observe()) == {Pattern.CHAIN}


@pytest.mark.parametrize("step", [s.values[1] for s in STEPS if s.values[1].guesses])
def test_a_guess_is_asked_for_only_where_nothing_is_certain_and_at_the_stated_odds(step):
    seen = Attempt(step).observe()
    odds = {cell: chance for cell, chance in odds_of(seen).items() if cell not in flags_of(seen)}
    assert min(odds.values()) > TINY
    assert all(odds[cell] < min(odds.values()) + TINY for cell in cells(step, step.guesses))
    assert set(finish(hint(seen)).cells) <= cells(step, step.guesses)
    stated = set(map(int, re.findall(r"(\d+)%", str(step.task))))
    assert stated
    assert stated <= {round(100 * chance) for chance in odds.values()}


@pytest.mark.parametrize("step", [s.values[1] for s in STEPS if s.values[1].most_clicks])
def test_a_limit_of_clicks_can_be_met_and_not_beaten(step):
    near = cells(step, step.board.grid.spread(step.ringed))
    reached = [Attempt(step)]
    for _click in range(step.most_clicks):
        assert not any(attempt.is_solved for attempt in reached)
        tried = (
            after(each, move) for each in reached for move in moves_of(each) if move.cell in near
        )
        reached = {attempt.tiles: attempt for attempt in tried if not attempt.slips}.values()
    assert {attempt.is_solved for attempt in reached} == {True, False}
    assert all(
        each.is_solved or each.is_out_of_clicks or each.moves < step.most_clicks for each in reached
    )


@pytest.mark.parametrize("pattern", DRILLED)
def test_a_drill_needs_its_pattern_and_accepts_every_provable_answer_and_no_lucky_one(pattern):
    rng = Rng(16)
    drills = [finish(deal_drill(pattern, rng, Phrase("Go"))) for _each in range(3)]
    assert all(one.board != other.board for one, other in combinations(drills, 2))
    lucky = 0
    for drill in drills:
        attempt = Attempt(drill)
        seen = attempt.observe()
        odds, patterns = odds_of(seen), simplest_patterns(seen)
        assert pattern in patterns
        assert Pattern.COUNTING not in patterns - {pattern}
        assert str(drill.explanation).startswith(f"{pattern.label}: ")
        assert all(odds[cell] > 1 - TINY for cell in flags_of(seen))
        assert all(not TINY < odds[cell] < 1 - TINY for cell in cells(drill, drill.goal))
        for cell in odds.keys() - flags_of(seen):
            is_mine = cell in drill.board.mine_cells
            for move, chance in ((Open(cell), 1 - odds[cell]), (Mark(cell), odds[cell])):
                tried = after(attempt, move)
                assert tried.is_solved == (chance > 1 - TINY) == (tried.tiles != attempt.tiles)
                lucky += not tried.is_solved and is_mine == isinstance(move, Mark)
    assert lucky


def test_a_mix_leans_towards_what_was_missed_but_keeps_every_pattern():
    rng = Rng(1)
    faults = {"missed-hole": 9, "missed-1-2": 3, "missed-best-guess": 50, "wrong-flag": 7}
    even, leaning = (Counter(choose_pattern(f, rng) for _each in range(2000)) for f in ({}, faults))
    assert even.keys() == leaning.keys() == set(DRILLED)
    assert max(even.values()) < 260
    [(first, most), (second, _count)] = leaning.most_common(2)
    assert (first, second) == (Pattern.HOLE, Pattern.ONE_TWO)
    assert 950 < most < 1200


@pytest.mark.parametrize(
    ("rows", "total"),
    [(["1" + "#" * 8] + ["#" * 9] * 8, 10), (["###", "#8#", "###"], 8), (["1#" + "#" * 23], 4)],
)
def test_a_missing_total_is_the_usual_one_if_the_numbers_allow(rows, total):
    assert finish(likely_total(Observation.from_text("\n".join(rows), 0))) == total
