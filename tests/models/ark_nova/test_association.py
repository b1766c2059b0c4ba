"""The tasks, donations, and all 32 projects."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN, Posted
from tests.models.ark_nova.table import Table, ids, with_icon

REPUTATION = ("task", "worker", "task_reputation")


def test_side_i_performs_one_task_within_its_strength():
    t = Table(workers=2).act("association", 3)
    assert t.why("take", "university_science_2") == ["strength"]
    assert t.why("task", "worker", "task_partner_zoo") == ["pick_tile"]
    assert t.why("donate") == ["donation_needs_side_2"]
    t = Table(workers=2).act("association", 5).do(*REPUTATION)
    assert (t.me.reputation, t.me.free_workers, t.about) == (3, 1, "end_turn")


def test_side_ii_performs_different_tasks_and_donates():
    t = Table(upgraded="association", workers=4, x_tokens=1).act("association", 5, x=1)
    assert t.why("donate") == ["donation_needs_task"]
    t.do(*REPUTATION)
    assert t.why(*REPUTATION) == ["task_done"]
    t.do("donate")
    assert t.why("donate") == ["donated_already"]
    t.do("take", "university_science_2")
    assert t.gained() == {"x_token": -1, "reputation": 2, "money": -2, "conservation": 1}
    assert (t.me.free_workers, t.me.opened, t.about) == (2, (), "end_turn")


@pytest.mark.parametrize(
    ("seats", "prices"), [(2, [2, 5, 7, 10, 12, 12]), (3, [2, 5, 5, 7, 7, 10, 10, 12, 12])]
)
def test_everybody_shares_the_donation_spaces(seats, prices):
    t, paid = Table(seats), []
    for _ in prices:
        seat = t.decision.seat
        t.give(seat, upgraded="association", at_work="", money=20, reputation=1, conservation=11)
        paid.append(20 - t.act("association", 2).do(*REPUTATION).do("donate").zoos[seat].money)
        t.end()
    assert paid == prices


def test_a_task_takes_one_worker_then_two_and_is_then_closed():
    t = Table(workers=2, at_work="task_reputation").give(1, at_work="task_partner_zoo")
    assert t.act("association").why(*REPUTATION) == ["workers"]
    assert t.do("take", "partner_asia").me.free_workers == 0
    t = Table(workers=4, at_work="task_reputation").act("association").do(*REPUTATION)
    assert t.me.free_workers == 1
    assert t.end().idle().act("association", 3).why(*REPUTATION) == ["task_closed"]


def test_a_tile_is_missing_until_the_break_and_nobody_has_two():
    t = Table(partners="africa").act("association")
    assert t.why("take", "partner_africa") == ["tile_owned"]
    t.do("take", "partner_asia").end().act("association")
    assert (t.me.icons, t.why("take", "partner_asia")) == ({"africa": 1, "asia": 1}, ["tile_gone"])


def test_a_third_partner_zoo_needs_side_ii_from_any_source():
    t = Table(partners="africa asia").act("association")
    assert t.why("take", "partner_europe") == ["partner_needs_side_2"]
    t = Table(partners="africa asia", conservation=4)
    t.state.bonus_tiles = ((5, "partner_zoo"),)
    assert t.sponsor(261).do("choose", "bonus_partner_zoo").about == "end_turn"
    t = Table(partners="africa asia americas australia", upgraded="association").act("association")
    assert t.why("take", "partner_europe") == ["partners_full"]


@pytest.mark.parametrize(
    ("name", "science", "reputation", "limit"),
    [("hand_limit", 0, 2, 5), ("science_2", 2, 1, 3), ("science_reputation", 1, 3, 3)],
)
def test_universities(name, science, reputation, limit):
    zoo = Table().act("association").do("take", f"university_{name}").me
    assert (zoo.icons.get("science", 0), zoo.reputation, zoo.hand_limit) == (
        science,
        reputation,
        limit,
    )


def test_a_support_takes_one_open_level_once_with_a_token_from_the_map():
    t = Table(animals=with_icon("africa", 5), workers=4, opened=(4,))
    t.state.base_projects = (Posted("103", (NEUTRAL, 1, OPEN)), *t.state.base_projects[1:])
    t.act("association", 5)
    assert t.why("support", "token_6", "103/1") == ["level_blocked"]
    assert t.why("support", "token_6", "103/2") == ["level_taken"]
    assert t.why("support", "token_5", "103/3") == ["token_gone"]
    assert t.support("103/3").gained() == {"conservation": 2, "money": 12}
    assert (t.me.opened, t.state.base_projects[0].levels[2]) == ((4, 5), 0)
    t = Table(animals=with_icon("africa", 5), workers=4).support("103/3").end().idle()
    assert t.act("association", 5).why("support", "token_1", "103/1") == ["already_supported"]
    assert not Table(animals=[426], supports=7).act("association", 5).offered("support")


def test_a_new_project_pushes_the_rightmost_out():
    t = Table(3, hand=[132], universities="science_2").give(1, opened=(2,), conservation=3)
    base = t.post(128).post(129).post(130, (OPEN, 1, OPEN)).state.base_projects
    t.support("132/3")
    assert t.state.played_projects == (Posted("132", (OPEN, OPEN, 0)), Posted("128"), Posted("129"))
    assert (t.state.discards, t.state.base_projects) == (("130",), base)
    assert (t.zoos[1].opened, t.zoos[1].conservation) == ((2,), 3)
    assert t.end().take_break().gained("token_3", seat=1) == {"money": 5}


@pytest.mark.parametrize(("seats", "row"), [(1, 2), (2, 2), (3, 3), (4, 4)])
def test_the_length_of_the_row(seats, row):
    t = Table(seats, hand=[132], universities="science_2")
    for card in range(128, 128 + row):
        t.post(card)
    assert len(t.support("132/3").state.played_projects) == row


def test_a_project_from_the_display_costs_its_slot():
    t = Table(universities="science_2", reputation=2).display(113, 132).act("association", 5)
    assert t.why("support", "token_6", "132/3") == ["display_needs_side_2"]
    t = Table(universities="science_2", reputation=2, upgraded="association").display(113, 132)
    assert t.support("132/3").gained(132) == {"money": -2, "conservation": 2}


def test_only_the_player_who_brings_a_release_project_gains_its_reputation():
    t = Table(hand=[116], animals=[404], appeal=10).give(1, animals=[471], appeal=10)
    assert t.support("116/3", picks=[404]).gained(116) == {"conservation": 3, "reputation": 1}
    t.stand("reptile_house", used=3, seat=1)
    t.stand(3, used=1, seat=1)
    rival = t.end().support("116/2", picks=[471]).zoos[1]
    assert (rival.appeal, rival.conservation, rival.reputation, rival.icons) == (4, 4, 1, {})
    assert [b.used for b in rival.buildings[-2:]] == [1, 1]


@pytest.mark.parametrize(
    ("standing", "emptied"),
    [
        ([(2, "dry"), (3, "dry"), (4, "wet")], [4]),
        ([(2, "dry"), (3, "dry"), (4, "dry")], [3]),
        ([(2, "dry")], []),
    ],
)
def test_a_release_empties_the_smallest_enclosure_that_suits(standing, emptied):
    t = Table(animals=[423]).post(118)
    places = {n: t.stand(n, used=1, dry=where == "dry", water=1) for n, where in standing[::-1]}
    t.support("118/2", picks=[423])
    assert [size for size, place in places.items() if not t.used(place)] == emptied


def test_the_player_chooses_among_equal_enclosures_before_the_rewards():
    t = Table(animals=[404]).post(118)
    one, other, large = t.stand(2, used=1), t.stand(2, used=1), t.stand(3, used=1)
    t.support("118/3", picks=[404])
    assert (t.offered("choose"), t.me.conservation) == ({one, other}, 0)
    assert t.why("choose", large) == ["not_smallest"]
    assert (t.do("choose", other).used(one), t.used(other)) == (1, 0)


def test_releasing_its_last_animal_empties_a_special_enclosure():
    t = Table(animals=[479]).post(121)
    house = t.stand("reptile_house", used=t.state.edition.animals["479"].spaces, water=1)
    standard = t.stand(4, used=1, water=1)
    t.support("121/1", picks=[479])
    assert (t.used(house), t.used(standard)) == (0, 1)


def test_a_special_enclosure_must_suit_the_released_animal():
    t = Table(animals=[479]).post(121)
    house, standard = t.stand("reptile_house", used=2, dry=True), t.stand(4, used=1)
    t.support("121/1", picks=[479])
    assert (t.used(house), t.used(standard)) == (2, 0)


def test_a_large_animal_cannot_take_a_smaller_level():
    t = Table(animals=[401]).post(118, (1, OPEN, OPEN)).act("association", 5)
    assert not any(place.startswith("118") for place in t.places("token_1"))
    assert t.why("support", "token_1", "118/2", [401]) == ["project_release"]


def test_breeding_needs_icon_and_continent_on_one_animal():
    t = Table(animals=[410, 473], partners="africa", hand=[124, 125]).act("association", 5)
    assert t.why("support", "token_1", "124/1") == ["project_breeding"]
    assert t.support("125/1").me.animals == ids(410, 473)


@pytest.mark.parametrize(
    ("project", "zoo", "levels"),
    [
        (101, {"animals": [401, 402, 408, 519], "universities": "science_2"}, "3"),
        (103, {"animals": [426], "sponsors": [214], "partners": "africa"}, "23"),
        (129, {"animals": [413], "sponsors": [246]}, "23"),
    ],
)
def test_what_projects_count(project, zoo, levels):
    t = Table(**zoo).projects(101, 102, 103).give(0, hand=[129]).act("association", 5)
    offered = {place for place in t.places("token_1") if place.startswith(str(project))}
    assert offered == {f"{project}/{level}" for level in levels}


def zoo_with(about, count):
    if about == "category_kinds":
        return {"animals": [404, 428, 455, 473, 507][:count]}
    if about == "continent_kinds":
        return {"animals": [404, 410, 413, 419, 424][:count]}
    if about == "science":
        return {"sponsors": [201, 203, 205, 206, 209][:count]}
    if about.endswith("_animals"):
        sizes = (1, 2) if about == "small_animals" else (4, 5)
        return {"animals": [413, *[c for c, a in BASE.animals.items() if a.size in sizes][:count]]}
    return {"animals": with_icon(about, count)}


THIN, RICH = [(5, 5), (4, 3), (2, 2)], [(5, 5), (4, 4), (2, 2)]
COUNTING = {
    101: ("category_kinds", [(5, 5), (4, 3), (3, 2)]),
    102: ("continent_kinds", [(5, 5), (4, 3), (3, 2)]),
    103: ("africa", THIN),
    104: ("americas", THIN),
    105: ("australia", RICH),
    106: ("asia", THIN),
    107: ("europe", RICH),
    108: ("primate", RICH),
    109: ("reptile", RICH),
    110: ("predator", RICH),
    111: ("herbivore", RICH),
    112: ("bird", RICH),
    128: ("water", [(5, 4), (4, 3), (2, 2)]),
    129: ("rock", [(5, 4), (3, 3), (2, 2)]),
    130: ("small_animals", [(8, 4), (5, 3), (2, 2)]),
    131: ("large_animals", [(4, 4), (3, 3), (2, 2)]),
    132: ("science", [(5, 4), (4, 3), (2, 2)]),
}
RELEASING = dict(
    enumerate(
        [
            "europe",
            "americas",
            "asia",
            "africa",
            "australia",
            "predator",
            "bird",
            "herbivore",
            "reptile",
            "primate",
        ],
        113,
    )
)
BREEDING = dict(enumerate(["bird", "predator", "reptile", "herbivore", "primate"], 123))


def holding(project, **zoo):
    t = Table().projects().give(0, hand=[project], **zoo)
    return t.act("association", 5)


@pytest.mark.parametrize("project", COUNTING)
def test_every_counting_project(project):
    about, levels = COUNTING[project]
    for level, (need, points) in enumerate(levels, 1):
        place = f"{project}/{level}"
        assert holding(project, **zoo_with(about, need - 1)).why("support", "token_6", place) == [
            "project_count"
        ]
        assert holding(project, **zoo_with(about, need)).support(place).gained(project) == {
            "conservation": points
        }


@pytest.mark.parametrize("project", RELEASING)
def test_every_release_project(project):
    suited = [animal for animal in BASE.animals.values() if RELEASING[project] in animal.icons]
    stranger = next(card for card, animal in BASE.animals.items() if animal not in suited)
    for level, (sizes, points) in enumerate([((4, 5), 5), ((3,), 4), ((1, 2), 3)], 1):
        animal, place = next(a for a in suited if a.size in sizes), f"{project}/{level}"
        t = holding(project, animals=[animal.id, stranger], appeal=20)
        assert t.why("support", "token_6", place, [stranger]) == ["pick_animal"]
        t.support(place, picks=[animal.id])
        assert t.gained(project) == {"conservation": points, "reputation": 1}
        assert (t.me.appeal, t.me.animals, t.state.discards) == (
            20 - animal.appeal,
            (stranger,),
            (animal.id,),
        )


@pytest.mark.parametrize("project", BREEDING)
def test_every_breeding_project(project):
    animal = BASE.animals[with_icon(BREEDING[project], 1)[0]]
    assert holding(project, animals=[animal.id]).why("support", "token_6", f"{project}/1") == [
        "project_breeding"
    ]
    for level, reward in enumerate([(2, 3), (1, 3), (2, 1)], 1):
        t = holding(project, animals=[animal.id], partners=animal.continent)
        zoo = t.support(f"{project}/{level}").settle().me
        assert (zoo.conservation, zoo.reputation) == reward
