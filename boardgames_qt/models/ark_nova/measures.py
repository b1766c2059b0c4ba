"""The figures that Ark Nova's lessons ask of a position."""

from __future__ import annotations

from collections.abc import Callable

from boardgames_qt.models.ark_nova import queries, scoring
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.housing import homes
from boardgames_qt.models.ark_nova.requirements import animal_price, conditions
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.lessons.figures import Measures

_COUNTERS = ("money", "appeal", "conservation", "reputation", "x_tokens", "reach", "hand_limit")
_HOLDINGS = ("hand", "animals", "sponsors", "partners", "universities", "upgraded", "opened")


def _counter(name: str) -> Callable[[State, int], int]:
    return lambda state, seat: int(getattr(state.zoos[seat], name))


def _holding(name: str) -> Callable[[State, int], int]:
    return lambda state, seat: len(getattr(state.zoos[seat], name))


def _printed(state: State, seat: int, card: str, figure: str) -> int:
    return int(getattr(state.edition.cards[card], figure))


def _level(state: State, seat: int, project: str, level: str, figure: str) -> int:
    return int(getattr(state.edition.projects[project].levels[int(level) - 1], figure))


def _price(state: State, seat: int, animal: str) -> int:
    return animal_price(state.zoos[seat], state.edition.animals[animal])


def _within_conditions(state: State, seat: int, kind: str) -> int:
    """The animals or the sponsors in the hand whose conditions the zoo meets."""
    zoo = state.zoos[seat]
    cards = state.edition.animals if kind == "animals" else state.edition.sponsors
    held = (cards[card] for card in zoo.hand if card in cards)
    return sum(not any(c.missing for c in conditions(state, zoo, card)) for card in held)


def _with_a_home(state: State, seat: int) -> int:
    """The animals in the hand that an enclosure is ready for."""
    zoo, animals = state.zoos[seat], state.edition.animals
    return sum(bool(homes(zoo, animals[card])) for card in zoo.hand if card in animals)


MEASURES: Measures = {
    **{name: _counter(name) for name in _COUNTERS},
    **{name: _holding(name) for name in _HOLDINGS},
    "printed": _printed,
    "level": _level,
    "price": _price,
    "within_conditions": _within_conditions,
    "with_a_home": _with_a_home,
    "holds": lambda state, seat, card: int(card in state.zoos[seat].hand),
    "strength": lambda state, seat, action: state.zoos[seat].strength(action),
    "icons": lambda state, seat, icon: state.zoos[seat].icons.get(icon, 0),
    "income": lambda state, seat: queries.income(state, seat).money,
    "to_break": lambda state, seat: state.break_left,
    "distance": queries.distance_to_end,
    "target": lambda state, seat: BOARD.targets[state.zoos[seat].conservation],
    "track_score": lambda state, seat: scoring.track_score(state.zoos[seat]),
    "final": lambda state, seat, figure: getattr(scoring.final_score(state, seat), figure),
}
