"""The figures that Alhambra's lessons ask of a position."""

from __future__ import annotations

from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import CARDS, PRIZES, TILES
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.scoring import score_over
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.lessons.figures import Measures


def _money(state: State, seat: int, currency: str = "") -> int:
    return worth([card for card in state.hands[seat] if currency in ("", CARDS[card].currency)])


def _best_rival(state: State, seat: int, kind: str) -> int:
    counts = outlook.forecast(state).counts[kind]
    return max(count for other, count in enumerate(counts) if other != seat)


def _forecast(state: State, seat: int, part: str = "") -> int:
    scoring = outlook.forecast(state)
    return scoring.points[part][seat] if part else scoring.total(seat)


MEASURES: Measures = {
    "price": lambda state, seat, tile: TILES[tile].price,
    "prize": lambda state, seat, kind, scoring, place: PRIZES[kind][int(scoring) - 1][
        int(place) - 1
    ],
    "money": _money,
    "cards": lambda state, seat: len(state.hands[seat]),
    "built": lambda state, seat: sum(state.palace(seat).counts.values()),
    "buildings": lambda state, seat, kind: state.palace(seat).counts[kind],
    "best_rival": _best_rival,
    "wall": lambda state, seat: len(state.palace(seat).longest_wall),
    "reserved": lambda state, seat: len(state.reserves[seat]),
    "bag": lambda state, seat: len(state.bag),
    "forecast": _forecast,
    "scored": lambda state, seat: state.scorings[-1].total(seat),
    "score": lambda state, seat: score_over(state.scorings, seat).total,
}
