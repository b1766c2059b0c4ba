"""The only source of randomness: the same seed gives the same game on every platform."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1
MAX_SEED = (1 << 63) - 1


def fresh_seed() -> int:
    """For a game that was given none; short enough to note down."""
    return secrets.randbelow(1_000_000_000)


class RevealReached(Exception):
    """A move tried on a view came to something that the view cannot know."""


class Chance(Struct):
    """A SplitMix64 generator that counts reveals.

    Every draw from a face-down pile goes through `draw`, so undo and previews learn of it
    without the help of the card that caused it. A view holds a sealed one, with no generator.
    """

    generator: int | None
    reveals: int = 0

    def copy(self) -> Chance:
        return Chance(self.generator, self.reveals)

    def sealed(self) -> Chance:
        return Chance(None)

    def fork(self) -> Chance:
        """An independent generator, for a state dealt from a view."""
        return Chance(self.below(1 << 64))

    def reveal(self) -> None:
        """Report that somebody learns a secret other than by a draw, such as a rival's card."""
        if self.generator is None:
            raise RevealReached
        self.reveals += 1

    def below(self, bound: int) -> int:
        """A number in range(bound)."""
        if self.generator is None:
            raise RevealReached
        self.reveals += 1
        self.generator = mixed = (self.generator + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * bound) >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, pile: list[T]) -> None:
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        pile = list(items)
        self.shuffle(pile)
        return pile

    def draw(self, pile: list[T]) -> T:
        """Take the top of a face-down pile, which is the end of the list."""
        self.reveal()
        return pile.pop()

    def draw_up_to(self, pile: list[T], count: int) -> list[T]:
        return [self.draw(pile) for _ in range(min(count, len(pile)))]
