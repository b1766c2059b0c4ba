"""Ark Nova under the game contract."""

from __future__ import annotations

from collections.abc import Mapping

from boardgames_qt.models.ark_nova import scoring
from boardgames_qt.models.ark_nova.audit import audit
from boardgames_qt.models.ark_nova.audit_log import is_sound_event
from boardgames_qt.models.ark_nova.editions import EDITION_OPTIONS
from boardgames_qt.models.ark_nova.engine import answer, run
from boardgames_qt.models.ark_nova.former_answers import former_answer
from boardgames_qt.models.ark_nova.kinds import Decision, Event, Move, Refusal
from boardgames_qt.models.ark_nova.names import name_piece
from boardgames_qt.models.ark_nova.offers import ask, refusal_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.public import public_decision
from boardgames_qt.models.ark_nova.secrets import dealt_from, view_of
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.setting_up import set_up
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.values import Phrase, Score


class ArkNova(Rules[State]):
    game = "ark_nova"
    state_type = State

    def start(self, seats: int, options: Mapping[str, str], seed: int) -> tuple[State, list[Event]]:
        play = set_up(seats, options, seed)
        run(play)
        return play.state, play.events

    def first_seat(self, opening: State) -> int:
        return opening.first

    def decision(self, state: State) -> Decision | None:
        return ask(state) if state.stack else None

    def public_decision(self, view: State) -> Decision | None:
        return public_decision(view) if view.stack else None

    def check(self, state: State, move: Move) -> Refusal | None:
        return refusal_of(state, move) if state.stack else Refusal("game_over")

    def perform(self, state: State, move: Move) -> list[Event]:
        play = Play(state)
        answer(play, move)
        return play.events

    def former_answer(self, state: State) -> Move | None:
        return former_answer(state)

    def copy(self, state: State) -> State:
        return state.copy()

    def view(self, state: State, seat: int | None) -> State:
        return view_of(state, seat)

    def deal(self, view: State, chance: Chance) -> State:
        return dealt_from(view, chance)

    def scores(self, state: State) -> list[Score]:
        return [scoring.score(state, seat) for seat in range(len(state.zoos))]

    def winners(self, state: State) -> list[int]:
        return scoring.winners(state)

    def tie_break(self, state: State, seat: int) -> int:
        return scoring.tie_break(state.zoos[seat])

    def audit(self, state: State) -> None:
        audit(state)

    def options_in(self, state: State) -> dict[str, str]:
        switches = {name: name in state.edition.options for name in EDITION_OPTIONS}
        switches["first_game"] = state.first_game
        if state.solo:
            switches["challenge"] = state.challenge is not None
        else:
            switches["peaceful"] = state.peaceful
        options = {name: str(is_on).lower() for name, is_on in switches.items()}
        return {**options, "start_appeal": str(state.head_start)} if state.solo else options

    def is_sound_event(self, state: State, event: Event) -> bool:
        return is_sound_event(state, event)

    def has_secrets(self, state: State, seat: int) -> bool:
        zoo = state.zoos[seat]
        holds_any = bool(zoo.finals or zoo.drafted or zoo.draft_offer)
        return not state.solo and state.phase != "over" and holds_any

    def name_piece(self, piece: str) -> Phrase:
        return name_piece(piece)


RULES = ArkNova()
