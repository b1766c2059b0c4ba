"""One scoring: the majorities kind by kind, and each player's longest wall."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from boardgames_qt.models.alhambra.components import KINDS, POINTS_PER_WALL, PRIZES, TILES
from boardgames_qt.models.alhambra.palace import Layout, palace_of
from boardgames_qt.models.core.values import Score

WALL = "wall"
PARTS = (*KINDS, WALL)

Counts = Mapping[str, int]  # buildings, by kind


class Scoring(Struct, frozen=True):
    """For each part, a figure per seat; the collector, where he plays, comes after the seats."""

    number: int
    counts: dict[str, list[int]]
    points: dict[str, list[int]]

    def parts(self, seat: int) -> dict[str, int]:
        return {part: self.points[part][seat] for part in PARTS}

    def total(self, seat: int) -> int:
        return sum(points[seat] for points in self.points.values())


def score_over(scorings: Sequence[Scoring], seat: int) -> Score:
    parts = {part: sum(scoring.points[part][seat] for scoring in scorings) for part in PARTS}
    return Score(sum(parts.values()), parts)


def best_of(totals: Sequence[int]) -> list[int]:
    """The winning seats. Nothing breaks a tie."""
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def share_prizes(counts: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Tied players pool the places that they take, and round down."""
    shares = []
    for count in counts:
        ahead, tied = sum(other > count for other in counts), counts.count(count)
        shares.append(sum(prizes[ahead : ahead + tied]) // tied if count else 0)
    return shares


def hold_scoring(
    number: int, layouts: Sequence[Layout], collector: Sequence[str] | None
) -> Scoring:
    palaces = [palace_of(layout) for layout in layouts]
    holdings = [palace.counts for palace in palaces]
    walls = [len(palace.longest_wall) for palace in palaces]
    collected = None if collector is None else Counter(TILES[tile].kind for tile in collector)
    return score_counts(number, holdings, walls, collected)


def score_counts(
    number: int, holdings: Sequence[Counts], walls: Sequence[int], collected: Counts | None
) -> Scoring:
    """`holdings` and `walls` are by seat. The collector has buildings, but no wall."""
    if collected is not None:
        holdings = [*holdings, collected]
        walls = [*walls, 0]
    counts = {kind: [holding[kind] for holding in holdings] for kind in KINDS}
    points = {kind: share_prizes(counts[kind], PRIZES[kind][number - 1]) for kind in KINDS}
    counts[WALL] = list(walls)
    points[WALL] = [length * POINTS_PER_WALL for length in walls]
    return Scoring(number, counts, points)
