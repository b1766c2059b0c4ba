"""The cards to choose from, and a player's own with the cubes that have left each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.harmonies.components import BOX, CARDS
from boardgames_qt.models.harmonies.land import Land
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from boardgames_qt.views.harmonies.art.cards import ZOOM_SIZE, CardChip, card_face, is_spirit
from boardgames_qt.views.harmonies.art.colours import GAIN, PALETTE
from boardgames_qt.views.scorer.controls import taken_mark, tray
from boardgames_qt.views.scorer.free_carry import card_carry
from boardgames_qt.views.scorer.roles import Handling, Wording
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.paint import draw, in_units, pen, rounded
from boardgames_qt.views.table.speech import Said, said
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.sprite_ids import part_mark
from boardgames_qt.views.table.text import draw_text

_ACROSS = 7
_MOST_STEPS = 1 + max(card.cubes for card in CARDS.values())


class _Step(Art, frozen=True):
    text: str
    is_chosen: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill, edge = (GAIN, "#ffffff") if self.is_chosen else ("#1cffffff", "#38ffffff")
        with in_units(painter, box, 24 * box.width() / min(box.width(), box.height())) as step:
            draw(painter, rounded(step, 5), fill, pen(edge))
            draw_text(painter, step, self.text, 14, PALETTE.ink, bold=self.is_chosen)


def _chip(scorer: Wording, id_: str, card: str, rect: QRectF, placed: int = 0) -> Sprite:
    chip = CardChip(card, placed, CARDS[card].worth(placed))
    if is_spirit(card):
        chip = CardChip(card, 0, 0)  # a spirit's points come from the board, not the card
    zoom = card_face(scorer.tr_, card, placed), ZOOM_SIZE
    return Sprite(id_, chip, fitted(rect), 2, zoom=zoom)


def card_box(scorer: Handling[HarmoniesTableau], land: Land, area: QRectF) -> Iterator[Sprite]:
    tableau = scorer.tableau
    seat = scorer.seat
    yield Sprite("cards", Panel(PALETTE, scorer.words("animals"), scorer.words("cards_note")), area)
    downs = [ceil(len(cards) / _ACROSS) for cards in (BOX.animals, BOX.spirits)]
    inner = inset(area, 8, TITLE_HEIGHT + 4)
    line = (inner.height() - 24) / sum(downs)
    animals, title, spirits = rows(inner, [line * downs[0], 24, line * downs[1]])
    heading = Label(scorer.words("spirits"), 14, PALETTE.accent, "left", bold=True)
    yield Sprite("cards:spirits", heading, inset(title, 2, 2, 0), 1)
    spots = grid(animals, _ACROSS, downs[0], 3)[: len(BOX.animals)]
    holders = tableau.holders()
    spots += grid(spirits, _ACROSS, downs[1], 3)
    names = {card: scorer.tr_(f"harmonies.card.{card}") for card in CARDS}
    in_order = sorted(CARDS, key=lambda card: (is_spirit(card), names[card]))
    for card, spot in zip(in_order, spots, strict=False):
        picture, caption = rows(spot, [REST, 15])
        yield Sprite(
            f"box:{card}:name", Label(names[card], 12, PALETTE.ink), caption, 1, silent=True
        )
        is_own = card in dict(land.cards)
        dealt = partial(tableau.dealt, seat, card)
        sprite = _chip(scorer, f"box:{card}", card, picture)
        sprite.row = said("spoken.is_chosen") if is_own else None
        sprite.click = partial(_toggle, scorer, land, card)
        sprite.grab = partial(card_carry, scorer, sprite, dealt)
        yield sprite
        if card in holders:
            yield taken_mark(sprite, seat if is_own else holders[card])


def _toggle(scorer: Handling[HarmoniesTableau], land: Land, card: str) -> None:
    if card in dict(land.cards):
        scorer.change_player(land.without_card(card))
    else:
        scorer.change(scorer.tableau.dealt(scorer.seat, card))


def held_cards(scorer: Handling[HarmoniesTableau], land: Land, area: QRectF) -> Iterator[Sprite]:
    cards = land.cards
    note = scorer.words("held_note")
    yield from tray(
        scorer, "held", area, scorer.words("held"), note, not cards, scorer.words("held_how")
    )
    across = max(3, ceil((len(cards) * 0.75) ** 0.5))
    spots = grid(inset(area, 8, TITLE_HEIGHT + 2, 6), across, max(ceil(len(cards) / across), 3), 4)
    for (card, _), spot in zip(cards, spots, strict=False):
        yield from _held(scorer, land, card, spot.adjusted(0, 0, -6, 0))


def _held(
    scorer: Handling[HarmoniesTableau], land: Land, card: str, area: QRectF
) -> Iterator[Sprite]:
    id_ = f"card:{card}"
    placed = dict(land.cards)[card]
    without = land.without_card(card)
    picture, rest = columns(area, [area.height(), REST], 4)
    chip = _chip(scorer, id_, card, picture, placed)
    chip.marks = (part_mark(scorer.seat, "spirit" if is_spirit(card) else "animals"),)
    chip.grab = partial(card_carry, scorer, chip, partial(scorer.having, without), is_own=True)
    scorer.removers[id_] = partial(scorer.change_player, without)
    yield chip
    title, ladder = rows(rest, [rest.height() * 0.42, REST])
    name = Label(
        scorer.tr_(f"harmonies.card.{card}"),
        min(round(title.height() * 0.72), 13),
        PALETTE.ink,
        "left",
    )
    yield Sprite(f"{id_}:name", name, title, 2)
    places = 2 if is_spirit(card) else _MOST_STEPS
    spots = columns(ladder, [REST] * places, 2)
    for count, (text, tip) in enumerate(_steps(scorer, card)):
        choose = partial(scorer.change_player, land.with_card(card, count))
        step = _Step(text, count == placed)
        name_and_step = f"{scorer.tr_.piece(card)}: {text}"
        row = said("spoken.chosen", name=name_and_step) if count == placed else Said(name_and_step)
        yield Sprite(f"{id_}:{count}", step, spots[count], 2, tip=tip, click=choose, row=row)


def _steps(scorer: Wording, card: str) -> list[tuple[str, str]]:
    """The text and the tip for each number of cubes that may have left the card."""
    if is_spirit(card):
        tip = scorer.words("spirit_tip")
        return [(scorer.words("waiting"), tip), (scorer.words("placed"), tip)]
    return [
        (str(points), scorer.words("step_tip", count=count))
        for count, points in enumerate((0, *CARDS[card].points))
    ]
