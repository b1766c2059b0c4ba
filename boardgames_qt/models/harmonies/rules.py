"""Harmonies behind the game contract."""

from __future__ import annotations

from collections.abc import Mapping

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.values import Phrase, Score
from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.audit import audit, is_sound_event
from boardgames_qt.models.harmonies.components import CARD_OF, COLOUR_OF
from boardgames_qt.models.harmonies.decisions import decide
from boardgames_qt.models.harmonies.kinds import Decision, Event, Move, Refusal
from boardgames_qt.models.harmonies.refusals import refuse
from boardgames_qt.models.harmonies.state import HIDDEN, State
from boardgames_qt.models.harmonies.turn import EFFECTS, set_up


class HarmoniesRules(Rules[State]):
    game = "harmonies"
    state_type = State

    def start(self, seats: int, options: Mapping[str, str], seed: int) -> tuple[State, list[Event]]:
        return set_up(seats, options["side"], options["spirits"] == "true", seed)

    def decision(self, state: State) -> Decision | None:
        return decide(state)

    def public_decision(self, view: State) -> Decision | None:
        return Decision(view.seat, "spirit") if view.offered else self.decision(view)

    def check(self, state: State, move: Move) -> Refusal | None:
        return refuse(state, move)

    def perform(self, state: State, move: Move) -> list[Event]:
        return EFFECTS[move.kind](state, move)

    def copy(self, state: State) -> State:
        return state.copy()

    def view(self, state: State, seat: int | None) -> State:
        view = state.copy()
        view.chance = state.chance.sealed()
        if view.offered and seat != state.seat:
            view.spirit_pile += [card for card in view.offered if card != HIDDEN]
            view.offered = [HIDDEN] * len(view.offered)
        view.bag.sort()
        view.deck.sort()
        view.spirit_pile.sort()
        return view

    def deal(self, view: State, chance: Chance) -> State:
        state = view.copy()
        for pile in (state.bag, state.deck, state.spirit_pile):
            chance.shuffle(pile)
        if HIDDEN in state.offered:
            state.offered = chance.draw_up_to(state.spirit_pile, len(state.offered))
        state.chance = chance.fork()
        return state

    def scores(self, state: State) -> list[Score]:
        return [scoring.score(player) for player in state.players]

    def winners(self, state: State) -> list[int]:
        return scoring.winners(state.players)

    def tie_break(self, state: State, seat: int) -> int:
        return state.players[seat].animal_cubes

    def audit(self, state: State) -> None:
        audit(state)

    def is_sound_event(self, state: State, event: Event) -> bool:
        return is_sound_event(state, event)

    def options_in(self, state: State) -> dict[str, str]:
        return {"side": state.side, "spirits": "true" if state.spirit_pile else "false"}

    def has_secrets(self, state: State, seat: int) -> bool:
        return bool(state.offered) and seat == state.seat

    def name_piece(self, piece: str) -> Phrase:
        if piece in COLOUR_OF:
            return Phrase("harmonies.piece.token", {"colour": COLOUR_OF[piece]})
        if piece in CARD_OF:
            return Phrase("harmonies.piece.cube", {"card": CARD_OF[piece]})
        return Phrase(f"harmonies.card.{piece}")
