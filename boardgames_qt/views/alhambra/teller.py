"""How Alhambra's turns read, and which tiles and cards picture them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardgames_qt.bindings.chapters import TURN, Chapter, Heading, listed, sentence
from boardgames_qt.models.alhambra.kinds import Event, EventKind
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.alhambra.art import LARGE_CARD, LARGE_TILE, TileArt
from boardgames_qt.views.alhambra.money_cards import card_art
from boardgames_qt.views.table.teller import Billing, Piece, Teller

_BETWEEN_TURNS: tuple[EventKind, ...] = ("scoring", "market_short", "final_scoring")
_PURCHASES: tuple[EventKind, ...] = ("bought", "bought_exactly")
_PLACINGS: tuple[EventKind, ...] = ("built", "reserved", "gave")
_REDESIGNS: tuple[EventKind, ...] = ("redesign_add", "redesign_remove", "redesign_swap")
_ACTIONS: tuple[EventKind, ...] = ("took", "passed", *_PURCHASES, *_REDESIGNS)


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"alhambra_journal.{key}", values)


def _names(pieces: Sequence[str]) -> object:
    return listed([Phrase("journal.piece", {"piece": piece}) for piece in pieces])


def _deeds(turn: Chapter) -> Iterator[Phrase]:
    placed = {event.values["tile"]: event.kind for event in turn.of_kinds(*_PLACINGS)}
    bought = [event.values["tile"] for event in turn.of_kinds(*_PURCHASES)]
    for fate in (*_PLACINGS, "bought"):
        if tiles := [tile for tile in bought if placed.get(tile, "bought") == fate]:
            yield _say(fate, tiles=_names(tiles))
    for event in turn.of_kinds("took"):
        yield _say("took", cards=_names(event.values["cards"]))
    for event in turn.of_kinds("passed", *_REDESIGNS):
        yield _say(event.kind, **event.values)


class AlhambraTeller(Teller):
    def heading(self, event: Event, current: Heading, so_far: Sequence[Event]) -> Heading | None:
        if event.kind in _BETWEEN_TURNS:
            return Heading(event.kind)
        is_next_turn = event.kind in _ACTIONS and event.seat != current.seat
        return Heading(TURN, event.seat) if is_next_turn else None

    def line(self, chapter: Chapter) -> Phrase:
        kind, seat = chapter.heading
        if kind == TURN:
            return sentence(seat, _deeds(chapter))
        if kind == "market_short":
            won = [_say("won", seat=e.seat, **e.values) for e in chapter.of_kinds("leftover_won")]
            return _say("leftovers", won=won) if won else _say("no_leftovers")
        points = [_say("points", seat=e.seat, **e.values) for e in chapter.of_kinds("scored")]
        return _say(kind, points=points, **chapter.events[0].values)

    def pieces(self, event: Event, tr: Narrator) -> Iterator[Piece]:
        billing = Billing.NAMED
        if event.kind in (*_PURCHASES, *_REDESIGNS):
            billing = Billing.HELD_UP
        elif event.kind in _PLACINGS:
            billing = Billing.GLIDES
        for tile in dict.fromkeys(filter(None, map(event.values.get, ("tile", "old")))):
            yield Piece(tr.piece(tile), (tile,), (TileArt(tile), LARGE_TILE), billing)
        billing = Billing.HELD_UP if event.kind == "took" else Billing.NAMED
        for card in event.values.get("cards", ()):
            yield Piece(tr.piece(card), (card,), (card_art(tr, card), LARGE_CARD), billing)
