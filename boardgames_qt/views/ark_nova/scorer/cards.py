"""A card as the scorer shows it, and the cards that a player has."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.park import Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import LARGE_CARD, SMALL_CARD
from boardgames_qt.views.scorer.controls import tray
from boardgames_qt.views.scorer.free_carry import card_carry
from boardgames_qt.views.scorer.roles import Editing, Handling
from boardgames_qt.views.table.arts import TITLE_HEIGHT
from boardgames_qt.views.table.layout import REST, fanned, inset, rows
from boardgames_qt.views.table.sprite import Sprite

CARD_ASPECT = SMALL_CARD.width() / SMALL_CARD.height()
_SWITCH = 24


def card_sprite(scorer: Editing[ArkNovaTableau], id_: str, card: str, rect: QRectF) -> Sprite:
    language = scorer.tr_.language
    is_solo = len(scorer.tableau.players) == 1
    edition = scorer.tableau.edition
    zoom = LargeCard(card, language, solo=is_solo, edition=edition), LARGE_CARD
    return Sprite(id_, SmallCard(card, language, solo=is_solo, edition=edition), rect, 2, zoom=zoom)


def played_cards(scorer: Handling[ArkNovaTableau], park: Park, area: QRectF) -> Iterator[Sprite]:
    animals = park.cards_among(park.edition.animals)
    sponsors = park.cards_among(park.edition.sponsors)
    finals = park.cards_among(park.edition.final_cards)
    counts = scorer.words(
        "counts", animals=len(animals), sponsors=len(sponsors), finals=len(finals)
    )
    title, note = scorer.words("held"), scorer.words("held_note")
    yield from tray(scorer, "held", area, title, note, not park.cards, counts)
    lines = rows(inset(area, 8, TITLE_HEIGHT, 6), [REST, REST], 4)
    for cards, line in zip((animals, sponsors + finals), lines, strict=True):
        size = QSizeF(line.height() * CARD_ASPECT, line.height())
        for card, spot in zip(cards, fanned(line, len(cards), size), strict=True):
            sprite = card_sprite(scorer, f"card:{card}", card, spot)
            sprite.glides = True
            sprite.marks = (card,)
            without = park.toggled("cards", card)
            sprite.grab = partial(
                card_carry, scorer, sprite, partial(scorer.having, without), is_own=True
            )
            scorer.removers[sprite.id] = partial(scorer.change_player, without)
            yield sprite
            if card in animals and park.edition.map_of(park.map).feature.rule == "rescue":
                yield _rescue_switch(scorer, park, card, spot)


def _rescue_switch(scorer: Editing[ArkNovaTableau], park: Park, card: str, face: QRectF) -> Sprite:
    rect = QRectF(face.left() + 2, face.center().y() - _SWITCH / 2, _SWITCH, _SWITCH)
    return Sprite(
        f"rescued:{card}",
        Icon("rescue"),
        rect,
        3,
        opacity=1 if card in park.rescued else 0.4,
        tip=scorer.words("rescued_tip"),
        click=partial(scorer.change_player, park.toggled("rescued", card)),
    )
