"""Two players on one device: which keys, controller or half of the screen is whose."""

from gridcade.games.chomp import Chomp, Duel
from gridcade.games.chomp.actors import Actor
from gridcade.ui.events import Key, Pointer

SEATS = (0, 1)


def steered_actors(game: Chomp) -> dict[int, Actor]:
    """By seat."""
    if isinstance(game, Duel):
        return {game.eating_seat: game.player, game.ghost_seat: game.steered_ghost}
    return {eater.seat: eater for eater in game.eaters}


class Seats:
    """The chosen keys and the left half are the first seat's, the arrows and the right half the
    second's. A controller takes whichever seat is free.
    """

    def __init__(self) -> None:
        #: The line between the two halves of the screen.
        self.divide_x = 0.0
        self._taken_by_hand: set[int] = set()
        #: By controller.
        self._pad_seats: dict[int, int] = {}

    def is_taken(self, seat: int) -> bool:
        return seat in self._taken_by_hand or self.has_pad(seat)

    def has_pad(self, seat: int) -> bool:
        return seat in self._pad_seats.values()

    @property
    def are_full(self) -> bool:
        return all(map(self.is_taken, SEATS))

    def seat_of(self, press: Key | Pointer) -> int | None:
        """None for a controller that has no seat."""
        if isinstance(press, Pointer):
            return int(press.x >= self.divide_x)
        if press.is_from_pad:
            return self._pad_seats.get(press.pad)
        return int(press.code.startswith("Arrow"))

    def join(self, press: Key | Pointer) -> bool:
        """Seat whoever pressed. Returns whether that filled a seat."""
        free = [seat for seat in SEATS if not self.is_taken(seat)]
        seat = self.seat_of(press)
        if isinstance(press, Key) and press.is_from_pad:
            if seat is None and free:
                self._pad_seats[press.pad] = free[0]
        elif seat is not None and free:
            self._taken_by_hand.add(seat)
            # Keys and thumbs have a side and a controller has none, so it moves over.
            self._pad_seats = dict.fromkeys(self._pad_seats, 1 - seat)
        return sum(not self.is_taken(each) for each in SEATS) < len(free)

    def unplug(self, pad: int) -> None:
        self._pad_seats.pop(pad, None)
