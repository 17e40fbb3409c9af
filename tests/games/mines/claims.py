"""Checks all that a hint or a review says, by trying every layout. It uses none of the solver.

`odds` is each covered cell's chance of a mine, from an oracle in helpers.py.
"""

import re
from itertools import combinations

from gridcade.core.judge import Verdict
from gridcade.core.rng import Rng
from gridcade.games.mines import Chord, HintKind, Mark, Mines, Open, Pattern, Tile, finish, hint
from gridcade.games.mines.actions import parse_action

TINY = 1e-9
SIDES = {"left": (min, 0), "right": (max, 0), "upper": (min, 1), "lower": (max, 1)}


def covered_around(seen, cell):
    return {other for other in seen.neighbours(cell) if not seen.tile(other).is_open}


def flags_of(seen):
    return {cell for cell in seen.cells if seen.tile(cell) is Tile.FLAG}


def layouts(seen, numbers, mines=frozenset(), safe=frozenset()):
    """Each set of mines that includes `mines`, avoids `safe`, and adds just what `numbers` need."""
    clues = [(covered_around(seen, cell), seen.tile(cell)) for cell in numbers]
    found, decided = [set(mines)], {*mines, *safe}
    while todo := [near - decided for near, _number in clues if near - decided]:
        decided.add(cell := min(min(todo, key=len)))
        touched = [(near, len(near - decided), number) for near, number in clues if cell in near]
        found = [
            layout
            for earlier in found
            for layout in (earlier, earlier | {cell})
            if all(number - room <= len(layout & near) <= number for near, room, number in touched)
        ]
    return found


def check_step(seen, step):
    """Returns the layouts that fit the step's numbers."""
    mines, safe, found_mines, found_safe = (
        set(seen.grid.cells_in(mask))
        for mask in (step.given.mines, step.given.safe, step.found.mines, step.found.safe)
    )
    numbers = [seen.cells[index] for index in step.numbers]
    fitting = layouts(seen, numbers, mines, safe)
    touched = {cell for number in numbers for cell in covered_around(seen, number)}
    if step.pattern is Pattern.MINE_COUNTER:
        rest = {cell for cell in seen.cells if not seen.tile(cell).is_open} - touched - mines - safe
        # The cells that touch no number are alike, so only the least helpful ways are tried.
        fitting = [
            layout | set(order[:spare])
            for layout in fitting
            if 0 <= (spare := seen.mines - len(layout)) <= len(rest)
            for order in (
                sorted(rest & found_safe) + sorted(rest - found_safe),
                sorted(rest - found_mines) + sorted(rest & found_mines),
            )
        ]
    else:
        assert found_mines | found_safe <= touched
    assert fitting
    assert found_mines or found_safe
    assert all(found_mines <= layout and not found_safe & layout for layout in fitting)
    if step.claim:
        cells = set(seen.grid.cells_in(step.claim.cells))
        assert {len(layout & cells) for layout in fitting} == {step.claim.mines}
    if step.pattern[0] == "1":
        assert sorted(str(int(seen.tile(n))) for n in numbers) == sorted(step.pattern.split("-"))
    assert step.pattern is not Pattern.CHAIN or len(numbers) >= 3
    return fitting


def check_steps(seen, steps, trusted):
    """Each step holds, and leans only on earlier steps and on the flags in `trusted`."""
    mines, safe = sum(1 << seen.grid.index(cell) for cell in trusted), 0
    for step in steps:
        assert not step.given.mines & ~mines
        assert not step.given.safe & ~safe
        check_step(seen, step)
        mines, safe = mines | step.found.mines, safe | step.found.safe


def proven_flags(seen, odds):
    return {cell for cell in flags_of(seen) if odds[cell] > 1 - TINY}


def says_percent(text, chance):
    return abs(int(text) - 100 * chance) <= 1 and (text in ("0", "100")) == (
        not TINY < chance < 1 - TINY
    )


def check_hint(seen, given, odds):
    words, chances = str(given.reason), [odds[cell] for cell in given.cells]
    assert words.startswith(f"{given.pattern.label}: ")
    if given.kind is HintKind.GUESS:
        assert min(odds.values()) > TINY
        assert abs(given.risk - chances[0]) < TINY
        assert says_percent(re.search(r"(\d+)%", words)[1], chances[0])
    elif too_many := re.search(r"This (\d) touches (\d) flags", words):
        [number] = given.numbers
        flags = covered_around(seen, number) & flags_of(seen)
        assert seen.tile(number) == int(too_many[1]) < int(too_many[2]) == len(flags)
        assert set(given.cells) == flags - proven_flags(seen, odds)
    else:
        assert all(abs(chance - (given.kind is HintKind.MINE)) < TINY for chance in chances)
        ringed = {seen.cells[index] for step in given.steps for index in step.numbers}
        assert set(given.numbers) == ringed
        found = given.steps[-1].found
        assert set(given.cells) <= set(seen.grid.cells_in(found.safe | found.mines))
        is_about_flag = given.kind is HintKind.WRONG_FLAG
        check_steps(seen, given.steps, () if is_about_flag else proven_flags(seen, odds))
        if not is_about_flag:
            check_words(seen, given, odds)


def check_words(seen, given, odds):
    """Reads the English sentence as a player would, against the board."""
    words, flags = str(given.reason), flags_of(seen)
    fitting = check_step(seen, given.steps[0])
    if one := re.search(r"This (\d) (already|has just)", words):
        [number] = given.numbers
        near = covered_around(seen, number)
        mines = near if one[2] == "has just" else near & flags
        assert seen.tile(number) == int(one[1]) == len(mines)
        assert set(given.cells) - flags == near - flags
    elif sides := re.findall(r"(left|right|upper|lower) (\d)", words):
        first, second = (
            SIDES[side][0](given.numbers, key=lambda cell, side=side: cell[SIDES[side][1]])
            for side, _number in sides[:2]
        )
        assert [seen.tile(first), seen.tile(second)] == [int(n) for _side, n in sides[:2]]
        shared = covered_around(seen, first) & covered_around(seen, second)
        count = int(re.search(r"(\d) of its mines", words)[1])
        assert {len(layout & shared) for layout in fitting} == {count}
        other = covered_around(seen, second if given.kind is HintKind.SAFE else first) - shared
        assert set(given.cells) - flags == other - flags
    elif beside := re.search(r"mines lie beside the (\d)s", words):
        [layout] = fitting
        marked = [cell for cell in given.numbers if seen.tile(cell) == int(beside[1])]
        assert all(any(abs(x - a) + abs(y - b) == 1 for a, b in marked) for x, y in layout)
    elif several := re.search(r"these (\d+) numbers", words):
        assert int(several[1]) == len(given.numbers)
    elif left := re.search(r"mines left \((\d+)(,?)", words):
        assert int(left[1]) == seen.mines - len(proven_flags(seen, odds) if left[2] else flags)
    else:
        assert "Every mine is flagged" in words
        assert len(proven_flags(seen, odds)) == seen.mines


def checked_hints(game, rng, oracle):
    """Follow the hints to the end, and now and then put a flag anywhere. Yields each hint."""
    known = None
    while not game.is_over:
        if game.has_started and not rng.below(12):
            game.apply(Mark(rng.choice(game.legal_actions()).cell))
        seen = game.observe()
        given = finish(hint(seen))
        if given.kind is not HintKind.START:
            if known is None or known[0] != seen.mask_of(*range(9)):
                known = seen.mask_of(*range(9)), oracle(seen)
            check_hint(seen, given, known[1])
            yield given
        game.apply(given.action)


def check_moment(seen, moment, odds):
    """For a click after the first."""
    played, words, proof = parse_action(moment.action), str(moment.reason), moment.evidence.proof
    risk, has_safe_cell = moment.facts["risk"], min(odds.values()) < TINY
    better = moment.better and parse_action(moment.better)
    if isinstance(played, Open):
        assert abs(risk - odds[played.cell]) < TINY
    elif isinstance(played, Chord):
        chances = [odds[cell] for cell in covered_around(seen, played.cell) - flags_of(seen)]
        assert max(chances) - TINY < risk < sum(chances) + TINY
    if risk is not None:
        assert (moment.verdict is Verdict.BEST) == (risk == 0)
        assert moment.verdict.is_fault or not (risk and has_safe_cell)
    if moment.verdict is Verdict.FORCED:
        assert not has_safe_cell
        assert "none had less" not in words or risk < min(odds.values()) + TINY
    if moment.verdict.is_fault:
        assert odds[better.cell] < (TINY if has_safe_cell else risk)
    chances = [odds[played.cell] if risk is None else risk, better and odds[better.cell]]
    assert all(map(says_percent, re.findall(r"(\d+)%", words), chances))
    if "had the same" in words:
        assert abs(odds[better.cell] - risk) < TINY
        assert len(seen.neighbours(better.cell)) < len(seen.neighbours(played.cell))
    if "Certainly a mine" in words:
        assert odds[played.cell] > 1 - TINY
    if proof:
        check_steps(seen, proof.steps, proven_flags(seen, odds))
        assert f"{moment.facts['pattern'].label} pattern" in words
        safe, mines = proof.steps[-1].found
        assert ("open a mine" in words or "paused" in words) or safe >> proof.index & 1
        assert "open a mine" not in words or mines >> proof.index & 1


def careless_game(options, seed):
    """Follows hints, but for some random opens, flags and chords, and some long waits."""
    game, rng = Mines(options, seed), Rng(seed)
    while not game.is_over:
        action, seen = finish(hint(game.observe())).action, game.observe()
        if game.has_started and not rng.below(5):
            cell = rng.choice(seen.legal_actions).cell
            chords = [Chord(each) for each in seen.cells if game.is_legal(Chord(each))]
            action = rng.choice([Open(cell), Mark(cell), Mark(cell), *chords[:3]])
        elif isinstance(action, Mark) and seen.tile(action.cell) is Tile.FLAG:
            near = map(Chord, seen.neighbours(action.cell))
            action = next(filter(game.is_legal, near), action)
        game.advance(400 if rng.below(15) else 9000)
        if game.is_legal(action):
            game.apply(action)
    return game


def with_positions(recording, moments):
    """Each moment after the first cell was opened, with what showed before it."""
    game = Mines.at_start_of(recording)
    for moment in moments:
        for action in recording.actions[game.action_count : moment.action_count]:
            game.apply(parse_action(action.text))
        if game.has_started:
            yield game.observe(), moment


def difficulty_of(game):
    """Play `game` by single numbers and, only when those stick, by trying every pair of them."""
    mines, difficulty = set(), "easy"
    while not game.is_over and len(mines) < game.mine_count:
        seen = game.observe()
        numbers = [cell for cell in seen.cells if Tile.ZERO < seen.tile(cell) < Tile.COVERED]
        near = {cell: cells for cell in numbers if (cells := covered_around(seen, cell) - mines)}
        found = _settled(seen, [[cell] for cell in near], mines)
        if not found:
            pairs = [pair for pair in combinations(near, 2) if near[pair[0]] & near[pair[1]]]
            found, difficulty = _settled(seen, pairs, mines), "medium"
        if not found:
            return "hard"
        mines |= {cell for cell, is_mine in found.items() if is_mine}
        for cell in found.keys() - mines:
            if game.is_legal(Open(cell)):
                game.apply(Open(cell))
    return difficulty


def _settled(seen, groups, mines):
    """The cells on which all layouts of some group of numbers agree, and if each is a mine."""
    found = {}
    for numbers in groups:
        cells = {cell for number in numbers for cell in covered_around(seen, number)}
        fitting = layouts(seen, numbers, mines & cells)
        found |= dict.fromkeys(set.intersection(*fitting) - mines, True)
        found |= dict.fromkeys(cells - set.union(*fitting), False)
    return found
