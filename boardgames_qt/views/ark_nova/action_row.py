"""A row of five action cards, with the X-tokens, venom and other tokens on them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.ids import slot_id
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.views.ark_nova.art.action_card import ActionCard
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.carrying import MoveCarry, Spot
from boardgames_qt.views.ark_nova.furniture import (
    Z_CARD,
    Z_PIECE,
    Chip,
    Plate,
    invitation,
    own,
    words,
)
from boardgames_qt.views.ark_nova.zones import ActionSlot
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.carry import Carry, Objection
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

ROW_HEIGHT = 120


class ActionRow:
    def __init__(
        self, table: ArkNovaTable, seat: int, area: QRectF, slots: int = len(ACTIONS)
    ) -> None:
        self._table, self._seat, self._zoo = table, seat, table.models.zoo(seat)
        self._slots = columns(area, [REST] * slots, 4)
        decision = table.session.decision
        self._is_asked = (
            decision is not None and decision.values.get("owner", decision.seat) == seat
        )
        self._may_act = self._is_asked and decision is not None and decision.kind == "action"
        self._offered = decision.values.get("actions", ()) if decision else ()

    def sprites(self) -> Iterator[Sprite]:
        cards = self._table.models.actions[self._seat].rows
        for number, (card, slot) in enumerate(zip(cards, self._slots, strict=False), 1):
            face, foot = rows(inset(slot, 2), [REST, 23], 4)
            place, tip = own(self._seat, slot_id(number)), icon_tip(self._table.tr_, "strength")
            yield Sprite(place, Plate(PALETTE.panel, PALETTE.line, 9), slot, tip=tip)
            figure = QRectF(foot.x(), foot.y(), 18, foot.height())
            yield words(f"{place}:number", str(number), figure, 17, PALETTE.accent, bold=True)
            yield from self._card(card, face)
            if self._may_act and card.id in self._offered:
                yield from self._chips(card.id, foot)

    def _laid(self, action: str) -> int:
        return self._table.draft.x_tokens.get(action, 0) if self._may_act else 0

    def _move(self, action: str) -> Move:
        """What a click on the card asks for."""
        if self._may_act:
            return Move("action", action, amount=self._laid(action))
        ways = self._table.choices.now("choose", action)
        return ways[0].move if ways else Move("choose", action)

    def _card(self, card: ActionSlot, rect: QRectF) -> Iterator[Sprite]:
        table, tr, action = self._table, self._table.tr_, card.id
        spent = self._laid(action) + card.x_tokens
        outlook = queries.action_outlook(table.session.view, self._seat, action, spent)
        text = tr.phrase(outlook.text)
        art = ActionCard(action, tr.language, outlook.upgraded, text, outlook.strength)
        sides = (tr(f"ark_nova_table.sides.{action}.{side}") for side in ("one", "two"))
        rect = rect.translated(0, -5 * card.in_use)
        sprite = Sprite(
            own(self._seat, action), art, rect, Z_CARD, glides=True, tip="\n".join(sides)
        )
        sprite.grab = partial(self._grab, action, sprite)
        if not self._is_asked:
            sprite.grab, sprite.click = None, self._object
        elif len(table.choices.now("choose", action)) < 2:
            sprite.click = partial(table.submit, self._move(action))
        yield sprite
        decision = table.session.decision
        if self._is_asked and decision is not None and self._move(action) in decision.moves:
            yield invitation(sprite)
        elif card.in_use:
            halo = overlays.halo_round(sprite, PALETTE.accent)
            halo.glides = True
            yield halo
        yield from self._tokens(action, sprite)

    def _object(self) -> None:
        self._table.object_to(self._table.session.refusal_to_act() or Refusal("not_now"))

    def _tokens(self, action: str, card: Sprite) -> Iterator[Sprite]:
        zoo, tr = self._zoo, self._table.tr_
        counts = {
            "x_token": self._laid(action),
            "multiplier": zoo.multipliers.count(action),
            "venom": zoo.venom.count(action),
            "constriction": zoo.constricted.count(action),
        }
        centre = card.rect.topRight() + QPointF(-34, -7)
        for token, count in counts.items():
            if not count:
                continue
            art = Icon(token, count if count > 1 else "")
            sprite = Sprite(f"{card.id}:{token}", art, around(centre, 26), Z_CARD + 1, glides=True)
            sprite.tip, centre = icon_tip(tr, token), centre - QPointF(27, 0)
            if token == "x_token":
                sprite.tip = tr("ark_nova_table.row.take_back_x")
                sprite.click = partial(self._lay_x_tokens, action, count - 1)
            yield sprite

    def _chips(self, action: str, foot: QRectF) -> Iterator[Sprite]:
        table, tr, card = self._table, self._table.tr_, own(self._seat, action)
        _, more, instead = columns(foot, [REST, 36, 45], 2)
        laid = self._laid(action)
        if laid < table.models.zoo(table.session.seat).x_tokens:
            add, tip = partial(self._lay_x_tokens, action, laid + 1), tr("ark_nova_table.row.add_x")
            chip = Chip(("x_token",), "+", size=15)
            yield Sprite(f"{card}:add_x", chip, more, Z_PIECE, tip=tip, click=add)
        for way in table.choices.now("x_token", action):
            chip, tip = Chip(("clever", "x_token")), tr("ark_nova_table.row.x_action")
            give_up = partial(table.play, way)
            yield Sprite(f"{card}:x_action", chip, instead, Z_PIECE, tip=tip, click=give_up)

    def _lay_x_tokens(self, action: str, count: int) -> None:
        laid = self._table.draft.x_tokens
        laid.clear()
        laid[action] = count
        self._table.redraw()

    def _grab(self, action: str, card: Sprite) -> Carry | Objection:
        table, tr, move = self._table, self._table.tr_, self._move(action)
        zoo = inset(table.home.map.rect, 50, 60, 40)
        slots = {slot_id(number): rect for number, rect in enumerate(self._slots, 1)}
        spots = [
            Spot(way.move.place, slots[way.move.place], way)
            for way in table.choices.now("choose", action)
            if way.move.place
        ]
        for way in table.choices.now(move.kind, action):
            if way.move == move and not move.place:
                spots.append(Spot("zoo", zoo, way, caption=tr(f"ark_nova_table.carry.{move.kind}")))
        for way in table.choices.now("x_token", action):
            counter, caption = table.home.counters["x_token"], tr("ark_nova_table.carry.x_token")
            spots.append(Spot("x_token", inset(counter, -50, -6, -16), way, caption=caption))
        return MoveCarry(table, card, spots) if spots else table.objection_to("", move)
