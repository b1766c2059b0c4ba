"""The Sponsors action, and buying a sponsor with money."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boardgames_qt.models.ark_nova.cards import Sponsor
from boardgames_qt.models.ark_nova.effects import SIZE_CLASSES, Effect, Verb
from boardgames_qt.models.ark_nova.gains import (
    advance_break,
    icons_enter,
    pay,
    printed_gains,
    receive,
)
from boardgames_qt.models.ark_nova.ids import MONEY, suffix
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import (
    persons_to_send,
    reach_faults,
    sponsor_faults,
    sponsor_level,
    within_reach,
)
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Action, Step, side_in_use
from boardgames_qt.models.ark_nova.steps.options import buy, open_options, option_faults
from boardgames_qt.models.core.values import Values

FUNDRAISE = Move("fundraise")


def _play_sponsor(play: Play, seat: int, sponsor: Sponsor, price: int) -> None:
    zoo = play.state.zoos[seat]
    play.tell("played", seat, sponsor.id, card=sponsor.id, place="")
    pay(play, seat, price, sponsor.id)
    play.lift(seat, sponsor.id)
    zoo.sponsors += (sponsor.id,)
    effects = [*printed_gains(sponsor), *sponsor.immediate]
    if sponsor.building:
        zoo.unplaced += (sponsor.building,)
        effects.append(Effect("build", kinds=(sponsor.building,), source=sponsor.id))
    if play.state.phase == "break":
        effects += sponsor.income
    play.arise(seat, effects + icons_enter(play, seat, sponsor.icons))


def _levels_in(state: State, bonus: str) -> int:
    effect = state.edition.bonuses[bonus]
    return effect.n if effect.do == "lower_level" else 0


class SponsorsAction(Action):
    """`left` is the levels that can still be played. `done` holds the sponsors, or the money."""

    decision = "sponsors"
    is_always_possible = True

    def _levels_left(self, state: State, frame: Frame) -> int:
        if frame.done:
            return frame.left if frame.upgraded else 0
        bought = sum(_levels_in(state, bonus) for bonus in frame.extras)
        return frame.strength + side_in_use(state, frame).level_bonus + bought

    def could_go_on(self, state: State, frame: Frame) -> bool:
        return bool(frame.done) and self._levels_left(state, frame) > 0

    def begin(self, play: Play, frame: Frame) -> None:
        play.state.zoos[frame.seat].windfall = side_in_use(play.state, frame).windfall

    def finish(self, play: Play, frame: Frame) -> None:
        play.state.zoos[frame.seat].windfall = 0

    def _options(self, state: State, frame: Frame) -> list[str]:
        """The bonuses of which an alternative card can still buy one."""
        side, took_money = side_in_use(state, frame), MONEY in frame.done
        if frame.extras or (side.options_need_money and not took_money):
            return []
        return [bonus for bonus in side.options if not (took_money and _levels_in(state, bonus))]

    def _money(self, state: State, frame: Frame) -> int:
        return frame.strength * side_in_use(state, frame).money_per_strength

    def _card_faults(
        self, state: State, zoo: Zoo, frame: Frame, sponsor: Sponsor, slot: int
    ) -> Iterator[Refusal]:
        level = sponsor_level(zoo, sponsor)
        left = self._levels_left(state, frame)
        if level > left:
            yield Refusal("level", {"level": level, "left": left}, (sponsor.id,))
        yield from sponsor_faults(state, zoo, sponsor, slot)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        if not frame.done:
            yield FUNDRAISE
        sponsors = state.edition.sponsors
        for card, slot in within_reach(state, zoo, frame.upgraded):
            sponsor = sponsors.get(card)
            if sponsor and not any(self._card_faults(state, zoo, frame, sponsor, slot)):
                yield Move("play", card)
        if frame.alternative:
            for piece in open_options(state, zoo, self._options(state, frame)):
                yield Move("extra", piece)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move == FUNDRAISE:
            frame.done, frame.left = (MONEY,), 0
            advance_break(play, frame.seat, frame.strength)
            receive(play, frame.seat, "money", self._money(play.state, frame), frame.action)
            return
        if move.kind == "extra":
            bonus = suffix(move.piece)
            frame.extras += (bonus,)
            frame.left += _levels_in(play.state, bonus)
            buy(play, frame.seat, bonus, frame.alternative)
            return
        sponsor = play.edition.sponsors[move.piece]
        level = sponsor_level(play.state.zoos[frame.seat], sponsor)
        frame.left = self._levels_left(play.state, frame) - level
        frame.done += (sponsor.id,)
        _play_sponsor(play, frame.seat, sponsor, play.state.slot_of(sponsor.id))

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        own = {"left": self._levels_left(state, frame), "money": self._money(state, frame)}
        return {**super().details(state, zoo, frame), **own}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        if not frame.done:
            return frame.step
        kinds = {move.kind for move in self.moves(state, zoo, frame)}
        return "card_extra" if kinds == {"extra"} or MONEY in frame.done else "more_sponsors"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if (move == FUNDRAISE and frame.done) or (move.kind == "play" and MONEY in frame.done):
            yield Refusal("cards_or_money")
        elif move.kind == "extra" and suffix(move.piece) in self._options(state, frame):
            yield from option_faults(state, zoo, suffix(move.piece))
        elif move.kind == "extra":
            yield Refusal("extra_used" if frame.extras else "no_extra")
        elif move.kind == "play" and (sponsor := zoo.edition.sponsors.get(move.piece)):
            slot = state.slot_of(move.piece)
            yield from reach_faults(state, zoo, move.piece, frame.upgraded)
            yield from self._card_faults(state, zoo, frame, sponsor, slot)
        elif move.kind == "play":
            yield Refusal("not_a_sponsor")


class BuySponsor(Step):
    """For its level in money; or a person, for nothing."""

    decision = "sponsors"
    spends = True
    uses_hand = True

    def _price(self, zoo: Zoo, frame: Frame, sponsor: Sponsor) -> int:
        return 0 if frame.effect.what == "person" else sponsor_level(zoo, sponsor)

    def _card_faults(
        self, state: State, zoo: Zoo, frame: Frame, sponsor: Sponsor
    ) -> Iterator[Refusal]:
        if frame.effect.what == "person" and sponsor.id not in zoo.edition.persons:
            yield Refusal("not_a_person", marks=(sponsor.id,))
        yield from sponsor_faults(state, zoo, sponsor, self._price(zoo, frame, sponsor))

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return "free_person" if frame.effect.what == "person" else frame.step

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        if frame.effect.what == "marker" and frame.effect.source not in zoo.markers:
            return
        for sponsor in filter(None, map(zoo.edition.sponsors.get, zoo.hand)):
            if not any(self._card_faults(state, zoo, frame, sponsor)):
                yield Move("play", sponsor.id)

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        zoo = play.state.zoos[frame.seat]
        sponsor = play.edition.sponsors[move.piece]
        if frame.effect.what == "marker":
            spend_marker(play, frame.seat, frame.effect.source)
        _play_sponsor(play, frame.seat, sponsor, self._price(zoo, frame, sponsor))

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if move.kind == "play" and (sponsor := zoo.edition.sponsors.get(move.piece)):
            if sponsor.id not in zoo.hand:
                yield Refusal("hand_only")
            yield from self._card_faults(state, zoo, frame, sponsor)
        elif move.kind == "play":
            yield Refusal("not_a_sponsor")


def spend_marker(play: Play, seat: int, card: str) -> None:
    zoo = play.state.zoos[seat]
    zoo.markers = without(zoo.markers, card)
    play.tell("marker_spent", seat, card, card=card)


class Specialise(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", size_class) for size_class in SIZE_CLASSES]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        play.state.zoos[frame.seat].speciality = move.piece
        play.tell("chose", frame.seat, frame.effect.source, piece=move.piece)
        verb: Verb = "seek" if frame.effect.what else "search"
        play.arise(frame.seat, [Effect(verb, move.piece, source=frame.effect.source)])


class Expedition(Step):
    """A person leaves the zoo, and all that they have given stays."""

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", card) for card in persons_to_send(zoo)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        seat, card = frame.seat, move.piece
        zoo = play.state.zoos[seat]
        play.tell("sent_away", seat, card, card=card)
        zoo.sponsors = without(zoo.sponsors, card)
        zoo.add_icons(play.edition.sponsors[card].icons, -1)
        play.discard_played(seat, card)
        receive(play, seat, "conservation", frame.effect.n, frame.effect.source)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("not_a_person", marks=(move.piece,))] if move.piece in zoo.sponsors else ()
