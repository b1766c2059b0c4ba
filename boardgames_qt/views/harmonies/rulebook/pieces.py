"""The tokens and cards themselves, and the scoring tables."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.components import (
    BOX,
    CARDS,
    COLOURS,
    LAND_KINDS,
    STACKS,
    Stack,
    colours_of,
)
from boardgames_qt.models.harmonies.queries import spirit_effect
from boardgames_qt.models.harmonies.scoring import river_points
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies.art import pictures
from boardgames_qt.views.harmonies.art.cards import CARD_ASPECT, card_face, cube_spot, is_spirit
from boardgames_qt.views.harmonies.art.geometry import CELL_HEIGHT, TOKEN_ASPECT
from boardgames_qt.views.harmonies.art.pieces import Cube, WholeStack
from boardgames_qt.views.harmonies.art.trays import Dish
from boardgames_qt.views.rulebook.figures import Diagram, Gallery, Item, Table
from boardgames_qt.views.rulebook.scene import Scene, above, beside, named, piece, scene_of
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.sprite import Art, Sprite

_DISH = QRectF(0, 0, 88, 76)
_IN_A_DISH = (QPointF(44, 25), QPointF(26, 51), QPointF(62, 51))
_LONGEST_RIVER_LISTED = 8


def new_game(seats: int = 2, side: str = "A", seed: int = 0) -> State:
    return RULES.start(seats, {"side": side, "spirits": "false"}, seed)[0]


def token(colour: str, width: float = 44) -> Scene:
    return piece(Picture(pictures.token(colour)), width, width / TOKEN_ASPECT)


def stack_on_its_cell(stack: Stack, width: float = 62) -> Scene:
    cell = QRectF(0, 0, width, width * CELL_HEIGHT)
    headroom = Sprite("", Art(), cell.translated(0, -width * 0.16))
    return scene_of([headroom, Sprite("", WholeStack(stack, with_ground=True), cell)])


def card_with_cubes(tr: Narrator, card: str, placed: int = 0, width: float = 120) -> Scene:
    spot = QRectF(0, 0, width, width / CARD_ASPECT)
    sprites = [Sprite(card, card_face(tr, card, placed), spot)]
    for number, points in list(enumerate(CARDS[card].points))[placed:]:
        cube = Cube(is_spirit(card), "" if is_spirit(card) else str(points))
        sprites.append(Sprite("cube", cube, cube_spot(card, number, spot), 1))
    return scene_of(sprites)


def _dish(group: Sequence[str]) -> Scene:
    held = zip(colours_of(tuple(group)), _IN_A_DISH, strict=True)
    tokens = (token(colour, 36).centred(middle) for colour, middle in held)
    return scene_of([Sprite("dish", Dish(), _DISH), *tokens])


def market(subject: Node, tr: Narrator) -> Diagram:
    fields = subject.fields(required=("seats", "seed"), flags=("tokens_only",))
    state = new_game(fields["seats"].integer(1, 4), seed=fields["seed"].integer(0, 999))
    dishes = beside(*map(_dish, state.groups), gap=16)
    if "tokens_only" in fields:
        return Diagram(dishes)
    row = (piece(card_face(tr, card), 98, 98 / CARD_ASPECT) for card in state.row)
    return Diagram(above(dishes, beside(*row, gap=6), gap=12))


def tokens(_: Node, tr: Narrator) -> Diagram:
    names = (f"{tr(f'harmonies.colour.{colour}')}\n×{BOX.tokens[colour]}" for colour in COLOURS)
    return Diagram(beside(*map(named, (token(colour, 56) for colour in COLOURS), names), gap=14))


def stacks(lands: Node, tr: Narrator) -> Diagram:
    """Every stack that makes one of these lands."""
    kinds = [kind for land in lands.items() for kind in LAND_KINDS[land.choice(LAND_KINDS)]]
    shown = (
        named(stack_on_its_cell(STACKS[kind]), tr(f"harmonies.land.{STACKS[kind].land}"), 72)
        for kind in kinds
    )
    return Diagram(beside(*shown, align=0))


def held(subject: Node, tr: Narrator) -> Diagram:
    """Cards, each with the number of cubes that have left it."""
    cards = {key.choice(CARDS): placed.integer(0, 5) for key, placed in subject.entries()}
    scene = beside(*(card_with_cubes(tr, card, placed) for card, placed in cards.items()))
    return Diagram(scene, {card: CARDS[card].worth(placed) for card, placed in cards.items()})


def river_table(_: Node, tr: Narrator) -> Table:
    lengths = range(1, _LONGEST_RIVER_LISTED + 1)
    return Table(
        [
            [tr("harmonies_rulebook.length"), *map(str, lengths)],
            [tr("harmonies_rulebook.points"), *(str(river_points(n)) for n in lengths)],
        ]
    )


def sun_table(_: Node, tr: Narrator) -> Table:
    steps = BOX.suns.steps
    return Table(
        [
            [tr("harmonies_rulebook.points"), *map(str, steps)],
            [tr.part("suns"), *map(str, range(1, len(steps) + 1))],
        ]
    )


def cards(deck: Node, tr: Narrator) -> Gallery:
    decks = {"animals": BOX.animals, "spirits": BOX.spirits}
    return Gallery(
        [
            Item(
                card,
                tr(f"harmonies.card.{card}"),
                piece(card_face(tr, card), 160, 160 / CARD_ASPECT),
                tr.phrase(spirit_effect(card)) if is_spirit(card) else "",
            )
            for card in decks[deck.choice(decks)]
        ]
    )
