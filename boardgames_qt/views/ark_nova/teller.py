"""How Ark Nova's events fall into turns and breaks, and which pieces picture them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from boardgames_qt.bindings.chapters import SET_UP, TURN, Chapter, Heading
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, suffix
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.ark_nova.art.action_card import ActionChip
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon
from boardgames_qt.views.ark_nova.art.pieces import TILE_ASPECT, PartnerZoo, UniversityTile
from boardgames_qt.views.ark_nova.art.style import SMALL_CARD
from boardgames_qt.views.ark_nova.card_faces import Printing
from boardgames_qt.views.ark_nova.turn_lines import (
    ACTIONS_CHOSEN,
    ATTACKS,
    SCORED,
    break_line,
    ending_line,
    net_gains,
    turn_line,
)
from boardgames_qt.views.ark_nova.waves import with_waves_whole
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.sprite_ids import own
from boardgames_qt.views.table.teller import Billing, Piece, Teller

_ENDING: tuple[EventKind, ...] = ("end_gain", "final_score")
_NAMING = ("card", "host", "kind", "tile", "action", "source", "piece")
_NAMING_SEVERAL = ("cards", "actions", "action_cards")
# The value that names what a kind of event is about, and how much is made of that.
_BILLINGS: dict[tuple[str, str], Billing] = {
    ("played", "card"): Billing.HELD_UP,
    ("took", "card"): Billing.HELD_UP,
    ("kept_openly", "card"): Billing.HELD_UP,
    ("showed", "cards"): Billing.HELD_UP,
    ("supported", "card"): Billing.HELD_UP,
    ("rescued", "card"): Billing.HELD_UP,
    ("sent_away", "card"): Billing.HELD_UP,
    ("wave", "cards"): Billing.HELD_UP,
    ("mark_returned", "card"): Billing.HELD_UP,
    ("showed_hand", "cards"): Billing.HELD_UP,
    ("discarded_openly", "cards"): Billing.HELD_UP,
    ("grown", "kind"): Billing.TRAVELS,
    ("marked", "card"): Billing.PICTURED,
    ("extra_used", "piece"): Billing.PICTURED,
    ("tile_kept", "piece"): Billing.PICTURED,
    ("tile_spent", "piece"): Billing.PICTURED,
    ("built", "kind"): Billing.TRAVELS,
    ("took_tile", "tile"): Billing.TRAVELS,
    ("released", "card"): Billing.PICTURED,
    ("upgraded", "action"): Billing.PICTURED,
    ("x_action", "action"): Billing.PICTURED,
}
# They are news even to the seat that moved.
_REVEALS: tuple[EventKind, ...] = ("showed", "put_under", "wave", "mark_returned")
_ENDING_IN_THE_DISCARDS: tuple[EventKind, ...] = ("showed", "wave", "sent_away", "discarded_openly")
_ADDING_UP: tuple[EventKind, ...] = ("drew", "wave")
_EVENT_ICONS = {"reef": "reef", "removed": "cut_down", "worker_returned": "extra_shift"}
_ATTACK_ICONS = {
    "venom": "venom",
    "constricted": "constriction",
    "hypnotised": "extra_action",
    "stole_money": "money",
    "stole_card": "card",
}
_TALLIED = (*SCORED, "reputation", "money")
_ICON = QSizeF(64, 64)
_WAVE = QSizeF(130, 130)
_TILE = QSizeF(120, 120 / TILE_ASPECT)
_BUILDING = QSizeF(150, 150)


def _with_searches_short(events: list[Event]) -> Iterator[Event]:
    """Of all the cards that a search turns up, only the last one matters."""
    for index, event in enumerate(events):
        sequel = [later.kind for later in events[index + 1 : index + 3]]
        if event.kind == "showed" and sequel == ["kept_openly", "put_under"]:
            yield replace(event, values={"cards": event.values["cards"][-1:]})
        else:
            yield event


def _added_up(first: Event, other: Event) -> Event:
    values = {"count": first.values["count"] + other.values["count"]}
    if cards := [card for event in (first, other) for card in event.values.get("cards", ())]:
        values["cards"] = cards
    return replace(first, values=values, secret={})


class ArkNovaTeller(Teller):
    preludes = ("turn",)

    def __init__(self, printing: Printing) -> None:
        self._printing = printing

    def heading(self, event: Event, current: Heading, so_far: Sequence[Event]) -> Heading | None:
        # A game that is taken up from a position begins in a turn that nothing has announced.
        is_first_action = current.kind == SET_UP and event.kind in ACTIONS_CHOSEN
        if event.kind == "turn" or is_first_action:
            return Heading(TURN, event.seat)
        if event.kind == "break":
            return Heading("break")
        if event.kind == "game_begins":
            return Heading("next_game")
        is_ending = event.kind in _ENDING and current.kind != "ending"
        return Heading("ending") if is_ending else None

    def round_of(self, heading: Heading, earlier: Sequence[Chapter]) -> int:
        """A solo game's rounds are those of its clock: from break to break, anew in each game."""
        if not self._printing.solo:
            return super().round_of(heading, earlier)
        if heading.kind == "next_game":
            return 0
        latest = earlier[-1]
        if heading.kind != TURN:
            return latest.round
        return latest.round if latest.heading.kind == TURN else latest.round + 1

    def line(self, chapter: Chapter) -> Phrase:
        if chapter.heading.kind == "ending":
            return ending_line(chapter)
        if chapter.heading.kind == "next_game":
            return Phrase("ark_nova.event.game_begins", chapter.events[0].values)
        return turn_line(chapter) if chapter.heading.kind == TURN else break_line(chapter)

    def is_done_to(self, event: Event, seat: int) -> bool:
        return event.kind in ATTACKS and event.values["target"] == seat

    def is_reveal(self, event: Event) -> bool:
        return event.kind in _REVEALS

    def gathered(self, events: Iterable[Event]) -> list[Event]:
        told: list[Event] = []
        firsts: dict[tuple[str, int | None], int] = {}  # where each seat's is in `told`
        for event in _with_searches_short(with_waves_whole(events)):
            key = event.kind, event.seat
            if event.kind not in _ADDING_UP:
                told.append(event)
            elif key in firsts:
                told[firsts[key]] = _added_up(told[firsts[key]], event)
            else:
                firsts[key] = len(told)
                told.append(event)
        return told

    def board_of(self, seat: int) -> str:
        return f"strip:{seat}"

    def pieces(self, event: Event, tr: Narrator) -> Iterator[Piece]:
        values = {**event.values, **event.secret}
        named = [(key, values[key]) for key in _NAMING if values.get(key)]
        named += [(key, piece) for key in _NAMING_SEVERAL for piece in values.get(key, ())]
        for key, piece in named:
            billing = _BILLINGS.get((event.kind, key), Billing.NAMED)
            marks = self._marks(event, key, piece)
            if piece in self._printing.edition.cards:
                large = self._printing.zoom(tr, piece)
                small = self._printing.small(tr, piece)
                pile = "discards" if event.kind in _ENDING_IN_THE_DISCARDS else ""
                yield Piece(tr.piece(piece), marks, large, billing, small, pile=pile)
            elif piece in self._printing.edition.drafted_actions:
                yield Piece(tr.piece(piece), (piece,), self._printing.zoom(tr, piece), billing)
            elif piece in ACTIONS:
                # In Korean an action's bare name is also the common word for cards or animals.
                name = tr("ark_nova_journal.action_name", action=piece)
                yield Piece(name, marks, self._picture(event, piece), billing)
            else:
                yield Piece(tr.piece(piece), marks, self._picture(event, piece), billing)
        if event.kind == "drew":
            backs = CardBack(count=event.values["count"]), SMALL_CARD
            yield Piece("", (), backs, Billing.TRAVELS)
        elif event.kind == "put_under":
            backs = CardBack(count=event.values["count"]), SMALL_CARD
            yield Piece("", (), backs, Billing.TRAVELS, pile="deck")
        elif event.kind == "wave":
            yield Piece("", (), (Icon("wave"), _WAVE), Billing.TRAVELS, pile="discards")
        elif event.kind in _EVENT_ICONS:
            yield Piece("", (), (Icon(_EVENT_ICONS[event.kind]), _ICON), Billing.PICTURED)
        elif event.kind in ATTACKS:
            yield Piece("", (), (Icon(_ATTACK_ICONS[event.kind]), _ICON), Billing.PICTURED)

    def tallies(self, turn: Chapter) -> Iterator[Piece]:
        totals = net_gains(turn, turn.heading.seat)
        for resource in _TALLIED:
            total = totals[resource]
            is_score = resource in SCORED
            if total > 0 or (total and is_score):
                icon = Icon(resource, f"{total:+}".replace("-", "−"))
                yield Piece("", (), (icon, _ICON), Billing.PICTURED, is_score=is_score)

    def _marks(self, event: Event, key: str, piece: str) -> tuple[str, ...]:
        if event.seat is None or piece in self._printing.edition.cards:
            home = event.values.get("place") if event.kind == "played" else None
            return (piece, own(event.seat, home)) if home and event.seat is not None else (piece,)
        if key == "kind":
            return (own(event.seat, event.values.get("place", piece)),)
        return (own(event.values.get("target", event.seat), piece),)

    def _picture(self, event: Event, piece: str) -> tuple[Art, QSizeF] | None:
        edition = self._printing.edition
        if piece in edition.buildings:
            return Building(piece, edition=edition), _BUILDING
        if piece in PARTNER_ZOOS:
            return PartnerZoo(PARTNER_ZOOS[piece]), _TILE
        if piece.startswith("university_"):
            return UniversityTile(suffix(piece), edition), _TILE
        if piece.startswith("bonus_") and suffix(piece) in edition.bonuses:
            return Bonus(suffix(piece), edition=edition), _ICON
        if piece in ACTIONS:
            is_upgraded = event.kind == "upgraded" or event.values.get("side") == "II"
            return ActionChip(piece, is_upgraded), _ICON
        return None
