"""What pointing, picking up and clicking mean in Harmonies. The rules judge every one of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.kinds import Move, MoveKind
from boardgames_qt.models.harmonies.scoring import Earning
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies import hints
from boardgames_qt.views.harmonies.carries import (
    CARDS_TRAY,
    SWAP_TRAY,
    CardCarry,
    CubeCarry,
    TokenCarry,
)
from boardgames_qt.views.harmonies.places import Places
from boardgames_qt.views.table.carry import Objection, Target
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.few_targets import Decoy
from boardgames_qt.views.table.sheets import SheetStack
from boardgames_qt.views.table.sprite import Grabbed, Sprite
from boardgames_qt.views.table.watched import Watched


class Gestures:
    def __init__(
        self,
        controls: Controls[State],
        places: Places,
        sheets: SheetStack[int],
        held_back: Watched[Move | None],
    ) -> None:
        self._controls = controls
        self._places = places
        self._sheets = sheets
        self._held_back = held_back

    def grab_token(self, token: str) -> Grabbed:
        self._sheets.open(None)
        if moves := self._legal_moves("place", token):
            return TokenCarry(self._controls, self._places, moves)
        any_cell = next(iter(self._places.home.board.cells))
        refusal = self._controls.check(Move("place", token, any_cell))
        assert refusal is not None
        return self._controls.objection(refusal)

    def grab_cube(self, card: str, cube: str) -> Grabbed:
        controls = self._controls
        if moves := self._legal_moves("cube", cube):
            return CubeCarry(controls, self._places, moves)
        if refusal := controls.refusal_to_act():
            return controls.objection(refusal)
        nearest = queries.nearest(controls.view, controls.seat, card)
        text = hints.nearest_note(controls.tr, card, nearest).text
        return Objection(text, (card,), rule="habitat_unfinished")

    def grab_card(self, card: str) -> Grabbed:
        self._sheets.open(None)
        controls = self._controls
        take = Move("card", card)
        swap = Move("swap", card)
        ways = [(take, Target(CARDS_TRAY, self._places.home.cards, partial(controls.submit, take)))]
        if self._places.swap is not None:
            ways.append((swap, Target(SWAP_TRAY, self._places.swap, partial(self.end_turn, swap))))
        targets = []
        decoys = []
        for move, target in ways:
            if refusal := controls.check(move):
                decoys.append(Decoy(target.rect, partial(controls.objection, refusal)))
            else:
                targets.append(target)
        if not targets and (objection := decoys[0].why()):
            return objection
        hint = partial(self.card_hint, card)
        return CardCarry(controls, self._places, card, targets, decoys, hint)

    def keep_spirit(self, card: str) -> None:
        self._controls.submit(Move("spirit", card))

    def end_turn(self, move: Move) -> None:
        if queries.cubes_left_behind(self._controls.view):
            self._sheets.open(None)  # or it would hide the warning
            self._held_back.set(move)
        else:
            self._controls.submit(move)

    def card_hint(self, card: str, owner: int | None = None) -> Iterator[Sprite]:
        """The card's pattern where it comes nearest, on its owner's board or the one in sight."""
        controls = self._controls
        if not controls.tr.aids.previews:
            return
        in_sight = controls.seat if self._sheets.opened is None else self._sheets.opened
        seat = in_sight if owner is None else owner
        nearest = queries.nearest(controls.view, seat, card)
        notes = hints.card_notes(controls.tr, card, nearest)
        full_size = {controls.seat: self._places.home, in_sight: self._places.in_sight}
        if seat in full_size:
            board = full_size[seat].board
            yield hints.slip(board, notes, nearest.cells if nearest else ())
        else:
            strip = self._places.strips[seat]
            board = strip.board
            yield hints.slip_over(strip.parts, notes)
        if nearest is not None:
            yield from hints.pattern(board, self._stacks(seat), nearest)

    def part_hint(self, earnings: Sequence[Earning]) -> Iterator[Sprite]:
        return hints.earning_outlines(self._places.in_sight.board, earnings)

    def advice(self, moves: Sequence[Move]) -> Iterator[Sprite]:
        stacks = self._stacks(self._controls.seat)
        return hints.advice_sprites(self._places.home.board, stacks, moves)

    def _stacks(self, seat: int) -> hints.Stacks:
        board = self._controls.view.players[seat].board
        return {name: board.stack(number) for number, name in enumerate(board.grid.names)}

    def _legal_moves(self, kind: MoveKind, piece: str) -> list[Move]:
        decision = self._controls.decision
        moves = decision.moves if decision else ()
        return [move for move in moves if move.kind == kind and move.piece == piece]
