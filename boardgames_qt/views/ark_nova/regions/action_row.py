"""A row of five action cards, with the X-tokens, venom and other tokens on them."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.ids import slot_id
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.art.action_card import ActionCard, BothSides
from boardgames_qt.views.ark_nova.art.alternative import Alternative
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
from boardgames_qt.views.ark_nova.zones.action_cards import ActionOptions, ActionSlot
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.speech import Said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own


class ActionRow(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._cards = self.bind(zones.action_rows[seat])
        self._x_tokens = self.watch(lambda: context.draft().x_tokens)
        self._is_passing = self.watch(lambda: context.draft().is_passing)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        return self.first_cards(area, len(self._cards))

    def first_cards(self, area: QRectF, count: int) -> Iterator[Sprite]:
        slots = columns(area, [REST] * count, 4)
        for number, (card, slot) in enumerate(zip(self._cards, slots, strict=False), 1):
            face, foot = rows(inset(slot, 2), [REST, 21], 3)
            place = own(self._seat, slot_id(number))
            plate = Plate(PALETTE.panel, PALETTE.line, 9)
            is_raised = card.slot_strength != number
            tips = [icon_tip(self.tr, "strength")]
            if is_raised:
                tips.append(self.tr("ark_nova_table.row.raised", slot=number, n=card.slot_strength))
            yield Sprite(place, plate, slot, tip="\n".join(tips), silent=True)
            figure = QRectF(foot.x(), foot.y(), 18, foot.height())
            if is_raised:
                yield Sprite(f"{place}:raised", Plate(PALETTE.accent, radius=5), figure, 1)
            colour = PALETTE.accent_ink if is_raised else PALETTE.accent
            strength = words(
                f"{place}:number", str(card.slot_strength), figure, 17, colour, bold=True
            )
            yield replace(strength, silent=True)
            yield from self._card(card, face, area)
            if card.options and card.options.is_for_acting and card.options.is_offered:
                yield from self._x_token_chip(card, card.options, foot)

    def _laid(self, card: ActionSlot) -> int:
        is_for_acting = card.options is not None and card.options.is_for_acting
        return self._x_tokens().get(card.id, 0) if is_for_acting else 0

    def _move(self, card: ActionSlot, options: ActionOptions) -> Move:
        """What a click on the card asks for."""
        if self._is_passing():
            return Move("x_token", card.id)
        if options.is_for_acting:
            return Move("action", card.id, amount=self._laid(card))
        return next(iter(options.of_kind("choose")), Move("choose", card.id))

    def _obstacle(self, card: ActionSlot) -> str:
        """In a few words, why a click would not start the card's action."""
        options = card.options
        key = "ark_nova_table.row.obstacle"
        if options is None or not options.is_for_acting:
            is_choosable = options is not None and bool(options.moves)
            return self.tr(f"{key}.no_worker") if card.lacks_worker and not is_choosable else ""
        if self._move(card, options) in options.moves:
            return ""
        if stronger := options.of_kind("action"):
            return self.tr(f"{key}.x_tokens", n=stronger[0].amount)
        own_words = f"{key}.{options.obstacle.rule}" if options.obstacle else ""
        return self.tr(own_words if own_words and self.tr.has(own_words) else f"{key}.other")

    def _tip(self, card: ActionSlot) -> str:
        if card.options and card.options.obstacle and not self._is_passing():
            return self.tr.refusal(card.options.obstacle)
        push = card.figures[self._laid(card)].push
        if push is None or self._is_passing():
            return ""
        said = self.tr(f"ark_nova_table.row.push.{card.id}", steps=push.steps)
        return (
            self.tr("ark_nova_table.row.push.calls_break", push=said) if push.calls_break else said
        )

    def _face(self, card: ActionSlot, rect: QRectF) -> Sprite:
        language = self.tr.language
        strength, upgraded, text = card.outlooks[self._laid(card)]
        figures = card.figures[self._laid(card)]
        alternative = Alternative(card.alternative, self.edition) if card.alternative else None
        art = ActionCard(
            card.id,
            language,
            upgraded,
            figures.tables[upgraded],
            strength,
            self.tr.phrase(text),
            None if self._is_passing() else figures.push,
            self._obstacle(card),
            alternative,
        )
        enlarged = BothSides(card.id, language, upgraded, figures.tables, strength, alternative)
        return Sprite(
            own(self._seat, card.id),
            art,
            rect.translated(0, -5 if card.in_use else 0),
            Z_CARD,
            glides=True,
            tip=self._tip(card),
            zoom=(enlarged, enlarged.size()),
        )

    def _card(self, card: ActionSlot, rect: QRectF, row: QRectF) -> Iterator[Sprite]:
        sprite = self._face(card, rect)
        sprite.zoom_beside = row  # so that the five can still be compared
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

    def _x_token_chip(
        self, card: ActionSlot, options: ActionOptions, foot: QRectF
    ) -> Iterator[Sprite]:
        is_of_use = options.of_kind("action") and not self._is_passing()
        if is_of_use and self._laid(card) < options.spare_x_tokens:
            yield Sprite(
                f"{own(self._seat, card.id)}:add_x",
                Chip(("x_token",), self.tr("ark_nova_table.row.stronger"), size=12),
                foot.adjusted(17, 0, 0, 0),
                Z_PIECE,
                tip=self.tr("ark_nova_table.row.add_x"),
                row=Said(self.tr.piece(card.id)),
                click=self.gesture(lay_x_tokens, card.id, self._laid(card) + 1),
            )

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.actions", seat=self._seat)
