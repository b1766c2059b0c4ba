"""Picking up a token, a cube or a card. The targets and the objections all come from the rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import COLOUR_OF
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.views.harmonies import art, geometry, hints, pictures
from boardgames_qt.views.harmonies.card_art import card_face
from boardgames_qt.views.harmonies.geometry import HEXAGON
from boardgames_qt.views.harmonies.landscape import Z_OUTLINE, resident
from boardgames_qt.views.table.arts import Halo, Picture
from boardgames_qt.views.table.carry import Carry, Objection, Target, points_tag
from boardgames_qt.views.table.layout import around, inset
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Art, Sprite
from boardgames_qt.views.table.theme import FOCUS, GOOD

if TYPE_CHECKING:
    from boardgames_qt.views.harmonies.table import HarmoniesTable

CARDS_TRAY, SWAP_TRAY = "cards", "swap"


def _offered(table: HarmoniesTable, kind: str, piece: str) -> list[Move]:
    decision = table.session.decision
    return [m for m in decision.moves if (m.kind, m.piece) == (kind, piece)] if decision else []


class _BoardCarry(Carry):
    """A piece on its way to a cell."""

    def __init__(
        self, table: HarmoniesTable, moves: Sequence[Move], look: Art, size: QSizeF
    ) -> None:
        self._table, self._board = table, table.home.board
        self._kind, self._piece = moves[0].kind, moves[0].piece
        cells = self._board.layout.cells
        targets = [
            Target(m.place, cells[m.place], partial(table.submit, m), HEXAGON) for m in moves
        ]
        super().__init__([self._piece], look, size, targets)
        self.reach = self._board.layout.cell_width * 0.3
        self._objections: dict[str, Objection | None] = {}

    def object_at(self, point: QPointF) -> Objection | None:
        place = self._board.layout.cell_at(point)
        if place is not None and place not in self._objections:
            refusal = self._table.session.check(Move(self._kind, self._piece, place))
            self._objections[place] = self._table.objection(refusal) if refusal else None
        return self._objections.get(place or "")

    def glows(self) -> Iterator[Sprite]:
        # On the ground, where the light does not tint the stacks.
        halo, z = Halo(GOOD, HEXAGON, wash=0.1, reach=5), self._board.z + Z_OUTLINE + 1.2
        for target in self.targets:
            rect = around(
                target.rect.center(), target.rect.width() * 0.88, target.rect.height() * 0.88
            )
            yield Sprite(f"glow:{target.id}", halo, rect, z)

    def _outcome(self, target: Target) -> queries.Outcome:
        return queries.outcome(self._table.session.view, Move(self._kind, self._piece, target.id))


class TokenCarry(_BoardCarry):
    def __init__(self, table: HarmoniesTable, moves: Sequence[Move]) -> None:
        cell = table.home.board.layout.cells[moves[0].place]
        look = Picture(pictures.token(COLOUR_OF[moves[0].piece]))
        super().__init__(table, moves, look, geometry.token_rect(cell, 1).size())

    def glows(self) -> Iterator[Sprite]:
        yield from super().glows()
        if dish := self._table.market.dishes.get(self._piece):
            yield Sprite("glow:group", Halo(art.PALETTE.accent), dish, 3)

    def preview(self, target: Target) -> Iterator[Sprite]:
        tr, outcome = self._table.tr_, self._outcome(target)
        yield Sprite("ghost", art.WholeStack(outcome.stack, True), target.rect, Z_CARRIED + 1)
        if not (outcome.completes or outcome.spoils):
            yield Sprite("ghost:halo", Halo(FOCUS, HEXAGON, reach=4), target.rect, Z_GHOST)
        land = tr(f"harmonies_table.stack.{outcome.stack.land}")
        yield points_tag(outcome.change.total, land, target.rect)
        yield from hints.outcome_sprites(self._board, tr, outcome, target.id)


class CubeCarry(_BoardCarry):
    def __init__(self, table: HarmoniesTable, card: str, moves: Sequence[Move]) -> None:
        cell = table.home.board.layout.cells[moves[0].place]
        super().__init__(table, moves, resident(card), geometry.cube_rect(cell, 1).size())
        self._card = card
        self._habitats = queries.cube_habitats(table.session.view, table.session.seat)[card]

    def glows(self) -> Iterator[Sprite]:
        for habitat in self._habitats:
            yield hints.habitat_outline(self._board, habitat, hints.HABITAT, strong=False)
        yield from super().glows()

    def preview(self, target: Target) -> Iterator[Sprite]:
        tr, outcome = self._table.tr_, self._outcome(target)
        habitat = next(habitat for habitat in self._habitats if habitat.cube_cell == target.id)
        yield hints.habitat_outline(self._board, habitat, hints.HABITAT)
        yield Sprite(
            "ghost", self.art, geometry.cube_rect(target.rect, outcome.stack.height), Z_GHOST
        )
        yield points_tag(outcome.change.total, tr(f"harmonies.card.{self._card}"), target.rect)
        yield from hints.outcome_sprites(self._board, tr, outcome, target.id)


class CardCarry(Carry):
    """A card of the row, on its way to the seat's cards or, in a solo game, out of the game."""

    def __init__(self, table: HarmoniesTable, card: str) -> None:
        self._table, self._card = table, card
        places = {CARDS_TRAY: (table.home.cards_rect, Move("card", card))}
        if table.market.swap_rect is not None:
            places[SWAP_TRAY] = table.market.swap_rect, Move("swap", card)
        targets, self.refused = [], list[tuple[QRectF, Objection]]()
        for id_, (rect, move) in places.items():
            if refusal := table.session.check(move):
                self.refused.append((rect, table.objection(refusal)))
            else:
                drop = table.end_turn if id_ == SWAP_TRAY else table.submit
                targets.append(Target(id_, rect, partial(drop, move)))
        super().__init__([card], card_face(table.tr_, card), table.home.free_place.size(), targets)
        self.reach = 30

    def object_at(self, point: QPointF) -> Objection | None:
        return next((why for rect, why in self.refused if rect.contains(point)), None)

    def preview(self, target: Target) -> Iterator[Sprite]:
        if target.id == SWAP_TRAY:
            yield self.ghost(inset(target.rect, 4))
        else:
            yield self.ghost(self._table.home.free_place)
            yield from self._table.home.card_hint(self._card)


def grab_token(table: HarmoniesTable, token: str) -> Carry | Objection:
    table.put_sheet_away()
    if moves := _offered(table, "place", token):
        return TokenCarry(table, moves)
    refusal = table.session.check(Move("place", token, next(iter(table.home.board.cells))))
    assert refusal is not None
    return table.objection(refusal)


def grab_cube(table: HarmoniesTable, card: str, cube: str) -> Carry | Objection:
    if moves := _offered(table, "cube", cube):
        return CubeCarry(table, card, moves)
    if refusal := table.session.refusal_to_act():
        return table.objection(refusal)
    habitat = queries.nearest(table.session.view, table.session.seat, card)
    return Objection(hints.nearest_note(table.tr_, card, habitat).text, (card,))


def grab_card(table: HarmoniesTable, card: str) -> Carry | Objection:
    table.put_sheet_away()
    carry = CardCarry(table, card)
    return carry if carry.targets else carry.refused[0][1]
