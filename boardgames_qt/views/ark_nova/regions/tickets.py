"""Answers that have no piece of their own, as slips of paper on the offer's tray."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.card_text import bonus_text, effect_text
from boardgames_qt.models.ark_nova.ids import MONEY, suffix
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.icons import BonusTile, Icon, icon_tip
from boardgames_qt.views.ark_nova.art.ticket import Ticket
from boardgames_qt.views.ark_nova.gestures.animal_facts import waivers_used
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, capitalised, effect_badge, invitation
from boardgames_qt.views.ark_nova.zones.question import Answer
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import SeatSymbol
from boardgames_qt.views.table.layout import around, grid
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.text import text_size

_LEAST_HEIGHT = 68
_FULL_HEIGHT = 96
_GAP = 8
_BESIDE_THE_TEXT = 80
_TITLE_SHARE = 0.38
_TEXT_SHARE = 0.52


def ticket_spots(area: QRectF, count: int) -> list[QRectF]:
    across = 1 if count * _LEAST_HEIGHT <= area.height() else 2
    down = ceil(count / across)
    width = area.width() - (70 if across == 1 else 0)
    block = around(area.center(), width, min(down * _FULL_HEIGHT - _GAP, area.height()))
    return grid(block, across, down, _GAP)[:count]


def _has_room_for_text(ticket: Ticket, rect: QRectF) -> bool:
    room = rect.width() - _BESIDE_THE_TEXT
    title, text = (text_size(line, 12, room).height() for line in (ticket.title, ticket.text))
    return title <= rect.height() * _TITLE_SHARE and text <= rect.height() * _TEXT_SHARE


class Tickets(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._question = self.bind(zones.question)
        self._answers = self.bind(zones.answers)
        self._waivers = self.bind(zones.waivers)

    def fit_in_one_column(self, area: QRectF) -> bool:
        return len(self._answers) * _LEAST_HEIGHT <= area.height()

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        return self._for_waivers(area) if self._waivers else self._for_answers(area)

    def _for_waivers(self, area: QRectF) -> Iterator[Sprite]:
        for waiver, rect in zip(self._waivers, ticket_spots(area, len(self._waivers)), strict=True):
            facts = list(waivers_used(self.tr, waiver.preview, self.edition))
            text = " ".join(fact.text for fact in facts)
            if waiver.way.x_tokens:
                text += " " + self.tr("ark_nova_table.waiver.x_tokens", n=waiver.way.x_tokens)
            ticket = Ticket(facts[0].picture, waiver.name(self.tr), text)
            sprite = Sprite(f"offer:{waiver.id}", ticket, rect, Z_PRINT)
            sprite.click = self.gesture(Mover.play, waiver.way)
            yield from (sprite, invitation(sprite))

    def _for_answers(self, area: QRectF) -> Iterator[Sprite]:
        for answer, rect in zip(self._answers, ticket_spots(area, len(self._answers)), strict=True):
            ticket = self._ticket(answer)
            sprite = Sprite(f"offer:{answer.id}", ticket, rect, Z_PRINT)
            sprite.click = self.submitting(answer.move)
            sprite.tip = answer.description(self.tr)
            if not _has_room_for_text(ticket, rect):
                sprite.art = replace(ticket, text="")
                sprite.tip = f"{ticket.text}\n{sprite.tip}".strip()
            if answer.effect is not None and answer.effect.source in self.edition.cards:
                sprite.zoom = self.printing.zoom(self.tr, answer.effect.source)
            if answer.refusal:
                sprite.opacity = 0.5
                yield sprite
            else:
                yield from (sprite, invitation(sprite))

    def _ticket(self, answer: Answer) -> Ticket:
        tr = self.tr
        question = self._question.only
        name = capitalised(answer.name(tr))
        if answer.effect is not None:
            text = tr.phrase(effect_text(answer.effect, self.edition))
            return Ticket(effect_badge(answer.effect, answer.size, self.edition), name, text)
        if rival := answer.rival:
            text = tr("ark_nova_table.offer.rival", **rival._asdict())
            return Ticket(SeatSymbol(tr.looks[int(suffix(answer.id))]), name, text)
        if answer.id.startswith("bonus_"):
            bonus = suffix(answer.id)
            is_tile = question.step == "bonus_tile"
            picture = BonusTile(bonus, self.edition) if is_tile else self.bonus(bonus)
            return Ticket(picture, name, tr.phrase(bonus_text(bonus, self.edition)))
        if question.step == "specialise":
            icon = f"{answer.id}_animals"
            return Ticket(Icon(icon), icon_tip(tr, icon), "")
        if question.step == "theft":
            money = question.decision.values["money"]
            title = tr(f"ark_nova_table.offer.give_{answer.id}", n=money)
            return Ticket(Icon("money", money) if answer.id == MONEY else CardBack(), title, "")
        return Ticket(Icon("immediate"), name, "")
