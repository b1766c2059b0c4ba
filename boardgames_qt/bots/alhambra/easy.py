"""A player who looks one action ahead: it builds what fits, and saves toward exact prices."""

from __future__ import annotations

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import CURRENCIES, FINAL_SCORING, TILES
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.money import best_payment, in_currency, worth
from boardgames_qt.models.alhambra.palace import Layout, palace_of, with_tile
from boardgames_qt.models.alhambra.scoring import hold_scoring
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.chance import Chance

# All in points of the final scoring.
_PER_TILE = 5.0  # beyond what it would score today
_PER_OPENING, _ENOUGH_OPENINGS = 1.5, 4
_PER_COIN = 0.45
_EXTRA_ACTION = 4.0
_EXACT_IN_REACH = 1.5
_FULL_PURSE = 25  # more than this in one currency is better spent, which keeps the game moving


def _palace_value(view: State, seat: int, layout: Layout) -> float:
    layouts = [*view.palaces[:seat], layout, *view.palaces[seat + 1 :]]
    points = hold_scoring(FINAL_SCORING, layouts, view.collector).total(seat)
    openings = min(len(palace_of(layout).openings), _ENOUGH_OPENINGS)
    return points + _PER_TILE * len(layout) + _PER_OPENING * openings


def _value(view: State, seat: int) -> float:
    layout = view.palaces[seat]
    for entry in view.waiting_for(seat):
        built = [with_tile(layout, c, entry.tile) for c in palace_of(layout).places_for(entry.tile)]
        layout = max(built, key=lambda one: _palace_value(view, seat, one), default=layout)
    value = _palace_value(view, seat, layout) + _EXTRA_ACTION * (view.phase == "extra_action")
    for currency, tile in zip(CURRENCIES, view.market, strict=True):
        purse = in_currency(view.hands[seat], currency)
        value += _PER_COIN * (_FULL_PURSE - abs(worth(purse) - _FULL_PURSE))
        if tile and worth(best_payment(purse, TILES[tile].price) or ()) == TILES[tile].price:
            value += _EXACT_IN_REACH
    return value


def choose_move(view: State, decision: Decision, chance: Chance) -> Move:
    purchases = [s.with_picks(best_payment(s.options, s.price) or ()) for s in decision.selections]
    moves = chance.shuffled([*decision.moves, *purchases])
    return max(moves, key=lambda move: _value(RULES.preview(view, move), decision.seat))
