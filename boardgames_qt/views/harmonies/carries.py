"""A token, a cube or a card in the hand. The targets and the objections come from the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import CARD_OF
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies import hints
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.cards import card_face
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.art.geometry import HEXAGON
from boardgames_qt.views.harmonies.art.pieces import WholeStack
from boardgames_qt.views.harmonies.board_layout import Z_OUTLINE, BoardLayout
from boardgames_qt.views.harmonies.landscape import resident, token_art
from boardgames_qt.views.harmonies.places import Places, card_places
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Objection, Target, points_tag
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.few_targets import Decoy, FewTargetsCarry
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Art, Sprite
from boardgames_qt.views.table.theme import FOCUS, GOOD

CARDS_TRAY = "cards"
SWAP_TRAY = "swap"


class _BoardCarry(FewTargetsCarry):
    """A piece on its way to a cell. `moves` are all the legal ones with that piece."""

    def __init__(
        self,
        controls: Controls[State],
        board: BoardLayout,
        moves: Sequence[Move],
        art: Art,
        size: QSizeF,
    ) -> None:
        self._controls = controls
        self._board = board
        self._kind = moves[0].kind
        self._piece = moves[0].piece
        targets = [
            Target(move.place, board.cells[move.place], partial(controls.submit, move), HEXAGON)
            for move in moves
        ]
        decoys = [
            Decoy(rect, partial(self._objection_at, name), HEXAGON)
            for name, rect in board.cells.items()
        ]
        super().__init__([self._piece], art, size, targets, decoys)
        self.reach = board.cell_width * 0.3

    def glows(self) -> Iterator[Sprite]:
        halo = Halo(GOOD, HEXAGON, wash=0.1, reach=5)
        z = self._board.z + Z_OUTLINE + 1.2  # on the ground, where it does not tint the stacks
        for target in self.targets:
            yield Sprite(f"glow:{target.id}", halo, geometry.scaled(target.rect, 0.88), z)

    def _objection_at(self, place: str) -> Objection | None:
        refusal = self._controls.check(Move(self._kind, self._piece, place))
        return self._controls.objection(refusal) if refusal else None

    def _outcome(self, target: Target) -> queries.Outcome:
        return queries.outcome(self._controls.view, Move(self._kind, self._piece, target.id))


class TokenCarry(_BoardCarry):
    def __init__(self, controls: Controls[State], places: Places, moves: Sequence[Move]) -> None:
        board = places.home.board
        token = moves[0].piece
        size = geometry.token_rect(board.cells[moves[0].place], 1).size()
        super().__init__(controls, board, moves, token_art(token), size)
        self._dish = places.dishes.get(token)

    def glows(self) -> Iterator[Sprite]:
        yield from super().glows()
        if self._dish is not None:
            yield Sprite("glow:group", Halo(PALETTE.accent), self._dish, 3)

    def preview(self, target: Target) -> Iterator[Sprite]:
        tr = self._controls.tr
        outcome = self._outcome(target)
        ghost = WholeStack(outcome.stack, with_ground=True)
        yield Sprite("ghost", ghost, target.rect, Z_CARRIED + 1)
        if not (tr.aids.previews and (outcome.completes or outcome.spoils)):
            yield Sprite("ghost:halo", Halo(FOCUS, HEXAGON, reach=4), target.rect, Z_GHOST)
        if not tr.aids.previews:
            return
        land = tr(f"harmonies_table.stack.{outcome.stack.land}")
        yield points_tag(outcome.change.total, land, target.rect)
        yield from hints.outcome_sprites(self._board, tr, outcome, target.id)


class CubeCarry(_BoardCarry):
    def __init__(self, controls: Controls[State], places: Places, moves: Sequence[Move]) -> None:
        board = places.home.board
        self._card = CARD_OF[moves[0].piece]
        self._habitats = queries.cube_habitats(controls.view, controls.seat)[self._card]
        size = geometry.cube_rect(board.cells[moves[0].place], 1).size()
        super().__init__(controls, board, moves, resident(self._card), size)

    def glows(self) -> Iterator[Sprite]:
        for habitat in self._habitats:
            yield hints.habitat_outline(self._board, habitat, strong=False)
        yield from super().glows()

    def preview(self, target: Target) -> Iterator[Sprite]:
        tr = self._controls.tr
        outcome = self._outcome(target)
        habitat = next(habitat for habitat in self._habitats if habitat.cube_cell == target.id)
        yield hints.habitat_outline(self._board, habitat)
        spot = geometry.cube_rect(target.rect, outcome.stack.height)
        yield Sprite("ghost", self.art, spot, Z_GHOST)
        if not tr.aids.previews:
            return
        yield points_tag(outcome.change.total, tr(f"harmonies.card.{self._card}"), target.rect)
        yield from hints.outcome_sprites(self._board, tr, outcome, target.id)


class CardCarry(FewTargetsCarry):
    """A card of the row, on its way to the seat's cards or, in a solo game, out of the game."""

    def __init__(
        self,
        controls: Controls[State],
        places: Places,
        card: str,
        targets: list[Target],
        decoys: Sequence[Decoy],
        hint: Callable[[], Iterable[Sprite]],
    ) -> None:
        self._free_place = _free_place(controls.view, places)
        self._hint = hint
        face = card_face(controls.tr, card)
        super().__init__([card], face, self._free_place.size(), targets, decoys)
        self.reach = 30

    def preview(self, target: Target) -> Iterator[Sprite]:
        if target.id == SWAP_TRAY:
            yield self.ghost(inset(target.rect, 4))
        else:
            yield self.ghost(self._free_place)
            yield from self._hint()


def _free_place(view: State, places: Places) -> QRectF:
    """With none free, a card can still be carried to be swapped, and needs a size."""
    spots, _ = card_places(places.home.cards)
    return spots[min(len(view.player.unfinished()), len(spots) - 1)]
