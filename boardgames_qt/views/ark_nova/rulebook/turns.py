"""Diagrams of the action cards, and of whole turns as the rules play them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.editions import EDITION_OPTIONS
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.kinds import Move, MoveKind, step_of
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.ark_nova.strength_table import strength_table
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import items_in
from boardgames_qt.views.ark_nova.art.action_card import ActionChip, BothSides
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import SUNLIT
from boardgames_qt.views.ark_nova.rulebook.cards import small_card
from boardgames_qt.views.ark_nova.rulebook.subjects import Fields, first_turn, open_decision
from boardgames_qt.views.ark_nova.rulebook.zoos import drawn
from boardgames_qt.views.rulebook.figures import Diagram
from boardgames_qt.views.rulebook.scene import GOLD, Scene, above, beside, piece, scene_of, words
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.sprite import Art

_CHIP = 44
_SLOT_WIDTH = 74
_ICONS = {  # by the zoo's figure that each stands for
    "money": "money",
    "x_tokens": "x_token",
    "appeal": "appeal",
    "conservation": "conservation",
    "reputation": "reputation",
}


def action_card(subject: Node, tr: Narrator) -> Diagram:
    action = subject.choice(ACTIONS)
    tables = strength_table(Zoo("A"), action, False), strength_table(Zoo("A"), action, True)
    art = BothSides(action, tr.language, None, tables, 0)
    return Diagram(piece(art, art.size().width(), art.size().height()))


def _read_move(node: Node) -> Move:
    """As a move prints itself: `build enclosure_2 @b4+b5`, or `action build 2`."""
    kind, *rest = node.text().split()
    amount = int(rest.pop()) if kind == "action" and rest[-1].isdigit() else 0
    place = rest.pop().removeprefix("@") if rest and rest[-1].startswith("@") else ""
    return Move(cast(MoveKind, kind), "".join(rest), place, amount=amount)


def _play_turn(state: State, moves: Sequence[Node]) -> None:
    """The listed moves, and then only what the turn needs in order to end."""
    seat = state.seat
    for node in moves:
        if refusal := RULES.check(state, _read_move(node)):
            raise node.error("bad_data", reason=refusal.rule)
        RULES.perform(state, _read_move(node))
    while step_of(decision := open_decision(state)) != "end_turn" and state.seat == seat:
        RULES.perform(state, decision.suggested or decision.nth(decision.count() - 1))


def _come_round(state: State) -> None:
    """The turn ends, and the rival only takes an X-token."""
    RULES.perform(state, Move("done"))
    RULES.perform(state, Move("x_token", ACTIONS[0]))
    RULES.perform(state, Move("done"))


def _row(tr: Narrator, zoo: Zoo, used: str) -> Scene:
    sprites = [piece(Art(), _SLOT_WIDTH * len(zoo.row), _CHIP).at(-_SLOT_WIDTH / 2, 0)]
    for slot, action in enumerate(zoo.row):
        chip = piece(ActionChip(action, action in zoo.upgraded), _CHIP)
        if action == used:
            chip = scene_of([chip.at(0, 0), piece(Halo(SUNLIT), _CHIP).at(0, 0)])
        card = above(chip, words(tr(f"ark_nova_cards.action.{action}"), 12), gap=2)
        sprites.append(card.at(slot * _SLOT_WIDTH - card.width / 2, 0))
        sprites.append(piece(Icon("strength", slot + 1), 20).at(slot * _SLOT_WIDTH - 32, -6))
    return scene_of(sprites)


def _rows(tr: Narrator, before: Zoo, after: Zoo) -> Scene:
    used = after.row[0]
    lines = (
        beside(words(tr(f"ark_nova_rulebook.{when}"), 13, GOLD, True), _row(tr, zoo, used), gap=12)
        for when, zoo in (("before", before), ("after", after))
    )
    return above(*lines, gap=10, align=1)


def _changes(before: Zoo, after: Zoo) -> list[Scene]:
    return [
        beside(piece(Icon(icon), 28), words(f"{old} → {new}", 17, bold=True), gap=5)
        for figure, icon in _ICONS.items()
        if (old := getattr(before, figure)) != (new := getattr(after, figure))
    ]


def _set_up(fields: Fields) -> State:
    state = first_turn(fields)
    zoo = state.zoos[state.seat]
    zoo.row = tuple(action.choice(ACTIONS) for action in fields["row"].items())
    zoo.alternatives = ()
    zoo.upgraded = tuple(action.choice(ACTIONS) for action in items_in(fields, "upgraded"))
    zoo.hand = tuple(card.choice(zoo.edition.cards) for card in items_in(fields, "hand"))
    for figure in _ICONS.keys() & fields.keys():
        setattr(zoo, figure, fields[figure].integer(0, BOARD.most.appeal))
    if "break_left" in fields:
        state.break_left = fields["break_left"].integer(1, state.table.break_steps)
    return state


def turns(subject: Node, tr: Narrator) -> Diagram:
    """The first player's `moves`, a list for each turn. It shows what the last of them changes.

    With a `window`, that part of the zoo is drawn too.
    """
    optional = ("hand", "upgraded", "break_left", "window", *_ICONS)
    fields = subject.fields(("row", "moves"), optional, flags=("with_row", *EDITION_OPTIONS))
    state = _set_up(fields)
    zoo = state.zoos[state.seat]
    *earlier, last = (turn.items() for turn in fields["moves"].items())
    for turn in earlier:
        _play_turn(state, turn)
        _come_round(state)
    before = replace(zoo)
    break_before = state.break_left
    _play_turn(state, last)

    played = zoo.animals[len(before.animals) :]
    outcome = [small_card(tr, card, zoo.edition) for card in played]
    changes = _changes(before, zoo)
    if "window" in fields:
        outcome += [drawn(zoo, fields), above(*changes, align=0)]
    else:
        outcome += changes
    lines = [beside(*outcome, gap=20)]
    if "with_row" in fields:
        lines.append(_rows(tr, before, zoo))
    values = {
        **{figure: getattr(zoo, figure) for figure in _ICONS},
        "strength": before.strength(zoo.row[0]) + _read_move(last[0]).amount,
        "money_before": before.money,
        "break_steps": break_before - state.break_left,
        "card": played[0] if played else "",
    }
    return Diagram(above(*lines, gap=14), values)
