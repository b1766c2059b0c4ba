"""The secret draft of the alternative action cards. The seats choose one after another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.kinds import Event, Move, Refusal
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Automatic, Step
from boardgames_qt.models.core.values import Values

DEALT, _PICKS, KEPT = 3, 2, 2


def lay_row(state: State, zoo: Zoo) -> None:
    fixed = ("animals", "cards") if state.first_game else ("animals",)
    zoo.row = (*fixed, *state.chance.shuffled([each for each in ACTIONS if each not in fixed]))


def draft_frames(state: State) -> list[Frame]:
    if not state.edition.drafted_actions:
        return []
    order = state.seats_from(state.first)
    frames = [Frame("draft_deal", state.first)]
    for _ in range(0 if state.solo else _PICKS):
        frames += [*(Frame("draft_pick", seat) for seat in order), Frame("draft_pass", state.first)]
    return [*frames, *(Frame("draft_keep", s) for s in order), Frame("draft_over", state.first)]


def _undealt(state: State) -> list[str]:
    dealt = {card for zoo in state.zoos for card in (*zoo.draft_offer, *zoo.drafted)}
    return [card for card in state.edition.drafted_actions if card not in dealt]


def _tell_drafted(play: Play, seat: int, cards: Sequence[str]) -> None:
    secret = {"action_cards": list(cards)}
    play.events.append(Event("drafted", seat, {"count": len(cards)}, (), secret, (seat,)))


def _take_the_rest(play: Play) -> None:
    """A seat whose cards all perform one action gets one that performs another."""
    state, cards = play.state, play.edition.action_cards
    for seat in state.seats_from(state.first):
        zoo = state.zoos[seat]
        taken = list(zoo.draft_offer)
        actions = {cards[card].action for card in (*zoo.drafted, *taken)}
        if len(actions) == 1:
            others = [card for card in _undealt(state) if cards[card].action not in actions]
            taken.append(state.chance.choice(others))
        zoo.drafted, zoo.draft_offer = (*zoo.drafted, *taken), ()
        _tell_drafted(play, seat, taken)


class DraftDeal(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        pile = state.chance.shuffled(_undealt(state))
        for seat in state.seats_from(frame.seat):
            state.zoos[seat].draft_offer = tuple(state.chance.draw_up_to(pile, DEALT))
        if state.solo:
            _take_the_rest(play)


class DraftPick(Step):
    decision = "draft"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", card) for card in zoo.draft_offer]

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"action_cards": list(zoo.draft_offer), "held": list(zoo.drafted)}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        zoo = play.state.zoos[frame.seat]
        zoo.draft_offer = without(zoo.draft_offer, move.piece)
        zoo.drafted += (move.piece,)
        _tell_drafted(play, frame.seat, [move.piece])


class DraftPass(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        zoos = play.state.zoos
        play.state.chance.reveal()
        offers = [zoo.draft_offer for zoo in zoos]
        for seat, zoo in enumerate(zoos):
            zoo.draft_offer = offers[seat - 1]
        if len(zoos[0].drafted) == _PICKS:
            _take_the_rest(play)


class DraftKeep(Step):
    decision = "draft"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        cards = zoo.edition.action_cards
        for pair in combinations(sorted(card for card in zoo.drafted if card in cards), KEPT):
            if len({cards[card].action for card in pair}) == KEPT:
                yield Move("pick", picks=pair)

    def offers(self, state: State, frame: Frame, move: Move) -> bool:
        return super().offers(state, frame, replace(move, picks=tuple(sorted(move.picks))))

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"action_cards": list(zoo.drafted), "held": [], "left": KEPT}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        play.state.zoos[frame.seat].drafted = tuple(sorted(move.picks))

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "pick":
            return ()
        if not set(move.picks) <= set(zoo.drafted):
            return [Refusal("not_available")]
        if len(set(move.picks)) != KEPT:
            return [Refusal("pick_exactly", {"n": KEPT})]
        return [Refusal("same_action", marks=move.picks)]


class DraftOver(Automatic):
    def finish(self, play: Play, frame: Frame) -> None:
        state = play.state
        for seat in state.seats_from(frame.seat):
            zoo = state.zoos[seat]
            zoo.alternatives, zoo.drafted = zoo.drafted, ()
            lay_row(state, zoo)
            play.tell("action_cards", seat, action_cards=list(zoo.alternatives))
