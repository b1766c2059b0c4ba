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
from tests.models.ark_nova.table import ids

SEEN = {
    thing
    for module in (test_attacks, test_lasting_effects, test_maps)
    for test in vars(module).values()
    for thing in getattr(test, "sees", ())
}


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
