"""Every bonus on the fifteen later maps, wherever it is printed."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE, edition_named
from boardgames_qt.models.ark_nova.maps import GRID
from tests.models.ark_nova import test_maps
from tests.models.ark_nova.table import Table
from tests.models.ark_nova.test_maps import asks, gives

EDITION = edition_named("more_maps")
MAPS = [zoo_map for zoo_map in EDITION.maps if zoo_map not in BASE.maps]
DISPLAY = 402, 113, 114, 115, 117, 119


def finds_a_person(t, source):
    return any(e.kind == "kept_openly" and e.values["card"] in EDITION.persons for e in t.events)


def has_told(kind):
    return lambda t, source: any(event.kind == kind for event in t.events)


# For each bonus: whether it has just been gained from a source.
GAINED = {
    **test_maps.GAINED,
    **{f"money_{n}": gives("money", n) for n in (3, 4)},
    **{f"appeal_{n}": gives("appeal", n) for n in (1, 2)},
    "reputation_3": gives("reputation", 3),
    "card_1": asks("take_card"),
    "snap": asks("snap"),
    "sponsor_for_money": asks("buy_sponsor", play="220 237"),
    "special_enclosure_or_aquarium": asks("build", build="reptile_house large_bird_aviary"),
    "continent_marker": asks("claim_area"),
    "rescue_dig": asks("rescue", rescue="401 402"),
    "store": asks("store"),
    "extra_shift": asks("extra_shift"),
    "conceal": has_told("concealed"),
    "mark": asks("mark", choose="402"),
    **{f"adapt_{n}": asks("adapt", n) for n in (1, 3)},
    "animal_magnet": lambda t, source: "402" in t.me.hand,
    "cut_down": asks("cut_down"),
    "scavenging_3": asks("keep"),
    "shark_attack_1": asks("shark_attack"),
    "wave": lambda t, source: "402" in t.state.discards and "" not in t.state.display,
    "find_person": finds_a_person,
    "free_person": asks("buy_sponsor", play="237"),
    "person_and_conservation": lambda t, source: (
        finds_a_person(t, source) and t.gained(source) == {"conservation": 1}
    ),
}


def ready(zoo_map, **own):
    t = Table(map=zoo_map, conservation=11, hand=[220, 237, 401], **own)
    return t.display(*DISPLAY).discards(403, 404, 405)


def test_the_building_spaces_of_all_25_maps():
    cells = {name: layout.land.bit_count() for name, layout in EDITION.maps.items()}
    assert len(cells) == 25
    assert {name: n for name, n in cells.items() if n != 42} == {
        "0": 39,
        "5": 43,
        "5a": 43,
        "10": 43,
    }


@pytest.mark.parametrize("number", range(1, 9))
def test_an_alternative_layout_keeps_its_power_and_its_panels(number):
    old, new = EDITION.maps[str(number)], EDITION.maps[f"{number}a"]
    panels = "partner_zoo_bonuses", "university_bonuses", "worker_bonuses"
    assert (old.feature.rule, old.feature.n) == (new.feature.rule, new.feature.n)
    assert [getattr(old, panel) for panel in panels] == [getattr(new, panel) for panel in panels]
    assert (old.left_edge == new.left_edge) == (number != 5)


@pytest.mark.parametrize("zoo_map", MAPS)
def test_every_placement_bonus(zoo_map):
    for cell, bonus in EDITION.maps[zoo_map].bonuses.items():
        t, name = ready(zoo_map, upgraded="build", at_work=("task_reputation",)), GRID.names[cell]
        t.stand("pavilion", GRID.names_in(GRID.neighbours[cell] & ~t.me.covered)[0])
        t.act("build", 1).build(1, name)
        assert GAINED[bonus](t, name), (name, bonus)


@pytest.mark.parametrize("zoo_map", MAPS)
def test_every_left_edge_bonus_now_and_as_income(zoo_map):
    for space, edge in enumerate(EDITION.maps[zoo_map].left_edge):
        token = f"token_{space + 1}"
        t = ready(zoo_map, animals=[426]).support("103/3", space + 1)
        assert GAINED[edge.bonus](t, token), edge
        t = ready(zoo_map, opened=(space,)).display(131, 132, *DISPLAY[:4]).deck(117, 119)
        assert GAINED[edge.bonus](t.take_break(), token) == edge.income, edge


def check_space(t, bonus, source):
    assert GAINED[bonus](t, source) if bonus else (t.gained(), t.about) == ({}, "end_turn")


@pytest.mark.parametrize("zoo_map", MAPS)
def test_every_space_for_tiles_and_workers(zoo_map):
    layout = EDITION.maps[zoo_map]
    for held, bonus in enumerate(layout.partner_zoo_bonuses):
        t = ready(zoo_map, partners=("africa", "americas", "europe")[:held], upgraded="association")
        t.give(0, money=0).act("association", 3).do("take", "partner_asia")
        check_space(t, bonus, "partner_asia")
    for held, bonus in enumerate(layout.university_bonuses):
        t = ready(zoo_map, universities=("hand_limit", "science_reputation")[:held])
        t.act("association").do("take", "university_science_2")
        check_space(t, bonus, "university_science_2")
    for hired, bonus in enumerate(layout.worker_bonuses):
        t = ready(zoo_map, workers=1 + hired, upgraded="sponsors").give(0, hand=[216])
        t.act("sponsors", 4).do("play", 216)
        check_space(t, bonus, "worker")


@pytest.mark.parametrize(
    ("zoo_map", "pairs", "step"),
    [
        *((name, 1, "upgrade") for name in ("11", "12", "T1")),
        ("11", 2, "extra_shift"),
        ("12", 2, "upgrade"),
        ("T1", 2, "upgrade"),
    ],
)
def test_a_pair_pays_when_its_later_half_comes(zoo_map, pairs, step):
    partners, universities = ("africa", "europe"), ("hand_limit", "science_reputation")
    t = ready(zoo_map, partners=partners[: pairs - 1], universities=universities[:pairs])
    assert t.act("association", 3).do("take", "partner_asia").about == step
    t = ready(zoo_map, partners=partners[:pairs], universities=universities[: pairs - 1])
    assert t.act("association", 4).do("take", "university_science_2").about == step


def test_the_caves_third_pair_gives_conservation():
    t = ready("11", partners="africa asia europe", universities="hand_limit science_reputation")
    assert t.act("association", 4).do("take", "university_science_2").gained() == {
        "conservation": 1
    }
