"""The tiles and cards themselves, and what their majorities pay."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.alhambra.components import (
    CARDS,
    CURRENCIES,
    FINAL_SCORING,
    KINDS,
    PRIZES,
    TILES,
)
from boardgames_qt.models.alhambra.scoring import share_prizes
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.alhambra.art import CARD_ASPECT, Ground, TileArt
from boardgames_qt.views.alhambra.money_cards import card_art
from boardgames_qt.views.rulebook.figures import Diagram, Gallery, Item, Table
from boardgames_qt.views.rulebook.scene import (
    Scene,
    above,
    beside,
    named,
    piece,
    points_tag,
    scene_of,
    words,
)
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Art, Sprite

_COLLECTOR = "collector"
_NAME_ROOM = QRectF(-100, 0, 100, 1)


def tile_on_plinth(tile: str, side: float, priced: bool = True) -> Scene:
    spot = QRectF(0, 0, side, side)
    plinth = Sprite("plinth", Ground(plain=True), inset(spot, -side / 11))
    return scene_of([plinth, Sprite(tile, TileArt(tile, priced), spot, 1)])


def card(tr: Narrator, id_: str, width: float = 52) -> Scene:
    return piece(card_art(tr, id_), width, width / CARD_ASPECT)


def _tiles_of(kind: str) -> list[str]:
    return [tile.id for tile in TILES.values() if tile.kind == kind]


def kinds(_: Node, tr: Narrator) -> Diagram:
    names = (f"{tr(f'alhambra.kind.{kind}')}\n×{len(_tiles_of(kind))}" for kind in KINDS)
    samples = (tile_on_plinth(_tiles_of(kind)[1], 58) for kind in KINDS)
    return Diagram(beside(*map(named, samples, names), align=0))


def currencies(_: Node, tr: Narrator) -> Diagram:
    samples = (f"{currency}-{2 * number + 1}a" for number, currency in enumerate(CURRENCIES))
    return Diagram(beside(*(card(tr, sample, 62) for sample in samples)))


def majority(subject: Node, tr: Narrator) -> Diagram:
    """`counts` gives each holder's tiles of one kind. A caption may use the holders' names."""
    fields = subject.fields(required=("kind", "number", "counts"))
    kind = fields["kind"].choice(KINDS)
    prizes = PRIZES[kind][fields["number"].integer(1, FINAL_SCORING) - 1]
    unused = iter(_tiles_of(kind))
    counts = {name.text(): count.integer(0, 4) for name, count in fields["counts"].entries()}
    shares = dict(zip(counts, share_prizes(list(counts.values()), prizes), strict=True))
    lines = []
    for holder, count in counts.items():
        name = tr("alhambra_table.collector") if holder == _COLLECTOR else holder.upper()
        held = [tile_on_plinth(next(unused), 32, priced=False) for _ in range(count)]
        tiles_held = beside(*held, gap=3)
        middle = tiles_held.height / 2
        owner = words(name, bold=True).centred(QPointF(-78, middle))
        paid = points_tag(shares[holder]).centred(QPointF(-29, middle))
        lines.append(
            scene_of([Sprite("margin", Art(), _NAME_ROOM), owner, paid, tiles_held.at(0, 0)])
        )
    values = {**shares, **dict(zip(("first", "second", "third"), prizes, strict=False))}
    return Diagram(above(*lines, align=0), values)


def prizes(_: Node, tr: Narrator) -> Table:
    numbers = range(1, FINAL_SCORING + 1)
    head = ["", *(tr(f"alhambra_rulebook.scoring.{number}") for number in numbers)]
    rows = (
        [f"[{kind}] {tr.part(kind)}", *(" · ".join(map(str, places)) for places in PRIZES[kind])]
        for kind in KINDS
    )
    return Table([head, *rows])


def tiles(subject: Node, tr: Narrator) -> Gallery:
    ids = _tiles_of(subject.choice(KINDS))
    return Gallery([Item(tile, tr.piece(tile), piece(TileArt(tile), 84)) for tile in ids])


def cards(_: Node, tr: Narrator) -> Gallery:
    one_of_each = {(one.currency, one.value): one.id for one in CARDS.values()}
    return Gallery([Item(id_, tr.piece(id_), card(tr, id_, 78)) for id_ in one_of_each.values()])
