"""One move being made: the state, the events so far, and the handling of frames and cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.ark_nova.secrets import EVERYONE
from boardgames_qt.models.ark_nova.state import Frame, State, without

_FIELDS = {"x_token": "x_tokens"}


class Play:
    __slots__ = ("edition", "events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.edition = state.edition
        self.events: list[Event] = []

    def tell(self, kind: EventKind, seat: int | None, /, *marks: str, **values: Any) -> None:
        self.events.append(Event(kind, seat, values, marks))

    def whisper(self, kind: EventKind, seat: int, cards: Sequence[str], /, **values: Any) -> None:
        """Everybody learns how many cards; only the seat learns which."""
        if cards:
            values["count"] = len(cards)
            self.events.append(Event(kind, seat, values, (), {"cards": list(cards)}, (seat,)))

    def move_track(self, seat: int, resource: str, amount: int, source: str) -> None:
        """With no limit, and no bonus on the way; `gains.receive` has those."""
        if not amount:
            return
        zoo, field = self.state.zoos[seat], _FIELDS.get(resource, resource)
        now = getattr(zoo, field) + amount
        setattr(zoo, field, now)
        self.tell("gain", seat, source, resource=resource, amount=amount, now=now, source=source)
        if zoo.windfall and resource == "money" and amount > 0:
            windfall, zoo.windfall = zoo.windfall, 0
            self.move_track(seat, resource, windfall, "sponsors")

    def push(self, *frames: Frame) -> None:
        """Put frames on the stack so that they run in the order given."""
        self.state.stack.extend(reversed(frames))

    def arise(self, seat: int, effects: Iterable[Effect]) -> None:
        """Effects come about together. Those that wait for the action card are put aside."""
        now = []
        for effect in effects:
            card = self._card_in_use(seat) if effect.after else None
            if card is None:
                now.append(effect)
            else:
                card.effects += (replace(effect, after=False),)
        if now:
            self.state.stack.append(Frame("effects", seat, effects=tuple(now)))

    def _card_in_use(self, seat: int) -> Frame | None:
        frames = reversed(self.state.stack)
        return next((f for f in frames if f.step == "card_in_use" and f.seat == seat), None)

    def draw(self, count: int) -> list[str]:
        """Cards off the deck, as far as there are any; the discards make a new deck."""
        state, cards = self.state, list[str]()
        while len(cards) < count and state.can_draw:
            if not state.deck:
                state.deck = state.chance.shuffled(state.discards)
                self.forget(state.discards)
                state.discards = ()
                self.tell("reshuffled", None)
            cards.append(state.chance.draw(state.deck))
        return cards

    def draw_to_hand(self, seat: int, count: int) -> None:
        cards = self.draw(count)
        self.state.zoos[seat].hand += tuple(cards)
        self.whisper("drew", seat, cards)

    def show(self, cards: Iterable[str], seats: int = EVERYONE) -> None:
        for card in cards:
            self.state.seen[card] = seats

    def look_through(self, seat: int, pile: Iterable[str]) -> None:
        seen, bit = self.state.seen, 1 << seat
        for card in pile:
            if not seen.get(card, 0) & bit:
                self.state.chance.reveal()
                seen[card] = seen.get(card, 0) | bit

    def forget(self, cards: Iterable[str], but: int = 0) -> None:
        """Nobody outside the mask `but` can tell any longer where these cards are."""
        seen = self.state.seen
        for card in cards:
            if seats := seen.pop(card, 0) & but:
                seen[card] = seats

    def to_hand_openly(self, seat: int, card: str) -> None:
        self.state.zoos[seat].hand += (card,)
        self.show([card])

    def keep_openly(self, seat: int, card: str) -> None:
        self.to_hand_openly(seat, card)
        self.tell("kept_openly", seat, card, card=card)

    def from_hand_secretly(self, seat: int, cards: Sequence[str]) -> None:
        zoo = self.state.zoos[seat]
        if cards:
            self.forget(zoo.hand)
            zoo.hand = tuple(card for card in zoo.hand if card not in cards)

    def discard(self, cards: Sequence[str], seen_by: int = EVERYONE) -> None:
        self.state.discards += tuple(cards)
        self.show(cards, seen_by)

    def discard_from_hand(
        self, seat: int, cards: Sequence[str], event: EventKind = "discarded"
    ) -> None:
        self.from_hand_secretly(seat, cards)
        self.discard(cards, 1 << seat)
        self.whisper(event, seat, cards)

    def discard_played(self, seat: int, card: str) -> None:
        """A card that has left a zoo takes those tucked under it along."""
        zoo = self.state.zoos[seat]
        self.discard([card])
        self.discard([tucked for host, tucked in zoo.tucked if host == card], 1 << seat)
        zoo.tucked = tuple(pair for pair in zoo.tucked if pair[0] != card)

    def lift(self, seat: int, card: str) -> None:
        """Take a card, face up, out of the seat's hand or the display, where it leaves a gap."""
        state = self.state
        state.zoos[seat].hand = without(state.zoos[seat].hand, card)
        state.seen.pop(card, None)
        if card in state.display:
            state.display = tuple("" if other == card else other for other in state.display)
            if state.marks and (marker := self._unmark(card)) is not None:
                self.move_track(marker, "money", BOARD.abilities.mark_money, "mark")

    def _unmark(self, card: str) -> int | None:
        marker = self.state.marker_of(card)
        self.state.marks = tuple(mark for mark in self.state.marks if mark[0] != card)
        return marker

    def take_from_display(self, seat: int, card: str) -> None:
        self.tell("took", seat, card, card=card, slot=self.state.slot_of(card))
        self.lift(seat, card)
        self.to_hand_openly(seat, card)

    def discard_from_display(self, cards: Sequence[str]) -> None:
        """A marked card goes to its marker's hand instead."""
        state = self.state
        state.display = tuple("" if card in cards else card for card in state.display)
        if lost := [card for card in cards if state.marker_of(card) is None]:
            self.discard(lost)
            self.tell("display_discarded", None, *lost, cards=lost)
        for card in cards:
            if (marker := self._unmark(card)) is not None:
                self.to_hand_openly(marker, card)
                self.tell("mark_returned", marker, card, card=card)

    def refill(self) -> None:
        """Each wave that is dealt washes out the lowest card, but not in the set-up."""
        new = self._fill_gaps()
        for _ in self.edition.waves:  # they could go round for ever if no other card were left
            waves = [card for card in new if card in self.edition.waves]
            if not waves or self.state.phase == "setup":
                break
            self.wash_out(len(waves), waves)
            new = self._fill_gaps()

    def wash_out(self, count: int, waves: Sequence[str] = ()) -> None:
        if washed := [card for card in self.state.display if card][:count]:
            self.tell("wave", None, *waves, count=len(washed))
            self.discard_from_display(washed)

    def _fill_gaps(self) -> list[str]:
        state = self.state
        kept = tuple(filter(None, state.display))
        gaps = BOARD.display_slots - len(kept)
        new = self.draw(gaps)
        state.display = (*kept, *new, *("",) * (gaps - len(new)))
        if new:
            self.tell("refilled", None, *new, cards=new)
        return new
