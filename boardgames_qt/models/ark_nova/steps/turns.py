"""The course of a game: turns, breaks and the end."""

from __future__ import annotations

from itertools import accumulate

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.gains import discard_finals, pay
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.scoring import final_score, income_effects, track_score
from boardgames_qt.models.ark_nova.state import NEUTRAL, Challenge, Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import DONE, Automatic, Step, can_sell
from boardgames_qt.models.ark_nova.tiles import restocked
from boardgames_qt.models.core.values import Values

# The number of turns after which each round of the solo game is over.
SOLO_ROUND_ENDS = tuple(accumulate(BOARD.solo_rounds))


class Refill(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        play.refill()


class Turn(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state, seat = play.state, frame.seat
        if state.last_turns == 0:
            play.push(Frame("final_scoring", seat))
            discard_finals(play)
            return
        state.phase, state.seat, state.harbor_used = "turn", seat, False
        state.boosted, state.zoos[seat].fired = False, ()
        state.zoos[seat].owes_venom = bool(state.zoos[seat].venom)
        play.tell("turn", seat, number=state.turns[seat] + 1)
        play.push(Frame("action", seat), Frame("end_turn", seat))


class EndTurn(Step):
    """Always asked, so that the whole turn can be undone and the harbor used to the last."""

    decision = "end_turn"
    uses_hand = True
    is_a_pause = True

    def advance(self, play: Play, frame: Frame) -> bool:
        return True

    def may_stop(self, frame: Frame) -> bool:
        return True

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        return DONE

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"venom": BOARD.abilities.venom_money if zoo.owes_venom else 0}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        is_short = zoo.owes_venom and zoo.money < BOARD.abilities.venom_money
        return "sell_for_venom" if is_short and can_sell(state, frame.seat) else frame.step

    def finish(self, play: Play, frame: Frame) -> None:
        state, seat, zoo = play.state, frame.seat, play.state.zoos[frame.seat]
        pay(play, seat, zoo.money - zoo.spendable, "venom")
        zoo.owes_venom = False
        zoo.camouflage = zoo.boost = 0
        state.turns[seat] += 1
        play.refill()
        if state.solo:
            state.last_turns = 0 if state.solo_turns >= SOLO_ROUND_ENDS[-1] else None
            break_due = state.solo_turns in SOLO_ROUND_ENDS[:-1]
        else:
            if state.last_turns is not None:
                state.last_turns -= 1
            elif track_score(zoo) >= 0:
                _trigger_end(play, seat, len(state.zoos) - 1)
            break_due = not state.break_left
        play.push(Frame("turn", (seat + 1) % len(state.zoos)))
        if break_due:
            _begin_break(play)


def _trigger_end(play: Play, seat: int, turns: int) -> None:
    play.state.last_turns = turns
    play.tell("end_triggered", seat, turns=turns)


def _begin_break(play: Play) -> None:
    state = play.state
    state.phase = "break"
    state.breaks += 1
    for zoo in state.zoos:
        zoo.fired = ()
    play.tell("break", state.seat, number=state.breaks)
    if state.solo and len(state.donations) < len(state.table.donations):
        play.tell("donation_blocked", None, "donation", price=state.donation_price)
        state.donations += (NEUTRAL,)
    order = state.seats_from(state.seat)
    play.push(
        *(Frame("hand_limit", seat) for seat in order),
        Frame("tidy_up", state.seat),
        *(Frame(step, seat) for seat in order for step in ("income", "refill")),
        Frame("break_over", state.seat),
    )


class TidyUp(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        if any(zoo.multipliers or zoo.venom or zoo.constricted for zoo in state.zoos):
            play.tell("tokens_removed", None)
        for zoo in state.zoos:
            zoo.multipliers = zoo.venom = zoo.constricted = zoo.at_work = ()
        state.tiles = restocked(state)
        play.tell("workers_returned", None)
        play.discard_from_display(
            [card for card in state.display[: BOARD.display_discards] if card]
        )
        play.refill()


class Income(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        play.tell("income", frame.seat)
        play.arise(frame.seat, income_effects(play.state.zoos[frame.seat]))


class BreakOver(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        state.break_left = state.table.break_steps
        play.tell("break_over", None)
        met = [seat for seat in state.seats_from(frame.seat) if track_score(state.zoos[seat]) >= 0]
        if met and state.last_turns is None and not state.solo:
            _trigger_end(play, met[0], len(state.zoos))


class FinalScoring(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        state.chance.reveal()  # the final scoring cards are turned up
        state.phase = "over"
        for seat in state.seats_from(state.first):
            score = final_score(state, seat)
            for gain in score.gains:
                play.tell("end_gain", seat, gain.source, **gain._asdict())
            play.tell("final_score", seat, total=score.total, **score.as_score().parts)
        if state.challenge is not None:
            _note_the_score(play, state.challenge)


def _note_the_score(play: Play, challenge: Challenge) -> None:
    state = play.state
    scores = (*challenge.scores, final_score(state, 0).total)
    state.challenge = replace(challenge, scores=scores)
    play.tell("challenge_score", 0, scores=list(scores))
    if len(scores) < BOARD.challenge_games:
        state.phase = "between"
        play.push(Frame("next_game", 0))
