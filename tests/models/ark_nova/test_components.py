"""The data is whole, loads strictly, and gives every card a text in both languages."""

from collections import Counter

import pytest

from boardgames_qt.models.ark_nova import card_text as text
from boardgames_qt.models.ark_nova.board import BOARD, display_range
from boardgames_qt.models.ark_nova.cards import Sponsor
from boardgames_qt.models.ark_nova.counts import _TALLIES, TABLE_TALLIES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import FACTS, TALLIES, Effect
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.ids import DECISIONS
from boardgames_qt.models.ark_nova.maps import BORDER, GRID
from boardgames_qt.models.ark_nova.placement import placements
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import catalogue
from boardgames_qt.models.core.resources import DATA
from tests.models.ark_nova.table import NARRATORS

ENGLISH, KOREAN = NARRATORS


def test_the_box_holds_every_card():
    counts = len(BASE.animals), len(BASE.sponsors), len(BASE.projects), len(BASE.final_cards)
    assert counts == (128, 64, 32, 11)
    assert (len(BASE.zoo_deck), len(BASE.base_projects)) == (212, 12)
    assert sum(bool(sponsor.building) for sponsor in BASE.sponsors.values()) == 15


def test_the_animals_figures_add_up():
    figures = ("cost", "size", "appeal", "conservation", "reputation", "rock", "water")
    totals = [
        sum(getattr(animal, figure) for animal in BASE.animals.values()) for figure in figures
    ]
    assert totals == [1845, 333, 659, 23, 17, 20, 26]
    assert sum((Counter(animal.icons) for animal in BASE.animals.values()), Counter()) == {
        "bird": 25,
        "herbivore": 25,
        "predator": 26,
        "primate": 19,
        "reptile": 26,
        "bear": 9,
        "africa": 27,
        "americas": 27,
        "asia": 27,
        "australia": 21,
        "europe": 21,
        "petting_zoo": 10,
        "rock": 20,
        "water": 26,
    }
    assert Counter(a.size_class for a in BASE.animals.values()) == {
        "small": 65,
        "large": 39,
        "": 24,
    }
    specials = Counter(animal.special for animal in BASE.animals.values() if animal.special)
    assert specials == {"reptile_house": 25, "large_bird_aviary": 11, "petting_zoo": 10}
    assert sum(a.solo_abilities != a.abilities for a in BASE.animals.values()) == 11
    assert sum(not animal.abilities for animal in BASE.animals.values()) == 10


def test_figures_that_card_lists_get_wrong():
    two = [card for card, animal in BASE.animals.items() if len(animal.abilities) == 2]
    assert two == ["411", "416", "429", "442", "447", "522", "524", "528"]
    assert BASE.animals["401"].cost == 17
    assert [(e.ability, e.n) for e in BASE.animals["449"].abilities] == [("venom", 1)]
    assert (BASE.animals["480"].spaces, BASE.animals["494"].spaces) == (2, 4)
    assert [BASE.animals[card].water for card in ("482", "488", "515")] == [1, 1, 2]
    assert (BASE.animals["489"].icons["reptile"], BASE.animals["521"].reputation) == (2, 1)
    assert [len(BASE.animals[card].abilities) for card in ("524", "525")] == [2, 1]
    assert (BASE.buildings["sponsor_250"].water, BASE.buildings["sponsor_251"].water) == (1, 1)


def test_the_maps_and_tracks():
    assert (len(GRID.names), BORDER.bit_count()) == (58, 26)
    land = {name: zoo_map.land.bit_count() for name, zoo_map in BASE.maps.items()}
    assert land == dict.fromkeys("A1234678", 42) | {"0": 39, "5": 43}
    assert list(BOARD.targets) == [114 - 2 * c if c <= 10 else 124 - 3 * c for c in range(42)]
    assert [display_range(r) for r in range(1, 16)] == [1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]


@pytest.mark.parametrize("pair", [(244, 247), (248, 252), (251, 253)])
def test_mirror_pairs_are_different_buildings(pair):
    one, other = (set(placements(f"sponsor_{card}")) for card in pair)
    assert len(one) == len(other) > 0
    assert not one & other


def test_all_the_vocabulary_has_code():
    assert {*_TALLIES, *TABLE_TALLIES} == {*TALLIES, *FACTS}
    assert {step.decision for step in STEPS.values()} == set(DECISIONS)


def test_the_manual_lists_every_decision():
    manual = (DATA.parent / "docs" / "ark-nova.md").read_text(encoding="utf-8")
    rows = manual.partition("## Decisions")[2].splitlines()
    for decision, moves in DECISIONS.items():
        row = next(line for line in rows if line.startswith(f"| `{decision}` |"))
        assert all(f"`{move}`" in row for move in moves if move != "done")


@pytest.mark.parametrize(
    ("shape", "entry", "word"),
    [
        (Sponsor, "level: 1, immediate: [{do: juggle}]", "juggle"),
        (Sponsor, "level: 1, end: [{do: gain, what: fame}]", "fame"),
        (Sponsor, "level: 1, end: [{do: gain, what: money, per: moons}]", "moons"),
        (Sponsor, "level: 1, perks: [{rule: cheat}]", "cheat"),
        (Sponsor, "level: 1, icons: {fish: 1}", "fish"),
    ],
)
def test_an_unknown_effect_fails_at_load(shape, entry, word, tmp_path):
    path = tmp_path / "cards.yaml"
    path.write_text(f'# a card\n- {{id: "1", {entry}}}\n')
    with pytest.raises(InputError) as caught:
        load_data(path, list[shape])
    assert caught.value.line == 2
    assert word in ENGLISH.error(caught.value)


@pytest.mark.parametrize("narrator", NARRATORS, ids=["en", "ko"])
def test_everything_has_words(narrator):
    phrases = [text.card_name(card) for card in BASE.cards]
    for solo in (False, True):
        blocks = [block for card in BASE.cards for block in text.card_text(card, solo)]
        phrases += [phrase for block in blocks for phrase in (block.text, block.title) if phrase]
    for card in (*BASE.animals.values(), *BASE.sponsors.values()):
        phrases += [text.condition_text(*condition) for condition in card.conditions.items()]
    phrases += map(text.housing_text, BASE.animals.values())
    phrases += [text.level_text(p, level) for p in BASE.projects.values() for level in p.levels]
    phrases += [
        words(bonus) for bonus in BASE.bonuses for words in (text.bonus_name, text.bonus_text)
    ]
    phrases += filter(None, map(text.map_text, BASE.maps.values()))
    assert all(words and "{" not in words for words in map(narrator.phrase, phrases))


@pytest.mark.parametrize("section", ["ark_nova", "ark_nova_cards", "ark_nova_names"])
def test_both_languages_have_the_same_keys(section):
    assert catalogue("en", section).keys() == catalogue("ko", section).keys()


def test_card_text_follows_the_data():
    (block,) = text.card_text("507")
    assert (ENGLISH.phrase(block.title), KOREAN.phrase(block.title)) == ("Sprint 1", "질주 1")
    assert ENGLISH.phrase(block.text) == "Draw 1 card from the deck."
    assert [block.timing for block in text.card_text("219")] == ["immediate", "lasting", "end"]
    assert ENGLISH.phrase(text.card_text("449", solo=True)[0].text) == "Gain 1 X-token."
    made_up = text.effect_text(Effect("gain", "money", 2, "bird", steps=(2, 7)))
    assert ENGLISH.phrase(made_up) == "Gain 2/4 money with 2/7 or more Bird icons."
    assert KOREAN.phrase(made_up) == "조류 아이콘이 2/7 이상이면 돈 2/4를 얻습니다."
