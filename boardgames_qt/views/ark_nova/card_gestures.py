"""What clicking and picking up a zoo card mean. The rules judge every one of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.cards import ANIMALS, PROJECTS, SPONSORS
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.ids import DECK, FLOCK, TOKENS, level_id
from boardgames_qt.models.ark_nova.kinds import Move, Selection
from boardgames_qt.views.ark_nova.art.style import SMALL_CARD
from boardgames_qt.views.ark_nova.carrying import MoveCarry, Spot, Wrong, whole_zoo
from boardgames_qt.views.table.carry import Carry, Objection
from boardgames_qt.views.table.layout import REST, around, columns
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_KEEPING = ("keep", "keep_animal", "keep_final", "take_project")


def _say(table: ArkNovaTable, key: str, **values: object) -> str:
    return table.tr_(f"ark_nova_table.carry.{key}", **values)


def _selection(table: ArkNovaTable) -> Selection | None:
    decision = table.session.decision
    return decision.selections[0] if decision and decision.selections else None


def _takings(table: ArkNovaTable, card: str) -> list[Way]:
    return [way for kind in ("take", "snap") for way in table.choices.within("cards", kind, card)]


def _supports(table: ArkNovaTable, card: str) -> list[Way]:
    ways = table.choices.within("association", "support") if card in PROJECTS else []
    return [way for way in ways if way.move.place.startswith(f"{card}/")]


def is_usable(table: ArkNovaTable, card: str) -> bool:
    choices, selection = table.choices, _selection(table)
    if table.draft.supports:
        return any(card in way.move.picks for way in table.draft.supports)
    if selection is not None:
        return card in selection.options and len(table.draft.picks) < selection.most
    if any(choices.now(kind, card) for kind in ("take", "snap", "discard")):
        return True
    if card in PROJECTS:
        return bool(_supports(table, card))
    return choices.allows("animals" if card in ANIMALS else "sponsors", "play", card)


def click_for(table: ArkNovaTable, card: str) -> Callable[[], object] | None:
    """What a click does, where that is not to pick the card up."""
    for way in table.draft.supports:
        if card in way.move.picks:
            return partial(table.play, way)
    decision = table.session.decision
    if decision is not None and card in decision.values.get("cards", ()):
        return partial(_toggle, table, card)
    ways = [way for kind in ("take", "snap") for way in table.choices.now(kind, card)]
    return partial(table.play, ways[0]) if len(ways) == 1 else None


def _toggle(table: ArkNovaTable, card: str) -> None:
    selection, picks = _selection(table), table.draft.picks
    assert selection is not None
    if card in picks:
        picks.remove(card)
    elif card in selection.options and (len(picks) < selection.most or selection.most == 1):
        picks[:] = [card] if selection.most == 1 else [*picks, card]
    else:
        table.submit(selection.with_picks((*picks, card) if card in selection.options else (card,)))
        return
    table.redraw()


def grab_card(table: ArkNovaTable, card: str) -> Carry | Objection:
    in_hand = any(row.id == card for row in table.models.hand.rows)
    if in_hand and _supports(table, card):
        table.show_tab("association")
    elif table.choices.now("discard", card):
        table.show_tab("market")
    spots = [
        *_homes(table, card),
        *_into_the_zoo(table, card),
        *_onto_the_board(table, card),
        *_into_the_hand(table, _takings(table, card)),
        *_away(table, card),
    ]
    if not spots:
        return _why_not(table, card, in_hand)
    is_playable = card in ANIMALS and table.choices.allows("animals", "play", card)
    wrongs = [
        Wrong(sprite.rect, partial(table.choices.refusal, "animals", move), sprite.outline)
        for place, sprite in table.home.buildings.items()
        if is_playable and (move := Move("play", card, place))
    ]
    # Small, so as not to hide the places that it could go to.
    return MoveCarry(table, table.laid[card], spots, wrongs, SMALL_CARD * 0.75)


def _homes(table: ArkNovaTable, card: str) -> Iterator[Spot]:
    ways = table.choices.within("animals", "play", card) if card in ANIMALS else []
    if not ways:
        return
    price = queries.card_facts(table.session.view, table.session.seat, card).price
    note = "" if table.about == "move_in" else _say(table, "price", n=price)
    for way in ways:
        if way.move.place == FLOCK:
            yield Spot(FLOCK, table.home.icons_rect, way, caption=_say(table, "flock"), note=note)
        else:
            home = table.home.buildings[way.move.place]
            yield Spot(way.move.place, home.rect, way, home.outline, note=note)


def _into_the_zoo(table: ArkNovaTable, card: str) -> Iterator[Spot]:
    for way in table.choices.within("sponsors", "play", card) if card in SPONSORS else ():
        yield whole_zoo(table, way, _say(table, "sponsor"))


def _onto_the_board(table: ArkNovaTable, card: str) -> Iterator[Spot]:
    if card != table.draft.project and _supports(table, card):
        is_in_front = table.tab == "association"
        rect = table.association.played_rect if is_in_front else table.tabs["association"]
        drop = partial(_lay_out, table, card)
        yield Spot("projects", rect, caption=_say(table, "project"), drop=drop)


def _lay_out(table: ArkNovaTable, card: str) -> None:
    table.draft.project, table.draft.supports = card, []
    table.show_tab("association")


def _into_the_hand(table: ArkNovaTable, ways: list[Way]) -> Iterator[Spot]:
    for way, rect in zip(ways, columns(table.hand_rect, [REST] * len(ways), 8), strict=True):
        key = "draw" if way.move.piece == DECK else way.move.kind
        yield Spot(way.move.kind, rect, way, caption=_say(table, key))


def _away(table: ArkNovaTable, card: str) -> Iterator[Spot]:
    for way in table.choices.now("discard", card):
        yield Spot("discard", table.market.discards_rect, way, caption=_say(table, "dig"))
    for way in table.choices.now("sell", card):
        yield Spot("sell", table.home.feature_rect, way, caption=_say(table, "sell"))
    selection = _selection(table)
    if selection is not None and selection.most == 1 and card in selection.options:
        way, is_kept = Way(selection.with_picks((card,))), table.about in _KEEPING
        rect = table.hand_rect if is_kept else around(table.home.map.rect.center(), 220, 160)
        if not is_kept and table.tab == "market" and table.about in ("discard", "hand_limit"):
            rect = table.market.discards_rect
        yield Spot("pick", rect, way, caption=_say(table, "keep" if is_kept else "give_up"))


def _why_not(table: ArkNovaTable, card: str, in_hand: bool) -> Objection:
    decision = table.session.decision
    if decision is not None and card in decision.values.get("cards", ()):
        return Objection(_say(table, "click_to_pick"))
    if not in_hand and decision is not None and decision.kind == "cards":
        is_snap = table.about in ("snap", "take_small")
        return table.objection_to("cards", Move("snap" if is_snap else "take", card))
    if card in PROJECTS:
        opened = table.models.zoo(table.session.seat).opened
        token = next((t for space, t in enumerate(TOKENS) if space not in opened), TOKENS[0])
        easiest = level_id(card, len(PROJECTS[card].levels) - 1)
        return table.objection_to("association", Move("support", token, easiest))
    return table.objection_to("animals" if card in ANIMALS else "sponsors", Move("play", card))


def grab_deck(table: ArkNovaTable, deck: Sprite) -> Carry | Objection:
    if ways := table.choices.within("cards", "take", DECK):
        return MoveCarry(table, deck, list(_into_the_hand(table, ways)))
    return table.objection_to("cards", Move("take", DECK))


def grab_harbor(table: ArkNovaTable, harbor: Sprite) -> Carry | Objection:
    """The other way round from dragging a card there, for when a click picks the card."""
    ways = [way for way in table.choices.now("sell") if way.move.piece in table.laid]
    if not ways:
        return table.objection_to("", Move("sell"))
    return MoveCarry(
        table, harbor, [Spot(w.move.piece, table.laid[w.move.piece].rect, w) for w in ways]
    )
