"""The right of the table: a strip for each opponent, or a lone player's suns, and the log."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import BOX, CUBES
from boardgames_qt.views.harmonies import art, hints, pictures
from boardgames_qt.views.harmonies.art import PALETTE
from boardgames_qt.views.harmonies.cards import chip_sprite
from boardgames_qt.views.harmonies.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.landscape import Landscape, part_mark, token_sprite
from boardgames_qt.views.harmonies.notes import Tally
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, Picture, SeatName
from boardgames_qt.views.table.layout import REST, columns, fanned, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.harmonies.table import HarmoniesTable

_LEAST_LOG, _TALLEST_STRIP, _SUNS_HEIGHT = 128, 400, 196
_SUN = Picture("harmonies/sun.svg")


class RivalsSide:
    def __init__(self, table: HarmoniesTable, area: QRectF) -> None:
        self._table = table
        front, seats = table.session.seat, len(table.models.boards)
        rivals = [(front + step) % seats for step in range(1, seats)]
        height = min(area.height() - _LEAST_LOG - 8, _TALLEST_STRIP * len(rivals))
        self._upper, self.log_rect = rows(area, [height or _SUNS_HEIGHT, REST], 8)
        self._strips = dict(zip(rivals, rows(self._upper, [REST] * len(rivals), 6), strict=True))
        self.cube_sources: dict[str, QRectF] = {}

    def sprites(self) -> Iterator[Sprite]:
        if self._table.is_solo:
            yield from self._suns(self._upper)
        for seat, area in self._strips.items():
            yield from self._strip(seat, area)

    def _strip(self, seat: int, area: QRectF) -> Iterator[Sprite]:
        table, tr, id_ = self._table, self._table.tr_, f"rival:{seat}"
        standing, enlarge = table.models.standings.rows[seat], partial(table.enlarge, seat)
        panel = Panel(PALETTE, active=table.session.deciding_seat == seat)
        yield Sprite(id_, panel, area, tip=tr("harmonies_table.rival_tip"), click=enlarge)
        head, body, foot = rows(inset(area, 8, 3, 4), [24, REST, 18], 3)
        name, empty, total = columns(head, [REST, 96, 42], 2)
        yield Sprite(f"{id_}:name", SeatName(seat, tr.names[seat], PALETTE.ink, 14), name, 1)
        cells = tr("harmonies_table.empty_cells", count=standing.empty_cells)
        yield Sprite(f"{id_}:empty", Label(cells, 12, PALETTE.faint_ink, "right"), empty, 1)
        points = Label(str(standing.score.total), 19, PALETTE.accent, "right", bold=True)
        yield Sprite(f"{id_}:total", points, total, 1)

        if body.height() > body.width():
            ground, cards = rows(body, [REST, 62], 8)
            places = columns(cards, [REST] * BOX.card_places, 6)
        else:
            ground, cards = columns(body, [REST, 92], 6)
            places = grid(fitted(cards), 2, 2, 4)
        side = table.session.setup.options["side"]
        board = Landscape(table.models, seat, side, inset(ground, 2, 1, 4), 1)
        yield from board.sprites()
        yield from self._cards(seat, [fitted(place) for place in places])
        yield from self._taken(seat, head)
        for part, spot in zip(table.parts, columns(foot, [REST] * len(table.parts)), strict=True):
            tally = Tally(
                pictures.symbol(hints.PART_SYMBOLS[part]), standing.score.parts[part], size=12
            )
            tip, lights = (
                f"{tr.part(part)}\n{table.part_rule(board, part)}",
                (part_mark(seat, part),),
            )
            yield Sprite(f"{id_}:{part}", tally, spot, 1, tip=tip, lights=lights)

    def _cards(self, seat: int, places: list[QRectF]) -> Iterator[Sprite]:
        table = self._table
        for number, place in enumerate(places):
            yield Sprite(f"rival:{seat}:place:{number}", art.Socket(), place, 1)
        unfinished = [held for held in table.models.cards[seat].rows if not held.is_finished]
        for held, place in zip(unfinished, places, strict=False):
            chip = chip_sprite(table.home, held, place)
            chip.click = partial(table.enlarge, seat)
            yield chip
        for held in table.models.cards[seat].rows:
            place = places[unfinished.index(held)] if held in unfinished else places[0]
            self.cube_sources |= dict.fromkeys(CUBES[held.id], place)

    def _taken(self, seat: int, head: QRectF) -> Iterator[Sprite]:
        """They wait on the strip's upper edge, beside the name."""
        models = self._table.models
        tokens = [row.id for row in models.taken.rows] if models.supply.seat == seat else []
        spots = fanned(head, len(tokens), fitted(inset(head, 2), TOKEN_ASPECT).size(), 1)
        for token, spot in zip(tokens, spots, strict=True):
            yield token_sprite(token, spot.translated(-8, 0), 5)

    def _suns(self, area: QRectF) -> Iterator[Sprite]:
        tr, rating = self._table.tr_, queries.solo_rating(self._table.session.view)
        yield Sprite("suns", Panel(PALETTE, tr.part("suns")), area)
        ladder, words = rows(inset(area, 10, TITLE_HEIGHT + 6, 8), [56, REST], 4)
        steps = BOX.suns.steps
        for number, spot in enumerate(columns(ladder, [REST] * len(steps), 2)):
            sun, figure = rows(spot, [REST, 18])
            is_won = number < rating.by_score
            yield Sprite(f"sun:{number}", _SUN, sun, 1, opacity=1 if is_won else 0.25)
            label = Label(str(steps[number]), 13, PALETTE.ink if is_won else PALETTE.faint_ink)
            yield Sprite(f"sun:{number}:points", label, figure, 1)
        # The bonus depends on the spirit, so there is no sum until one is kept.
        lines = [] if self._table.models.offered.rows else [self._table.sun_note()]
        if rating.points_to_next and not self._table.models.supply.is_over:
            lines.append(tr("harmonies_table.suns.next", points=rating.points_to_next))
        note = Label("\n".join(lines), 13, PALETTE.ink, "left", wrap=True)
        yield Sprite("suns:note", note, words, 1)
