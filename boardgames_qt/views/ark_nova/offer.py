"""The tray for a decision whose pieces have no place of their own on the table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.card_text import bonus_text, effect_text, map_name, map_text
from boardgames_qt.models.ark_nova.cards import CARDS
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.ids import MONEY, suffix
from boardgames_qt.models.ark_nova.kinds import Decision
from boardgames_qt.models.ark_nova.maps import map_of
from boardgames_qt.views.ark_nova.action_row import ROW_HEIGHT, ActionRow
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry
from boardgames_qt.views.ark_nova.art.icons import Bonus, BonusTile, Icon, bonus_tip, icon_tip
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.style import LARGE_CARD, PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.card_sprites import ASPECT, card_grid, live_card
from boardgames_qt.views.ark_nova.furniture import (
    Z_PRINT,
    Plate,
    capitalised,
    effect_icon,
    invitation,
    words,
)
from boardgames_qt.views.ark_nova.market import shape_tray
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import SeatSymbol
from boardgames_qt.views.table.layout import (
    REST,
    around,
    columns,
    fanned,
    fitted,
    grid,
    inset,
    rows,
)
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER, PAPER_INK

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_LAID_OUT = ("opening_hand", "keep", "keep_animal", "keep_final", "discard_final", "take_project")
_TILED = ("bonus_tile", "specialise", "theft", "pilfer", "hypnotise", "effects")


class _Ticket(Art, frozen=True):
    """One answer: a picture, its name, and what it does."""

    bleed: ClassVar[float] = 6
    picture: Art
    title: str
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 10)
        paint.draw_shadow(painter, shape, 3, 2)
        paint.draw(painter, shape, paint.downward(box, PAPER, "#f1e5c6"), paint.pen("#b9a678"))
        side = min(box.height() - 14, 60 if box.width() > 300 else 38)
        emblem, body = columns(inset(box, 9, 3, 3), [side, REST], 9)
        emblem = fitted(
            around(emblem.center(), side), ASPECT if isinstance(self.picture, CardBack) else 1
        )
        painter.save()
        painter.translate(emblem.topLeft())
        self.picture.paint(painter, QRectF(0, 0, emblem.width(), emblem.height()))
        painter.restore()
        size = 15 if box.width() > 300 else 13
        title, text = rows(body, [body.height() * 0.42, REST]) if self.text else (body, body)
        draw_text(painter, title, self.title, size + 1, PAPER_INK, "left", bold=True, wrap=True)
        draw_text(painter, text, self.text, size - 1, PAPER_INK, "left", wrap=True, top=True)


def has_offer(table: ArkNovaTable) -> bool:
    own_pieces = ("map", "build", "borrow_action", *_LAID_OUT, *_TILED)
    return bool(table.draft.supports) or table.about in own_pieces


def offer(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    decision, area = table.session.decision, inset(area, 10, 12, 10)
    assert decision is not None
    if table.draft.supports:
        yield from _cards(table, [way.move.picks[0] for way in table.draft.supports], area)
    elif table.about in _LAID_OUT:
        yield from _cards(table, decision.values["cards"], area)
    elif table.about == "map":
        ways = table.choices.now("choose")
        for way, place in zip(ways, columns(area, [REST] * len(ways), 10), strict=True):
            yield from _map(table, way, place)
    elif table.about == "build":
        kinds = decision.values["kinds"]
        trays = fanned(area, len(kinds), QSizeF(240, 250), 16)
        for kind, tray in zip(kinds, trays, strict=True):
            yield from shape_tray(table, kind, tray, table.home.map.radius, is_free=True)
        note = QRectF(area.x(), trays[0].bottom() + 8, area.width(), 40)
        yield words("offer:note", table.tr_("ark_nova_table.market.turning"), note, 13)
    elif table.about == "borrow_action":
        owner, slots = decision.values["owner"], len(decision.values["actions"])
        row = around(area.center(), min(slots * 140, area.width()), ROW_HEIGHT)
        title = table.tr_("ark_nova_table.offer.cards_of", seat=owner)
        yield words("offer:note", title, row.translated(0, -90), 16, PALETTE.ink, bold=True)
        yield from ActionRow(table, owner, row, slots).sprites()
    else:
        yield from _tickets(table, decision, area)


def _cards(table: ArkNovaTable, cards: list[str], area: QRectF) -> Iterator[Sprite]:
    for card, rect in zip(cards, card_grid(area, len(cards), 248, 10), strict=True):
        face, *signs = live_card(table, card, rect)
        face.zoom_beside = area  # so that the cards can still be compared
        yield from (face, *signs)


def _map(table: ArkNovaTable, way: Way, area: QRectF) -> Iterator[Sprite]:
    tr, id_, layout = table.tr_, way.move.piece, map_of(suffix(way.move.piece))
    plate = Sprite(id_, Plate(), area, 1, click=partial(table.play, way))
    plate.zoom = ZooGround(layout.id), MapGeometry(QRectF(0, 0, 440, 440)).rect.size()
    yield from (plate, invitation(plate))
    title, ground, edge, text = rows(inset(area, 8, 4, 4), [28, REST, 32, 78], 4)
    yield words(f"{id_}:name", tr.phrase(map_name(layout.id)), title, 16, PALETTE.accent, bold=True)
    yield Sprite(f"{id_}:ground", ZooGround(layout.id), MapGeometry(ground).rect, Z_PRINT)
    spots = columns(edge, [REST] * len(layout.left_edge), 3)
    for index, (printed, spot) in enumerate(zip(layout.left_edge, spots, strict=True)):
        art, tip = (
            Bonus(printed.bonus, printed.income),
            bonus_tip(tr, printed.bonus, printed.income),
        )
        yield Sprite(f"{id_}:edge:{index}", art, fitted(spot), Z_PRINT, tip=tip)
    if feature := map_text(layout):
        yield words(f"{id_}:text", tr.phrase(feature), text, 13, PALETTE.ink)


def _tickets(table: ArkNovaTable, decision: Decision, area: QRectF) -> Iterator[Sprite]:
    ways = table.choices.now("choose")
    across = 1 if len(ways) <= 5 else 2
    down = ceil(len(ways) / across)
    width = area.width() - (70 if across == 1 else 0)
    block = around(area.center(), width, min(down * 96 - 8, area.height()))
    for way, rect in zip(ways, grid(block, across, down, 8), strict=False):
        piece = way.move.piece
        sprite = Sprite(f"offer:{piece}", _ticket(table, decision, piece), rect, Z_PRINT)
        sprite.click = partial(table.play, way)
        effect = queries.waiting_effects(table.session.view).get(piece)
        if effect is not None and effect.source in CARDS:
            view = table.session.view
            face = LargeCard(
                effect.source, table.tr_.language, solo=view.solo, head_start=view.head_start
            )
            sprite.zoom = face, LARGE_CARD
        yield from (sprite, invitation(sprite))


def _ticket(table: ArkNovaTable, decision: Decision, piece: str) -> _Ticket:
    tr, view, about = table.tr_, table.session.view, table.about
    name = capitalised(tr.piece(piece))
    if about == "effects":
        effect = queries.waiting_effects(view)[piece]
        icon = effect_icon(effect, size_of(view, decision.seat, effect))
        return _Ticket(icon, name, tr.phrase(effect_text(effect)))
    if about == "bonus_tile":
        return _Ticket(BonusTile(suffix(piece)), name, tr.phrase(bonus_text(suffix(piece))))
    if about == "specialise":
        return _Ticket(Icon(f"{piece}_animals"), icon_tip(tr, f"{piece}_animals"), "")
    if about == "theft":
        money = decision.values["money"]
        title = tr(f"ark_nova_table.offer.give_{piece}", n=money)
        return _Ticket(Icon("money", money) if piece == MONEY else CardBack(), title, "")
    zoo = table.models.zoo(int(suffix(piece)))
    text = tr("ark_nova_table.offer.rival", money=zoo.money, cards=len(zoo.hand), row=list(zoo.row))
    return _Ticket(SeatSymbol(int(suffix(piece))), name, text)
