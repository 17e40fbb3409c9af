"""Any game's timed actions, in few enough bytes for a link.

An action's text is split into a shape, such as `press left 0,0`, and its numbers. Shapes, waits
and the steps from cell to cell go through an arithmetic coder that learns their odds as it goes.
Deflate, which spends whole bits on each, would not fit a game of Expert into a QR code.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from gridcade.core.work import MeasuredWork
from gridcade.games.sharing.envelope import too_long

_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_MAX_NUMBERS = 16
_MAX_BITS = 40
#: Of a number's bits after its first, these are worth learning. The rest are noise.
_LEARNED_BITS = 2
_ACTIONS_PER_SLICE = 20
_TOP = 0xFFFFFFFF


class Move(NamedTuple):
    #: Since the move before, in whatever unit the caller counts time.
    wait: int
    text: str


def pack_moves(moves: Sequence[Move]) -> MeasuredWork[tuple[list[str], bytes]]:
    """The shapes that occur, and the bytes that choose among them and fill them in."""
    shapes = [_NUMBER.sub("0", move.text) for move in moves]
    if any(shape.count("0") > _MAX_NUMBERS for shape in shapes):
        raise too_long()
    places = {shape: place for place, shape in enumerate(dict.fromkeys(shapes))}
    writer = _Writer(list(places))
    for done, (move, shape) in enumerate(zip(moves, shapes, strict=True)):
        writer.move(places[shape], move.wait, list(map(int, _NUMBER.findall(move.text))))
        if done % _ACTIONS_PER_SLICE == 0:
            yield done / len(moves)
    return list(places), writer.close()


def unpack_moves(shapes: list[str], raw: bytes, count: int) -> MeasuredWork[list[Move]]:
    """Call it inside `reading`."""
    reader, moves = _Reader(shapes, raw), []
    for done in range(count):
        moves.append(reader.move(0, 0, [0] * _MAX_NUMBERS))
        if done % _ACTIONS_PER_SLICE == 0:
            yield done / count
    return moves


class _Coder(ABC):
    """Writing and reading take the same steps: each method is given a value and returns one.

    A writer returns what it was given. A reader ignores that, and returns what was written.
    """

    def __init__(self, shapes: list[str]) -> None:
        self._shapes = shapes
        self._low, self._high = 0, _TOP
        #: By context, twice the zeros and the ones seen so far, plus one.
        self._counts: defaultdict[Hashable, list[int]] = defaultdict(lambda: [1, 1])
        self._last_shape = 0
        self._last_numbers = (0, 0)

    def move(self, shape: int, wait: int, numbers: Sequence[int]) -> Move:
        shape = self._last_shape = self._number(("shape", self._last_shape), shape)
        wait = self._number(("wait", shape), wait)
        text, *tails = self._shapes[shape].split("0")
        step = 0
        for place, tail in enumerate(tails):
            # Numbers mostly come as x and y, each near the one two places before it.
            before, last = self._last_numbers
            context = "step", shape, place, min(abs(step), 2)
            step = self._signed(context, numbers[place] - before)
            self._last_numbers = last, before + step
            text += f"{before + step}{tail}"
        return Move(wait, text)

    def _signed(self, context: Hashable, value: int) -> int:
        size = self._number(context, abs(value))
        return -size if size and self._bit((context, "sign"), value < 0) else size

    def _number(self, context: Hashable, value: int) -> int:
        """How many bits `value + 1` has, and then those bits."""
        value, length, found = value + 1, 0, 1
        while self._bit((context, length), value >> length > 1):
            if (length := length + 1) > _MAX_BITS:
                raise ValueError("a number is too large")
        for place in range(length):
            learned = (context, length, found) if place < _LEARNED_BITS else None
            found = 2 * found + self._bit(learned, bool(value >> (length - 1 - place) & 1))
        return found - 1

    def _bit(self, context: Hashable, bit: bool) -> bool:
        """Narrow the range to the share that the bit has earned in this context."""
        counts = [1, 1] if context is None else self._counts[context]
        middle = self._low + (self._high - self._low) * counts[1] // (counts[0] + counts[1])
        if bit := self._choose(middle, bit):
            self._high = middle
        else:
            self._low = middle + 1
        counts[bit] += 2
        while self._low >> 24 == self._high >> 24:
            self._pass_byte(self._low >> 24)
            self._low, self._high = self._low << 8 & _TOP, self._high << 8 & _TOP | 0xFF
        return bit

    @abstractmethod
    def _choose(self, middle: int, bit: bool) -> bool: ...

    @abstractmethod
    def _pass_byte(self, byte: int) -> None:
        """Both ends of the range begin with this byte, so it is settled."""


class _Writer(_Coder):
    def __init__(self, shapes: list[str]) -> None:
        super().__init__(shapes)
        self._written = bytearray()

    def close(self) -> bytes:
        """A reader goes on with zeros, so one more byte brings it inside the range."""
        return bytes([*self._written, self._high >> 24])

    def _choose(self, middle: int, bit: bool) -> bool:
        return bit

    def _pass_byte(self, byte: int) -> None:
        self._written.append(byte)


class _Reader(_Coder):
    def __init__(self, shapes: list[str], raw: bytes) -> None:
        super().__init__(shapes)
        self._point = int.from_bytes(raw[:4].ljust(4, b"\0"))
        self._unread = iter(raw[4:])

    def _choose(self, middle: int, bit: bool) -> bool:
        return self._point <= middle

    def _pass_byte(self, byte: int) -> None:
        self._point = self._point << 8 & _TOP | next(self._unread, 0)
