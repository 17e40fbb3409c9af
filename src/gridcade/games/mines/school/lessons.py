"""The lessons, in the order in which they are taught. `Exercise.drawn` explains the boards."""

from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.games.mines.patterns import Pattern
from gridcade.games.mines.school.exercise import Exercise


class Lesson(NamedTuple):
    #: The value of the pattern that it teaches, if any. It is stored, so it never changes.
    id: str
    title: Phrase
    #: What to remember.
    gist: Phrase
    steps: tuple[Exercise, ...]


def _lesson(topic: Pattern | tuple[str, Phrase], gist: Phrase, *steps: Exercise) -> Lesson:
    lesson_id, title = (topic.value, topic.label) if isinstance(topic, Pattern) else topic
    return Lesson(lesson_id, title, gist, steps)


_step = Exercise.drawn

LESSONS = (
    _lesson(
        ("numbers", Phrase("Numbers")),
        Phrase("A number with just enough covered neighbours has a mine under each."),
        _step(
            """
            . . . . # # #
            . . 1 . * # #
            . . . x # # *
            . . . # # * #
            """,
            Phrase(
                "A number counts the mines in the eight cells round it. The ringed 1 touches only "
                "one covered cell, so that is its mine. Flag it."
            ),
        ),
        _step(
            """
            . . 2 x # * #
            . . . x # # #
            . . . # # * #
            . . . * # # #
            """,
            Phrase(
                "The ringed 2 needs two mines, and has only two covered cells to keep them in. "
                "Flag both."
            ),
        ),
        _step(
            """
            # * # # # * #
            * # x x x # *
            . . . . . . .
            . . . . . . .
            """,
            Phrase(
                "Now without a ring. One number here has no cell to spare. Find it, and flag its "
                "three mines."
            ),
        ),
    ),
    _lesson(
        Pattern.COUNTING,
        Phrase("Once a number has all its mines, its other neighbours are safe."),
        _step(
            """
            . . . . * # #
            . . . F # # #
            . . 1 o # # *
            * o o o # * #
            """,
            Phrase(
                "The ringed 1 already touches a flag. It has no other mine, so its four covered "
                "neighbours are safe. Open them."
            ),
        ),
        _step(
            """
            . . 2 x # * #
            . . 2 x # # #
            . . . o # # *
            . . . * # # #
            """,
            Phrase(
                "The two rules take turns. Flag the mines of the upper 2. The lower 2 then has all "
                "it needs, so open its last neighbour."
            ),
        ),
    ),
    _lesson(
        ("chording", Phrase("Chording")),
        Phrase("Press a number that has all its flags, and the rest of its neighbours open."),
        _step(
            """
            # # * . . . .
            # # # F . . .
            * # # o 1 . .
            # * # o o o *
            """,
            Phrase(
                "The ringed 1 has its flag. Press the number itself, and its four safe neighbours "
                "open at once. That is a chord."
            ),
            most_clicks=1,
        ),
        _step(
            """
            * o o o # * #
            . . 1 o # # *
            . . . x # # #
            . . 1 . * # #
            """,
            Phrase(
                "Flag the mine of the lower 1, then chord the upper 1: four cells in two clicks. "
                "In a game, a chord on a wrong flag sets off a mine."
            ),
            most_clicks=2,
        ),
    ),
    _lesson(
        Pattern.ONE_ONE,
        Phrase("From an edge, 1-1 makes the third cell safe."),
        _step(
            """
            # * # # # * #
            s S o # * # *
            1 1 . . . . .
            . . . . . . .
            """,
            Phrase(
                "The left 1 has its mine in the shaded cells. The right 1 touches both, so that is "
                "its mine too, and its third cell is safe. Open it."
            ),
        ),
        _step(
            """
            . . . * # * #
            . . . # # # #
            . . . o # # *
            . . 1 * # # #
            . . 1 # # * #
            """,
            Phrase(
                "It works from any edge. Which cells do these two share, and which is left over? "
                "Open the safe one."
            ),
        ),
    ),
    _lesson(
        Pattern.ONE_TWO,
        Phrase("Along a wall, the cell past the 2 is a mine, and the cell past the 1 is safe."),
        _step(
            """
            # * # # # * #
            * # s S x # *
            . . 1 2 . . .
            . . . . . . .
            """,
            Phrase(
                "The 1 allows only one mine in the shaded cells. The 2 needs another, and has just "
                "one more cell. Flag it."
            ),
        ),
        _step(
            """
            # * # # # * #
            * o s S F # *
            . . 1 2 . . .
            . . . . . . .
            """,
            Phrase(
                "The 2 still needs one mine in the shaded cells. That is all the 1 can have, so "
                "its third cell is safe. Open it."
            ),
        ),
    ),
    _lesson(
        Pattern.ONE_TWO_ONE,
        Phrase("In a 1-2-1, the mines lie beside the 1s."),
        _step(
            """
            # * # # # * #
            # o x o x o #
            * . 1 2 1 . #
            # . . . . . *
            """,
            Phrase(
                "This is a 1-2 read from each end, so the mines lie beside the 1s. Flag both, and "
                "open the other three cells that they touch."
            ),
        ),
        _step(
            """
            . . . o # * #
            . . . x # # #
            . . . o # # *
            . . . x # # #
            . . . o # * #
            """,
            Phrase("Here it stands upright. Flag its two mines, and open its three safe cells."),
        ),
    ),
    _lesson(
        Pattern.ONE_TWO_TWO_ONE,
        Phrase("In a 1-2-2-1, the mines lie beside the 2s."),
        _step(
            """
            # * # # * # # *
            # o o x x o o #
            * . 1 2 2 1 . #
            # . . . . . . *
            """,
            Phrase(
                "Again a 1-2 from each end, but now the mines lie beside the 2s. Flag both, and "
                "open the other four cells that these numbers touch."
            ),
        ),
        _step(
            """
            # * # o . . .
            # # # x . . .
            * # # x . . .
            # * # o . . .
            """,
            Phrase("Here it stands upright. Flag its two mines, and open its two safe cells."),
        ),
    ),
    _lesson(
        Pattern.REDUCTION,
        Phrase("Take the flags off a number, and see what pattern is left."),
        _step(
            """
            # * # # # * #
            s S o # * # *
            2 2 . . . . .
            F . . . . . .
            """,
            Phrase(
                "Each ringed 2 touches a flag, so it needs just one mine more. They are a 1-1 in "
                "disguise. Open the safe cell."
            ),
        ),
        _step(
            """
            # * # # # * #
            * o s S x # *
            . . 2 3 . . .
            . . . F . . .
            . . . . . . .
            """,
            Phrase(
                "Take the flag off the 2 and the 3, and a 1-2 is left. Flag its mine, and open its "
                "safe cell."
            ),
        ),
    ),
    _lesson(
        Pattern.HOLE,
        Phrase("Compare the number in a hole with the one at its mouth."),
        _step(
            """
            # * o o o # *
            * # S 1 s * #
            . . . 1 . . .
            . . . . . . .
            """,
            Phrase(
                "The lower 1 has its mine in the shaded cells. The 1 in the hole touches both, so "
                "the three cells behind it are safe. Open them."
            ),
        ),
        _step(
            """
            # # x x x # *
            # * s 4 S # *
            . . . 1 . . .
            . . . . . . .
            """,
            Phrase(
                "The shaded cells hold one mine again, but this time the hole shows a 4. Flag its "
                "other three mines."
            ),
        ),
    ),
    _lesson(
        Pattern.CORNER,
        Phrase("Two numbers that share cells can be compared round a corner too."),
        _step(
            """
            # * # # # * #
            S s o # * # #
            1 1 o # # # *
            . . o # * # #
            . . * # # # #
            """,
            Phrase(
                "The left 1 has its mine in the shaded cells. The 1 in the corner touches both, so "
                "its other three cells are safe. Open them."
            ),
        ),
        _step(
            """
            # * # # # * #
            * o S s x # #
            . . 1 4 x # *
            . . . . x # #
            . . . . # * #
            """,
            Phrase(
                "The 1 allows the 4 only one mine in the shaded cells. Flag the other three, then "
                "open the cell that the 1 no longer needs."
            ),
        ),
    ),
    _lesson(
        Pattern.CHAIN,
        Phrase("When no two numbers are enough, ask what several need together."),
        _step(
            """
            # * # # # * #
            # x S s o # #
            * . 2 2 S # *
            # . . 2 s # #
            # . . . x # *
            # # * # # # #
            """,
            Phrase(
                "Of the ringed 2s, each outer one needs a mine in the shaded cells, and that "
                "fills the middle one. Open its last cell, and flag the last cell of the others."
            ),
        ),
        _step(
            """
            # * # # # * #
            * o S s x # #
            # . 1 3 s # *
            * . . 1 S # #
            # . . . o # *
            # # * # * # #
            """,
            Phrase(
                "Each 1 allows the 3 only one mine in the shaded cells. Flag its third mine, and "
                "open the cell that each 1 has left."
            ),
        ),
    ),
    _lesson(
        Pattern.MINE_COUNTER,
        Phrase("Near the end, the count of mines left is one more number."),
        _step(
            """
            o o F . . . .
            F F F . . . .
            . . . . . . .
            . . . . . F .
            """,
            Phrase(
                "No number touches these two cells. But the counter shows that no mine is left, so "
                "both are safe. Open them."
            ),
        ),
        _step(
            """
            o o F . . . .
            S s F . . . .
            1 . F . . . .
            . . . . . . .
            """,
            Phrase(
                "One mine is left, and the ringed 1 needs it in the shaded cells. So the two cells "
                "behind them are safe. Open them."
            ),
        ),
    ),
    _lesson(
        Pattern.FIFTY_FIFTY,
        Phrase("If nothing can ever tell two cells apart, guess at once."),
        _step(
            """
            s S F . . . .
            . . o . . . .
            . . F . . . .
            . . . . . . .
            """,
            Phrase(
                "One of the shaded cells is a mine. Before you toss a coin, look for a safe cell "
                "that touches only one of them. Open it."
            ),
        ),
        _step(
            """
            o x F . . . .
            1 . 3 . . . .
            . . F . . . .
            . . . . . . .
            """,
            Phrase(
                "The new 3 settles it, so that was no real 50/50. Flag the mine, and open the "
                "other cell."
            ),
        ),
        _step(
            """
            g G F . . . .
            . . F . . . .
            . . . . . . .
            . . . . . F .
            """,
            Phrase(
                "This one is real: every number touches both cells or neither, so each has a 50% "
                "chance. Thinking longer will not help. Pick one."
            ),
        ),
    ),
    _lesson(
        Pattern.BEST_GUESS,
        Phrase("Compare the chances first. Of equal cells, try a corner."),
        _step(
            """
            1 * # # # # g
            # # # * # # #
            # # # # * # #
            # * # * # # #
            g # # * # # g
            """,
            Phrase(
                "Nothing is certain. Beside the 1 the chance of a mine is 33%, and elsewhere 16%. "
                "A corner is the likeliest to open an area, so try one."
            ),
        ),
        _step(
            """
            * # # * # # *
            # # g g g * #
            * # g 1 g # #
            # # G g g # *
            # * # # # * #
            """,
            Phrase(
                "This board has more mines. The 1 spreads its mine over eight cells, while the "
                "others have a 31% chance each. Take the safer guess."
            ),
        ),
    ),
    _lesson(
        ("efficiency", Phrase("Fewer clicks")),
        Phrase("Place a flag only if the chords that it allows save clicks."),
        _step(
            """
            . . 2 * # * #
            . . 2 * # # #
            . . . o # # *
            . . . * # # #
            """,
            Phrase(
                "A game is won by opening cells, not by flagging. Keep the mines of the upper 2 in "
                "your head, and open the lower 2's safe cell in one click."
            ),
            most_clicks=1,
        ),
        _step(
            """
            . . . . * # #
            . . . . o # *
            . . 1 1 o # *
            . . 1 x o # #
            * o o o # * #
            """,
            Phrase(
                "Here a flag pays, because two chords can use it. Open the six safe cells beside "
                "the ringed numbers in three clicks."
            ),
            most_clicks=3,
        ),
    ),
)
