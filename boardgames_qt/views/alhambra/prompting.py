"""What the prompt bar says while a draft is being made, and its buttons."""

from __future__ import annotations

from functools import partial

from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import CARDS, CURRENCIES, TILES
from boardgames_qt.models.alhambra.kinds import Move
from boardgames_qt.models.alhambra.legality import END_TURN, PLACING
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.views.alhambra.draft import Draft, taking_move
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.watched import Watched


class Prompting:
    def __init__(self, controls: Controls[State], draft: Watched[Draft]) -> None:
        self._controls = controls
        self._draft = draft

    def prompt(self, question: str) -> str:
        """`question` is the decision in its own words."""
        words = self._draft_prompt() or question
        if outlook.is_last_turn(self._controls.view):
            return self._controls.tr("alhambra_table.in_last_turn", prompt=words)
        return words

    def _draft_prompt(self) -> str | None:
        tr = self._controls.tr
        view = self._controls.view
        draft = self._draft.get()
        if draft.purchase is not None and self._controls.is_face_down:
            return tr("alhambra_table.paying.face_down", tile=draft.purchase.tile)
        if draft.purchase is not None:
            return self._payment_prompt(draft.purchase.tile, worth(draft.paying))
        if draft.taking:
            return tr("alhambra_table.taking", cards=sorted(draft.taking))
        if draft.paying:
            currency = CARDS[min(draft.paying)].currency
            return tr("alhambra_table.cards_first", paid=worth(draft.paying), currency=currency)
        if view.phase in PLACING:
            plan = draft.plan(view, self._controls.seat)
            if spoilt := [entry.tile for entry in plan.failed if entry.plan]:
                return tr("alhambra_table.plan_spoilt", tiles=spoilt)
            if not plan.failed:
                return tr("alhambra_table.as_planned")
        return None

    def _payment_prompt(self, tile: str, paid: int) -> str:
        surplus = paid - TILES[tile].price
        key = "exact" if surplus == 0 else "over" if surplus > 0 else "short"
        return self._controls.tr(
            f"alhambra_table.paying.{key}",
            tile=tile,
            paid=paid,
            currency=CURRENCIES[self._controls.view.market.index(tile)],
            amount=abs(surplus),
        )

    def buttons(self) -> list[Button]:
        view = self._controls.view
        draft = self._draft.get()
        give_up = partial(self._draft.set, draft.given_up())
        cancel = Button("cancel", self._controls.tr("alhambra_table.button.cancel"), give_up)
        if draft.purchase is not None:
            move = draft.purchase_move(view, draft.purchase.tile, draft.purchase.plan)
            may_pay = self._controls.is_face_down or self._controls.check(move) is None
            return [self._button("pay", move), cancel] if may_pay else [cancel]
        if draft.taking:
            move = taking_move(draft.taking)
            if view.waiting:
                return [self._button("take", move), cancel]
            return [self._button("take_and_end", move, END_TURN), cancel]
        if draft.paying:
            return [cancel]
        if view.phase in PLACING and (plan := draft.plan(view, self._controls.seat)).moves:
            if plan.failed or view.phase == "leftover":
                return [self._button("build", *plan.moves)]
            return [self._button("build_and_end", *plan.moves, END_TURN)]
        return [self._button("end_turn", END_TURN)] if view.phase == "end_turn" else []

    def _button(self, name: str, *moves: Move) -> Button:
        ends_game = END_TURN in moves and outlook.is_last_turn(self._controls.view)
        wording = "last_button" if ends_game else "button"
        text = self._controls.tr(f"alhambra_table.{wording}.{name}")
        return Button(name, text, partial(self._submit_remaining, moves), primary=True)

    def _submit_remaining(self, moves: tuple[Move, ...]) -> None:
        for move in moves:
            # The last tile places itself when the reserve is its only place.
            is_done = move.kind == "place" and self._controls.view.phase not in PLACING
            if not is_done and not self._controls.submit(move):
                return
