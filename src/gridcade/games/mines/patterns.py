"""The ways of reasoning that hints, reviews and lessons call by name."""

from enum import StrEnum

from gridcade.core.phrase import Phrase


class Pattern(StrEnum):
    """From the easiest up. The values are stored, so they never change."""

    #: One number has all its mines, or only just room for them.
    COUNTING = "counting"
    #: Two to four numbers, none beside a known mine, whose covered cells lie in a straight line.
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    #: Two numbers that are a 1-1 or a 1-2 once their known mines are taken off.
    REDUCTION = "reduction"
    #: Two numbers whose shared cells lie on both sides of them.
    HOLE = "hole"
    #: Any other two numbers. Their covered cells turn a corner.
    CORNER = "corner"
    #: Three or more numbers, of which no two are enough.
    CHAIN = "chain"
    MINE_COUNTER = "mine-counter"
    #: Nothing is certain, and the best guess is as likely to be a mine as not.
    FIFTY_FIFTY = "50-50"
    BEST_GUESS = "best-guess"

    @property
    def label(self) -> Phrase:
        """What players call it."""
        return _LABELS[self]


_LABELS = {
    Pattern.COUNTING: Phrase("Counting"),
    Pattern.ONE_ONE: Phrase("1-1"),
    Pattern.ONE_TWO: Phrase("1-2"),
    Pattern.ONE_TWO_ONE: Phrase("1-2-1"),
    Pattern.ONE_TWO_TWO_ONE: Phrase("1-2-2-1"),
    Pattern.REDUCTION: Phrase("Reduction"),
    Pattern.HOLE: Phrase("Hole"),
    Pattern.CORNER: Phrase("Corner"),
    Pattern.CHAIN: Phrase("Chain of numbers"),
    Pattern.MINE_COUNTER: Phrase("Mine counter"),
    Pattern.FIFTY_FIFTY: Phrase("50/50"),
    Pattern.BEST_GUESS: Phrase("Best guess"),
}
