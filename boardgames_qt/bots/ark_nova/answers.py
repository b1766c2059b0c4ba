"""Rules of thumb for the small questions that come up within a plan."""

from __future__ import annotations

from boardgames_qt.bots.ark_nova.draft import drafted
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.options import options, ranked_picks
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.ids import suffix
from boardgames_qt.models.ark_nova.kinds import Decision, Move, StepKind, step_of
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.base import DONE

_AMONG_BONUSES = ("bonus_tile", "choose", "area_reward")
_DIGGING = ("dig", "rescue")


def after_move(state: State, move: Move) -> State:
    after = state.copy()
    RULES.perform(after, move)
    return after


def _is_good_trade(judge: Judge, state: State, about: StepKind, card: str) -> bool:
    prices = judge.prices
    if about == "store":
        return True
    if about == "glide":
        icons = state.edition.icons_on(card) if card in judge.known else {}
        paid = icons.get("sea_animal", 0) * max(map(prices.bonus, state.stack[-1].effect.options))
    elif about == "pouch":
        paid = BOARD.abilities.pouch_appeal * prices.appeal
    else:
        paid = BOARD.abilities.sale_money * prices.coin
    return judge.card_worth(state, card) < paid


def _pick(judge: Judge, state: State, decision: Decision) -> Move:
    (selection,) = decision.selections
    about = step_of(decision)
    cards = ranked_picks(judge, state, about, selection)
    if family_of(about) == "trades":
        traded = [card for card in cards if _is_good_trade(judge, state, about, card)]
        cards = traded if len(traded) >= selection.least else cards[: selection.least]
    return selection.with_picks(tuple(cards[: selection.most]))


def quick_answer(judge: Judge, state: State, decision: Decision) -> Move:
    """A judge keeps a state, so it is shown copies."""
    about = step_of(decision)
    if decision.suggested or decision.seat != judge.seat:
        return decision.suggested or decision.nth(0)
    if decision.kind == "draft":
        return drafted(judge.weights, state.edition, decision)
    if decision.selections:
        return _pick(judge, state.copy(), decision)
    bonuses = [move for move in decision.moves if move.kind == "choose" or move == DONE]
    if about in _AMONG_BONUSES and bonuses:
        return max(bonuses, key=lambda m: judge.prices.bonus(suffix(m.piece)) if m.piece else 0)
    moves = options(judge, state.copy(), decision, 1) or [decision.nth(0)]
    if len(moves) == 1 or (decision.kind == "cards" and about not in _DIGGING):
        return moves[0]
    return max(moves, key=lambda move: judge.value(after_move(state, move)))
