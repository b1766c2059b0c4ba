"""What each piece and place is called. An id tells what it is, whatever the edition."""

from __future__ import annotations

from collections import Counter
from functools import reduce
from typing import Any

from boardgames_qt.models.ark_nova.card_text import (
    action_card_name,
    bonus_name,
    building_name,
    card_name,
    map_name,
    options_text,
)
from boardgames_qt.models.ark_nova.effects import ACTIONS, BUILDING_WORDS, SIZE_CLASSES
from boardgames_qt.models.ark_nova.ids import (
    PARTNER_ZOOS,
    is_alternative,
    is_unique,
    split_of,
    suffix,
)
from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.models.core.values import Phrase

_SHORT_NAMES = {  # of choices whose options are too long for a title
    "money_for_x_token+x_token_for_money": "ark_nova_cards.ability.trade",
    "expedition+scuba_dive_3": "ark_nova.piece.expedition_or_dive",
}


def _named(key: str, **values: Any) -> Phrase:
    return Phrase(f"ark_nova.piece.{key}", values)


def _choice_name(options: str) -> Phrase:
    key = _SHORT_NAMES.get(options)
    return Phrase(key) if key else options_text(options.split("+"))


def _effect_name(piece: str) -> Phrase:
    _, source, verb, what, n = piece.split(":")
    if verb == "choose":
        return _named("effect", name=_choice_name(what), source=name_piece(source))
    key = f"ark_nova_cards.resource.{what}" if verb == "gain" else f"ark_nova.verb.{verb}"
    return _named("effect", name=Phrase(key, {"n": n}), source=name_piece(source))


def _split_name(piece: str) -> Phrase:
    tokens = Counter(split_of(piece)).items()
    parts = [_named("tokens", n=n, building=building_name(kind)) for kind, n in tokens]
    return reduce(lambda one, other: _named("both", one=one, other=other), parts)


def name_piece(piece: str) -> Phrase:
    prefix = piece.partition("_")[0]
    if piece.removeprefix("final_").isdigit():
        return card_name(piece)
    if piece in BUILDING_WORDS or is_unique(piece):
        return building_name(piece)
    if piece in ACTIONS:
        return Phrase(f"ark_nova_cards.action.{piece}")
    if is_alternative(piece):
        return action_card_name(piece)
    if piece.startswith("tokens:"):
        return _split_name(piece)
    if prefix == "area":
        return _named("area", continent=suffix(piece))
    if piece in SIZE_CLASSES:
        return Phrase(f"ark_nova_cards.class.{piece}")
    if piece in PARTNER_ZOOS:
        return _named("partner", continent=PARTNER_ZOOS[piece])
    if piece.startswith("university_"):
        return _named("university", name=suffix(piece))
    if piece.startswith("effect:"):
        return _effect_name(piece)
    if "/" in piece:
        card, _, level = piece.partition("/")
        return _named("level", card=card_name(card), level=level)
    if prefix == "map":
        return map_name(suffix(piece))
    if prefix == "bonus":
        return bonus_name(suffix(piece))
    if prefix in ("seat", "slot", "token"):
        return _named(prefix, n=int(suffix(piece)))
    if cells_of(piece):
        return _named("cells", cells=piece.split("+"))
    return _named(piece)
