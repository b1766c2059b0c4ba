"""What it takes to play an animal or a sponsor, and every reason why one cannot be played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, Side
from boardgames_qt.models.ark_nova.card_text import condition_text, housing_text
from boardgames_qt.models.ark_nova.cards import Animal, Sponsor, ZooCard
from boardgames_qt.models.ark_nova.effects import ONE_SYMBOL_NEEDS
from boardgames_qt.models.ark_nova.housing import homes
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.models.ark_nova.state import State, Zoo


class Condition(NamedTuple):
    need: str
    wanted: int
    have: int
    missing: int

    @property
    def symbols_missing(self) -> int:
        """How many waivers would make up for it."""
        return min(1, self.missing) if self.need in ONE_SYMBOL_NEEDS else self.missing


def all_of(faults: Iterable[Refusal]) -> Refusal | None:
    """The first fault, carrying the others."""
    first, *rest = [*faults, None]
    return first and replace(first, also=tuple(filter(None, rest)))


def money_faults(zoo: Zoo, price: int, piece: str) -> Iterator[Refusal]:
    if price > zoo.money:
        yield Refusal("money", {"price": price, "short": price - zoo.money}, (piece,))


def needs_of(card: ZooCard, head_start: int) -> Mapping[str, int]:
    """A card's conditions, with a solo game's starting appeal added to its appeal limit."""
    if "max_appeal" not in card.conditions:
        return card.conditions
    return {**card.conditions, "max_appeal": card.conditions["max_appeal"] + head_start}


def conditions(state: State, zoo: Zoo, card: ZooCard) -> Iterator[Condition]:
    for need, wanted in needs_of(card, state.head_start).items():
        if need == "max_appeal":
            yield Condition(need, wanted, zoo.appeal, int(zoo.appeal > wanted))
            continue
        if need == "home_partner_zoo":
            have = int(any(continent in card.icons for continent in zoo.partners))
        elif need == "partner_zoos":
            have = len(zoo.partners)
        elif need in ("universities", "kiosks"):
            have = len(getattr(zoo, need))
        elif need in ("animals_2", "sponsors_2"):
            have = int(zoo.side_two(need.removesuffix("_2")))
        else:
            have = zoo.reputation if need == "reputation" else zoo.icons.get(need, 0)
        yield Condition(need, wanted, have, max(0, wanted - have))


def _lasting_waivers(zoo: Zoo, animal: Animal) -> int:
    by_sponsor = zoo.perk("large_waiver") if animal.size_class == "large" else 0
    return power_of(zoo).waivers(zoo) + by_sponsor


def waivers(zoo: Zoo, card: ZooCard) -> int:
    """How many condition icons this card may lack, if need be by using something up."""
    if not isinstance(card, Animal):
        return 0
    by_tile = BOARD.abilities.tile_waivers if "ignore_conditions" in zoo.kept else 0
    return _lasting_waivers(zoo, card) + zoo.camouflage + by_tile


def shortfall(state: State, zoo: Zoo, animal: Animal) -> int:
    """The condition icons that an animal lacks, beyond those that the zoo always waives."""
    missing = sum(condition.symbols_missing for condition in conditions(state, zoo, animal))
    return max(0, missing - _lasting_waivers(zoo, animal))


class Waiving(NamedTuple):
    """What playing an animal uses up."""

    camouflage: int
    spends_tile: bool


def waiving(state: State, zoo: Zoo, animal: Animal, waived: int = 0) -> Waiving:
    """Camouflage goes first, since it would not outlast the turn."""
    short = max(0, shortfall(state, zoo, animal) - waived)
    if short <= zoo.camouflage:
        return Waiving(short, spends_tile=False)
    return Waiving(max(0, short - BOARD.abilities.tile_waivers), spends_tile=True)


def _condition_faults(state: State, zoo: Zoo, card: ZooCard, waived: int = 0) -> Iterator[Refusal]:
    unmet = [condition for condition in conditions(state, zoo, card) if condition.missing]
    if unmet and sum(each.symbols_missing for each in unmet) > waivers(zoo, card) + waived:
        for need, wanted, have, _ in unmet:
            values = {"condition": condition_text(need, wanted), "need": need, "have": have}
            yield Refusal("condition", values, (card.id,))


def animal_price(zoo: Zoo, animal: Animal, slot: int = 0, discount: int = 0) -> int:
    price = animal.cost + slot - discount
    if partners := zoo.partners.count(animal.continent):
        price -= partners * BOARD.association.partner_discount * animal.icons[animal.continent]
    if animal.size_class:
        price -= zoo.perk("small_discount" if animal.size_class == "small" else "large_discount")
    return max(0, price)


def animal_faults(
    state: State, zoo: Zoo, animal: Animal, slot: int, discount: int = 0, waived: int = 0
) -> Iterator[Refusal]:
    """All that stops an animal, but for its housing. The action card gives the last two."""
    yield from money_faults(zoo, animal_price(zoo, animal, slot, discount), animal.id)
    if zoo.speciality and animal.size_class not in ("", zoo.speciality):
        yield Refusal("other_speciality", {"chosen": zoo.speciality}, (animal.id,))
    if animal.conditions:
        yield from _condition_faults(state, zoo, animal, waived)


def homeless_faults(zoo: Zoo, animal: Animal) -> Iterator[Refusal]:
    if not homes(zoo, animal):
        yield Refusal("no_home", {"needs": housing_text(animal)}, (animal.id,))


def sponsor_level(zoo: Zoo, sponsor: Sponsor) -> int:
    return sponsor.level - power_of(zoo).sponsor_discount(zoo)


def sponsor_faults(state: State, zoo: Zoo, sponsor: Sponsor, price: int) -> Iterator[Refusal]:
    """All that stops a sponsor, but for the action's strength."""
    yield from money_faults(zoo, price, sponsor.id)
    yield from _condition_faults(state, zoo, sponsor)
    if sponsor.building and not legal_places(zoo, sponsor.building):
        yield Refusal("no_place", {"kind": sponsor.building}, (sponsor.id,))


def buyable_sponsors(state: State, zoo: Zoo) -> Iterator[Sponsor]:
    """Those in the hand that could be played for their level in money."""
    for sponsor in filter(None, map(zoo.edition.sponsors.get, zoo.hand)):
        if not any(sponsor_faults(state, zoo, sponsor, sponsor_level(zoo, sponsor))):
            yield sponsor


def donation_price(state: State, zoo: Zoo, side: Side | None = None) -> int:
    """For this zoo, with the side of Association that it uses, if any."""
    discount = zoo.perk("donation_discount") * zoo.icons.get("science", 0)
    if side is not None:
        discount += side.x_token_discount * zoo.x_tokens
    return max(0, state.donation_price - discount)


def persons_to_send(zoo: Zoo) -> list[str]:
    """Who could go on an expedition. A unique building still owed may rely on one of them."""

    def is_needed(card: str) -> bool:
        perks = zoo.edition.sponsors[card].perks
        return bool(zoo.unplaced) and any(perk.rule == "ignore_terrain" for perk in perks)

    return [card for card in zoo.sponsors if card in zoo.edition.persons and not is_needed(card)]


def within_reach(state: State, zoo: Zoo, display_too: bool) -> Iterator[tuple[str, int]]:
    """The cards that could be played, each with its display slot, or 0 from the hand."""
    for card in zoo.hand:
        yield card, 0
    if display_too:
        for slot, card in enumerate(state.display[: zoo.reach], 1):
            yield card, slot


def reach_faults(state: State, zoo: Zoo, card: str, display_too: bool) -> Iterator[Refusal]:
    if card in zoo.hand:
        return
    slot = state.slot_of(card)
    if not slot:
        yield Refusal("not_available")
        return
    if not display_too:
        yield Refusal("display_needs_side_2", marks=(card,))
    if slot > zoo.reach:
        needed = BOARD.reputation.range_steps[slot - 1]
        yield Refusal("out_of_range", {"slot": slot, "reputation": needed}, (card,))
