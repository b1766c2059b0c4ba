"""Why one Harmonies position is better than another, by the piece and the figure."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from boardgames_qt.bots.harmonies.reply import best_reply
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOURS
from boardgames_qt.models.harmonies.habitats import Habitat, nearest_habitat
from boardgames_qt.models.harmonies.scoring import bonus_earnings, earnings, score
from boardgames_qt.models.harmonies.state import Player, State

# The part of the score that each of the evaluation's prospects looks forward to.
_PROSPECTS = {
    "trees": ("trunk", "tall_trunk"),
    "mountains": ("low_mountain", "middle_mountain", "lone_mountain"),
    "fields": ("half_field",),
    "buildings": ("foundation", "building_short_of_one", "building_short_of_more"),
    "water": ("river_source", "river_end", "river_room", "river_link", "strait"),
}
_PART_OF = {feature: part for part, features in _PROSPECTS.items() for feature in features}
_COLOUR_FOR = {"trees": "green", "mountains": "gray", "fields": "yellow", "water": "blue"}
_LEAST_PROSPECT = 2  # points


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"harmonies_advice.reason.{key}", values)


def _tokens(colour: str, cell: str, count: int = 1) -> Phrase:
    key = "token" if count == 1 else "tokens"
    return Phrase(f"harmonies_advice.{key}", {"colour": colour, "cell": cell, "count": count})


def _missing_tokens(habitat: Habitat) -> list[Phrase]:
    return [
        _tokens(colour, cell, count)
        for cell, colours in habitat.missing.items()
        for colour, count in Counter(colours).items()
    ]


def next_cube_points(player: Player, card: str) -> int:
    """For a card that is held, or would be."""
    if bonus := CARDS[card].bonus:
        return sum(earning.points for earning in bonus_earnings(player.board, bonus))
    placed = player.cards.get(card, 0)
    return CARDS[card].worth(placed + 1) - CARDS[card].worth(placed)


def _next_tokens(player: Player, part: str) -> Iterator[tuple[int, str, str]]:
    """What each single token would add to a part of the score, with its cell and colour."""
    now = score(player).parts[part]
    for colour in [_COLOUR_FOR[part]] if part in _COLOUR_FOR else COLOURS:
        for cell in cells_in(player.board.places_for(colour)):
            after = player.copy()
            after.board.add(colour, cell)
            yield score(after).parts[part] - now, player.board.grid.names[cell], colour


class Contrast(NamedTuple):
    worse: State
    better: State
    seat: int

    @property
    def was(self) -> Player:
        return self.worse.players[self.seat]

    @property
    def now(self) -> Player:
        return self.better.players[self.seat]

    def reason(self, feature: str) -> Phrase | None:
        """None for a feature that only fine-tunes, or whose gain has no piece to show for it."""
        if feature.startswith("part:"):
            return self._scored(feature.removeprefix("part:"))
        if feature in _PART_OF:
            return self._prospect(_PART_OF[feature])
        if feature.startswith("spirit_"):
            return self._spirit()
        tellers = {
            "habitats": self._habitats,
            "card_place": self._card_places,
            "empty_cell": self._space,
            "turn_left": self._space,
            "closing_lead": self._closing,
            "reply": self._denial,
        }
        return tellers[feature]() if feature in tellers else None

    def _scored(self, part: str) -> Phrase:
        had, has = earnings(self.was)[part], earnings(self.now)[part]
        points = sum(e.points for e in has) - sum(e.points for e in had)
        if part == "animals":
            before = {earning.card: earning.points for earning in had}
            gains = {e.card: e.points - before.get(e.card, 0) for e in has}
            return _say("animals", points=points, cards=[c for c, n in gains.items() if n > 0])
        if part == "spirit":
            return _say("spirit_points", points=points, card=self.now.spirit)
        if part == "water" and BOX.sides[self.better.side].water == "islands":
            return _say("islands", points=points, count=len(has))
        if part == "water":
            return _say("river", points=points, length=len(has[0].cells))
        new = [earning for earning in has if earning.points and earning not in had]
        return _say("points", points=points, part=part, cells=[c for e in new for c in e.cells])

    def _prospect(self, part: str) -> Phrase | None:
        new = set(_next_tokens(self.now, part)) - set(_next_tokens(self.was, part))
        points, cell, colour = max(new, default=(0, "", ""))
        if points < _LEAST_PROSPECT:
            return None
        return _say("prospect", points=points, part=part, token=_tokens(colour, cell))

    def _nearer_habitat(self, card: str) -> Habitat | None:
        """The card's nearest habitat, if the worse position has none so near."""
        now = nearest_habitat(self.now.board, card)
        was = nearest_habitat(self.was.board, card) if card in self.was.cards else None
        if now is None or not now.missing:
            return None
        is_further_on = self.now.cards[card] > self.was.cards.get(card, 0)
        is_nearer = was is None or len(now.missing_colours) < len(was.missing_colours)
        return now if is_nearer or is_further_on else None

    def _habitats(self) -> Phrase | None:
        animals = (card for card in self.now.unfinished() if card != self.now.spirit)
        nearer = filter(None, map(self._nearer_habitat, animals))
        habitat = min(nearer, key=lambda near: len(near.missing_colours), default=None)
        if habitat is None:
            return None
        points = next_cube_points(self.now, habitat.card)
        return _say("habitat", card=habitat.card, points=points, tokens=_missing_tokens(habitat))

    def _spirit(self) -> Phrase | None:
        card = self.now.spirit
        if not card or self.now.cards[card]:
            return None
        if habitat := self._nearer_habitat(card):
            return _say("spirit_habitat", card=card, tokens=_missing_tokens(habitat))
        points = next_cube_points(self.now, card)
        is_richer = points > next_cube_points(self.was, card)
        return _say("spirit_worth", card=card, points=points) if is_richer else None

    def _card_places(self) -> Phrase | None:
        had, has = (BOX.card_places - len(player.unfinished()) for player in (self.was, self.now))
        return _say("card_place", count=has, was=had) if has > had else None

    def _space(self) -> Phrase | None:
        had, has = self.was.board.empty_count, self.now.board.empty_count
        return _say("space", count=has, was=had) if has > had else None

    def _closing(self) -> Phrase | None:
        closes = self.now.board.empty_count <= BOX.ending_empty_cells
        totals = [score(player).total for player in (self.better if closes else self.worse).players]
        lead = totals.pop(self.seat) - max(totals)
        if closes:
            return _say("closing", points=lead) if lead > 0 else None
        return _say("not_closing", points=lead)

    def _denial(self) -> Phrase | None:
        reply = best_reply(self.worse, self.seat)
        if reply is None or reply.points <= 0:
            return None
        if not self.better.groups[reply.group]:
            colours = list(reply.colours)
            return _say("denies_group", colours=colours, seat=reply.seat, points=reply.points)
        if reply.card and reply.card not in self.better.row:
            return _say("denies_card", card=reply.card, seat=reply.seat, points=reply.points)
        return None
