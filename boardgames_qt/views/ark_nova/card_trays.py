"""Where a player's own cards lie: the hand with the final scoring cards, and those played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.bindings.zone_model import Row
from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.cards import FINAL_CARDS
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.card_sprites import (
    ASPECT,
    card_grid,
    card_size,
    live_card,
    plain_card,
)
from boardgames_qt.views.ark_nova.furniture import Z_CARD, Z_PRINT, Counter, words
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_ONE_FINAL_WIDTH, _FINALS_WIDTH = 76, 100
_NARROWEST_CARD, _CARD_GAP = 56, 3


def hand_tray(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    tr, zoo = table.tr_, table.models.zoo(table.session.seat)
    yield Sprite("hand", Panel(PALETTE), area)
    if table.session.viewer is None:
        yield words("hand:note", tr("ark_nova_table.hand.hidden"), area, 14)
        return
    is_pair = len(table.models.finals.rows) > 1 and table.about != "opening_hand"
    side_width = _FINALS_WIDTH if is_pair else _ONE_FINAL_WIDTH
    cards, side = columns(inset(area, 8, 10, 7), [REST, side_width], 8)
    count, finals = rows(side.adjusted(0, -5, 0, 0), [22, REST], 5)
    limit = Counter("hand_limit", f"{len(zoo.hand)} / {zoo.hand_limit}", 14)
    tip = tr("ark_nova_table.hand.limit", n=len(zoo.hand), limit=zoo.hand_limit)
    yield Sprite("hand:limit", limit, count, Z_PRINT, tip=tip)
    held = [row.id for row in table.models.hand.rows if row.id not in table.laid]
    side_by_side = (cards.width() + _CARD_GAP) / max(len(held), 1) - _CARD_GAP
    width = min(cards.height() * ASPECT, max(side_by_side, _NARROWEST_CARD)) // 2 * 2
    spots = fanned(cards, len(held), card_size(width), _CARD_GAP)
    for index, (card, spot) in enumerate(zip(held, spots, strict=True)):
        yield from live_card(table, card, spot, Z_CARD + index / 10)
    if not held and table.about == "opening_hand":
        yield from _goals(table, cards)
        return
    if not held:
        key = "ark_nova_table.hand.above" if zoo.hand else "ark_nova_table.hand.empty"
        yield words("hand:note", tr(key), cards, 13)
    yield from _finals(table, finals)


def _goals(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    """What an opening hand is chosen for."""
    groups: dict[str, Sequence[Row]] = {
        "projects": table.models.base_projects.rows,
        "finals": table.models.finals.rows,
    }
    size = card_size(min((area.width() - 12) / sum(map(len, groups.values())) - 4, 80) // 2 * 2)
    widths = [len(cards) * (size.width() + 4) for cards in groups.values()]
    for (name, cards), group in zip(groups.items(), columns(area, widths, 12), strict=True):
        title, row = rows(group, [18, REST])
        yield words(f"hand:{name}", table.tr_(f"ark_nova_table.hand.{name}"), title)
        for card, spot in zip(cards, fanned(row, len(cards), size), strict=True):
            yield plain_card(table, card.id, spot)


def _finals(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    held = [row.id for row in table.models.finals.rows if row.id not in table.laid]
    for card, rect in zip(held, card_grid(area, len(held), 68, _CARD_GAP), strict=True):
        sprite = plain_card(table, card, rect)
        worth = size_of(table.session.view, table.session.seat, FINAL_CARDS[card].effect)
        sprite.tip = table.tr_("ark_nova_table.hand.final_tip", n=worth)
        yield sprite


def played_cards(table: ArkNovaTable, seat: int, area: QRectF) -> Iterator[Sprite]:
    tr, zoo = table.tr_, table.models.zoo(seat)
    cards = [row.id for row in table.models.played[seat].rows]
    if not cards:
        yield words("played:note", tr("ark_nova_table.played.none"), inset(area, 40), 14)
    end_gains = queries.final_score(table.session.view, seat).gains
    for card, rect in zip(cards, card_grid(inset(area, 8), len(cards), 120, 5), strict=True):
        is_live = table.about == "move_in" and seat == table.session.seat and card in zoo.animals
        sprite, *signs = (
            live_card(table, card, rect) if is_live else [plain_card(table, card, rect)]
        )
        for gain in end_gains:
            if gain.source == card:
                sprite.tip += "\n" + tr("ark_nova_table.played.at_the_end", **gain._asdict())
        yield from (sprite, *signs)
        side = max(rect.width() * 0.26, 16)
        for index in range(zoo.markers.count(card)):
            spot = around(rect.center() + QPointF((index - 1) * side * 0.8, -side / 2), side)
            yield Sprite(f"marker:{card}:{index}", PlayerToken(seat), spot, Z_CARD + 1)
        if tucked := sum(host == card for host, _ in zoo.tucked):
            sprite.tip += "\n" + tr("ark_nova_table.played.tucked", n=tucked)
            spot = around(rect.center() + QPointF(side, 0), side * 1.2)
            yield Sprite(f"tucked:{card}", Icon("pouch", tucked), spot, Z_CARD + 1)
