"""Undo, redo, take-backs and sole answers, on a game made for the purpose."""

import pytest

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.rules import GameState
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Event, Move, Refusal

LEFT, RIGHT, ROLL, SLIP, FALL, STOP, END, QUIT = map(
    Move, ["left", "right", "roll", "slip", "fall", "stop", "end", "quit"]
)


class Walk(GameState):
    trail: list[str]
    seat: int = 0


class WalkRules:
    """A roll is a secret reveal. A slip forces a fall, and a stop forces the end of the turn."""

    def start(self, seats, options, seed):
        return Walk(Chance(seed), [0] * seats, ["start"]), [Event("start")]

    def decision(self, state):
        forced = {
            "slip": Decision(state.seat, "fall", (FALL,)),
            "stop": Decision(state.seat, "end", (END,), ends_turn=True),
            "quit": None,
        }
        free = Decision(state.seat, "walk", (LEFT, RIGHT, ROLL, SLIP, STOP, QUIT))
        return forced.get(state.trail[-1], free)

    def check(self, state, move):
        return None if self.decision(state).allows(move) else Refusal("not_now")

    def perform(self, state, move):
        seat = state.seat
        state.trail.append(move.kind)
        if move == ROLL:
            return [Event("roll", seat, secret={"pips": state.chance.below(999)}, seen_by=(seat,))]
        if move == END:
            state.seat = (seat + 1) % len(state.turns)
        return [Event(move.kind, seat)]

    def copy(self, state):
        return Walk(state.chance.copy(), state.turns[:], state.trail[:], state.seat)


def walked(*moves, seats=("human", "human"), takeback="false"):
    match = Match(WalkRules(), Setup("walk", tuple(map(Seat, seats)), {"takeback": takeback}, 1))
    for move in moves:
        assert not isinstance(match.submit(move), Refusal)
    return match


def told(match):
    return " ".join(event.kind for event in match.log(None))


def test_a_refused_move_changes_nothing_not_even_what_can_be_redone():
    match = walked(LEFT)
    match.undo()
    assert match.submit(END) == Refusal("not_now")
    assert (match.state, match.steps, match.can_redo) == (walked().state, [], True)


def test_a_sole_answer_answers_itself_and_undo_skips_it():
    match = walked(LEFT)
    assert [event.kind for event in match.submit(SLIP)] == ["slip", "fall"]
    assert (len(match.steps), match.decisions, match.decision.kind) == (2, 3, "walk")
    match.undo()
    assert match.state == walked(LEFT).state


def test_a_sole_answer_that_ends_the_turn_waits():
    match = walked(STOP)
    assert (match.decision.kind, match.can_undo) == ("end", True)


def test_undo_and_redo_go_step_by_step():
    match = walked(LEFT, RIGHT)
    match.undo()
    match.undo()
    assert (told(match), match.can_undo) == ("start", False)
    match.redo()
    assert told(match) == "start left"
    match.redo()
    assert (match.state, match.can_redo) == (walked(LEFT, RIGHT).state, False)
    assert match.redo() == Refusal("nothing_to_redo")


@pytest.mark.parametrize(("move", "can_redo"), [(LEFT, True), (RIGHT, False)])
def test_only_a_different_move_forgets_what_was_undone(move, can_redo):
    match = walked(LEFT, RIGHT)
    match.undo()
    match.undo()
    match.submit(move)
    assert match.can_redo == can_redo


@pytest.mark.parametrize("barrier", [(ROLL,), (STOP, END)], ids=["reveal", "change of seat"])
def test_undo_stops_at(barrier):
    match = walked(LEFT, *barrier, RIGHT)
    match.undo()
    assert not match.can_undo
    match.undo()
    assert match.state == walked(LEFT, *barrier).state


def test_a_finished_game_takes_no_move_and_no_undo():
    match = walked(QUIT)
    assert (match.finished, match.can_undo) == (True, False)
    assert match.submit(LEFT) == Refusal("game_over")


def test_a_take_back_needs_its_option():
    match = walked(ROLL)
    match.take_back()
    assert (match.can_take_back, told(match)) == (False, "start roll")


def test_a_take_back_is_logged_and_the_same_roll_comes_again():
    match = walked(LEFT, takeback="true")
    first = match.submit(ROLL)
    match.take_back()
    assert not match.can_redo
    assert match.submit(ROLL) == first
    assert told(match) == "start left takeback roll"


def test_a_take_back_passes_over_computer_players():
    match = walked(STOP, END, ROLL, STOP, END, seats=("human", "easy"), takeback="true")
    match.take_back()
    assert match.state == walked(STOP).state
    assert list(match.log(None))[-1] == Event("takeback", 0)
    assert not walked(LEFT, seats=("easy", "human"), takeback="true").can_take_back


def test_undoing_further_does_not_hide_a_take_back():
    match = walked(LEFT, ROLL, takeback="true")
    match.take_back()
    match.undo()
    assert told(match) == "start takeback"


def test_the_log_tells_a_secret_only_to_those_who_saw_it():
    match = walked(ROLL)
    assert [bool(list(match.log(seat))[-1].secret) for seat in (0, 1, None)] == [True, False, False]


def test_a_resumed_match_steps_back_only_to_where_it_was_resumed():
    earlier, match = walked(LEFT, RIGHT), walked(takeback="true")
    match.resume(earlier.state, earlier.opening, earlier.steps)
    assert (match.can_undo, match.can_take_back) == (False, False)
    match.submit(LEFT)
    match.undo()
    assert (told(match), match.can_undo) == ("start left right", False)
