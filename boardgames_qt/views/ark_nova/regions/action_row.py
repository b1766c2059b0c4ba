"""A row of five action cards, with the X-tokens, venom and other tokens on them."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.ids import slot_id
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.art.action_card import ActionCard
from boardgames_qt.views.ark_nova.art.fittings import Chip, Plate
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.action_cards import (
    grab_action_card,
    lay_x_tokens,
    refuse_action_card,
)
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_CARD, Z_PIECE, invitation, words
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.ark_nova.zones.zoos import ActionOptions, ActionSlot
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own


class ActionRow(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._cards = self.bind(zones.action_rows[seat])
        self._x_tokens = self.watch(lambda: context.draft().x_tokens)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        return self.first_cards(area, len(self._cards))

    def first_cards(self, area: QRectF, count: int) -> Iterator[Sprite]:
        slots = columns(area, [REST] * count, 4)
        for number, (card, slot) in enumerate(zip(self._cards, slots, strict=False), 1):
            face, foot = rows(inset(slot, 2), [REST, 23], 4)
            place = own(self._seat, slot_id(number))
            plate = Plate(PALETTE.panel, PALETTE.line, 9)
            yield Sprite(place, plate, slot, tip=icon_tip(self.tr, "strength"))
            figure = QRectF(foot.x(), foot.y(), 18, foot.height())
            yield words(f"{place}:number", str(number), figure, 17, PALETTE.accent, bold=True)
            yield from self._card(card, face)
            if card.options and card.options.is_for_acting and card.options.is_offered:
                yield from self._chips(card, card.options, foot)

    def _laid(self, card: ActionSlot) -> int:
        is_for_acting = card.options is not None and card.options.is_for_acting
        return self._x_tokens().get(card.id, 0) if is_for_acting else 0

    def _move(self, card: ActionSlot, options: ActionOptions) -> Move:
        """What a click on the card asks for."""
        if options.is_for_acting:
            return Move("action", card.id, amount=self._laid(card))
        return next(iter(options.of_kind("choose")), Move("choose", card.id))

    def _card(self, card: ActionSlot, rect: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        outlook = card.outlooks[self._laid(card)]
        text = tr.phrase(outlook.text)
        sprite = Sprite(
            own(self._seat, card.id),
            ActionCard(card.id, tr.language, outlook.upgraded, text, outlook.strength),
            rect.translated(0, -5 if card.in_use else 0),
            Z_CARD,
            glides=True,
            tip="\n".join(tr(f"ark_nova_table.sides.{card.id}.{side}") for side in ("one", "two")),
        )
        is_usable = False
        if card.options is None:
            sprite.click = self.gesture(refuse_action_card)
        else:
            move = self._move(card, card.options)
            is_usable = move in card.options.moves
            sprite.grab = self.gesture(grab_action_card, self._seat, move)
            if len(card.options.of_kind("choose")) < 2:
                sprite.click = self.submitting(move)
        yield sprite
        if is_usable:
            yield invitation(sprite)
        elif card.in_use:
            yield replace(overlays.halo_round(sprite, PALETTE.accent), glides=True)
        yield from self._tokens(card, sprite)

    def _tokens(self, card: ActionSlot, face: Sprite) -> Iterator[Sprite]:
        counts = {"x_token": self._laid(card), **card.tokens}
        present = {token: count for token, count in counts.items() if count}
        for index, (token, count) in enumerate(present.items()):
            spot = around(face.rect.topRight() + QPointF(-34 - 27 * index, -7), 26)
            art = Icon(token, count if count > 1 else "")
            sprite = Sprite(f"{face.id}:{token}", art, spot, Z_CARD + 1, glides=True)
            sprite.tip = icon_tip(self.tr, token)
            if token == "x_token":
                sprite.tip = self.tr("ark_nova_table.row.take_back_x")
                sprite.click = self.gesture(lay_x_tokens, card.id, count - 1)
            yield sprite

    def _chips(self, card: ActionSlot, options: ActionOptions, foot: QRectF) -> Iterator[Sprite]:
        id_ = own(self._seat, card.id)
        _, more, instead = columns(foot, [REST, 36, 45], 2)
        if self._laid(card) < options.spare_x_tokens:
            yield Sprite(
                f"{id_}:add_x",
                Chip(("x_token",), "+", size=15),
                more,
                Z_PIECE,
                tip=self.tr("ark_nova_table.row.add_x"),
                click=self.gesture(lay_x_tokens, card.id, self._laid(card) + 1),
            )
        for move in options.of_kind("x_token"):
            yield Sprite(
                f"{id_}:x_action",
                Chip(("clever", "x_token")),
                instead,
                Z_PIECE,
                tip=self.tr("ark_nova_table.row.x_action"),
                click=self.submitting(move),
            )
