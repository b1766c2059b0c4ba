"""The traits that change only when a card is played, a building placed or a tile taken."""

from __future__ import annotations

from collections.abc import Container, Iterator

from boardgames_qt.bots.ark_nova.learnt import Trait
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.bots.ark_nova.prospects import Prospects
from boardgames_qt.bots.ark_nova.sites import Home, site_nearness
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import CONTINENTS
from boardgames_qt.models.ark_nova.state import Zoo

_STAGES = len(BOARD.targets[:12])  # conservation steps that differ by the bonuses on their way
_RANKS = ("best", "second", "other")
_NEARLY_FULL = (6, 14, 24)  # empty cells


def track_traits(prices: Prices, zoo: Zoo) -> Iterator[Trait]:
    yield "time.any", 1
    yield "time.turns", prices.turns
    yield "time.breaks", prices.useful_breaks
    yield f"time.breaks_{len(prices.horizon.breaks)}", 1
    yield f"conservation.at_{min(zoo.conservation, _STAGES)}", 1
    yield "conservation.steps", zoo.conservation
    yield "conservation.late_steps", max(0, zoo.conservation - 20)
    yield f"reputation.at_{zoo.reputation}", 1
    yield "reputation.steps", zoo.reputation
    yield "reputation.capped", max(0, zoo.reputation + 3 - zoo.reputation_cap)
    yield f"workers.hired_{zoo.workers}", 1
    yield "workers.shifts", (zoo.workers - 1) * prices.useful_breaks
    yield f"partners.zoos_{len(zoo.partners)}", 1
    yield f"partners.universities_{len(zoo.universities)}", 1
    for university in zoo.universities:
        yield f"partners.{university}", 1
    for use in zoo.kept:
        yield f"kept_tiles.{use}", 1


def upgrade_traits(zoo: Zoo) -> Iterator[Trait]:
    yield f"upgrades.count_{len(zoo.upgraded)}", 1
    for card in zoo.alternatives:
        yield f"upgrades.card_{card}", 1
    for action in zoo.upgraded:
        yield f"upgrades.{action}", 1
        yield f"upgrades.{action}_reach", zoo.reach - 3
        if card := zoo.alternative(action):
            yield f"upgrades.card_{card}_ii", 1
    if "association" in zoo.upgraded:
        yield "upgrades.association_workers", zoo.workers - 1
    if "build" in zoo.upgraded:
        yield f"upgrades.build_map_{zoo.map}", 1


def project_traits(prospects: Prospects, zoo: Zoo) -> Iterator[Trait]:
    """For the projects in their order of promise: the best points with so many things lacking."""
    yield f"projects.supported_{len(zoo.opened)}", 1
    for rank, reach in enumerate(prospects.posted_reach):
        place = _RANKS[min(rank, len(_RANKS) - 1)]
        for lacking, points in enumerate(reach):
            yield f"projects.{place}_lacks_{lacking}", points
    for kind, reach in prospects.held_reach:
        for lacking, points in enumerate(reach):
            yield f"hand.project_{kind}_lacks_{lacking}", points
    for space in zoo.opened:
        edge = zoo.layout.left_edge[space]
        if edge.income:
            yield f"income.token_{edge.bonus}", prospects.prices.useful_breaks
        else:
            yield f"projects.spent_{edge.bonus}", 1


def card_traits(zoo: Zoo, known: Container[str]) -> Iterator[Trait]:
    categories = zoo.edition.categories
    for icon, count in zoo.icons.items():
        group = "continent" if icon in CONTINENTS else "category" if icon in categories else icon
        yield f"icons.{group}_{min(count, 5)}", 1
        yield f"icons.{icon}", count
    yield "icons.animals", len(zoo.animals)
    yield "sponsors.count", len(zoo.sponsors)
    for card in zoo.sponsors:
        yield f"sponsors.card_{card}", 1
    for card in zoo.finals:
        if card in known:
            yield f"final_scoring.card_{card}", 1 / len(zoo.finals)
    yield "final_scoring.count", len(zoo.finals)


def map_traits(zoo: Zoo, homes: list[Home]) -> Iterator[Trait]:
    layout, covered = zoo.layout, zoo.covered
    empty = (layout.land & ~covered).bit_count()
    yield f"time.map_{zoo.map}", 1
    yield "map.covered", covered.bit_count()
    for most in _NEARLY_FULL:
        if 0 < empty < most:
            yield f"map.within_{most}", (most - empty) * (1 if "build" in zoo.upgraded else 0.5)
    yield "map.full", not empty
    for size in (3, 5):
        yield f"map.no_site_{size}", 1 - site_nearness(zoo.map, covered, size, 0, 0, zoo.edition)
    for cell, bonus in layout.bonuses.items():
        if covered >> cell & 1:
            yield f"map.took_{bonus}", 1
    yield "income.kiosks", len(zoo.kiosks)
    for home in homes:
        if home.special:
            yield f"enclosures.{home.special}", 1
            yield f"enclosures.{home.special}_room", home.size
        else:
            yield f"enclosures.size_{min(home.size, 5)}", 1
            yield "enclosures.terrain", min(home.rock, 1) + min(home.water, 1)
            yield "enclosures.by_the_power", bool(home.cells & layout.feature.beside)


def power_traits(zoo: Zoo, reckoned: float) -> Iterator[Trait]:
    """The powers are so unlike that each one's reckoning is scaled by itself."""
    feature = zoo.layout.feature
    yield f"map_power.{feature.rule}.scale", reckoned
    yield f"map_power.on_map_{zoo.map}", (feature.cells & zoo.covered).bit_count()
    yield f"map_power.beside_map_{zoo.map}", (feature.beside & zoo.covered).bit_count()
