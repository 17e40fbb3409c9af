"""Plays an endless level until it knows its load, its limit and its stars."""

from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.core.work import MeasuredWork, Work
from gridcade.games.match3.endless.drawing import (
    BELT,
    CRATE,
    FUSE,
    LOADS,
    LOCK,
    SPREADER,
    Drawing,
    shape_and_theme,
)
from gridcade.games.match3.endless.surveyor import Trial, play
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_file import TomlTable, level_from

#: The share of its games, in percent, that the learner should win: a sawtooth of five levels.
AIMS = (66, 59, 52, 45, 38)

#: The steps of `LOADS` that are tried first, and the first that has six kinds.
_FIRST_STEPS = {BELT: 5, CRATE: 3, SPREADER: 3, LOCK: 3}
_USUAL_STEP, _SIX_KINDS_STEP = 4, 5
#: After so many games the load is changed, unless they point to a limit in this range.
_LOOKS = {4: range(15, 37), 8: range(16, 35), 16: range(13, 38)}
_LONGEST_LIMIT = 39
#: A level that is shorter than this gets a heavier load. One that is only a little too short asks
#: for pieces besides: as many as go in `_FILLED_MOVES`.
_FAR_TOO_SHORT, _FILLED_MOVES = 13, 20

#: All the moves played, on every load tried, come to so many games of middling length.
_BUDGET = 60
_FEWEST_GAMES = 32
#: With belts and fuses the coach looks further than the surveyor. So its games are dearer, which
#: leaves room for more of ours, and the learner wins so many percent more.
_FAR_SIGHTED_BUDGET = 90
_LEARNERS_LEADS = {BELT: 11, FUSE: 6}

_MOST_MOVES, _LEFT_OFF_MOVES = 42, 3
#: The limit is the mean of the games ranked within so many percent of the aim.
_WINDOW = 14
_STAR_PERCENTILES, _STAR_ROUNDING = (50, 85), 100


class Survey(NamedTuple):
    text: str
    #: A game that was won within the limit.
    proof: Trial


def aim_of(number: int) -> int:
    return AIMS[(number - 1) % len(AIMS)]


def is_hard(number: int) -> bool:
    return aim_of(number) == min(AIMS)


def names_of(number: int) -> tuple[str, str]:
    """In English and in Chinese."""
    shape, theme = shape_and_theme(number)
    return f"{theme.name} {shape.name}", theme.name_zh + shape.name_zh


def survey(number: int) -> MeasuredWork[Survey]:
    surveying = _Surveying(number)
    work = surveying.run()
    while True:
        try:
            next(work)
        except StopIteration as stop:
            found: Survey = stop.value
            return found
        yield surveying.share_done


class _Surveying:
    def __init__(self, number: int) -> None:
        self._number, self._mechanics = number, shape_and_theme(number)[1].mechanics
        lead = max(_LEARNERS_LEADS.get(mechanic, 0) for mechanic in self._mechanics)
        self._aim = aim_of(number) - lead
        self._budget = _FAR_SIGHTED_BUDGET if lead else _BUDGET
        self._seeds = Rng.for_purpose("endless survey", number)
        self._moves_played = 0
        self.share_done = 0.0

    def run(self) -> Work[Survey]:
        """It ends: a load that was too heavy is ruled out, and each has pieces added only once."""
        firsts = (step for mechanic, step in _FIRST_STEPS.items() if mechanic in self._mechanics)
        step, heaviest, pieces = next(firsts, _USUAL_STEP), len(LOADS) - 1, 0
        while True:
            drawing = Drawing(self._number, LOADS[step]._replace(pieces=pieces))
            yield
            level = level_from(TomlTable.parse(drawing.text({"moves": _MOST_MOVES})))
            trials, is_settled = yield from self._try(level, is_final=bool(pieces) or not step)
            limit = _moves_to_win(trials, self._aim)
            if is_settled and (limit <= _LONGEST_LIMIT or not step):
                return (yield from self._finish(drawing, trials, limit))
            if limit > _FILLED_MOVES:
                step = heaviest = step - 1
                pieces = 0
            elif limit < _FAR_TOO_SHORT and step < heaviest:
                step = min(heaviest, max(step + 1, _SIX_KINDS_STEP))
            else:
                pieces = _pieces_for_a_good_game(trials)

    def _try(self, level: Level, *, is_final: bool) -> Work[tuple[list[Trial], bool]]:
        """Games until the budget is spent, and then True; or until a look finds the load wrong."""
        trials: list[Trial] = []
        most_moves = _MOST_MOVES
        while True:
            trials.append((yield from play(level, self._seeds.next64(), most_moves)))
            self._moves_played += len(trials[-1].swaps)
            count, limit = len(trials), _moves_to_win(trials, self._aim)
            if count in _LOOKS and limit not in _LOOKS[count] and not is_final:
                return trials, False
            if count >= _FEWEST_GAMES and self._is_spent(trials):
                return trials, True
            if count >= _FEWEST_GAMES // 2:
                # Only the games near the aim set the limit, so one that is far beyond is left off.
                most_moves = min(_MOST_MOVES, limit * 4 // 3 + 1)
            self.share_done = max(self.share_done, min(1, count / self._budget))

    def _is_spent(self, trials: list[Trial]) -> bool:
        middling = min(_moves_to_win(trials, percent) for percent in (50, self._aim))
        return self._moves_played >= self._budget * middling or len(trials) > self._budget * 5 // 4

    def _finish(self, drawing: Drawing, trials: list[Trial], limit: int) -> Work[Survey]:
        wins = [each for each in trials if each.engine.goals_are_met and len(each.swaps) <= limit]
        for win in wins:
            for _event in win.engine.end_bonus(limit - len(win.swaps)):
                yield
        scores = sorted(trial.engine.score // _STAR_ROUNDING * _STAR_ROUNDING for trial in wins)
        name, name_zh = names_of(self._number)
        keys: dict[str, object] = {"name": name, "name_zh": name_zh, "hard": is_hard(self._number)}
        stars = [scores[len(scores) * percent // 100] for percent in _STAR_PERCENTILES]
        return Survey(drawing.text(keys | {"moves": limit, "stars": stars}), wins[0])


def _moves_to_win(trials: list[Trial], percent: int) -> int:
    """The limit under which that share of the games is won."""
    needed = sorted(map(_moves_needed, trials))
    first, last = ((percent + off) * len(needed) // 100 for off in (-_WINDOW, _WINDOW))
    near = needed[first : last + 1]
    return sum(near) // len(near)


def _moves_needed(trial: Trial) -> int:
    """For a game that was left off, a guess. One that a fuse ended needs more than any limit."""
    if trial.engine.goals_are_met:
        return len(trial.swaps)
    return _MOST_MOVES + _LEFT_OFF_MOVES if trial.is_lost else len(trial.swaps) + _LEFT_OFF_MOVES


def _pieces_for_a_good_game(trials: list[Trial]) -> int:
    """How many of one colour go in `_FILLED_MOVES`, from how many new pieces these games took."""
    level = trials[0].engine.level
    taken = sum(trial.engine.board.last_id - len(level.board.pieces) for trial in trials)
    moves = sum(len(trial.swaps) for trial in trials)
    return max(1, taken * _FILLED_MOVES // (moves * level.kinds * 5)) * 5
