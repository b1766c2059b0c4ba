"""What the expansion puts into the box."""

from collections import Counter

import pytest

from boardgames_qt.models.ark_nova import card_text as text
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.extra_text import extra_text
from boardgames_qt.models.ark_nova.placement import placements
from tests.models.ark_nova.marine_worlds.tables import MARINE
from tests.models.ark_nova.table import NARRATORS, ids

ENGLISH, KOREAN = NARRATORS
ANIMALS = [animal for card, animal in MARINE.animals.items() if card not in BASE.animals]
SPONSORS = [sponsor for card, sponsor in MARINE.sponsors.items() if card not in BASE.sponsors]
FIGURES = "cost size appeal conservation reputation rock water"


def totals(cards, figures):
    return [sum(getattr(card, figure) or 0 for card in cards) for figure in figures.split()]


def icons(cards):
    return sum((Counter(card.icons) for card in cards), Counter())


def test_the_decks():
    assert (len(MARINE.animals), len(MARINE.sponsors), len(MARINE.zoo_deck)) == (160, 80, 266)
    assert (len(MARINE.base_projects), len(MARINE.final_deck(2))) == (13, 17)
    assert set(MARINE.final_deck(2)) - set(MARINE.final_deck(1)) == {"final_9", "final_17"}
    assert MARINE.waves == set(ids(*range(529, 555), 266, 270, 277, 279))
    assert (len(MARINE.drafted_actions), len(MARINE.persons), len(MARINE.categories)) == (20, 24, 8)


def test_one_sponsor_tile_replaces_the_other():
    assert len(set(MARINE.bonus_tiles)) == 15
    assert set(BASE.bonus_tiles) - set(MARINE.bonus_tiles) == {"sponsor_for_money"}


def test_only_nine_base_cards_play_differently():
    changed = {card for card in BASE.cards if BASE.cards[card] != MARINE.cards[card]}
    assert changed == {"227", "250", "131", *(f"final_{n}" for n in (1, 3, 5, 8, 10, 11))}


def test_the_animals_figures_add_up():
    assert totals(ANIMALS, FIGURES + " aquarium") == [451, 76, 160, 5, 4, 10, 2, 42]
    assert totals(MARINE.animals.values(), FIGURES) == [2296, 409, 819, 28, 21, 30, 28]
    assert sum(len(animal.conditions) for animal in ANIMALS) == 11
    assert icons(ANIMALS) == {
        "sea_animal": 27,
        "bird": 2,
        "herbivore": 1,
        "predator": 3,
        "primate": 3,
        "reptile": 2,
        "bear": 1,
        "petting_zoo": 1,
        "africa": 6,
        "americas": 6,
        "asia": 6,
        "australia": 6,
        "europe": 6,
        "rock": 10,
        "water": 2,
    }


def test_the_animals_of_each_sort():
    assert Counter(a.size_class for a in ANIMALS) == {"small": 17, "large": 6, "": 9}
    assert Counter(a.special for a in ANIMALS if a.special) == {
        "reptile_house": 2,
        "large_bird_aviary": 1,
        "petting_zoo": 1,
    }
    assert totals(ANIMALS, "no_standard wave") == [25, 26]
    assert sum(a.aquarium is not None for a in ANIMALS) == 26
    assert [int(a.id) for a in ANIMALS if a.reef] == [529, 530, 531, *range(533, 545)]
    with_solo = [a.id for a in ANIMALS if a.solo_abilities != a.abilities]
    assert with_solo == list(ids(534, 537, 538, 540, 555))
    assert sum(not a.abilities for a in ANIMALS) == 9


def test_the_sponsors_figures_add_up():
    assert len(SPONSORS) == 16
    assert totals(SPONSORS, "level wave appeal conservation reputation") == [70, 4, 7, 2, 4]
    sizes = [MARINE.buildings[sponsor.building].size for sponsor in SPONSORS if sponsor.building]
    assert (len(sizes), sum(sizes)) == (4, 13)
    assert icons(SPONSORS) == {
        "science": 4,
        "sea_animal": 3,
        "predator": 1,
        "herbivore": 1,
        "primate": 1,
        "petting_zoo": 1,
        "europe": 1,
        "australia": 1,
        "rock": 1,
        "water": 1,
    }


def test_just_three_groups_of_buildings_share_an_outline():
    by_outline = {}
    for kind in MARINE.buildings:
        by_outline.setdefault(frozenset(placements(kind, MARINE)), set()).add(kind)
    assert {frozenset(kinds) for kinds in by_outline.values() if len(kinds) > 1} == {
        frozenset({"enclosure_1", "kiosk", "pavilion", "sponsor_274"}),
        frozenset(
            {"enclosure_2", "small_aquarium", *(f"sponsor_{n}" for n in (255, 256, 257, 279))}
        ),
        frozenset({"petting_zoo", "sponsor_243", "sponsor_254"}),
    }


@pytest.mark.parametrize("narrator", NARRATORS, ids=lambda narrator: narrator.language)
def test_everything_is_worded(narrator):
    phrases = [block.text for card in MARINE.cards for block in text.card_text(card, False, MARINE)]
    phrases += [text.bonus_text(bonus, MARINE) for bonus in MARINE.bonuses]
    phrases += map(text.bonus_name, MARINE.bonuses)
    phrases += filter(None, map(text.map_text, MARINE.maps.values()))
    for card in MARINE.drafted_actions:
        sides = extra_text(MARINE, card, False), extra_text(MARINE, card, True)
        assert all(sides)
        phrases += [*sides[0], *sides[1]]
    assert not [line for line in map(narrator.phrase, phrases) if "{" in line or "_" in line]


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (135, "Each level needs 2 Bird icons."),
        (139, "Level 1: After the action: You may move"),
        (227, "search the deck"),
        (545, "2 money times its size"),
        (543, "1 reputation / 2 appeal / Free kiosk"),
    ],
)
def test_a_text_says_what_the_card_does(card, words):
    blocks = text.card_text(str(card), False, MARINE)
    assert words in " ".join(ENGLISH.phrase(block.text) for block in blocks)
