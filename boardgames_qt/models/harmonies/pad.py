"""Harmonies' score pad: how many of each landscape a player has, and their cards' points."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import mul
from typing import NamedTuple

from boardgames_qt.models.core.pad import (
    Choice,
    Field,
    Filling,
    Form,
    Numbers,
    Outcome,
    Pad,
    Tally,
    option_choices,
)
from boardgames_qt.models.core.values import Phrase, Score
from boardgames_qt.models.harmonies.components import BOX, Side
from boardgames_qt.models.harmonies.land import TALLEST
from boardgames_qt.models.harmonies.scoring import best_of, river_points, suns_for
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from boardgames_qt.models.registry import GAMES

_TABLE = BOX.scoring
_HEIGHTS = range(1, TALLEST + 1)
_OPTIONS = ("side", "spirits")
_CUBES = Field(
    "cubes",
    Phrase("harmonies_pad.cubes"),
    "cubes",
    max(sum(side.columns) for side in BOX.sides.values()),
    note=Phrase("pad.tie_break"),
    is_optional=True,
)
_MOST_FOR_ANIMALS = sum(card.points[-1] for card in BOX.animals.values())
_MOST_FOR_A_CELL = max(max(card.bonus.points) for card in BOX.spirits.values() if card.bonus)


class _Row(NamedTuple):
    field: Field
    part: str
    points_for: Callable[[int], int] | None  # None where the points themselves are typed
    cells_each: int = 0  # the fewest that each one counted takes up


def _field(id_: str, part: str, limits: tuple[int, int], note: str, **figures: int) -> Field:
    least, most = limits
    rule = Phrase(f"harmonies_pad.note.{note}", figures)
    return Field(id_, Phrase(f"harmonies_pad.{id_}"), part, most, least, rule)


def _each(id_: str, part: str, points: int, cells: int, size: int = 1) -> _Row:
    """A row whose every landscape scores alike."""
    figures = {"points": points, "size": size, "colours": _TABLE.building_colours}
    field = _field(id_, part, (0, cells // size), part, **figures)
    return _Row(field, part, partial(mul, points), size)


def _water(side: Side) -> _Row:
    cells = sum(side.columns)
    if side.water == "river":
        return _Row(_field("river", "water", (0, cells), "river"), "water", river_points, 1)
    field = _field("islands", "water", (1, cells), "islands", points=_TABLE.island)
    return _Row(field, "water", partial(mul, _TABLE.island))


def _cards(part: str, most: int) -> _Row:
    return _Row(_field(part, part, (0, most), part), part, None)


def _rows(filling: Filling) -> Iterator[_Row]:
    side = BOX.sides[filling.answers["side"]]
    cells = sum(side.columns)
    for height in _HEIGHTS:
        yield _each(f"tree_{height}", "trees", _TABLE.tree_by_height[height - 1], cells)
    for height in _HEIGHTS:
        yield _each(f"mountain_{height}", "mountains", _TABLE.mountain_by_height[height - 1], cells)
    yield _each("fields", "fields", _TABLE.field, cells, _TABLE.field_size)
    yield _each("buildings", "buildings", _TABLE.building, cells)
    yield _water(side)
    yield _cards("animals", _MOST_FOR_ANIMALS)
    if filling.answers["spirits"] == "true":
        yield _cards("spirit", _MOST_FOR_A_CELL * cells)


def _score(rows: Sequence[_Row], numbers: Numbers) -> Score:
    parts = dict.fromkeys([*(row.part for row in rows), "spirit"], 0)
    for row in rows:
        number = numbers[row.field.id]
        parts[row.part] += row.points_for(number) if row.points_for else number
    return Score(sum(parts.values()), parts)


def _doubts(rows: Sequence[_Row], side: str, seat: int, numbers: Numbers) -> Iterator[Phrase]:
    if sum(numbers[f"mountain_{height}"] for height in _HEIGHTS) == 1:
        yield Phrase("harmonies_pad.lone_mountain", {"seat": seat})
    needed = sum(numbers[row.field.id] * row.cells_each for row in rows)
    if needed > (cells := sum(BOX.sides[side].columns)):
        yield Phrase("harmonies_pad.overfull", {"seat": seat, "count": needed, "most": cells})


def _rating(filling: Filling, total: int) -> Phrase:
    spirit = filling.answers.get("spirit")
    bonus = BOX.spirits[spirit].bonus if spirit else None
    suns = suns_for(total, filling.answers["side"], bonus.per if bonus else "none")
    return Phrase("harmonies_scorer.suns", {"points": total, "suns": suns})


class HarmoniesPad(Pad[HarmoniesTableau]):
    game = "harmonies"

    def choices(self, filling: Filling) -> list[Choice]:
        choices = option_choices(GAMES[self.game], len(filling.players))
        if len(filling.players) == 1 and filling.answers.get("spirits") == "true":
            cards = {card: Phrase(f"harmonies.card.{card}") for card in BOX.spirits}
            title = Phrase("harmonies_pad.which_spirit")
            choices.append(Choice("spirit", title, cards, next(iter(cards))))
        return choices

    def form(self, filling: Filling) -> Form:
        fields = tuple(row.field for row in _rows(filling))
        if len(filling.players) == 1:
            return Form(fields)
        return Form((*fields, _CUBES), tie_break=_CUBES.id)

    def tally(self, filling: Filling, players: Sequence[Numbers], neutral: Numbers) -> Tally:
        rows = list(_rows(filling))
        side = filling.answers["side"]
        scores = [_score(rows, numbers) for numbers in players]
        ranks = [(s.total, n.get(_CUBES.id, 0)) for s, n in zip(scores, players, strict=True)]
        return Tally(
            Outcome(scores, best_of(ranks), {name: filling.answers[name] for name in _OPTIONS}),
            {
                row.field.id: [row.points_for(numbers[row.field.id]) for numbers in players]
                for row in rows
                if row.points_for
            },
            doubts=[d for seat, n in enumerate(players) for d in _doubts(rows, side, seat, n)],
            verdict=_rating(filling, scores[0].total) if len(players) == 1 else None,
        )

    def outcome_of(self, tableau: HarmoniesTableau) -> Outcome:
        position = tableau.position()
        has_spirits = any(card in BOX.spirits for card in tableau.holders())
        options = {"side": tableau.side, "spirits": "true" if has_spirits else "false"}
        scores = [result.score for result in position.results()]
        return Outcome(scores, position.winners(), options, len(scores) > 1 or tableau.solo)
