"""The only source of chance: SplitMix64, in integers, the same on every Python."""

import zlib
from collections.abc import MutableSequence, Sequence
from typing import Any, Self, TypeVar

T = TypeVar("T")

MAX_SEED = (1 << 64) - 1


class Rng:
    """A random generator whose whole state is one integer: `Rng(rng.state)` carries on from it."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = int(seed) & MAX_SEED

    @classmethod
    def for_purpose(cls, purpose: str, seed: int = 0) -> Self:
        """A stream unrelated to `Rng(seed)`, so that a bot or an effect cannot foresee the game."""
        return cls(cls(seed ^ zlib.crc32(purpose.encode()) << 32).next64())

    def copy(self) -> Self:
        return type(self)(self.state)

    def next64(self) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & MAX_SEED
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MAX_SEED
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MAX_SEED
        return bits ^ bits >> 31

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`. The bias, `limit` in 2**64, is too small to matter."""
        return self.next64() * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` different items, in random order."""
        pool = list(items)
        for first in range(count):
            other = first + self.below(len(pool) - first)
            pool[first], pool[other] = pool[other], pool[first]
        return pool[:count]
