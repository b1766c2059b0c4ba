"""The attacks that ask for a target, or ask the victim."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.ids import HAND, MONEY, seat_id, suffix
from boardgames_qt.models.ark_nova.kinds import Event, Move
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.ark_nova.verb_handlers import exposed_rivals
from boardgames_qt.models.core.values import Values

_TRACKS = ("appeal", "conservation")
_THEFT = BOARD.abilities.theft_money


def tracks_compared(effect: Effect) -> tuple[str, ...]:
    """The tracks on which an effect compares its owner with the rivals."""
    if effect.do in ("venom", "hypnotise"):
        return _TRACKS[:1]
    return {"constrict": _TRACKS, "pilfer": _TRACKS[: effect.n]}.get(effect.do, ())


def _leaders(state: State, seat: int, track: str) -> list[int]:
    """The rivals at the top of a track, even if the seat is level with them."""
    values = {rival: getattr(state.zoos[rival], track) for rival in exposed_rivals(state, seat)}
    top = max([1, getattr(state.zoos[seat], track), *values.values()])
    return [rival for rival, value in values.items() if value == top]


class Target(Step):
    """Fixes the leader of each track in turn, for Pilfering and Hypnosis; "" if there is none."""

    def _track(self, frame: Frame) -> str:
        return tracks_compared(frame.effect)[len(frame.done)]

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", seat_id(r)) for r in _leaders(state, frame.seat, self._track(frame))]

    def advance(self, play: Play, frame: Frame) -> bool:
        while len(frame.done) < len(tracks_compared(frame.effect)):
            leaders = _leaders(play.state, frame.seat, self._track(frame))
            if len(leaders) > 1:
                return True
            frame.done += (seat_id(leaders[0]) if leaders else "",)
        self.close(play, frame)
        return False

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.done += (move.piece,)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"track": self._track(frame)}

    def finish(self, play: Play, frame: Frame) -> None:
        targets, effect = [int(suffix(piece)) for piece in frame.done if piece], frame.effect
        if effect.do == "pilfer":
            play.push(*(Frame("theft", target, effect, other=frame.seat) for target in targets))
        elif targets:
            play.tell("hypnotised", frame.seat, seat_id(targets[0]), target=targets[0])
            borrow = Effect(
                "borrow_action", n=effect.n, after=True, source=effect.source, target=targets[0]
            )
            play.arise(frame.seat, [borrow])


class Theft(Step):
    """The victim decides, and `other` is the thief."""

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        money = zoo.money >= _THEFT or (zoo.money > 0 and not zoo.hand)
        return [Move("choose", MONEY)] * money + [Move("choose", HAND)] * bool(zoo.hand)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"thief": frame.other, "money": min(_THEFT, zoo.money)}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        state, thief = play.state, frame.other
        victim, marks = state.zoos[frame.seat], (seat_id(frame.seat),)
        if move.piece == MONEY:
            money = min(_THEFT, victim.money)
            victim.money -= money
            state.zoos[thief].money += money
            play.tell("stole_money", thief, *marks, target=frame.seat, amount=money)
            return
        card, both = state.chance.choice(victim.hand), 1 << thief | 1 << frame.seat
        play.forget(victim.hand, but=both)
        play.show([card], both)
        victim.hand = without(victim.hand, card)
        state.zoos[thief].hand += (card,)
        values, secret = {"target": frame.seat}, {"cards": [card]}
        play.events.append(Event("stole_card", thief, values, marks, secret, (thief, frame.seat)))
