"""Answers for the table, the bots and the coach. Each works on a view and changes nothing."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD, Side, at_strength
from boardgames_qt.models.ark_nova.counts import size_of, tally
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.gains import building_effects, reef_effects
from boardgames_qt.models.ark_nova.housing import has_room
from boardgames_qt.models.ark_nova.kinds import PERFORMANCES, Move, Refusal, StepKind
from boardgames_qt.models.ark_nova.maps import mask_named, place_id
from boardgames_qt.models.ark_nova.placement import bonuses_under, touching
from boardgames_qt.models.ark_nova.projects import (
    fitting_animals,
    has_supported,
    marker_cards,
    posted_project,
    supports,
)
from boardgames_qt.models.ark_nova.requirements import (
    Condition,
    animal_faults,
    animal_price,
    conditions,
    donation_price,
    homeless_faults,
    sponsor_faults,
    sponsor_level,
    waivers,
)
from boardgames_qt.models.ark_nova.scoring import final_score, income_effects, track_score
from boardgames_qt.models.ark_nova.state import Building, Frame, Posted, State
from boardgames_qt.models.ark_nova.steps.animals import discount_of
from boardgames_qt.models.ark_nova.steps.association import task_strength, workers_needed
from boardgames_qt.models.ark_nova.steps.base import side_in_use
from boardgames_qt.models.ark_nova.steps.building import TERRAIN, building_price
from boardgames_qt.models.ark_nova.steps.turns import SOLO_ROUND_ENDS
from boardgames_qt.models.core.values import Phrase

__all__ = [
    "action_in_progress",
    "action_outlook",
    "card_facts",
    "distance_to_end",
    "donation_cost",
    "final_score",
    "icon_totals",
    "income",
    "placement_facts",
    "project_progress",
    "reef_preview",
    "side_for",
    "solo_clock",
    "task_strength",
    "waiting_effects",
    "workers_needed",
]


_FREE: tuple[StepKind, ...] = ("build", "grow", "put_back")


class CardFacts(NamedTuple):
    price: int  # after discounts, with the display's surcharge
    level: int  # a sponsor's, after the map's reduction
    conditions: list[Condition]  # one is met if its `missing` is 0
    waivers: int  # how many condition icons it may lack
    obstacles: list[Refusal]  # all that stops it, whatever the action's side and strength


def _performance(view: State, seat: int, action: str) -> Frame | None:
    frames = (frame for frame in reversed(view.stack) if frame.seat == seat)
    return next((frame for frame in frames if frame.step == PERFORMANCES[action]), None)


def side_for(view: State, seat: int, action: str) -> Side:
    """The side with which the seat performs an action now, or would."""
    frame = _performance(view, seat, action)
    return side_in_use(view, frame) if frame else view.zoos[seat].action_side(action)


def _animal_discount(view: State, seat: int) -> int:
    frame, side = _performance(view, seat, "animals"), side_for(view, seat, "animals")
    return discount_of(side, frame) if frame else side.first_discount


def donation_cost(view: State, seat: int) -> int:
    return donation_price(view, view.zoos[seat], side_for(view, seat, "association"))


def reef_preview(view: State, seat: int, card: str) -> list[Effect]:
    """The reef effects that playing this card would set off, each with its animal as the source."""
    animal = view.edition.animals.get(card)
    return [*reef_effects(view.zoos[seat]), *animal.reef] if animal and animal.reef else []


def card_facts(view: State, seat: int, card: str) -> CardFacts:
    """An animal or sponsor as this seat would play it, from the hand or its display slot."""
    zoo, slot = view.zoos[seat], view.slot_of(card)
    if animal := view.edition.animals.get(card):
        discount = _animal_discount(view, seat)
        faults = [*animal_faults(view, zoo, animal, slot, discount), *homeless_faults(zoo, animal)]
        needs, price = (
            list(conditions(view, zoo, animal)),
            animal_price(zoo, animal, slot, discount),
        )
        return CardFacts(price, 0, needs, waivers(zoo, animal), faults)
    sponsor = view.edition.sponsors[card]
    faults, needs = [*sponsor_faults(view, zoo, sponsor, slot)], [*conditions(view, zoo, sponsor)]
    return CardFacts(slot, sponsor_level(zoo, sponsor), needs, 0, faults)


class Outlook(NamedTuple):
    strength: int
    upgraded: bool
    text: Phrase


def _outlook_text(action: str, side: Side, strength: int, upgraded: bool) -> Phrase:
    def say(key: str, **values: object) -> Phrase:
        return Phrase(f"ark_nova.outlook.{key}", values)

    key = f"{action}_2" if upgraded else action
    if strength < 1:
        return say("none")
    if action == "animals":
        count, reputation = (
            at_strength(r, strength) for r in (side.animals, side.animal_reputation)
        )
        key = "animals_reputation" if reputation else "animals" if count else "none"
        return say(key, n=count, reputation=reputation)
    if action == "cards":
        count, discard = at_strength(side.draw, strength), at_strength(side.discard, strength)
        text = say("draw_discard" if discard else "draw", n=count, discard=discard)
        return say("or_snap", text=text) if strength >= side.snap_from else text
    if action == "sponsors":
        return say(key, n=strength + side.level_bonus, money=strength * side.money_per_strength)
    if action == "association" and strength < min(BOARD.association.task_strength.values()):
        return say("none")
    return say(key, n=strength + side.size_bonus)


def action_outlook(view: State, seat: int, action: str, x_tokens: int = 0) -> Outlook:
    """What a card in this seat's row would do where it lies, with that many X-tokens spent."""
    zoo = view.zoos[seat]
    strength = zoo.strength(action) + x_tokens
    upgraded = action in zoo.upgraded
    text = _outlook_text(action, zoo.action_side(action), strength, upgraded)
    return Outlook(strength, upgraded, text)


def action_in_progress(view: State) -> Frame | None:
    """The frame of the action card in use: its `action`, its `seat`, and its owner in `other`."""
    return next((frame for frame in reversed(view.stack) if frame.step == "card_in_use"), None)


class PlacementFacts(NamedTuple):
    cost: int  # nothing while a free building is being placed
    bonuses: dict[str, str]  # by cell name
    effects: list[Effect]  # the bonuses, and all else that it would set off
    rock: int
    water: int
    kiosk_income: int  # the change
    kiosk_income_occupied: int  # the change once an animal lives there
    animals: list[str]  # those in the hand that could live there
    terrain_money: int = 0  # what Build's card gives for the rock or water; below 0, its fee
    area_bonuses: tuple[str, ...] = ()  # of the map's areas that it would complete
    conceals: bool = False  # whether it covers a cell that conceals a strength number


def _terrain_money(view: State, seat: int, kind: str, cells: int) -> int:
    zoo, side = view.zoos[seat], side_for(view, seat, "build")
    frame = _performance(view, seat, "build")
    if not cells & ~zoo.layout.land or (frame and TERRAIN in frame.extras):
        return 0
    price = building_price(zoo, side, Move("build", kind, place_id(cells)))
    return side.terrain_money + view.edition.buildings[kind].price - price


def placement_facts(
    view: State, seat: int, kind: str, place: str, as_extra: bool = False
) -> PlacementFacts:
    """What a building would bring on these cells, all of which must be on the map.

    `as_extra` is for the building that an alternative Build card adds.
    """
    zoo = view.zoos[seat]
    building = view.edition.buildings[kind]
    cells = mask_named(place.split("+"))
    free = building.group == "unique" or (bool(view.stack) and view.stack[-1].step in _FREE)
    move = Move("build", kind, place, amount=int(as_extra))
    empty, occupied = copy(zoo), copy(zoo)
    empty.add_building(Building(kind, cells))
    occupied.add_building(Building(kind, cells, 1))
    before = tally(zoo, "kiosk_income")
    animals = filter(None, map(view.edition.animals.get, zoo.hand))
    feature = zoo.layout.feature
    filled = (a for a in feature.areas if a.cells & ~zoo.covered and not a.cells & ~empty.covered)
    return PlacementFacts(
        cost=0 if free else building_price(zoo, side_for(view, seat, "build"), move),
        bonuses=bonuses_under(zoo.layout, cells & ~zoo.covered),
        effects=building_effects(zoo, building, cells & ~zoo.covered),
        rock=touching(zoo, cells, zoo.layout.rock),
        water=touching(zoo, cells, zoo.layout.water),
        kiosk_income=tally(empty, "kiosk_income") - before,
        kiosk_income_occupied=tally(occupied, "kiosk_income") - before,
        animals=[animal.id for animal in animals if has_room(empty, animal, empty.buildings[-1])],
        terrain_money=0 if free else _terrain_money(view, seat, kind, cells),
        area_bonuses=tuple(area.bonus for area in filled if area.bonus),
        conceals=bool(feature.strengths and feature.cells & cells & ~zoo.covered),
    )


class Income(NamedTuple):
    money: int
    items: list[tuple[Effect, int]]  # each part, whose `source` names it, and its size


def income(view: State, seat: int) -> Income:
    """What a break would bring now."""
    items = [(effect, size_of(view, seat, effect)) for effect in income_effects(view.zoos[seat])]
    return Income(sum(size for effect, size in items if effect.what == "money"), items)


class Progress(NamedTuple):
    have: int  # of what the project counts, or the animals that suit it
    markers: int  # how much sponsors' markers could add
    levels: list[int]  # those that could be taken now, by index from 0
    supported: bool  # the seat's own token bars it


def project_progress(view: State, seat: int, card: str) -> Progress:
    """How a seat stands with a project, on the table or not. Workers and strength aside."""
    zoo = view.zoos[seat]
    project = view.edition.projects[card]
    posted = posted_project(view, card) or Posted(card)
    if project.counts:
        count = tally(zoo, project.about)
    else:
        count = len({a for level in project.levels for a in fitting_animals(zoo, project, level)})
    has_token = len(zoo.opened) < len(zoo.layout.left_edge)
    levels = sorted({level for level, _ in supports(view, zoo, seat, posted) if has_token})
    markers = len(marker_cards(view, zoo, card))
    return Progress(count, markers, levels, has_supported(zoo, seat, posted))


def icon_totals(view: State, seat: int) -> dict[str, int]:
    return {icon: view.zoos[seat].icons.get(icon, 0) for icon in view.edition.icons}


def distance_to_end(view: State, seat: int) -> int:
    """The appeal still needed for the two markers to meet."""
    return max(0, -track_score(view.zoos[seat]))


def waiting_effects(view: State) -> dict[str, Effect]:
    """The effects of an `order` decision, by the piece that chooses each."""
    return {effect.id: effect for effect in view.stack[-1].effects} if view.stack else {}


def solo_clock(view: State) -> tuple[int, int]:
    """The solo game's round, from 1, and the turns left in it, the present one included."""
    for number, end in enumerate(SOLO_ROUND_ENDS, 1):
        if view.solo_turns < end:
            return number, end - view.solo_turns
    return len(SOLO_ROUND_ENDS), 0
