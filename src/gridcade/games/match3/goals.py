"""What a level asks for, and how far the player has got."""

from enum import StrEnum
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.games.match3.events import Blocker, Cleared, Event, Exited, Spread
from gridcade.games.match3.grid import Cell
from gridcade.games.match3.pieces import LINES, Colour, Form


class Aim(StrEnum):
    """Except for `COLLECT`, each value is the key of that goal in a level file."""

    SCORE = "score"
    COLLECT = "collect"
    JELLY = "jelly"
    LOCKS = "locks"
    CRATES = "crates"
    SPREADER = "spreader"
    ITEMS = "items"
    LINES = "lines"
    BOMBS = "bombs"
    PRISMS = "prisms"
    FUSES = "fuses"


#: These goals count cells: one is done when its last layer goes.
BLOCKER_OF = {
    Aim.JELLY: Blocker.JELLY,
    Aim.LOCKS: Blocker.LOCK,
    Aim.CRATES: Blocker.CRATE,
    Aim.SPREADER: Blocker.SPREADER,
}
#: These count the specials that the player makes.
FORMS_OF = {Aim.LINES: LINES, Aim.BOMBS: (Form.BOMB,), Aim.PRISMS: (Form.PRISM,)}
#: By key.
GOAL_NAMES = {
    "score": Phrase("points"),
    "jelly": Phrase("jelly"),
    "locks": Phrase("locks"),
    "crates": Phrase("crates"),
    "spreader": Phrase("spreader"),
    "items": Phrase("cupcakes"),
    "lines": Phrase("Lines"),
    "bombs": Phrase("Bombs"),
    "prisms": Phrase("Prisms"),
    "fuses": Phrase("fuses"),
    "red": Phrase("red pieces"),
    "yellow": Phrase("yellow pieces"),
    "green": Phrase("green pieces"),
    "blue": Phrase("blue pieces"),
    "purple": Phrase("purple pieces"),
    "orange": Phrase("orange pieces"),
    "white": Phrase("white pieces"),
}


class Goal(NamedTuple):
    aim: Aim
    #: Grows when a spreader does.
    needed: int
    #: The colour to collect; None for every other aim.
    colour: Colour | None = None
    done: int = 0

    @property
    def key(self) -> str:
        """Its name in a level file."""
        return self.aim.value if self.colour is None else self.colour.name.lower()

    @property
    def left(self) -> int:
        return max(0, self.needed - self.done)

    def after(self, event: Event) -> "Goal":
        """The goal once `event` has happened."""
        if self.aim is Aim.SPREADER and isinstance(event, Spread):
            return self._replace(needed=self.needed + 1)
        gain = self.gain(event)
        return Goal(self.aim, self.needed, self.colour, self.done + gain) if gain else self

    def gain(self, event: Event) -> int:
        """How much `event` adds to `done`."""
        return event.points if self.aim is Aim.SCORE else len(self.cells_counted(event))

    def cells_counted(self, event: Event) -> list[Cell]:
        """Where `event` did something for this goal, unless it is a score."""
        aim = self.aim
        if aim is Aim.ITEMS and isinstance(event, Exited):
            return [item.cell for item in event.items]
        if not isinstance(event, Cleared):
            return []
        if aim in BLOCKER_OF:
            cleared = (hit for hit in event.damage if not hit.layers_left)
            return [hit.cell for hit in cleared if hit.blocker is BLOCKER_OF[aim]]
        if aim in FORMS_OF:
            return [made.cell for made in event.made if made.piece.form in FORMS_OF[aim]]
        if aim is Aim.COLLECT:
            return [each.cell for each in event.removed if each.piece.colour is self.colour]
        if aim is Aim.FUSES:
            return [each.cell for each in event.removed if each.piece.form is Form.FUSE]
        return []
