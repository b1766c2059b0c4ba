"""What picking up, dropping and clicking mean in Alhambra. The rules judge every one of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra import legality, outlook
from boardgames_qt.models.alhambra.components import CARDS, CURRENCIES, FOUNTAIN
from boardgames_qt.models.alhambra.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.alhambra.money import in_currency
from boardgames_qt.models.alhambra.state import RESERVE, State, Waiting
from boardgames_qt.models.core.values import CommonRuleBroken
from boardgames_qt.views.alhambra.draft import Draft, taking_move
from boardgames_qt.views.alhambra.money_cards import card_art
from boardgames_qt.views.alhambra.places import CARD_SIZE, UNDECIDED, Places
from boardgames_qt.views.alhambra.tile_carries import NewTileCarry, RedesignCarry
from boardgames_qt.views.table.carry import Target
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.few_targets import Decoy, FewTargetsCarry
from boardgames_qt.views.table.speech import Said
from boardgames_qt.views.table.sprite import Grabbed
from boardgames_qt.views.table.watched import Watched

_NOT_THE_TIME: tuple[RuleBroken | CommonRuleBroken, ...] = (
    "actions_over",
    "not_your_turn",
    "game_over",
)


class Gestures:
    def __init__(self, controls: Controls[State], draft: Watched[Draft], places: Places) -> None:
        self._controls = controls
        self._draft = draft
        self._places = places

    def grab_market_tile(self, tile: str) -> Grabbed:
        view = self._controls.view
        purse = in_currency(view.hands[self._controls.seat], CURRENCIES[view.market.index(tile)])
        refusal: Refusal | None = self._controls.check(Move("buy", tile, picks=purse))
        # Whether the money would do is not for those who watch.
        if refusal and (refusal.rule in _NOT_THE_TIME or not self._controls.is_face_down):
            return self._controls.objection(refusal)
        purchase = self._draft.get().purchase
        if purchase is not None and purchase.tile != tile:
            self._cancel_purchase()
        return self._carry_new_tile(tile, partial(self._propose_purchase, tile))

    def grab_bought_tile(self, tile: str) -> Grabbed:
        if refusal := self._controls.refusal_to_act():
            return self._controls.objection(refusal)
        is_unpaid = tile in self._controls.view.market
        drop = self._propose_purchase if is_unpaid else self._place_or_plan
        return self._carry_new_tile(tile, partial(drop, tile))

    def grab_own_tile(self, tile: str) -> Grabbed:
        refusal: Refusal | None = self._controls.check(Move("remove", tile, RESERVE))
        # Other refusals are about where it goes, and are shown there.
        if refusal and (tile == FOUNTAIN or refusal.rule in _NOT_THE_TIME):
            return self._controls.objection(refusal)
        self._cancel_purchase()
        return RedesignCarry(self._controls, self._places, self._draft.get(), tile)

    def grab_displayed_card(self, card: str) -> Grabbed:
        chosen = self._draft.get().taking
        cards = [card, *sorted(chosen - {card})] if card in chosen else [card]
        move = taking_move(cards)
        if refusal := self._controls.check(move):
            return self._controls.objection(refusal)
        return self._carry_money(cards, {"hand": (self._places.hand, move)})

    def grab_hand_card(self, card: str) -> Grabbed:
        if refusal := self._controls.refusal_to_act():
            return self._controls.objection(refusal)
        draft = self._draft.get()
        cards = [card, *in_currency(sorted(draft.paying - {card}), CARDS[card].currency)]
        plans = {draft.purchase.tile: draft.purchase.plan} if draft.purchase else {}
        purchases = {
            tile: (stall, Move("buy", tile, plans.get(tile, UNDECIDED), tuple(sorted(cards))))
            for tile, stall in self._places.stalls.items()
        }
        return self._carry_money(cards, purchases)

    def click_displayed_card(self, card: str) -> None:
        if refusal := self._controls.check(taking_move([card])):
            self._controls.object_to(refusal)
            return
        self._cancel_purchase()
        chosen = self._draft.get().taking
        cards = chosen ^ {card}
        refusal = self._controls.check(taking_move(cards)) if cards else None
        if refusal:  # a lone card gives way to the new one, but a careful choice of several stays
            cards = chosen if len(chosen) > 1 else frozenset([card])
        self._draft.set(replace(self._draft.get(), taking=cards, paying=frozenset()))
        if refusal:
            self._controls.object_to(refusal)

    def click_hand_card(self, card: str) -> None:
        if refusal := self._refusal_to_pay_with(card):
            self._controls.object_to(refusal)
            return
        draft = self._draft.get()
        paying = frozenset(in_currency(draft.paying ^ {card}, CARDS[card].currency))
        self._draft.set(replace(draft, paying=paying, taking=frozenset()))

    def take_chosen(self) -> None:
        self._controls.submit(taking_move(self._draft.get().taking))

    def _refusal_to_pay_with(self, card: str) -> Refusal | None:
        purchase = self._draft.get().purchase
        if self._controls.view.phase not in legality.ACTING:
            return self._controls.check(Move("buy", picks=(card,)))
        if purchase is None:
            return self._controls.refusal_to_act()
        refusal: Refusal | None = self._controls.check(Move("buy", purchase.tile, picks=(card,)))
        return refusal if refusal and refusal.rule == "wrong_currency" else None

    def _carry_new_tile(self, tile: str, dropped: Callable[[str], object]) -> Grabbed:
        return NewTileCarry(self._controls, self._places, self._draft.get(), tile, dropped)

    def _carry_money(self, cards: list[str], moves: dict[str, tuple[QRectF, Move]]) -> Grabbed:
        targets = []
        decoys = []
        for id_, (rect, move) in moves.items():
            if refusal := self._controls.check(move):
                decoys.append(Decoy(rect, partial(self._controls.objection, refusal)))
            else:
                row = Said(self._controls.tr.piece(move.piece)) if move.piece else None
                targets.append(Target(id_, rect, partial(self._controls.submit, move), row=row))
        art = card_art(self._controls.tr, cards[0])
        return FewTargetsCarry(cards, art, CARD_SIZE, targets, decoys)

    def _cancel_purchase(self) -> None:
        if self._draft.get().purchase is not None:
            self._draft.set(self._draft.get().given_up())

    def _propose_purchase(self, tile: str, place: str) -> None:
        """Buy at once if the cards were chosen first, and otherwise offer the best payment."""
        controls = self._controls
        draft = self._draft.get()
        move = draft.purchase_move(controls.view, tile, place)
        best = outlook.offer(controls.view, controls.seat, tile).payment or ()
        if draft.purchase is None and controls.check(move) is None:
            controls.submit(move)
        elif refusal := controls.check_with_guide(Move("buy", tile, place, best)):
            controls.object_to(refusal)
        else:
            paying = draft.paying if draft.purchase else frozenset(best)
            purchase = Waiting(controls.seat, tile, place)
            self._draft.set(Draft(paying=paying, purchase=purchase, replans=draft.replans))

    def _place_or_plan(self, tile: str, place: str) -> None:
        move = Move("place", tile, place)
        if self._controls.check(move) is None:
            self._controls.submit(move)
        else:  # too early, or it leans on another tile that is only planned
            draft = self._draft.get()
            self._draft.set(replace(draft, replans={**draft.replans, tile: place}))
