"""The Cards action, and the effects that take cards from the display or the deck."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boardgames_qt.models.ark_nova.board import at_strength, reaches
from boardgames_qt.models.ark_nova.gains import advance_break, icons_enter
from boardgames_qt.models.ark_nova.ids import DECK
from boardgames_qt.models.ark_nova.kinds import Move, MoveKind, Refusal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import reach_faults
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Action, Step, side_in_use
from boardgames_qt.models.core.values import Values

DRAW = Move("take", DECK)
REFILL = Move("refill")


def _on_display(kind: MoveKind, cards: Iterable[str]) -> list[Move]:
    return [Move(kind, card) for card in cards if card]


def _take_moves(state: State, reach: int) -> list[Move]:
    return [DRAW] * state.can_draw + _on_display("take", state.display[:reach])


def _take(play: Play, seat: int, move: Move) -> None:
    if move == DRAW:
        play.draw_to_hand(seat, 1)
    else:
        play.take_from_display(seat, move.piece)


def _take_faults(state: State, zoo: Zoo, move: Move, display_too: bool) -> Iterable[Refusal]:
    if move == DRAW:
        return [Refusal("deck_empty", marks=(DECK,))]
    return reach_faults(state, zoo, move.piece, display_too) if move.kind == "take" else ()


def _may_decline(state: State, frame: Frame) -> bool:
    sponsor = state.edition.sponsors.get(frame.effect.source)
    return sponsor is not None and sponsor.optional


class CardsAction(Action):
    """`left` is the cards still to draw. On side I, one move draws them all."""

    decision = "cards"
    spends = False
    uses_hand = False
    is_a_pause = False
    is_always_possible = True

    def begin(self, play: Play, frame: Frame) -> None:
        side = side_in_use(play.state, frame)
        frame.left = at_strength(side.draw, frame.strength)
        advance_break(play, frame.seat, side.break_steps)

    def may_stop(self, frame: Frame) -> bool:
        return False

    def _can_snap(self, state: State, frame: Frame) -> bool:
        side = side_in_use(state, frame)
        if frame.done == ("snap",):
            return reaches(frame.strength, side.two_snaps_from)
        return not frame.done and frame.strength >= side.snap_from

    def _discards(self, state: State, frame: Frame) -> int:
        return at_strength(side_in_use(state, frame).discard, frame.strength)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        if frame.left:
            yield from _take_moves(state, zoo.reach if frame.upgraded else 0)
        if self._can_snap(state, frame):
            yield from _on_display("snap", state.display)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.done += (move.kind,)
        if frame.upgraded and move.kind == "take":
            frame.left -= 1
            _take(play, frame.seat, move)
            return
        count, frame.left = frame.left, 0
        if move.kind == "snap":
            play.take_from_display(frame.seat, move.piece)
        else:
            play.draw_to_hand(frame.seat, count)

    def finish(self, play: Play, frame: Frame) -> None:
        if "take" in frame.done and self._discards(play.state, frame):
            play.push(Frame("discard", frame.seat, left=self._discards(play.state, frame)))

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "discard": self._discards(state, frame)}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        if "snap" in frame.done:
            return "second_snap"
        return ("take" if frame.upgraded else "draw") + (
            "_or_snap" if self._can_snap(state, frame) else ""
        )

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind == "take" and "snap" in frame.done:
            return [Refusal("draw_or_snap")]
        if move.kind != "snap" or self._can_snap(state, frame):
            return _take_faults(state, zoo, move, frame.upgraded)
        if frame.done:
            return [Refusal("draw_or_snap")]
        needed = side_in_use(state, frame).snap_from
        return [Refusal("snap_strength", {"needed": needed}, (move.piece,))]


class TakeCard(Step):
    decision = "cards"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return _take_moves(state, zoo.reach) if frame.left else ()

    def offers_done(self, state: State, frame: Frame) -> bool:
        return _may_decline(state, frame)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.left -= 1
        _take(play, frame.seat, move)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return _take_faults(state, zoo, move, True)


class Snap(Step):
    decision = "cards"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        if frame.left:
            yield from _on_display("snap", state.display)
            if frame.done and "" in state.display and state.can_draw:
                yield REFILL

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move == REFILL:
            play.refill()
            return
        frame.left -= 1
        frame.done += (move.piece,)
        play.take_from_display(frame.seat, move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("display_only", marks=(DECK,))] if move == DRAW else ()


class TakeSmall(Step):
    decision = "cards"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        animals = filter(None, map(zoo.edition.animals.get, state.display))
        return [Move("snap", animal.id) for animal in animals if animal.size_class == "small"]

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        play.take_from_display(frame.seat, move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("small_only", marks=(move.piece,))] if move.kind == "snap" else ()


class TakeSponsor(TakeSmall):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("snap", card) for card in state.display if card in zoo.edition.sponsors]

    def may_stop(self, frame: Frame) -> bool:
        return False

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("take_a_sponsor", marks=(move.piece,))] if move.kind == "snap" else ()


class Mark(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        animals = (card for card in state.display if card in zoo.edition.animals)
        return [Move("choose", card) for card in animals if state.marker_of(card) is None]

    def offers_done(self, state: State, frame: Frame) -> bool:
        return _may_decline(state, frame)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        play.state.marks += ((move.piece, frame.seat),)
        play.tell("marked", frame.seat, move.piece, card=move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("not_markable", marks=(move.piece,))] if move.kind == "choose" else ()


class Dig(Step):
    decision = "cards"
    uses_hand = True

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return _on_display("discard", state.display + zoo.hand) if frame.left else ()

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.left -= 1
        if move.piece in play.state.display:
            play.discard_from_display([move.piece])
            play.refill()
        else:
            play.discard_from_hand(frame.seat, [move.piece])
            play.draw_to_hand(frame.seat, 1)


class Rescue(Dig):
    """Digging, in which an animal may go to the rescue station in place of the discards."""

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        yield from super().moves(state, zoo, frame)
        if frame.left and power_of(zoo).rescue_places(zoo):
            animals = filter(None, map(zoo.edition.animals.get, state.display + zoo.hand))
            yield from (Move("rescue", a.id) for a in animals if "petting_zoo" not in a.icons)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind != "rescue":
            super().answer(play, frame, move)
            return
        seat, animal = frame.seat, play.edition.animals[move.piece]
        was_on_display = animal.id in play.state.display
        frame.left -= 1
        play.tell("rescued", seat, animal.id, card=animal.id)
        play.lift(seat, animal.id)
        play.state.zoos[seat].rescued += (animal.id,)
        play.arise(seat, icons_enter(play, seat, animal.icons))
        if was_on_display:
            play.refill()
        else:
            play.draw_to_hand(seat, 1)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "rescue":
            return ()
        return [Refusal("not_rescuable", {"most": power_of(zoo).places}, (move.piece,))]
