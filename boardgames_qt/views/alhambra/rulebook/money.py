"""Diagrams of taking money and spending it, each played out by the rules."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import CARDS, CURRENCIES, MONEY, TILES
from boardgames_qt.models.alhambra.kinds import Move
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.position_file import read_tile
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.alhambra.art import CARD_ASPECT, CardBack, Stall
from boardgames_qt.views.alhambra.rulebook.pieces import card, tile_on_plinth
from boardgames_qt.views.rulebook.figures import Diagram, verdict_of
from boardgames_qt.views.rulebook.scene import (
    GOLD,
    Scene,
    above,
    beside,
    in_sequence,
    named,
    piece,
    scene_of,
    words,
)
from boardgames_qt.views.table.sprite import Sprite

_SEATS = 3
_STALL = QRectF(0, 0, 92, 102)


def _new_game(seed: int = 0) -> State:
    return RULES.start(_SEATS, {}, seed)[0]


def _read_cards(node: Node) -> tuple[str, ...]:
    return tuple(item.choice(CARDS) for item in node.items())


def _fan(tr: Narrator, cards: Iterable[str], gap: float = -22) -> Scene:
    return beside(*(card(tr, one) for one in cards), gap=gap)


def _stall(tr: Narrator, currency: str, tile: str) -> Scene:
    sprites = [Sprite(currency, Stall(currency, tr(f"alhambra.currency.{currency}")), _STALL)]
    if tile:
        sprites.append(tile_on_plinth(tile, 58).centred(_STALL.center() + QPointF(0, 11)))
    return scene_of(sprites)


def market(seed: Node, tr: Narrator) -> Diagram:
    state = _new_game(seed.integer(0, 999))
    stalls = beside(*(_stall(tr, *slot) for slot in zip(CURRENCIES, state.market, strict=True)))
    return Diagram(
        above(
            named(stalls, tr("alhambra_table.market")),
            named(_fan(tr, state.display, 6), tr("alhambra_table.display")),
            gap=10,
        )
    )


def starting_hands(seed: Node, tr: Narrator) -> Diagram:
    state = _new_game(seed.integer(0, 999))
    hands = []
    for name, hand in zip(tr.names, state.hands, strict=False):
        summary = tr("alhambra_rulebook.hand", name=name, count=len(hand), total=worth(hand))
        hands.append(named(_fan(tr, hand, -35), summary, 140))
    return Diagram(beside(*hands, gap=18), {"first": state.seat})


def pile(_: Node, tr: Narrator) -> Diagram:
    back = piece(CardBack(), 46, 46 / CARD_ASPECT)
    heap = scene_of(back.at(step, -step) for step in (0, 3, 6))
    parts = []
    for number in range(1, MONEY.pile_parts + 1):
        lines = [heap, words(str(number), bold=True)]
        if number in MONEY.scoring_card_parts:
            scoring = MONEY.scoring_card_parts.index(number) + 1
            lines.append(words(tr(f"alhambra_rulebook.scoring.{scoring}"), 13, GOLD, True, 70))
        parts.append(above(*lines, gap=2))
    return Diagram(beside(*parts, gap=16, align=0))


def taking(subject: Node, tr: Narrator) -> Diagram:
    cards = _read_cards(subject)
    state = _new_game()
    state.display = list(cards)
    refusal = RULES.check(state, Move("take", picks=cards))
    return Diagram(_fan(tr, cards, 5), {"total": worth(cards)}, verdict_of(refusal))


def purchase(subject: Node, tr: Narrator) -> Diagram:
    fields = subject.fields(required=("tile", "stall", "pay"))
    tile = read_tile(fields["tile"])
    currency = fields["stall"].choice(CURRENCIES)
    cards = _read_cards(fields["pay"])
    state = _new_game()
    state.market = [tile if slot == currency else "" for slot in CURRENCIES]
    state.hands[state.seat] = cards
    move = Move("buy", tile, picks=cards)
    refusal = RULES.check(state, move)
    scene = in_sequence(_fan(tr, cards, -30), _stall(tr, currency, tile), gap=2)
    if refusal is None:
        RULES.perform(state, move)
    after = "refused" if refusal else state.phase
    scene = above(scene, words(tr(f"alhambra_rulebook.after.{after}"), 14, GOLD, bold=True))
    values = {"price": TILES[tile].price, "paid": worth(cards), "currency": currency}
    return Diagram(scene, values, verdict_of(refusal))


def leftovers(subject: Node, tr: Narrator) -> Diagram:
    """A game ends with one tile in the market, and these hands."""
    fields = subject.fields(required=("tile", "stall", "hands"))
    tile = read_tile(fields["tile"])
    currency = fields["stall"].choice(CURRENCIES)
    hands = [_read_cards(hand) for hand in fields["hands"].items()]
    state = _new_game()
    state.market = [tile if slot == currency else "" for slot in CURRENCIES]
    state.hands = [*hands, *[()] * (_SEATS - len(hands))]
    state.bag = []
    state.phase = "end_turn"
    outcome = next(e for e in RULES.perform(state, Move("end_turn")) if tile in e.marks)
    held = (named(_fan(tr, hand, -34), name) for name, hand in zip(tr.names, hands, strict=False))
    scene = beside(_stall(tr, currency, tile), *held, gap=10)
    return Diagram(scene, {**outcome.values, "seat": outcome.seat})
