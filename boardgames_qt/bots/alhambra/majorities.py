"""What the race for each kind is likely to pay, at the scorings still to come.

The tiles not yet bought are taken to go to anybody with equal chance.
"""

from __future__ import annotations

from functools import cache, lru_cache
from math import comb

from boardgames_qt.models.alhambra.components import PRIZES

# The tiles of one kind that each seat has built, then the collector's, and last those unsold.
Race = tuple[int, ...]
# Each scoring to come, and how many STEPS of the unsold tiles will have been bought by then.
Schedule = tuple[tuple[int, int], ...]
STEPS = 12

_Places = tuple[float, ...]  # the share of the first, second and third prize
_PAID = range(3)


def after_sale(race: Race, holder: int | None) -> Race:
    """None is a tile that counts for nobody, as in a reserve."""
    counts = [*race[:-1], race[-1] - 1]
    if holder is not None:
        counts[holder] += 1
    return tuple(counts)


def _raised(counts: tuple[int, ...], index: int) -> tuple[int, ...]:
    return tuple(sorted((*counts[:index], counts[index] + 1, *counts[index + 1 :])))


@cache
def _places_after(mine: int, rivals: tuple[int, ...], sales: int) -> _Places:
    if not sales:
        ahead, tied = sum(rival > mine for rival in rivals), rivals.count(mine) + 1
        return tuple((mine > 0 and ahead <= place < ahead + tied) / tied for place in _PAID)
    outcomes = [_places_after(mine + 1, rivals, sales - 1)]
    outcomes += [_places_after(mine, _raised(rivals, n), sales - 1) for n in range(len(rivals))]
    return tuple(sum(shares) / len(outcomes) for shares in zip(*outcomes, strict=True))


@lru_cache(maxsize=1 << 15)
def _places_by(mine: int, rivals: tuple[int, ...], unsold: int, steps: int) -> _Places:
    sold, first, second, third = steps / STEPS, 0.0, 0.0, 0.0
    for sales in range(unsold + 1):
        if odds := comb(unsold, sales) * sold**sales * (1 - sold) ** (unsold - sales):
            shares = _places_after(mine, rivals, sales)
            first += odds * shares[0]
            second += odds * shares[1]
            third += odds * shares[2]
    return first, second, third


@lru_cache(maxsize=1 << 15)
def expected_points(kind: str, race: Race, schedule: Schedule) -> tuple[float, ...]:
    """For each holder in the race."""
    counts, points = race[:-1], []
    for holder, mine in enumerate(counts):
        rivals, total = tuple(sorted(counts[:holder] + counts[holder + 1 :])), 0.0
        for number, steps in schedule:
            shares = _places_by(mine, rivals, race[-1], steps)
            for place, prize in enumerate(PRIZES[kind][number - 1]):
                total += shares[place] * prize
        points.append(total)
    return tuple(points)


@lru_cache(maxsize=1 << 15)
def lead(kind: str, race: Race, schedule: Schedule, seat: int, seats: int) -> float:
    """The seat's expected points less its rivals' mean."""
    points = expected_points(kind, race, schedule)[:seats]
    return points[seat] - (sum(points) - points[seat]) / (seats - 1)
