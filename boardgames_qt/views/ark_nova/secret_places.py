"""Where the seat in front has cards that those who watch must not see."""

from __future__ import annotations

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.ark_nova.zones.question import DRAFTING, lays_out_cards, step_in
from boardgames_qt.views.table.face_down import SecretPlace

_HAND_ON_THE_TRAY: tuple[StepKind, ...] = ("opening_hand", "hand_limit")


def _backs(tray: str, count: int) -> SecretPlace:
    return SecretPlace(tray, count, CardBack(), ASPECT)


def secret_places(sight: Sight[State], is_offer_in_front: bool) -> list[SecretPlace]:
    zoo = sight.view.zoos[sight.seat]
    step = step_in(sight)
    if sight.decision is not None and step in DRAFTING:
        held = _backs("hand", len(sight.decision.values["held"]))
        passed = _backs("stage", len(sight.decision.values["action_cards"]))
        return [held, passed] if is_offer_in_front else [held]
    if sight.decision is None or step is None or not (is_offer_in_front and lays_out_cards(step)):
        return [_backs("hand", len(zoo.hand))]
    on_offer = sight.decision.values.get("backs", 0)
    if sight.is_face_down and not on_offer:  # everybody has seen those cards
        return [_backs("hand", len(zoo.hand))]
    in_hand = zoo.finals if step in _HAND_ON_THE_TRAY else zoo.hand
    return [_backs("hand", len(in_hand)), _backs("stage", on_offer)]
