"""Choosing some of a set of cards: to keep, discard, sell or tuck."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.gains import receive
from boardgames_qt.models.ark_nova.ids import HIDDEN, map_id
from boardgames_qt.models.ark_nova.kinds import Family, Move, PickVerb, Refusal, Selection
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.core.values import Values

PICK = Move("pick")


class Pick(Step):
    decision = "pick"
    family: Family = "keeps"
    verb: PickVerb = "keep"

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
            yield Refusal(
                "animals_only" if set(strays) <= set(frame.cards) else "not_available", {}, strays
            )
        if not selection.least <= len(set(move.picks)) <= selection.most:
            yield Refusal(
                "pick_exactly" if selection.least else "pick_at_most", {"n": selection.most}
            )


class OpeningHand(Pick):
    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        hand = play.state.zoos[frame.seat].hand
        play.discard_from_hand(frame.seat, [card for card in hand if card not in cards])


class Discard(Pick):
    family = "gives_up"
    verb = "discard"

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        play.discard_from_hand(frame.seat, cards)


class HandLimit(Discard):
    def bounds(self, zoo: Zoo, frame: Frame) -> tuple[int, int]:
        excess = max(0, len(zoo.hand) - zoo.hand_limit)
        return excess, excess


class Sell(Pick):
    family = "trades"
    verb: PickVerb = "sell"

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
        play.from_hand_secretly(frame.seat, cards)
        zoo.tucked += tuple((host, card) for card in cards)
        play.whisper("tucked", frame.seat, cards, host=host)
        receive(play, frame.seat, "appeal", BOARD.abilities.pouch_appeal * len(cards), source)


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
        return 1, 1

    def take(self, play: Play, frame: Frame, cards: tuple[str, ...]) -> None:
        zoo = play.state.zoos[frame.seat]
        zoo.finals = without(zoo.finals, cards[0])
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
