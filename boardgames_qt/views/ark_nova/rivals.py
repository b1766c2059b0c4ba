"""A strip for each opponent, and the sheet that shows one's whole zoo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.cards import CARDS
from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova.action_row import ROW_HEIGHT, ActionRow
from boardgames_qt.views.ark_nova.art.action_card import ActionChip
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.geometry import MAP_ASPECT, MapGeometry
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.card_sprites import ASPECT, card_grid, card_size, plain_card
from boardgames_qt.views.ark_nova.card_trays import played_cards
from boardgames_qt.views.ark_nova.furniture import Z_CARD, Z_PRINT, Counter, own, words
from boardgames_qt.views.ark_nova.zoo_board import (
    RESOURCES,
    ZooBoard,
    building_sprite,
    missing_map,
    score_tip,
)
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.theme import SEAT_COLOURS

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_LATEST_CARDS, _LEAST_GLIMPSE = 3, 24


def _copied(prefix: str, sprites: Iterable[Sprite], lift: float = 0) -> Iterator[Sprite]:
    """Second pictures of things, only to be looked at. They are lit along with the first."""
    for sprite in sprites:
        sprite.marks, sprite.id = (*sprite.marks, sprite.id), f"{prefix}:{sprite.id}"
        sprite.z, sprite.glides, sprite.click, sprite.grab = sprite.z + lift, False, None, None
        yield sprite


def rival_strip(table: ArkNovaTable, seat: int, area: QRectF) -> Iterator[Sprite]:
    tr, zoo, show = table.tr_, table.models.zoo(seat), partial(table.open_sheet, seat)
    totals = queries.icon_totals(table.session.view, seat)
    icons = [tr("ark_nova_table.rival.icon", icon=i, n=n) for i, n in totals.items() if n]
    tip = "\n".join(filter(None, [", ".join(icons), tr("ark_nova_table.rival.open")]))
    panel = Panel(PALETTE, active=table.session.deciding_seat == seat)
    yield Sprite(f"strip:{seat}", panel, area, tip=tip, click=show)
    head, counters, actions, rest = rows(inset(area, 7, 3, 5), [22, 18, 22, REST], 3)
    name, score = columns(head, [REST, 52])
    owner = SeatName(seat, tr.names[seat], SEAT_COLOURS[seat], 13, bold=True)
    total = signed(table.models.players.rows[seat].score.total)
    figure = words(f"strip:{seat}:score", total, score, 15, PALETTE.accent, "right", bold=True)
    figure.tip = score_tip(table, seat)
    parts = [Sprite(own(seat, "name"), owner, name, Z_PRINT), figure]
    spots = columns(counters, [42, 32, 37, 44, REST])
    for (icon, field), spot in zip(RESOURCES.items(), spots, strict=True):
        art = Counter(icon, str(getattr(zoo, field)), 13)
        parts.append(Sprite(own(seat, icon), art, spot, Z_PRINT, tip=icon_tip(tr, icon)))
    row, hand, workers = columns(actions, [120, 38, REST], 2)
    parts += _action_chips(table, seat, row)
    for icon, count, spot in (("card", len(zoo.hand), hand), ("worker", zoo.free_workers, workers)):
        art, tip = Counter(icon, str(count), 13), tr(f"ark_nova_table.rival.{icon}", n=count)
        parts.append(Sprite(own(seat, icon), art, inset(spot, 0, 2, 2), Z_PRINT, tip=tip))
    yield from parts
    if rest.height() >= _LEAST_GLIMPSE:
        yield from _glimpse(table, seat, rest)


def _action_chips(table: ArkNovaTable, seat: int, area: QRectF) -> Iterator[Sprite]:
    tr, zoo, cards = table.tr_, table.models.zoo(seat), table.models.actions[seat].rows
    for card, spot in zip(cards, columns(area, [REST] * len(cards), 2), strict=True):
        outlook = queries.action_outlook(table.session.view, seat, card.id, card.x_tokens)
        tip = tr("ark_nova_table.rival.action", action=card.id, **outlook._asdict())
        art, id_ = ActionChip(card.id, outlook.upgraded), f"strip:{own(seat, card.id)}"
        marks = (own(seat, card.id),)
        yield Sprite(id_, art, spot, Z_PRINT, glides=True, tip=tip, marks=marks)
        held = {"venom": zoo.venom, "constriction": zoo.constricted, "multiplier": zoo.multipliers}
        for index, token in enumerate(name for name, on in held.items() if card.id in on):
            corner = around(spot.topLeft() + QPointF(3 + 8 * index, 2), 13)
            yield Sprite(f"{id_}:{token}", Icon(token), corner, Z_PRINT + 1, glides=True)


def _glimpse(table: ArkNovaTable, seat: int, area: QRectF) -> Iterator[Sprite]:
    """The map in small, and the cards played last."""
    zoo, is_tall = table.models.zoo(seat), area.height() > 190
    if not zoo.has_map:
        yield from missing_map(table, f"strip:{seat}:no_map", area, 12)
        return
    if is_tall:
        ground, latest = rows(area, [REST, 72], 4)
    else:
        ground, latest = columns(area, [min(area.height() * MAP_ASPECT, 112), REST], 5)
    geometry = MapGeometry(ground)
    yield Sprite(f"strip:{seat}:ground", ZooGround(zoo.map), geometry.rect, 1)
    built = table.models.buildings[seat].rows
    yield from _copied("strip", (building_sprite(table, seat, row, geometry) for row in built))
    cards = table.news.latest_cards(seat, _LATEST_CARDS)
    spots = card_grid(latest, len(cards), 52, 2)
    faces = (
        plain_card(table, c, r, Z_CARD + n / 10)
        for n, (c, r) in enumerate(zip(cards, spots, strict=True))
    )
    yield from _copied("strip", faces)


def rival_sheet(table: ArkNovaTable, seat: int, area: QRectF) -> Iterator[Sprite]:
    tr = table.tr_
    yield from table.sheet("sheet", area, Z_PANEL, "", table.escape)
    left, right = columns(inset(area, 6), [table.home.area.width() - 6, REST], 8)
    board, row = rows(left, [REST, ROW_HEIGHT], 6)
    title, played, hand = rows(right, [30, REST, 112], 4)
    parts = [
        *ZooBoard(table, seat, board).sprites(),
        *ActionRow(table, seat, row).sprites(),
        words(
            "title",
            tr("ark_nova_table.rival.played", seat=seat),
            title,
            15,
            PALETTE.accent,
            "left",
            bold=True,
        ),
        *played_cards(table, seat, played),
        Sprite("hand", Panel(PALETTE), hand),
    ]
    note, fan = columns(inset(hand, 8), [110, REST], 8)
    cards = table.models.zoo(seat).hand
    parts.append(words("hand:note", tr("ark_nova_table.rival.hand", n=len(cards)), note, 12))
    spots = fanned(fan, len(cards), card_size(fan.height() * ASPECT // 2 * 2))
    for index, (card, spot) in enumerate(zip(cards, spots, strict=True)):
        back = Sprite(f"hand:{index}", CardBack(), spot, Z_CARD)
        parts.append(plain_card(table, card, spot) if card in CARDS else back)
    yield from _copied("sheet", (s for s in parts if not s.id.startswith("usable:")), Z_PANEL + 1)
