"""How Harmonies' turns read, and which tokens and cards picture them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSizeF

from boardgames_qt.bindings.chapters import TURN, Chapter, Heading, listed, sentence
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies.components import COLOUR_OF
from boardgames_qt.models.harmonies.kinds import Event, EventKind
from boardgames_qt.views.harmonies.art.cards import ZOOM_SIZE, card_face
from boardgames_qt.views.harmonies.art.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.landscape import resident, token_art
from boardgames_qt.views.table.sprite_ids import own
from boardgames_qt.views.table.teller import Billing, Piece, Teller

_OPENERS: tuple[EventKind, ...] = ("spirits_dealt", "spirit", "group", "card", "cube", "swap")
_CARDS_TAKEN: tuple[EventKind, ...] = ("card", "spirit")
_LARGE_TOKEN = QSizeF(84, 84 / TOKEN_ASPECT)
_LARGE_CUBE = QSizeF(110, 110)


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"harmonies_journal.{key}", values)


def _deeds(turn: Chapter) -> Iterator[Phrase]:
    for event in turn.of_kinds("spirit"):
        yield _say("spirit", **event.values)
    colours = [Phrase(f"harmonies.colour.{e.values['colour']}") for e in turn.of_kinds("place")]
    if colours:
        yield _say("placed", colours=listed(colours))
    elif turn.of_kinds("group"):
        yield _say("group")
    for event in turn.of_kinds("card", "swap"):
        yield _say(event.kind, **event.values)
    points: Counter[str] = Counter()
    for event in turn.of_kinds("cube"):
        points[event.values["card"]] += event.values["points"]
    if points:
        animals = [_say("animal", card=card, points=gain) for card, gain in points.items()]
        yield _say("settled", animals=listed(animals))
    if turn.of_kinds("board_full", "bag_empty"):
        yield _say("last_round")


class HarmoniesTeller(Teller):
    preludes = ("spirits_dealt",)

    def heading(self, event: Event, current: Heading, so_far: Sequence[Event]) -> Heading | None:
        if event.kind == "game_over":
            return Heading(event.kind)
        is_between_turns = current.kind != TURN or any(e.kind == "end" for e in so_far)
        return Heading(TURN, event.seat) if event.kind in _OPENERS and is_between_turns else None

    def line(self, chapter: Chapter) -> Phrase:
        kind, seat = chapter.heading
        return sentence(seat, _deeds(chapter)) if kind == TURN else Phrase("table.nobody_won")

    def pieces(self, event: Event, tr: Narrator) -> Iterator[Piece]:
        billing = Billing.GLIDES if event.kind == "place" else Billing.NAMED
        for token in filter(COLOUR_OF.__contains__, event.marks):
            name = tr(f"harmonies.colour.{COLOUR_OF[token]}")
            yield Piece(name, (token,), (token_art(token), _LARGE_TOKEN), billing)
        if event.seat is not None and (cell := event.values.get("cell")):
            yield Piece(cell, (own(event.seat, cell),))
        billing = Billing.HELD_UP if event.kind in _CARDS_TAKEN else Billing.NAMED
        for card in filter(None, [event.values.get("card"), *event.secret.get("cards", ())]):
            name = tr(f"harmonies.card.{card}")
            yield Piece(name, (card,), (card_face(tr, card), ZOOM_SIZE), billing)
        if event.kind == "cube":
            cube = resident(event.values["card"]), _LARGE_CUBE
            yield Piece("", event.marks[:1], cube, Billing.TRAVELS)
