"""Building aquariums, and the pool of spaces that they and the tunnel make."""

import pytest

from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.models.ark_nova.placement import around
from tests.models.ark_nova.marine_worlds.tables import LARGE, SMALL, TUNNEL, aquarium, sea, tokens
from tests.models.ark_nova.table import sees


def homes(t, card):
    return t.give(0, hand=[card]).qualify(card).act("animals", 2).places(str(card))


def split(*kinds):
    return "tokens:" + "+".join(sorted(kinds))


def release(t, project, level, card):
    return t.give(0, hand=[project], appeal=20).support(f"{project}/{level}", picks=[card])


@pytest.mark.parametrize(("kind", "price"), [(SMALL, 4), (LARGE, 10)])
def test_side_one_builds_an_aquarium_beside_water_for_a_water_icon(kind, price):
    t = sea(sponsors=[245]).act("build", 5)
    water = t.me.layout.water
    assert all(around(cells_of(p)) & water and not cells_of(p) & water for p in t.places(kind))
    before = t.me.icons["water"]
    t.build(kind)
    assert (t.gained(kind), t.gained(245)) == ({"money": -price}, {"appeal": 2})
    assert t.me.icons["water"] == before + 1


def test_an_aquarium_away_from_water_needs_sponsor_219():
    assert sea().act("build").why("build", SMALL, "b4+b5") == ["needs_terrain"]
    assert tokens(sea(sponsors=[219]).act("build").build(SMALL, "b4+b5")) == {SMALL: 0}


def test_covered_water_serves_no_aquarium_but_for_that_under_the_tunnel():
    t = sea()
    t.stand(2, "c6+d7")
    assert t.act("build").why("build", SMALL, "c5+d6") == ["needs_terrain"]
    t = sea(upgraded="sponsors").sponsor(279).end().idle()
    assert tokens(t.act("build").build(SMALL, "c5+d6")) == {TUNNEL: 0, SMALL: 0}


def test_a_zoo_has_one_of_each_and_they_differ_from_an_enclosure():
    t = sea(upgraded="build", sponsors=[217]).act("build", 4).build(SMALL, "c5+d6")
    assert SMALL not in t.offered("build")
    t.build(2).end().idle().act("build", 5)
    assert "one_per_zoo" in t.why("build", SMALL, "e5+e6")
    assert LARGE in t.offered("build")


def test_an_empty_aquarium_pays_a_kiosk():
    t = sea()
    t.stand(SMALL, "b4+b5")
    assert t.take_break().gained("kiosk") == {"money": 1}


def test_an_animals_tokens_are_spread_over_the_pool():
    t = sea()
    aquarium(t, SMALL, used=1)
    large = aquarium(t, LARGE, used=3)
    t.give(0, hand=[543, 544], upgraded="animals").act("animals", 2)
    assert t.why("play", 543, large) == ["aquariums_full"]
    assert tokens(t.do("play", 544, large)) == {SMALL: 2, LARGE: 5}
    assert t.me.icons["water"] == 2


def test_the_player_splits_the_tokens_and_the_chosen_aquarium_is_the_default():
    t = sea(sponsors=[279])
    small, _ = aquarium(t, SMALL), aquarium(t, LARGE)
    t.animal(540, small)
    assert t.offered("choose") == {split(SMALL, other) for other in (SMALL, LARGE, TUNNEL)}
    assert t.decision.suggested.piece == split(SMALL, SMALL)
    assert tokens(t.do("choose", split(SMALL, TUNNEL))) == {TUNNEL: 1, SMALL: 1, LARGE: 0}


def test_each_aquarium_that_takes_a_token_must_touch_the_rock():
    t = sea(universities="science_2", upgraded="animals", hand=[546, 549])
    small, large = aquarium(t, SMALL, rock=True), aquarium(t, LARGE)
    t.act("animals", 2)
    assert (t.places("549"), t.places("546")) == ({small}, set())
    assert t.why("play", 549, large) == ["needs_terrain"]
    assert tokens(t.do("play", 549, small)) == {SMALL: 2, LARGE: 0}


def test_sponsor_219_waives_an_aquarium_animals_rock():
    t = sea(sponsors=[219])
    assert tokens(t.animal(548, aquarium(t, SMALL))) == {SMALL: 1}


@pytest.mark.parametrize(("card", "rock"), [(532, False), (547, True)])
def test_an_animal_of_no_spaces_fits_a_full_aquarium_but_needs_one(card, rock):
    assert "no_home" in sea(hand=[card]).why("play", card)
    t = sea()
    assert tokens(t.animal(card, aquarium(t, SMALL, used=2, rock=rock))) == {SMALL: 2}


def test_only_the_penguin_may_use_a_standard_enclosure_and_no_sponsors_tank_houses_any():
    t = sea(upgraded="animals", sponsors=[245, 250], hand=[530, 554])
    enclosure = t.stand(3, rock=1, water=1)
    t.stand("large_bird_aviary")
    t.act("animals", 2)
    assert enclosure in t.places("554")
    assert all(place.count("+") == 2 for place in t.places("554"))
    assert (t.places("530"), t.why("play", 530, enclosure)) == (set(), ["wrong_enclosure"])


def test_a_turtle_never_mixes_the_reptile_house_with_the_aquariums():
    t = sea(hand=[551, 552])
    small, house = aquarium(t, SMALL), t.stand("reptile_house", used=3)
    t.act("animals", 2)
    assert (t.places("551"), t.places("552")) == (set(), {small, house})
    assert tokens(t.do("play", 552, house)) == {SMALL: 0, "reptile_house": 5}


def test_animals_move_into_the_first_aquarium_only():
    t = sea(animals=[552, 554, 530])
    t.stand("reptile_house", used=2)
    t.act("build", 5).build(LARGE, place := min(t.places(LARGE)))
    t.settle(until=("move_in",)).do("play", 552, place)
    assert tokens(t) == {"reptile_house": 0, LARGE: 2}
    assert t.gained(530) == {}
    assert t.end().idle().act("build", 2).build(SMALL).about != "move_in"


def test_the_penguin_leaves_its_enclosure_for_the_tunnel_as_the_only_aquarium():
    t = sea(animals=[554], upgraded="sponsors")
    enclosure = t.stand(3, used=1, rock=1, water=1)
    t.sponsor(279)
    assert t.about == "move_in"
    t.do("play", 554, "c6+d7")
    assert (t.used(enclosure), tokens(t)) == (0, {TUNNEL: 2})


def test_a_turtle_moves_from_the_aquariums_into_a_new_reptile_house():
    t = sea(animals=[551], upgraded="build")
    aquarium(t, used=3)
    t.act("build", 5).build("reptile_house").settle(until=("move_in",))
    assert tokens(t.do("play", 551, *t.places("551"))) == {LARGE: 0, "reptile_house": 3}


def test_a_released_turtle_takes_its_tokens_from_one_kind_of_home():
    t = sea(animals=[552])
    aquarium(t, SMALL, used=1)
    aquarium(t, LARGE, used=1)
    t.stand("reptile_house", used=2)
    release(t, 121, 2, 552)
    assert t.offered("choose") == {split(SMALL, LARGE), split(*["reptile_house"] * 2)}
    assert tokens(t.do("choose", split(SMALL, LARGE))) == {SMALL: 0, LARGE: 0, "reptile_house": 2}


@pytest.mark.parametrize(
    ("aquarium_has_rock", "enclosure_has_rock", "tokens_left", "stays_occupied"),
    [(True, True, 0, 1), (False, True, 2, 0), (False, False, 0, 1)],
)
def test_a_released_penguin_frees_the_first_room_that_suits(
    aquarium_has_rock, enclosure_has_rock, tokens_left, stays_occupied
):
    t = sea(animals=[554])
    terrain = {"rock": 1, "water": 1} if enclosure_has_rock else {"dry": True}
    enclosure = t.stand(3, used=1, **terrain)
    aquarium(t, SMALL, used=2, rock=aquarium_has_rock)
    release(t, 119, 2, 554)
    assert (tokens(t)[SMALL], t.used(enclosure)) == (tokens_left, stays_occupied)


def test_any_other_released_sea_animal_empties_no_enclosure():
    t = sea(animals=[549])
    enclosure = t.stand(3, used=1, rock=1)
    aquarium(t, SMALL, used=1)
    release(t, 113, 2, 549)
    assert (tokens(t), t.used(enclosure)) == ({SMALL: 1}, 1)


def test_the_printed_size_decides_the_release_level():
    t = sea(animals=[544], hand=[118]).act("association", 5)
    assert {m.place for m in t.decision.moves if m.place.startswith("118")} == {"118/1"}


@sees("special_enclosure_or_aquarium")
def test_map_5a_gives_the_large_aquarium_and_map_5_does_not():
    def offered(zoo_map):
        return sea(map=zoo_map, animals=[426]).support("103/3", 4).offered("build")

    assert offered("5a") - offered("5") == {LARGE}
    assert offered("5") == {"reptile_house", "large_bird_aviary"}


def test_a_sea_animal_is_no_water_icon_and_too_small_a_host_for_a_flock():
    t = sea().animal(553).settle()
    assert t.me.icons == {"water": 1, "sea_animal": 1, "herbivore": 1, "americas": 1}
    assert "flock" not in homes(t.end().idle(), 439)
