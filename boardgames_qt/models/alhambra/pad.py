"""Alhambra's score pad: a page for each scoring, with six counts and a wall for each player.

A page goes on from the one before it. If that is empty, it asks for the points so far instead.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from boardgames_qt.models.alhambra.components import (
    FINAL_SCORING,
    KINDS,
    POINTS_PER_WALL,
    PRIZES,
    TILES,
)
from boardgames_qt.models.alhambra.estate import MOST_POINTS
from boardgames_qt.models.alhambra.scoring import (
    PARTS,
    WALL,
    Scoring,
    best_of,
    score_counts,
    score_over,
)
from boardgames_qt.models.alhambra.tableau import AlhambraTableau
from boardgames_qt.models.core.pad import (
    Choice,
    Field,
    Filling,
    Form,
    Numbers,
    Outcome,
    Pad,
    Subtotal,
    Tally,
)
from boardgames_qt.models.core.values import Phrase, Score

EARLIER = "earlier"
_IN_THE_BOX = Counter(tile.kind for tile in TILES.values())
_ALL_WALLS = sum(tile.walls.bit_count() for tile in TILES.values())


def _id(number: int, part: str) -> str:
    return f"{number}.{part}"


def _page_title(number: int) -> Phrase:
    return Phrase(f"alhambra_pad.scoring.{number}")


def _has_collector(filling: Filling) -> bool:
    return len(filling.players) == 2


def _pages(filling: Filling) -> range:
    """The scorings that count: the chosen one, and those begun just before it."""
    columns = filling.columns if _has_collector(filling) else filling.players
    typed = {field for column in columns for field, text in column.typed.items() if text.strip()}
    first = last = int(filling.answers["scoring"])
    while any(_id(first - 1, part) in typed for part in PARTS):
        first -= 1
    return range(max(first, 1), last + 1)


def _fields(number: int, pages: range) -> Iterator[Field]:
    for kind in KINDS:
        yield Field(
            _id(number, kind),
            Phrase(f"alhambra.part.{kind}"),
            kind,
            _IN_THE_BOX[kind],
            note=Phrase("alhambra_pad.prizes", {"points": list(PRIZES[kind][number - 1])}),
            asks_neutral=True,
        )
    note = Phrase("alhambra_pad.wall", {"points": POINTS_PER_WALL})
    yield Field(_id(number, WALL), Phrase("alhambra.part.wall"), WALL, _ALL_WALLS, note=note)
    if number == pages.start > 1:
        title = Phrase("alhambra_scorer.earlier")
        note = Phrase("alhambra_pad.so_far")
        yield Field(_id(number, EARLIER), title, EARLIER, MOST_POINTS, note=note)


def _on_page(field: Field, number: int) -> Field:
    values = {"field": field.title, "page": _page_title(number)}
    return replace(field, title=Phrase("pad.on_page", values))


def _hold(number: int, players: Sequence[Numbers], neutral: Numbers) -> Scoring:
    def counts(numbers: Numbers) -> dict[str, int]:
        return {kind: numbers[_id(number, kind)] for kind in KINDS}

    walls = [player[_id(number, WALL)] for player in players]
    collected = counts(neutral) if neutral else None
    return score_counts(number, [counts(player) for player in players], walls, collected)


def _doubts(scoring: Scoring) -> Iterator[Phrase]:
    for kind, most in _IN_THE_BOX.items():
        if (count := sum(scoring.counts[kind])) > most:
            values = {"kind": kind, "page": _page_title(scoring.number)}
            yield Phrase("alhambra_pad.too_many", {**values, "count": count, "most": most})


class AlhambraPad(Pad[AlhambraTableau]):
    game = "alhambra"

    def choices(self, filling: Filling) -> list[Choice]:
        numbers = range(1, FINAL_SCORING + 1)
        answers = {str(n): Phrase(f"alhambra_scorer.scoring.{n}") for n in numbers}
        return [Choice("scoring", Phrase("alhambra_scorer.which"), answers, str(FINAL_SCORING))]

    def form(self, filling: Filling) -> Form:
        pages = _pages(filling)
        *earlier, shown = pages
        return Form(
            tuple(_fields(shown, pages)),
            neutral=Phrase("alhambra_pad.collector") if _has_collector(filling) else None,
            carried=tuple(
                _on_page(f, number) for number in earlier for f in _fields(number, pages)
            ),
        )

    def tally(self, filling: Filling, players: Sequence[Numbers], neutral: Numbers) -> Tally:
        pages = _pages(filling)
        seats = range(len(players))
        scorings = [_hold(number, players, neutral) for number in pages]
        shown = scorings[-1]
        scores = [score_over(scorings, seat) for seat in seats]
        subtotals = [
            Subtotal(_page_title(scoring.number), EARLIER, [scoring.total(s) for s in seats])
            for scoring in scorings
        ]
        if pages.start > 1:  # then nobody knows what the earlier points were for
            earlier = [player[_id(pages.start, EARLIER)] for player in players]
            scores = [Score(scores[seat].total + earlier[seat], {}) for seat in seats]
            if len(pages) > 1:
                subtotals.insert(0, Subtotal(_page_title(pages.start - 1), EARLIER, earlier))
        winners = best_of([score.total for score in scores])
        is_final = shown.number == FINAL_SCORING
        return Tally(
            Outcome(scores, winners, {}, is_final),
            {_id(shown.number, part): points for part, points in shown.points.items()},
            subtotals if shown.number > 1 else [],
            [doubt for scoring in scorings for doubt in _doubts(scoring)],
            None if is_final else Phrase("alhambra_scorer.leads", {"seats": winners}),
        )

    def outcome_of(self, tableau: AlhambraTableau) -> Outcome:
        position = tableau.position()
        scores = [Score(result.score.total, {}) for result in position.results()]
        is_final = tableau.scoring == FINAL_SCORING and len(scores) > 1
        return Outcome(scores, position.winners(), {}, is_final)
