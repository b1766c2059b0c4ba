"""A seat's cards, board and score at full size: the seat in front, or an opponent on a sheet."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import BOX, CARDS, CUBES
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.state import HIDDEN
from boardgames_qt.views.harmonies import art, gestures, hints, pictures
from boardgames_qt.views.harmonies.art import PALETTE
from boardgames_qt.views.harmonies.card_art import CARD_ASPECT, SpiritBack, cube_spot, is_spirit
from boardgames_qt.views.harmonies.cards import Z_CARD, card_sprite, chip_sprite
from boardgames_qt.views.harmonies.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.landscape import Landscape, part_mark, token_sprite
from boardgames_qt.views.harmonies.notes import Ribbon, Tally
from boardgames_qt.views.harmonies.zones import Held
from boardgames_qt.views.table.arts import (
    TITLE_HEIGHT,
    ButtonFace,
    Halo,
    Label,
    Panel,
    SeatName,
)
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
from boardgames_qt.views.table.theme import PAPER_INK

if TYPE_CHECKING:
    from boardgames_qt.views.harmonies.table import HarmoniesTable

_SCORE_WIDTH, _CHIP = 152, 38


class PlayerArea:
    """With a `prefix` it is a copy to look at, and nothing in it can be picked up."""

    def __init__(
        self, table: HarmoniesTable, seat: int, area: QRectF, z: float = 0, prefix: str = ""
    ) -> None:
        self.table, self.seat, self.z, self.prefix = table, seat, z, prefix
        self._models, self._tr = table.models, table.tr_
        self._is_playing = self._models.supply.seat == seat and not self._models.supply.is_over
        self._held = self._models.cards[seat].rows
        self._unfinished = [held for held in self._held if not held.is_finished]

        cards_width = min((area.height() - TITLE_HEIGHT - _CHIP - 20) * CARD_ASPECT + 24, 340)
        self.cards_rect, self.board_rect, self._column = columns(
            area, [cards_width, REST, _SCORE_WIDTH], 8
        )
        places, self._chips = rows(inset(self.cards_rect, 8, TITLE_HEIGHT + 2, 6), [REST, _CHIP], 6)
        self._places = [fitted(place, CARD_ASPECT) for place in grid(places, 2, 2, 7)]
        self.free_place = self._places[min(len(self._unfinished), len(self._places) - 1)]
        side, box = table.session.setup.options["side"], inset(self.board_rect, 14, 34, 15)
        self.board = Landscape(self._models, seat, side, box, z + 1, prefix)

    def sprites(self) -> Iterator[Sprite]:
        taken, score = rows(self._column, [112, REST], 8)
        yield from self._taken(taken)
        if self._is_playing and self._models.offered.rows:
            yield from self._spirits()
        else:
            yield from self._cards()
        yield from self._board()
        yield from self._score(score)

    def card_hint(self, card: str) -> Iterator[Sprite]:
        habitat = queries.nearest(self.table.session.view, self.seat, card)
        return hints.card_hint(self.board, self._tr, card, habitat)

    def _plain(self, id_: str, look: Art, rect: QRectF, z: float = 0) -> Sprite:
        return Sprite(self.prefix + id_, look, rect, self.z + z)

    def _board(self) -> Iterator[Sprite]:
        tr, area = self._tr, self.board_rect
        yield self._plain("valley", art.Valley(), area)
        yield from self.board.sprites(tr)
        if self.table.shows_marks:
            yield from self.board.score_marks()
        head = QRectF(area.x() + 12, area.y() + 5, area.width() - 24, 22)
        name, middle, cells = columns(head, [REST, 230, REST], 4)
        owner = SeatName(self.seat, tr.names[self.seat], PAPER_INK, 14, bold=True)
        yield self._plain("owner", owner, name, 1)
        count = self._models.standings.rows[self.seat].empty_cells
        empty = Label(tr("harmonies_table.empty_cells", count=count), 14, PAPER_INK, "right", True)
        sprite = self._plain("empty", empty, cells, 1)
        sprite.tip = tr("harmonies_table.empty_tip", count=BOX.ending_empty_cells)
        yield sprite
        if self._models.supply.is_last_round:
            banner = Ribbon(tr("harmonies_table.last_round"), art.LOSS, size=15)
            yield self._plain(
                "last_round", banner, around(middle.center(), banner.width() + 40, 26), 15
            )

    def _cards(self) -> Iterator[Sprite]:
        tr, count = self._tr, f"{len(self._unfinished)} / {BOX.card_places}"
        yield self._plain(
            "cards", Panel(PALETTE, tr("harmonies_table.cards"), count), self.cards_rect
        )
        for number, place in enumerate(self._places):
            invites = (
                number == len(self._unfinished) and not self.prefix and self.table.may_take_card
            )
            socket = art.Socket(tr("harmonies_table.card_place") if invites else "")
            yield self._plain(f"cards:{number}", socket, place, 1)
        for held, place in zip(self._unfinished, self._places, strict=False):
            yield from self._card(held, place)
        finished = [held for held in self._held if held.is_finished]
        if not finished:
            note = Label(tr("harmonies_table.finished_place"), 12, PALETTE.faint_ink)
            yield self._plain("cards:finished", note, self._chips, 1)
        spots = fanned(self._chips, len(finished), fitted(self._chips).size())
        for held, spot in zip(finished, spots, strict=True):
            chip = chip_sprite(self, held, spot)
            chip.hover, chip.lights = None, CUBES[held.id]
            chip.marks += (self._part_of(held),)
            yield chip

    def _part_of(self, held: Held) -> str:
        return part_mark(self.seat, "spirit" if is_spirit(held.id) else "animals")

    def _card(self, held: Held, rect: QRectF) -> Iterator[Sprite]:
        card, cubes = held.id, CUBES[held.id]
        sprite = card_sprite(self, card, rect, held.placed)
        if held.points:
            sprite.marks += (self._part_of(held),)
        if not self.prefix:
            # The whole card is the handle of its next cube.
            sprite.grab = partial(gestures.grab_cube, self.table, card, cubes[held.placed])
        yield sprite
        for number in range(held.placed, len(cubes)):
            label = "" if is_spirit(card) else str(CARDS[card].points[number])
            look, spot = art.Cube(is_spirit(card), label), cube_spot(card, number, rect)
            cube = self._plain(cubes[number], look, spot, Z_CARD + 1)
            cube.glides = not self.prefix
            yield cube
        if held.is_ready:
            yield self._plain(f"ready:{card}", Halo(PALETTE.accent, reach=7), rect, Z_CARD + 0.5)
            ribbon = Ribbon(
                self._tr("harmonies_table.ready"), PALETTE.accent, PALETTE.accent_ink, 12
            )
            middle = QPointF(rect.center().x(), rect.y() + rect.height() * 0.36)
            spot = around(middle, min(ribbon.width(), rect.width() - 8), 19)
            yield self._plain(f"ready:{card}:ribbon", ribbon, spot, Z_CARD + 2)

    def _spirits(self) -> Iterator[Sprite]:
        tr = self._tr
        panel = Panel(PALETTE, tr("harmonies_table.spirits"), active=True)
        yield self._plain("cards", panel, self.cards_rect)
        note = Label(tr("harmonies_table.spirits_note"), 12, PALETTE.faint_ink, wrap=True)
        yield self._plain("spirits:note", note, self._chips, 1)
        lines = zip(self._models.offered.rows, self._places[::2], self._places[1::2], strict=True)
        for slot, place, beside in lines:
            if slot.card == HIDDEN:
                yield self._plain(f"spirit:{slot.id}", SpiritBack(), place, Z_CARD)
                continue
            keep = partial(self.table.submit, Move("spirit", slot.card))
            sprite = card_sprite(self, slot.card, place)
            effect = Label(sprite.tip, 14, PALETTE.ink, wrap=True)
            sprite.click, sprite.tip = keep, ""
            yield sprite
            words, foot = rows(inset(beside, 4, 10, 20), [REST, 34], 4)
            yield self._plain(f"spirit:{slot.id}:effect", effect, words, 1)
            face = ButtonFace(PALETTE, tr("harmonies_table.keep"), primary=True)
            button = self._plain(f"keep:{slot.card}", face, foot, 1)
            button.click, button.hover = keep, sprite.hover
            yield button

    def _taken(self, area: QRectF) -> Iterator[Sprite]:
        tr = self._tr
        tokens = [row.id for row in self._models.taken.rows] if self._is_playing else []
        panel = Panel(PALETTE, tr("harmonies_table.taken"), active=bool(tokens))
        yield self._plain("taken", panel, area)
        dish = inset(area, 6, TITLE_HEIGHT + 4, 8)
        if not tokens:
            note = Label(tr("harmonies_table.taken_note"), 12, PALETTE.faint_ink, wrap=True)
            yield self._plain("taken:note", note, inset(dish, 4, 0, 0), 1)
            return
        yield self._plain("taken:dish", art.Dish(), dish, 1)
        for token, spot in zip(tokens, columns(inset(dish, 7), [REST] * 2, 3), strict=False):
            sprite = token_sprite(token, fitted(spot, TOKEN_ASPECT), self.z + 5, self.prefix)
            if not self.prefix:
                sprite.grab = partial(gestures.grab_token, self.table, token)
            yield sprite

    def _score(self, area: QRectF) -> Iterator[Sprite]:
        tr, table, score = self._tr, self.table, self._models.standings.rows[self.seat].score
        yield self._plain("score", Panel(PALETTE, tr("harmonies_table.score")), area)
        total, body, foot = rows(inset(area, 10, TITLE_HEIGHT - 6, 8), [50, REST, 28], 4)
        yield self._plain(
            "score:total", Label(str(score.total), 38, PALETTE.ink, bold=True), total, 1
        )
        for part, line in zip(table.parts, rows(body, [REST] * len(table.parts)), strict=True):
            kind = self.board.part_name(part)
            name = tr.part(part) if kind == part else tr(f"harmonies_table.{kind}")
            tally = Tally(pictures.symbol(hints.PART_SYMBOLS[part]), score.parts[part], name, 16)
            sprite = self._plain(f"score:{part}", tally, line, 1)
            sprite.hover = partial(hints.earning_outlines, self.board, part)
            sprite.tip, sprite.lights = (
                table.part_rule(self.board, part),
                (part_mark(self.seat, part),),
            )
            yield sprite
        face = ButtonFace(
            PALETTE, tr(f"harmonies_table.marks.{'hide' if table.shows_marks else 'show'}")
        )
        button = self._plain("marks", face, foot, 1)
        button.click, button.tip = table.toggle_marks, tr("harmonies_table.marks.tip")
        yield button
