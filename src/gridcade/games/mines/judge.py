"""Judges each click of a game by what showed before it.

A decision is a click that opens, chords or flags, however the buttons were pressed for it. What
the click uncovered changes no verdict: it only makes the fatal one the first to be shown.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from gridcade.core.judge import Judge, Moment, Step, Verdict
from gridcade.core.phrase import Phrase
from gridcade.core.work import Work
from gridcade.games.mines.actions import Action, Chord, Click, Mark, Open
from gridcade.games.mines.bots import way_to_open
from gridcade.games.mines.coach import percent
from gridcade.games.mines.events import Lost, Marked, Opened
from gridcade.games.mines.grid import Cell
from gridcade.games.mines.observation import OPENABLE, Observation, Tile, count_open
from gridcade.games.mines.patterns import Pattern
from gridcade.games.mines.solver.clues import Certain
from gridcade.games.mines.solver.counting import Budget, LayoutCount, OverBudgetError
from gridcade.games.mines.solver.deductions import Proof, prove
from gridcade.games.mines.solver.guessing import edge_instead_of, is_as_good_as_any, safest_guesses
from gridcade.games.mines.solver.position import Position, prove_everything, prove_safe

#: For each pattern, the kind of moment in which a cell was opened for want of seeing it.
MISSED = {pattern: f"missed-{pattern}" for pattern in Pattern}
WRONG_FLAG, UNPROVEN_FLAG, UNSAFE_CHORD = "wrong-flag", "unproven-flag", "unsafe-chord"
FATAL_GUESS, PAUSE = "fatal-guess", "pause"

# A guess is measured by its chance to survive, as a share of the safest guess's. A little more
# risk often buys a more useful number, so the solver itself goes as low as the second of these.
_FORCED_SHARE, _GOOD_SHARE, _INACCURATE_SHARE = Fraction(19, 20), Fraction(9, 10), Fraction(4, 5)
#: A pause is long if it lasts this long, and this many times as long as the player's mean.
_PAUSE_MS, _PAUSE_TIMES_MEAN = 5000, 3
_CREDITS = {Verdict.GOOD: 60, Verdict.INACCURACY: 40, Verdict.MISTAKE: 20, Verdict.BLUNDER: 0}
_FATAL_COST = 1000
_LUCK_UNITS = 10**12


@dataclass(frozen=True, slots=True)
class Finding:
    """What the judge makes of one click. It is the `evidence` of its moment."""

    played: Click
    verdict: Verdict
    reason: Phrase
    #: The chance of a mine under what was opened. None for a flag, or if too hard to count.
    risk: Fraction | None = None
    kind: str = ""
    cost: int = 0
    better: Action | None = None
    #: The deduction that was there to be made.
    proof: Proof | None = None
    tests_skill: bool = True
    #: Whether no cell was safe, so that `better` is only a better guess.
    is_better_a_guess: bool = False


class MinesJudge(Judge[Observation, Action]):
    KINDS: ClassVar[Mapping[str, Phrase]] = {
        **{kind: Phrase("Missed: {pattern}", pattern=each.label) for each, kind in MISSED.items()},
        WRONG_FLAG: Phrase("Wrong flag"),
        UNPROVEN_FLAG: Phrase("Unproven flag"),
        UNSAFE_CHORD: Phrase("Chord on an unproven flag"),
        FATAL_GUESS: Phrase("Bad luck"),
        PAUSE: Phrase("Long pause"),
    }
    STANDING = Phrase("Board swept")
    # Most clicks are routine, and a fault would vanish among them.
    WEIGHTS: ClassVar[Mapping[Verdict, int]] = {each: 10 for each in Verdict if each.is_fault}

    def __init__(self) -> None:
        #: What is proven so far. Most clicks fall on cells that an earlier one had proven safe.
        self._proven: Position | None = None
        self._decisions = self._first_ms = self._last_ms = 0
        self._guesses = 0
        #: The chance of surviving them all, in `_LUCK_UNITS`. None if one could not be counted.
        self._survival: int | None = _LUCK_UNITS

    def see(self, step: Step[Observation, Action]) -> Work[Sequence[Moment]]:
        if (click := _click_of(step)) is None:
            return ()
        self._proven = Position(step.before).knowing(self._proven)
        decision, pause_ms = _Decision(step.before, self._proven, click), self._time_pause(step)
        finding = yield from decision.judge()
        if pause_ms and finding.verdict is Verdict.BEST:
            finding = yield from decision.after_pause(finding, pause_ms)
        self._count_luck(finding)
        if any(isinstance(event, Lost) for event in step.events):
            finding = replace(finding, kind=finding.kind or FATAL_GUESS, cost=_FATAL_COST)
        return (_moment(step, finding, pause_ms),)

    def see_retry(self, step: Step[Observation, Action], tried: Moment) -> Work[Moment | None]:
        """A sound flag may lead up to a better click, so it ends only the retry of a flag."""
        for moment in (yield from MinesJudge().see(step)):
            is_flag, was_flag = (isinstance(each.evidence.played, Mark) for each in (moment, tried))
            if moment.verdict.is_fault or not is_flag or (was_flag and moment.credit):
                return moment
        return None

    def remark(self) -> Phrase:
        if self._survival is None:
            return Phrase("Some positions were too hard to tell how much luck the game took.")
        if not self._guesses:
            return Phrase("Luck played no part: no click was a guess.")
        chance = percent(Fraction(max(self._survival, 1), _LUCK_UNITS))
        if self._guesses == 1:
            return Phrase(
                "You guessed once, and your chance of surviving was {chance}%.", chance=chance
            )
        return Phrase(
            "You guessed {count} times, and your chance of surviving them all was {chance}%.",
            count=self._guesses,
            chance=chance,
        )

    def _time_pause(self, step: Step[Observation, Action]) -> int:
        """The time since the last decision if that is a long pause, and otherwise 0."""
        if not self._decisions or min(step.before.tiles) >= Tile.COVERED:
            self._decisions, self._first_ms, self._last_ms = 1, step.time_ms, step.time_ms
            return 0
        waited_ms = step.time_ms - self._last_ms
        mean_ms = (self._last_ms - self._first_ms) // self._decisions
        self._decisions, self._last_ms = self._decisions + 1, step.time_ms
        return waited_ms if waited_ms >= max(_PAUSE_MS, _PAUSE_TIMES_MEAN * mean_ms) else 0

    def _count_luck(self, finding: Finding) -> None:
        if finding.risk is None:
            self._survival = self._survival if isinstance(finding.played, Mark) else None
        elif self._survival is not None and finding.risk not in (0, 1):
            self._guesses += 1
            self._survival = int(self._survival * (1 - finding.risk))


def _click_of(step: Step[Observation, Action]) -> Click | None:
    """The click that the action amounts to. None if it did nothing, or cleared a question mark."""
    match step.events:
        case [Marked(cell, tile)] if Tile.FLAG in (tile, step.before.tile(cell)):
            return Mark(cell)
        case [Opened() | Lost(), *_] if pointer := getattr(step.action, "cell", None):
            cell = Cell(*pointer)
            return Chord(cell) if step.before.tile(cell).is_open else Open(cell)
    return None


def _moment(step: Step[Observation, Action], finding: Finding, pause_ms: int) -> Moment:
    tiles, proof = step.after.tiles, finding.proof
    pattern = Pattern.BEST_GUESS if finding.kind == MISSED[Pattern.BEST_GUESS] else None
    return Moment(
        time_ms=step.time_ms,
        action_count=step.action_count,
        action=str(finding.played),
        better=None if finding.better is None else str(finding.better),
        verdict=finding.verdict,
        reason=finding.reason,
        kind=finding.kind,
        credit=_CREDITS.get(finding.verdict, 100) if finding.tests_skill else None,
        cost=finding.cost,
        standing=100 * count_open(tiles) // (len(tiles) - step.after.mines),
        facts={
            "risk": None if finding.risk is None else float(finding.risk),
            "pattern": proof.pattern if proof else pattern,
            "pause_ms": pause_ms or None,
        },
        evidence=finding,
    )


class _Decision:
    """One click, and the position in which it was made."""

    def __init__(self, seen: Observation, proven: Position, click: Click) -> None:
        self._seen, self._proven, self._click = seen, proven, click
        self._index = seen.grid.index(click.cell)
        #: The cells that the click opens or flags.
        self._cells = 1 << self._index
        if isinstance(click, Chord):
            self._cells = seen.grid.around(self._index) & seen.mask_of(*OPENABLE)

    def judge(self) -> Work[Finding]:
        if isinstance(self._click, Mark):
            return (yield from self._judge_flag())
        if not self._proven.opened:
            return self._judge_first_cell()
        if self._cells & ~self._proven.safe:
            counts = yield from prove_safe(self._proven, self._cells)
            if self._cells & ~self._proven.safe:
                finding = yield from self._judge_risk(counts)
                return replace(finding, is_better_a_guess=not self._proven.safe)
        return Finding(self._click, Verdict.BEST, Phrase("Certainly safe."), Fraction(0))

    def after_pause(self, finding: Finding, pause_ms: int) -> Work[Finding]:
        """Show the deduction that the player was looking for, or a simpler one."""
        yield from prove_everything(self._proven)
        proof = yield from self._prove(self._proven.safe or self._cells)
        reason = Phrase(
            "You paused for {seconds} seconds, with the {pattern} pattern there to be found.",
            seconds=pause_ms // 1000,
            pattern=proof.pattern.label,
        )
        cost = min(pause_ms // 2000, 20)
        return replace(finding, reason=reason, kind=PAUSE, cost=cost, proof=proof)

    # Flags

    def _judge_flag(self) -> Work[Finding]:
        click, proven = self._click, self._proven
        if self._seen.tile(click.cell) is Tile.FLAG:
            return self._without_skill(Verdict.GOOD, Phrase("Lifting a flag risks nothing."))
        proven.read_single_numbers()
        counts = (yield from prove_everything(proven)) if self._cells & ~proven.mines else None
        if self._cells & proven.mines:
            return Finding(click, Verdict.BEST, Phrase("Certainly a mine."))
        if self._cells & proven.safe:
            proof = yield from self._prove(self._cells)
            reason = Phrase(
                "A wrong flag: the {pattern} pattern showed that this cell was safe.",
                pattern=proof.pattern.label,
            )
            better = self._opening(self._index)
            return Finding(click, Verdict.MISTAKE, reason, None, WRONG_FLAG, 200, better, proof)
        if counts is None or not proven.safe:
            return self._without_skill(Verdict.GOOD, Phrase("A flag alone risks nothing."))
        proof = yield from self._prove(proven.safe)
        reason = Phrase(
            "An unproven flag, on a cell whose chance of a mine was {chance}%, while the "
            "{pattern} pattern showed a safe cell.",
            chance=percent(Fraction(counts.mined_at(self._index), counts.layouts)),
            pattern=proof.pattern.label,
        )
        better = self._opening(proof.index)
        return Finding(click, Verdict.INACCURACY, reason, None, UNPROVEN_FLAG, 30, better, proof)

    # Opening

    def _judge_first_cell(self) -> Finding:
        seen = self._seen
        if seen.is_first_cell_safe:
            reason = Phrase("The first cell is always safe.")
            return self._without_skill(Verdict.BEST, reason, Fraction(0))
        risk = Fraction(seen.mines, len(seen.tiles))
        return self._forced(risk, least=risk)

    def _judge_risk(self, counts: LayoutCount | None) -> Work[Finding]:
        """For a click that opens a cell which is not proven safe."""
        proven, risk = self._proven, (yield from self._risk(counts))
        if risk is None:
            reason = Phrase("The position was too hard to tell if any cell was safe.")
            return self._without_skill(Verdict.GOOD, reason)
        if self._cells & proven.mines or self._chorded_flags() & proven.safe:
            return (yield from self._certain_loss(counts))
        if proven.safe:
            return (yield from self._needless_guess(risk))
        assert counts is not None
        return (yield from self._guess(counts, risk))

    def _risk(self, counts: LayoutCount | None) -> Work[Fraction | None]:
        """The chance that any of the opened cells is a mine."""
        proven, doubtful = self._proven, self._cells & self._proven.undecided
        if self._cells & proven.mines or self._chorded_flags() & proven.safe:
            return Fraction(1)
        if counts is None:
            return None
        if isinstance(self._click, Open):
            return Fraction(counts.mined_at(self._index), counts.layouts)
        try:
            safe = yield from proven.count_if(proven.clues(), {doubtful: 0}, Budget())
        except OverBudgetError:
            return None
        return 1 - Fraction(safe.layouts, counts.layouts)

    def _certain_loss(self, counts: LayoutCount | None) -> Work[Finding]:
        proven, better = self._proven, None
        if wrong_flags := self._chorded_flags() & proven.safe:
            proof = yield from self._prove(wrong_flags)
            kind, better = UNSAFE_CHORD, self._opening(proof.index)
            reason = Phrase(
                "The chord trusted a flag on a cell that the {pattern} pattern showed was safe.",
                pattern=proof.pattern.label,
            )
        else:
            proof = yield from self._prove(self._cells & proven.mines)
            kind = MISSED[proof.pattern]
            reason = Phrase(
                "The {pattern} pattern showed that this click would open a mine.",
                pattern=proof.pattern.label,
            )
            if choices := proven.safe or (counts and safest_guesses(proven, counts)):
                better = self._opening(proven.grid.nearest(choices, self._index))
        return Finding(self._click, Verdict.BLUNDER, reason, Fraction(1), kind, 0, better, proof)

    def _needless_guess(self, risk: Fraction) -> Work[Finding]:
        proof = yield from self._prove(self._proven.safe)
        values = {"risk": percent(risk), "pattern": proof.pattern.label}
        kind = MISSED[proof.pattern]
        reason = Phrase(
            "A guess with a risk of {risk}%, while the {pattern} pattern showed a safe cell.",
            **values,
        )
        if isinstance(self._click, Chord):
            kind = UNSAFE_CHORD
            reason = Phrase(
                "A chord on an unproven flag, with a risk of {risk}%, while the "
                "{pattern} pattern showed a safe cell.",
                **values,
            )
        verdict = Verdict.BLUNDER if 2 * risk > 1 else Verdict.MISTAKE
        better = self._opening(proof.index)
        return Finding(self._click, verdict, reason, risk, kind, _cost(risk), better, proof)

    def _guess(self, counts: LayoutCount, risk: Fraction) -> Work[Finding]:
        """For a position with no safe cell."""
        proven = self._proven
        best = proven.grid.nearest(safest_guesses(proven, counts), self._index)
        best_risk = Fraction(counts.mined_at(best), counts.layouts)
        share = (1 - risk) / (1 - best_risk)
        if share >= _FORCED_SHARE and (edge := edge_instead_of(proven, counts, self._cells)):
            reason = Phrase(
                "No cell was certain, but one on the edge had the same {risk}% chance of a mine, "
                "and was likelier to open an area.",
                risk=percent(risk),
            )
            better = self._opening(proven.grid.nearest(edge, self._index))
            return Finding(self._click, Verdict.GOOD, reason, risk, better=better)
        if share >= _FORCED_SHARE or (yield from is_as_good_as_any(proven, counts, self._cells)):
            return self._forced(risk, Fraction(min(counts.mined.values()), counts.layouts))
        reason = Phrase(
            "No cell was certain, but this click had a risk of {risk}%, and another only {least}%.",
            risk=percent(risk),
            least=percent(best_risk),
        )
        better = self._opening(best)
        if share >= _GOOD_SHARE:
            return Finding(self._click, Verdict.GOOD, reason, risk, better=better)
        verdict = Verdict.INACCURACY if share >= _INACCURATE_SHARE else Verdict.MISTAKE
        kind = MISSED[Pattern.BEST_GUESS]
        return Finding(self._click, verdict, reason, risk, kind, _cost(1 - share), better)

    def _forced(self, risk: Fraction, least: Fraction) -> Finding:
        if risk == least:
            reason = Phrase(
                "A forced guess: nothing could prove a cell safe, and none had less than this "
                "{risk}% chance of a mine.",
                risk=percent(risk),
            )
        else:
            reason = Phrase(
                "A forced guess: nothing could prove a cell safe, and this was a sound try, with "
                "a risk of {risk}%.",
                risk=percent(risk),
            )
        return Finding(
            self._click, Verdict.FORCED, reason, risk, tests_skill=bool(self._proven.opened)
        )

    # Parts

    def _chorded_flags(self) -> int:
        if not isinstance(self._click, Chord):
            return 0
        return self._seen.grid.around(self._index) & self._seen.mask_of(Tile.FLAG)

    def _prove(self, goal: int) -> Work[Proof]:
        """From the numbers, and from those of the player's flags that are certainly right."""
        known = Position(self._seen, self._proven.memo)
        known.learn(Certain(0, self._proven.mines & self._seen.mask_of(Tile.FLAG)))
        return (yield from prove(known, self._proven.certain, goal, self._index))

    def _opening(self, index: int) -> Action:
        return way_to_open(self._seen, self._seen.cells[index])

    def _without_skill(
        self, verdict: Verdict, reason: Phrase, risk: Fraction | None = None
    ) -> Finding:
        return Finding(self._click, verdict, reason, risk, tests_skill=False)


def _cost(needless_risk: Fraction) -> int:
    """Above that of any pause or unproven flag, and below that of the fatal click."""
    return 50 + int(900 * needless_risk)
