"""The new and the reprinted projects and final scoring cards."""

import pytest

from boardgames_qt.models.ark_nova.state import OPEN, Posted
from tests.models.ark_nova.marine_worlds.tables import LARGE, SMALL, aquarium, hand, sea, told
from tests.models.ark_nova.table import sees, with_icon


def levels(t, project):
    moves = t.act("association", 5).decision.moves
    return {int(move.place[-1]) for move in moves if move.place.startswith(f"{project}/")}


@sees(133)
@pytest.mark.parametrize(("more", "level", "points"), [([], 2, 4), ([], 3, 2), ([530], 1, 5)])
def test_sea_animals_counts_icons(more, level, points):
    t = sea(animals=[545, *more], sponsors=[266, 277], universities="animal_sea_animal")
    assert min(levels(t.projects(133, 103, 104), 133)) == (1 if more else 2)
    assert t.support(f"133/{level}").gained(133) == {"conservation": points}


@sees(131)
@pytest.mark.parametrize(("animals", "level"), [([542], 3), ([543], 2), ([543, 545], 1)])
def test_large_animals_needs_fewer(animals, level):
    t = sea(animals=[544, *animals]).post(131)
    assert min(levels(t, 131)) == level
    assert t.support(f"131/{level}").gained(131) == {"conservation": 5 - level}


def test_markers_help_the_base_project_and_no_plan():
    t = sea(animals=[530], sponsors=[215], markers=("215",)).projects(133, 103, 104).post(138)
    assert (levels(t, 133), t.why("support", "token_6", "138/1")) == ({3}, ["project_count"])


def test_assertion_may_fetch_the_new_base_project():
    assert hand(sea().qualify(427).animal(427).pick(133)) == [133]


# Each plan: its icon, and the step that its left level asks.
PLANS = {
    134: ("predator", "keep_animal"),
    135: ("bird", "build"),
    136: ("reptile", "sell"),
    137: ("herbivore", "dig"),
    138: ("sea_animal", "mark"),
    139: ("primate", "move_action"),
}


def with_two(plan, **arranged):
    icon, _ = PLANS[plan]
    animals = [529, 532] if plan == 138 else with_icon(icon, 2)
    return sea(animals=animals, hand=[231], **arranged).display(401)


@pytest.mark.parametrize("plan", PLANS)
def test_every_level_of_a_plan(plan):
    icon, step = PLANS[plan]
    assert levels(with_two(plan).post(plan), plan) == {1, 2, 3}
    t = with_two(plan).post(plan).support(f"{plan}/1")
    assert (t.about, t.gained(plan)) == (step, {"conservation": 2})
    t = with_two(plan, universities="science_2 science_reputation", sponsors=[223]).post(plan)
    assert t.support(f"{plan}/2").gained(plan) == {"conservation": 2, "reputation": 2}
    assert t.about == "end_turn"
    t = with_two(plan).post(plan).support(f"{plan}/3")
    assert icon in t.edition.icons_on(t.me.hand[-1])
    assert t.gained(plan) == {"conservation": 2}


@pytest.mark.parametrize("plan", [134, 135, 136, 137, 139])
def test_whoever_brings_a_plan_gets_its_effect_on_top(plan):
    t = with_two(plan).give(0, hand=[plan]).support(f"{plan}/2")
    assert (t.about, t.gained(plan)) == (PLANS[plan][1], {"conservation": 2})


def test_the_predator_plan_hunts_twice_for_each_icon():
    t = sea(animals=[404, 405, 410], hand=[134]).support("134/1").settle()
    assert [len(shown["cards"]) for shown in told(t, "showed")] == [3, 3]


def test_the_sea_animal_plan_fires_the_whole_reef_and_no_ability():
    t = sea(animals=[530, 534], hand=[138]).give(1, appeal=30).support("138/1", token=7)
    assert t.gained() == {"conservation": 2, "reputation": 1, "appeal": 2, "money": 3, "x_token": 3}
    assert t.zoos[1].venom == ()
    t = sea(sponsors=[266], animals=[532]).post(138)
    assert t.support("138/1").gained(138) == {"conservation": 2}


def test_the_primate_plans_clever_waits_for_the_card():
    assert told(with_two(139).post(139).support("139/1"), "card_moved")


def buildings(*kinds, **arranged):
    t = sea(map=0, **arranged)
    for kind in kinds:
        t.stand(kind)
    return t


def with_tokens_on(t, *projects):
    base = [project for project in projects if t.edition.projects[str(project)].base]
    t.projects(*base)
    t.state.base_projects = tuple(Posted(str(card), (0, OPEN, OPEN)) for card in base)
    for project in set(projects) - set(base):
        t.post(project, (0, OPEN, OPEN))
    return t


def watery():
    t = sea(sponsors=[279, 250], animals=[554, 530])
    aquarium(t, SMALL)
    t.stand(LARGE)
    return t


def continents():
    animals = [*with_icon("africa", 6), *with_icon("asia", 4), *with_icon("europe", 3)]
    return with_tokens_on(sea(animals=animals), 102, 103)


def neighbours():
    t = sea(3, partners="asia europe", animals=[404]).give(1, animals=[410, 460, 461])
    return t.give(2, partners="asia", animals=[419, 420, 405])


# Each final card: a table, and the conservation that it gives there.
FINAL = {
    1: (lambda: sea(animals=[542, 544, 545, 546]), 3),
    3: (lambda: sea(universities="science_2 science_reputation animal_bird", sponsors=[223]), 3),
    5: (lambda: sea(supports=5), 4),
    8: (lambda: sea(sponsors=range(231, 238)), 3),
    10: (lambda: sea(animals=[546, 547, 548, 549, 554, 555]), 4),
    11: (watery, 2),
    12: (
        lambda: buildings(
            "kiosk", "pavilion", 2, SMALL, 3, "petting_zoo", sponsors=[243, 244, 247]
        ),
        2,
    ),
    13: (continents, 2),
    14: (
        lambda: with_tokens_on(
            sea(animals=[*range(529, 535), *with_icon("predator", 5)]), 133, 134
        ),
        3,
    ),
    15: (lambda: buildings(*["kiosk"] * 3, *["pavilion"] * 6), 2),
    16: (lambda: sea(animals=[402, 550], sponsors=[204, 278, 246]), 3),
    17: (neighbours, 1),
}


@pytest.mark.parametrize("number", FINAL)
def test_each_final_card(number):
    arrange, points = FINAL[number]
    t = arrange()
    t.state.finals_discarded = True
    assert t.give(0, finals=[number]).finish().end_gain(f"final_{number}") == points


def test_a_base_project_above_the_board_leaves_no_continent_out():
    t = sea(animals=with_icon("europe", 6), finals=[13]).post(107, (0, OPEN, OPEN))
    assert t.finish().end_gain("final_13") == 4


def test_the_eighth_category_counts_for_final_card_nine():
    assert sea(animals=[532], finals=[9]).finish().end_gain("final_9") == 1
