"""Choosing some of a set of cards: to keep, discard, sell or tuck."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.gains import receive
from boardgames_qt.models.ark_nova.ids import HIDDEN, map_id
from boardgames_qt.models.ark_nova.kinds import (
    Family,
    Move,
    PickVerb,
    Refusal,
    RuleBroken,
    Selection,
)
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.core.values import Values

PICK = Move("pick")


class Pick(Step):
    decision = "pick"
    family: Family = "keeps"
    verb: PickVerb = "keep"
    wrong_card: RuleBroken = "animals_only"  # one of those in sight, but of another kind

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return zoo.hand

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        return frame.left, frame.left

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        raise NotImplementedError

    def _selection(self, state: State, zoo: Zoo, frame: Frame) -> Selection:
        options, (least, most) = self.options(state, zoo, frame), self.bounds(zoo, frame)
        return Selection(PICK, options, min(least, len(options)), min(most, len(options)))

    def selections(self, state: State, zoo: Zoo, frame: Frame) -> tuple[Selection, ...]:
        return (self._selection(state, zoo, frame),)

    def has_moves(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        return self._selection(state, zoo, frame).most > 0

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.take(play, frame, move.picks)
        self.close(play, frame)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        selection = self._selection(state, zoo, frame)
        return {"left": selection.most, "cards": list(frame.cards or selection.options)}

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        selection = self._selection(state, zoo, frame)
        if move.kind != "pick":
            return
        if strays := tuple(card for card in move.picks if card not in selection.options):
            is_in_sight = set(strays) <= set(frame.cards)
            yield Refusal(self.wrong_card if is_in_sight else "not_available", {}, strays)
        if not selection.least <= len(set(move.picks)) <= selection.most:
            yield Refusal(
                "pick_exactly" if selection.least else "pick_at_most", {"n": selection.most}
            )


class OpeningHand(Pick):
    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        """A card that the map has found is one more to keep."""
        kept = frame.left + max(0, len(zoo.hand) - BOARD.start.cards_dealt)
        return kept, kept

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        hand = play.state.zoos[frame.seat].hand
        play.discard_from_hand(frame.seat, [card for card in hand if card not in cards])


class Discard(Pick):
    family = "gives_up"
    verb = "discard"
    uses_hand = True

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        play.discard_from_hand(frame.seat, cards)


class DiscardSponsor(Discard):
    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return tuple(card for card in zoo.hand if card == HIDDEN or card in zoo.edition.sponsors)


class HandLimit(Discard):
    uses_hand = False

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        excess = max(0, len(zoo.hand) - zoo.hand_limit)
        return excess, excess


class Sell(Pick):
    family = "trades"
    verb: PickVerb = "sell"
    uses_hand = True

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        return 0, frame.left

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "each": BOARD.abilities.sale_money}

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        play.discard_from_hand(frame.seat, cards, "sold")
        money = BOARD.abilities.sale_money * len(cards)
        receive(play, frame.seat, "money", money, frame.effect.source)


class Pouch(Sell):
    verb = "tuck"

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "each": BOARD.abilities.pouch_appeal}

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        zoo, source = play.state.zoos[frame.seat], frame.effect.source
        host = source if source in play.edition.cards else map_id(zoo.map)
        if host in (*zoo.animals, *zoo.sponsors, map_id(zoo.map)):
            play.from_hand_secretly(frame.seat, cards)
            zoo.tucked += tuple((host, card) for card in cards)
            play.whisper("tucked", frame.seat, cards, host=host)
        else:  # its sponsor has gone on an expedition since the effect arose
            play.discard_from_hand(frame.seat, cards)
        receive(play, frame.seat, "appeal", BOARD.abilities.pouch_appeal * len(cards), source)


class Glide(Pick):
    """Each sea animal icon on the cards given up brings a choice."""

    family = "trades"
    verb = "discard"
    uses_hand = True

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        return 0, frame.left

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        for card in cards:
            play.lift(frame.seat, card)
        if cards:
            play.discard(cards)
            play.tell("discarded_openly", frame.seat, cards=list(cards))

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        super().answer(play, frame, move)
        if icons := sum(play.edition.icons_on(card).get("sea_animal", 0) for card in move.picks):
            play.arise(frame.seat, [replace(frame.effect, do="choose", n=icons, ability="")])


class StoreCard(Pick):
    family = "trades"
    verb = "store"
    uses_hand = True

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        return 0, min(frame.left, power_of(zoo).store_places(zoo))

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        play.from_hand_secretly(frame.seat, cards)
        play.state.zoos[frame.seat].stored += cards
        play.whisper("stored", frame.seat, cards)


class SharkAttack(Pick):
    verb = "discard"

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return tuple(card for card in state.display[: zoo.reach] if card in zoo.edition.animals)

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        play.discard_from_display(cards)
        appeal = sum(play.edition.animals[card].appeal for card in cards) // 2
        receive(play, frame.seat, "appeal", appeal, frame.effect.source)


class Recall(Pick):
    """An animal with the effect's icon, out of the discards."""

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        animals = filter(None, map(zoo.edition.animals.get, sorted(state.discards)))
        return tuple(animal.id for animal in animals if frame.effect.what in animal.icons)

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        for card in cards:
            play.state.discards = without(play.state.discards, card)
            play.keep_openly(frame.seat, card)


class Keep(Pick):
    """Some of the cards being looked at go to the hand, and the rest to the discards."""

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return frame.cards

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        frame.cards = tuple(card for card in frame.cards if card not in cards)
        play.state.zoos[frame.seat].hand += cards
        play.whisper("kept", frame.seat, cards)

    def finish(self, play: Play, frame: Frame) -> None:
        play.discard(frame.cards, 1 << frame.seat)


class KeepAnimal(Pick):
    """Like Keep, but in everybody's sight, and only an animal will do."""

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return tuple(card for card in frame.cards if card in zoo.edition.animals)

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        frame.cards = without(frame.cards, cards[0])
        play.keep_openly(frame.seat, cards[0])

    def finish(self, play: Play, frame: Frame) -> None:
        play.discard(frame.cards)


class KeepSponsor(KeepAnimal):
    wrong_card = "keep_a_sponsor"

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return tuple(card for card in frame.cards if card in zoo.edition.sponsors)


class KeepFinal(Keep):
    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        frame.cards = without(frame.cards, cards[0])
        play.state.zoos[frame.seat].finals += cards
        play.whisper("kept_final", frame.seat, cards)

    def finish(self, play: Play, frame: Frame) -> None:
        play.state.final_deck = frame.cards + play.state.final_deck


class DiscardFinal(Pick):
    family = "gives_up"
    verb = "discard"

    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return zoo.finals

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        given_up = frame.left if frame.step == "adapt" else 1
        return given_up, given_up

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        zoo = play.state.zoos[frame.seat]
        for card in cards:
            zoo.finals = without(zoo.finals, card)
        play.state.final_deck = cards + play.state.final_deck
        play.whisper("discarded_final", frame.seat, cards)


class TakeProject(Pick):
    def options(self, state: State, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        about = frame.effect.what
        projects = state.edition.projects
        spare = sorted(state.spare_projects)
        return tuple(c for c in spare if c == HIDDEN or about in ("", projects[c].about))

    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        return 0, 1

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        state = play.state
        for card in cards:
            if frame.effect.what:
                play.keep_openly(frame.seat, card)
            else:
                play.forget(state.spare_projects, but=1 << frame.seat)
                state.zoos[frame.seat].hand += cards
                play.whisper("kept", frame.seat, cards)
            state.spare_projects = without(state.spare_projects, card)
