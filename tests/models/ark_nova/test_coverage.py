"""Fails when a card, ability, bonus or map has no test that sees it at work."""

from boardgames_qt.models.ark_nova.editions import BASE
from tests.models.ark_nova import (
    test_animals,
    test_association,
    test_attacks,
    test_end_effects,
    test_lasting_effects,
    test_maps,
    test_sponsors,
)
from tests.models.ark_nova.marine_worlds import (
    test_abilities,
    test_action_cards,
    test_aquariums,
    test_display,
    test_projects,
    test_reef,
    test_tiles,
)
from tests.models.ark_nova.marine_worlds import test_sponsors as test_new_sponsors
from tests.models.ark_nova.marine_worlds.tables import MARINE
from tests.models.ark_nova.more_maps import test_bonuses, test_powers
from tests.models.ark_nova.table import ids


def seen_in(*modules):
    tests = (test for module in modules for test in vars(module).values())
    return {thing for test in tests for thing in getattr(test, "sees", ())}


SEEN = seen_in(test_attacks, test_lasting_effects, test_maps)
SEEN_LATER = seen_in(
    *(test_abilities, test_action_cards, test_aquariums, test_display, test_new_sponsors),
    *(test_projects, test_reef, test_tiles, test_powers),
)


def added(part):
    """What the later editions add to a part of the box, or change in it."""
    old = getattr(BASE, part)
    return {name for name, thing in getattr(MARINE, part).items() if old.get(name) != thing}


def sponsors_with(*parts):
    return {
        card for card, sponsor in BASE.sponsors.items() if any(getattr(sponsor, p) for p in parts)
    }


def test_every_ability_is_seen():
    carried = {effect.ability for animal in BASE.animals.values() for effect in animal.abilities}
    assert set(test_animals.DOES) == set(BASE.abilities) == carried


def test_every_part_of_every_sponsor_is_seen():
    assert set(ids(*test_sponsors.ON_PLAY)) == set(BASE.sponsors)
    assert set(ids(*test_sponsors.INCOME)) == sponsors_with("income")
    assert set(ids(*test_end_effects.END)) == sponsors_with("end")
    assert SEEN & set(BASE.sponsors) == sponsors_with("triggers", "perks")


def test_every_project_and_final_card_is_seen():
    tables = test_association.COUNTING, test_association.RELEASING, test_association.BREEDING
    assert {card for table in tables for card in ids(*table)} == set(BASE.projects)
    assert {f"final_{card}" for card in test_end_effects.FINAL} == set(BASE.final_cards)


def test_every_bonus_and_map_is_seen():
    printed = set(BASE.bonus_tiles)
    for zoo_map in BASE.maps.values():
        printed |= {*zoo_map.bonuses.values(), *(edge.bonus for edge in zoo_map.left_edge)}
        printed |= {*zoo_map.partner_zoo_bonuses, *zoo_map.university_bonuses} - {None}
    assert set(test_maps.GAINED) == set(BASE.bonuses) == printed
    assert {f"map_{zoo_map.id}" for zoo_map in BASE.maps.values() if zoo_map.advanced} <= SEEN


def test_every_later_animal_and_ability_is_seen():
    animals = [MARINE.animals[card] for card in added("animals")]
    assert set(ids(*test_abilities.NEW_ANIMALS)) == added("animals")
    assert set(ids(*test_reef.REEF)) == {animal.id for animal in animals if animal.reef}
    carried = {effect.ability for animal in animals for effect in animal.abilities}
    assert carried - set(BASE.abilities) <= SEEN_LATER


def test_every_later_sponsor_project_and_final_card_is_seen():
    assert added("sponsors") <= SEEN_LATER
    assert added("projects") <= SEEN_LATER | set(ids(*test_projects.PLANS))
    assert added("final_cards") == {f"final_{number}" for number in test_projects.FINAL}


def test_every_side_of_every_alternative_action_card_is_seen():
    assert {f"{card}/{side}" for card in added("action_cards") for side in (1, 2)} <= SEEN_LATER


def test_every_later_bonus_university_and_map_is_seen():
    assert added("bonuses") <= SEEN_LATER | set(test_bonuses.GAINED)
    assert added("universities") == {f"animal_{category}" for category in test_tiles.FOUND}
    assert {f"map_{zoo_map}" for zoo_map in added("maps")} <= SEEN_LATER
