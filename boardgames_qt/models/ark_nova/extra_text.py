"""What an alternative action card adds to the standard one, worded from its figures."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.models.ark_nova.board import Side
from boardgames_qt.models.ark_nova.card_text import (
    bonus_name,
    building_name,
    effect_text,
    options_text,
)
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.core.values import Phrase

# The figures that have a sentence of their own name, with `n` for the figure.
_PLAIN = (
    *("lone_waiver_from", "first_discount", "marked_reputation", "hire_from", "worker_strength"),
    *("spare_x_token", "x_token_discount", "other_action_from", "size_bonus"),
    *("repeats_enclosures", "terrain_price", "terrain_money", "two_snaps_from", "windfall"),
)


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"ark_nova_cards.extra.{key}", values)


def _changed_tables(side: Side, standard: Side) -> Iterator[Phrase]:
    if any(standard.discard) and not any(side.discard):
        yield _say("no_discard")
    if side.snap_from != standard.snap_from:
        yield _say("snap_from", n=side.snap_from)


def extra_text(edition: Edition, card: str, upgraded: bool) -> list[Phrase]:
    """A sentence for each thing that this side adds; none for a standard card."""
    action_card = edition.action_cards[card]
    side = action_card.sides[upgraded]
    texts = list(_changed_tables(side, edition.action_cards[action_card.action].sides[upgraded]))
    for effect in side.effects:
        texts.append(_say("after" if effect.after else "before", text=effect_text(effect, edition)))
    texts += [_say("per_animal", text=effect_text(effect, edition)) for effect in side.per_animal]
    texts += [_say(name, n=int(getattr(side, name))) for name in _PLAIN if getattr(side, name)]
    texts += [_say(f"supply_{task}") for task in side.from_supply]
    if side.instead_of_donation:
        texts.append(_say("instead_of_donation", bonus=bonus_name(side.instead_of_donation)))
    if side.extra_building:
        building = building_name(side.extra_building)
        texts.append(_say("extra_building", building=building, n=side.extra_price))
    if side.options:
        key = "options_with_money" if side.options_need_money else "options"
        texts.append(_say(key, options=options_text(side.options)))
    return texts
