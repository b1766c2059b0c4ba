"""Why one Ark Nova position is better than another, by the piece and the figure."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.horizon import is_last_turn
from boardgames_qt.models.ark_nova.card_text import count_name
from boardgames_qt.models.ark_nova.cards import ZooCard
from boardgames_qt.models.ark_nova.ids import (
    HIDDEN,
    HIDDEN_FINAL,
    PARTNER_ZOOS,
    kept_id,
    map_id,
    university_id,
)
from boardgames_qt.models.ark_nova.queries import card_facts, income, project_progress
from boardgames_qt.models.ark_nova.requirements import conditions
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.core.values import Phrase

_SCORING = ("appeal", "conservation", "final_scoring")
_TRACKS = ("appeal", "conservation", "reputation", "money", "x_tokens", "workers")


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"ark_nova_advice.reason.{key}", values)


def _posted(view: State) -> list[str]:
    return [posted.card for posted in view.base_projects + view.played_projects]


def _playable(view: State, seat: int) -> list[str]:
    animals, sponsors = view.edition.animals, view.edition.sponsors
    cards = (card for card in view.zoos[seat].hand if card in animals or card in sponsors)
    return [card for card in cards if not card_facts(view, seat, card).obstacles]


def _supportable(view: State, seat: int) -> list[str]:
    return [card for card in _posted(view) if project_progress(view, seat, card).levels]


def opening_reasons(view: State, kept: Sequence[str]) -> list[Phrase]:
    zoo = view.zoos[view.stack[-1].seat]
    cards: dict[str, ZooCard] = {**view.edition.animals, **view.edition.sponsors}
    free = [
        card
        for card in kept
        if card in cards and not any(need.missing for need in conditions(view, zoo, cards[card]))
    ]
    return [_say("unconditional", cards=free)] if free else []


# The features that are best told by the cards that they open up.
_OPENINGS = {
    "enclosures": ("playable", _playable),
    "hand": ("playable", _playable),
    "projects": ("supportable", _supportable),
}


def _pieces_behind(feature: str, view: State, seat: int) -> list[str]:
    """For the features that are told by a new piece."""
    zoo = view.zoos[seat]
    empty = [building.kind for building in zoo.buildings if not building.used]
    partners = [tile for tile, continent in PARTNER_ZOOS.items() if continent in zoo.partners]
    pieces = {
        "reef": [card for card in zoo.animals if view.edition.animals[card].reef],
        "marks": [card for card, marker in view.marks if marker == seat],
        "kept_tiles": list(map(kept_id, zoo.kept)),
        "sponsors": list(zoo.sponsors),
        "income": list(zoo.sponsors),
        "partners": [*partners, *map(university_id, zoo.universities)],
        "upgrades": list(zoo.upgraded),
        "hand": [card for card in zoo.hand if card != HIDDEN],
        "enclosures": [kind for kind in empty if kind not in ("kiosk", "pavilion")],
    }
    return pieces.get(feature, [])


def _new(before: Sequence[str], after: Sequence[str]) -> list[str]:
    return list(Counter(after) - Counter(before))


class Contrast(NamedTuple):
    worse: State
    better: State
    seat: int

    @property
    def was(self) -> Zoo:
        return self.worse.zoos[self.seat]

    @property
    def now(self) -> Zoo:
        return self.better.zoos[self.seat]

    def reason(self, feature: str) -> Phrase | None:
        """None for a feature whose gain has no piece to show for it."""
        worse, better, seat = self
        if is_last_turn(better, seat) and feature not in _SCORING:
            return None
        if feature in _TRACKS:
            more = getattr(self.now, feature) - getattr(self.was, feature)
            return _say(feature, n=more) if more > 0 else None
        if feature in ("income", "appeal_income"):
            more = income(better, seat).money - income(worse, seat).money
            if more > 0:
                return _say("income", n=more)
        if feature in _OPENINGS:
            key, cards_of = _OPENINGS[feature]
            if cards := _new(cards_of(worse, seat), cards_of(better, seat)):
                return _say(key, cards=cards)
        if pieces := _new(*(_pieces_behind(feature, view, seat) for view in (worse, better))):
            return _say("later_income" if feature == "income" else feature, pieces=pieces)
        tellers = {
            "projects": self._project,
            "hand": self._hand_size,
            "icons": self._icons,
            "map": self._cover,
            "map_power": self._map_power,
            "final_scoring": self._final_scoring,
            "action_row": self._action_row,
            "attacks": self._attacks,
        }
        return tellers[feature]() if feature in tellers else None

    def _project(self) -> Phrase | None:
        """The one that comes nearest to a further level."""
        nearer = []
        for card in _posted(self.better):
            was = project_progress(self.worse, self.seat, card)
            now = project_progress(self.better, self.seat, card)
            project = self.better.edition.projects[card]
            needs = [level.need for level in project.levels if level.need >= now.have]
            if project.counts and needs and now.have > was.have and not now.supported:
                nearer.append((min(needs) - now.have, card, now.have, min(needs)))
        if not nearer:
            return None
        _, card, have, need = min(nearer)
        return _say("projects", cards=[card], have=have, need=need)

    def _hand_size(self) -> Phrase | None:
        had, has = len(self.was.hand), len(self.now.hand)
        return _say("hand_size", n=has, was=had) if has > had else None

    def _icons(self) -> Phrase | None:
        grown = [icon for icon, n in self.now.icons.items() if n > self.was.icons.get(icon, 0)]
        icon = max(grown, key=self.now.icons.__getitem__, default=None)
        return _say("icons", things=count_name(icon), n=self.now.icons[icon]) if icon else None

    def _cover(self) -> Phrase | None:
        more = self.now.covered.bit_count() - self.was.covered.bit_count()
        return _say("map", n=more) if more > 0 else None

    def _map_power(self) -> Phrase:
        return _say("map_power", map=map_id(self.now.map))

    def _final_scoring(self) -> Phrase | None:
        sponsors = self.better.edition.sponsors
        cards = [card for card in self.now.finals if card != HIDDEN_FINAL]
        cards += [card for card in self.now.sponsors if sponsors[card].end]
        return _say("final_scoring", cards=cards) if cards else None

    def _action_row(self) -> Phrase | None:
        """The action that gains most strength; of equals, the strongest."""
        was, now = self.was.strength, self.now.strength
        action = max(self.now.row, key=lambda one: (now(one) - was(one), now(one)))
        if now(action) <= was(action):
            return None
        return _say("action_row", action=action, n=now(action), was=was(action))

    def _attacks(self) -> Phrase | None:
        was, now = (
            [len(zoo.venom) + len(zoo.constricted) for zoo in view.zoos]
            for view in (self.worse, self.better)
        )
        shed = was.pop(self.seat) - now.pop(self.seat)
        if shed > 0:
            return _say("sheds_attacks", n=shed)
        return _say("attacks", n=sum(now) - sum(was)) if sum(now) > sum(was) else None
