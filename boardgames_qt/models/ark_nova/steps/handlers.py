"""What the verbs do. Those that pick cards or attack are beside their steps."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames_qt.models.ark_nova import gains
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.gains import advance_break, discard_finals, receive
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame


@dataclass(frozen=True)
class Asks:
    """The handler of a verb that is a question: it leaves all to a step."""

    step: StepKind

    def __call__(self, play: Play, seat: int, effect: Effect) -> None:
        play.push(Frame(self.step, seat, effect, left=effect.n))


def collect(play: Play, seat: int, effect: Effect) -> None:
    amount = size_of(play.state, seat, effect)
    receive(play, seat, effect.what, amount, effect.source)
    if effect.rivals_money:
        for rival in play.state.seats_from(seat)[1:]:
            receive(play, rival, "money", amount * effect.rivals_money, effect.source)


def jump(play: Play, seat: int, effect: Effect) -> None:
    advance_break(play, seat, effect.n)
    receive(play, seat, "money", effect.n, effect.source)


def markers(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].markers += (effect.source,) * effect.n
    play.tell("markers", seat, effect.source, card=effect.source, n=effect.n)


def take_sponsors(play: Play, seat: int, effect: Effect) -> None:
    for card in play.state.display:
        if card in play.edition.sponsors:
            play.take_from_display(seat, card)


def milestone(play: Play, seat: int, effect: Effect) -> None:
    if effect.n == BOARD.conservation.discard_final_at:
        discard_finals(play)
    else:
        is_upgrade = effect.n == BOARD.conservation.upgrade_at
        play.push(Frame("upgrade_or_worker" if is_upgrade else "bonus_tile", seat, effect))


def hire(play: Play, seat: int, effect: Effect) -> None:
    gains.hire(play, seat)


def draw(play: Play, seat: int, effect: Effect) -> None:
    play.draw_to_hand(seat, effect.n)


def flock(play: Play, seat: int, effect: Effect) -> None:
    """It has done its work in the housing."""
