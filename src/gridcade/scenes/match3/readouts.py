"""The words and figures around the board, and on the result card."""

from collections.abc import Sequence

from gridcade.core.phrase import Phrase
from gridcade.games.match3 import (
    Aim,
    BonusLines,
    Boosted,
    Cleared,
    Event,
    FreeSwap,
    Goal,
    Match3,
    MoreMoves,
    Swapped,
)
from gridcade.games.match3.boosters import MORE_MOVES
from gridcade.games.match3.goals import GOAL_NAMES
from gridcade.games.match3.level import Level
from gridcade.scenes.hud import ResultCard, Stat, Token
from gridcade.scenes.match3.art import goal_picture
from gridcade.scenes.match3.info import ROAD
from gridcade.ui.motion import RollingNumber
from gridcade.ui.translation import _, clock_text, language, say

FEW_MOVES = 5
FEW_SECONDS = 10

_GOAL_PHRASES = {
    Aim.COLLECT: Phrase("collect the pieces shown"),
    Aim.JELLY: Phrase("clear the jelly"),
    Aim.LOCKS: Phrase("open the locks"),
    Aim.CRATES: Phrase("break the crates"),
    Aim.SPREADER: Phrase("wipe out the spreader"),
    Aim.ITEMS: Phrase("bring the cupcakes to the exits"),
    Aim.FUSES: Phrase("put out the fuses"),
    Aim.LINES: Phrase("make Lines"),
    Aim.BOMBS: Phrase("make Bombs"),
    Aim.PRISMS: Phrase("make Prisms"),
}


class ShownFigures:
    """The score, goals and moves as of the events shown so far, so that they spoil nothing."""

    def __init__(self, game: Match3) -> None:
        self.score = RollingNumber(game.score)
        self.goals = game.goals
        self.moves = game.moves_made
        #: Whether the latest swap was a booster, which is no move.
        self.was_free = self._is_next_free = False
        #: The end bonus spends whatever a win has left.
        self.moves_left = 0 if game.won and game.moves_left else game.moves_left
        self.best_cascade: int = game.facts()["best_cascade"]

    def count(self, event: Event) -> None:
        self.score.target += event.points
        match event:
            case Boosted(FreeSwap()):
                self._is_next_free = True
            case Boosted(MoreMoves()):
                self._spend(-MORE_MOVES)
            case Swapped():
                self.was_free, self._is_next_free = self._is_next_free, False
                if not self.was_free:
                    self.moves += 1
                    self._spend(1)
            case BonusLines(lines):
                self._spend(len(lines))
            case Cleared(cascade):
                self.best_cascade = max(self.best_cascade, cascade)

    def count_goals(self, event: Event) -> None:
        self.goals = tuple(goal.after(event) for goal in self.goals)

    def _spend(self, moves: int) -> None:
        if self.moves_left is not None:
            self.moves_left -= moves


def seconds_left(game: Match3) -> int | None:
    """Rounded up, so that the clock shows 0 only when time is up."""
    return None if game.time_left_ms is None else -(-game.time_left_ms // 1000)


def stats(game: Match3, figures: ShownFigures) -> list[Stat]:
    score, shown = _("Score"), figures.score.shown
    moves = Stat(_("Moves"), str(figures.moves))
    match game.options.mode:
        case "campaign":
            goals = Stat(_("Goal"), tokens=tuple(map(_token, figures.goals)))
            return [_limit(game, figures), goals, _score_towards_stars(game.level, shown)]
        case "classic":
            target = figures.goals[0].needed
            progress = Stat(score, f"{shown:,}", progress=shown / target)
            return [progress, Stat(_("Target"), f"{target:,}"), moves]
    cascade = Stat(_("Best cascade"), str(figures.best_cascade))
    return [
        _limit(game, figures) if game.is_real_time else moves,
        Stat(score, f"{shown:,}"),
        cascade,
    ]


def briefing(game: Match3) -> str:
    """What the round asks for, in one sentence."""
    match game.options.mode:
        case "campaign":
            name = game.level.name_in(language()) or _("Goal")
            return _("{name}: {goals}.", name=name, goals=goals_text(game.level))
        case "timed":
            return _("Score all you can. No need to wait for the pieces to land.")
    return _("Swap two neighbours to line up three or more alike.")


def goals_text(level: Level) -> str:
    return _(", ").join(dict.fromkeys(map(_goal_text, level.goals)))


def result_card(game: Match3) -> ResultCard:
    figures = (
        (_("Moves"), str(game.moves_made)),
        (_("Best cascade"), str(game.facts()["best_cascade"])),
        (_("Time"), clock_text(_time_played_ms(game))),
    )
    return ResultCard(
        title=_title(game),
        headline=(_("Score"), f"{game.score:,}"),
        figures=figures,
        stars=game.stars if game.options.mode == "campaign" and game.level.star_scores else None,
        note=_note(game),
        spot=next(((x + 0.5, y + 0.5) for x, y in sorted(game.burnt_out)), None),
    )


def _time_played_ms(game: Match3) -> int:
    """The last cascade may run past the limit, but that was no time to play in."""
    seconds = game.level.seconds
    return (
        game.play_time_ms
        if seconds is None or game.is_assisted
        else min(game.play_time_ms, seconds * 1000)
    )


def _limit(game: Match3, figures: ShownFigures) -> Stat:
    if (seconds := seconds_left(game)) is not None:
        return Stat(_("Time left"), clock_text(seconds * 1000), is_urgent=seconds <= FEW_SECONDS)
    is_won = not any(goal.left for goal in figures.goals)
    is_urgent = (figures.moves_left or 0) <= FEW_MOVES and not is_won
    return Stat(_("Moves left"), str(figures.moves_left), is_urgent=is_urgent)


def _goal_text(goal: Goal) -> str:
    if goal.aim is Aim.SCORE:
        points = f"{goal.needed:,}"
        return _("score {points} points", points=points)
    return say(_GOAL_PHRASES[goal.aim])


def _token(goal: Goal) -> Token:
    """Things to clear count down. A target score stays fixed, since the score is shown too."""
    count = goal.needed if goal.aim is Aim.SCORE else goal.left
    return Token(goal_picture(goal), f"{count:,}", is_done=not goal.left)


def _score_towards_stars(level: Level, score: int) -> Stat:
    """The first star comes with the win, so the bar marks the second and the third."""
    if not level.star_scores:
        return Stat(_("Score"), f"{score:,}")
    top = level.star_scores[-1]
    milestones = tuple(needed / top for needed in level.star_scores)
    return Stat(_("Score"), f"{score:,}", progress=score / top, milestones=milestones)


def _title(game: Match3) -> str:
    if game.won:
        return _("Level complete!") if game.options.mode == "campaign" else _("Target reached!")
    if game.burnt_out:
        return _("A fuse burnt out")
    if game.time_left_ms == 0:
        return _("Time's up!")
    if game.moves_left == 0:
        return _("Out of moves")
    return _("No swap left") if game.is_stuck else _("Well played")


def _note(game: Match3) -> str:
    if not game.won:
        if game.is_stuck and game.moves_left != 0 and game.time_left_ms != 0:
            return _("No shuffle can free this board, so it does not count as a loss.")
        return _shortfall(game.goals)
    if game.options.level_number == ROAD.last_level:
        return _("That was the very last level. You have walked the whole road!")
    higher = [f"{needed:,}" for needed in game.level.star_scores if needed > game.score]
    return _("The next star is at {score}.", score=higher[0]) if higher else ""


def _shortfall(goals: Sequence[Goal]) -> str:
    missed = [_missed_text(goal) for goal in goals if goal.left]
    return _("Still to go: {goals}.", goals=_(", ").join(missed)) if missed else ""


def _missed_text(goal: Goal) -> str:
    name, left = say(GOAL_NAMES[goal.key]), f"{goal.left:,}"
    return _("{goal} ({left} more)", goal=name, left=left)
