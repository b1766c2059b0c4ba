"""The computer players' habits with the expansion, on arranged tables."""

import pytest

from boardgames_qt.bots.ark_nova import BOTS
from boardgames_qt.bots.ark_nova.sites import building_for, free_homes, home_for, occupy
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.housing import homes
from boardgames_qt.models.ark_nova.state import Frame
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from tests.bots.ark_nova.playing import (
    both_levels,
    card_worth,
    choice,
    every_level,
    features,
    quick_levels,
    take_turn,
)
from tests.models.ark_nova.table import marine

CLOWNFISH, TANG, BLUE_RAY, MANTA, SAWFISH, PENGUIN = "530", "531", "541", "543", "545", "554"
TAMBAQUI, REEF_SHARK, TURTLE, SEAHORSE = "553", "544", "552", "548"


def with_aquariums(small=None, large=None, **arranged):
    """The figures are the spaces in use."""
    t = marine(**arranged)
    for kind, used in (("large_aquarium", large), ("small_aquarium", small)):
        if used is not None:
            t.stand(kind, used=used, water=1)
    return t


def asked(t, step, effect=None, **frame):
    """The question comes at the end of seat 0's turn."""
    effect = effect or Effect("gain", "money", source=CLOWNFISH)
    t.state.stack = [Frame("end_turn", 0), Frame(step, 0, effect, **frame)]
    return t


@pytest.mark.parametrize(("small", "large"), [(None, None), (0, None), (2, 5), (1, 3), (0, 4)])
def test_the_free_homes_suit_the_animals_that_the_rules_would_house(small, large):
    t = with_aquariums(small, large)
    t.stand(5, water=1, rock=1)
    for animal in t.edition.animals.values():
        assert bool(home_for(animal, free_homes(t.me))) == bool(homes(t.me, animal)), animal.id


def test_an_animal_takes_its_room_from_both_aquariums():
    t = with_aquariums(small=0, large=3)
    free, shark = free_homes(t.me), t.edition.animals[REEF_SHARK]
    assert occupy(free, home_for(shark, free), shark) == 3
    assert sum(home.size for home in free if home.special) == 1


@pytest.mark.parametrize(
    ("small", "large", "card", "kind"),
    [
        (None, None, CLOWNFISH, "small_aquarium"),
        (None, None, REEF_SHARK, "large_aquarium"),
        (None, 4, REEF_SHARK, "small_aquarium"),
        (None, 5, REEF_SHARK, None),
        (2, 5, PENGUIN, "enclosure_3"),
    ],
)
def test_a_homeless_animal_asks_for_the_least_building(small, large, card, kind):
    t = with_aquariums(small, large)
    building = building_for(t.me, t.edition.animals[card], free_homes(t.me))
    assert (building and building.id) == kind


@every_level
def test_it_builds_the_aquarium_that_its_animal_needs(level):
    t = marine(hand=[REEF_SHARK], money=40).act("build", 5)
    assert choice(t, level).piece == "large_aquarium"


@every_level
def test_it_spreads_an_animal_over_two_aquariums(level):
    t = with_aquariums(0, 3, hand=[REEF_SHARK]).act("animals", 2)
    take_turn(t, level)
    assert sum(b.used for b in t.me.buildings if b.kind in t.edition.aquariums) == 6


def test_a_sea_animal_is_worthless_once_both_aquariums_are_full():
    assert card_worth(with_aquariums(2, 5), CLOWNFISH) == 0 < card_worth(marine(), CLOWNFISH)


def test_a_reef_makes_only_reef_dwellers_better():
    reef, plain = (with_aquariums(large=1, animals=[card]) for card in (CLOWNFISH, SEAHORSE))
    assert card_worth(reef, TANG) > card_worth(plain, TANG) + 1
    assert card_worth(reef, TAMBAQUI) == pytest.approx(card_worth(plain, TAMBAQUI), abs=0.2)
    assert features(reef)["reef"] > 0 == features(plain)["reef"]


@both_levels
def test_it_plays_the_reef_dweller_that_pays_first(level):
    t = with_aquariums(large=0, hand=[BLUE_RAY, CLOWNFISH], money=26).act("animals", 5)
    t.state.last_turns = 1
    assert choice(t, level).piece == CLOWNFISH


def test_an_attack_is_valued_as_the_ability_that_replaces_it():
    peaceful, solo = marine(peaceful="true"), marine(1)
    gains = [card_worth(t, "534") / card_worth(t, CLOWNFISH) for t in (marine(), peaceful, solo)]
    assert gains[0] < min(gains[1:])


def test_every_sponsor_project_and_final_card_has_a_worth():
    t = marine(reputation=6, upgraded="sponsors", animals=[CLOWNFISH], universities="science_2")
    new = t.edition.cards.keys() - BASE.cards.keys() - t.edition.animals.keys()
    assert [card for card in new if card_worth(t, card) <= 0] == []


def test_a_sponsors_trigger_and_perk_count_while_they_last():
    biologist, publications = (marine(sponsors=[card]) for card in (266, 273))
    assert min(features(biologist)["sponsors"], features(publications)["sponsors"]) > 3


@both_levels
def test_it_takes_the_level_of_a_management_plan_that_pays_most(level):
    t = marine(animals=[404, 405], universities="science_2", sponsors=[223], hand=[134])
    t.projects(105, 108, 112).give(0, reputation=10, upgraded="cards").act("association", 5)
    t.state.last_turns = 1  # only the reputation leads to points
    assert choice(t, level).place == "134/2"


@both_levels
def test_it_takes_the_animal_university_that_a_project_wants(level):
    t = asked(marine(animals=[404]), "university")
    t.state.tiles = t.edition.animal_universities
    t.projects(103, 105, 110)
    assert choice(t, level).piece == "university_animal_predator"


@every_level
def test_it_keeps_the_final_card_that_its_zoo_scores(level):
    t = marine(finals=[15, 13], animals=[404, 405, 410, 419, 420]).give(0, partners="africa")
    assert choice(asked(t, "discard_final"), level).picks == ("final_15",)


@every_level
def test_it_marks_a_good_animal_that_will_soon_leave_the_display(level):
    t = asked(marine().display(406, 428, 113, 114, 115, 459), "mark")
    assert choice(t, level).piece == "428"


@every_level
def test_its_shark_takes_the_most_appeal(level):
    t = asked(marine(reputation=6).display(507, 406, 428), "shark_attack", left=1)
    assert choice(t, level).picks == ("406",)


@every_level
def test_it_glides_only_with_a_sea_animal_that_it_cannot_use(level):
    t = marine(hand=[MANTA, 406])
    glide = t.edition.animals["550"].abilities[0]
    assert choice(asked(t, "glide", glide, left=2), level).picks == (MANTA,)


@every_level
def test_it_buys_no_option_at_a_loss(level):
    trade = Effect("choose", options=("x_token_for_money",), source=TANG)
    assert choice(asked(marine(money=8, x_tokens=4), "choose", trade, left=1), level) == Move(
        "done"
    )


@every_level
def test_it_leaves_its_buildings_where_they_stand(level):
    assert choice(asked(marine(), "lift", left=3), level) == Move("done")


@quick_levels
def test_it_adds_the_extra_pavilion(level):
    t = marine(alternatives="build_1", money=40, hand=[428]).act("build", 5)
    assert ("pavilion", 1) in [(move.piece, move.amount) for move in take_turn(t, level)]


@every_level
def test_it_takes_the_money_for_a_sponsor_that_it_cannot_play(level):
    t = marine(alternatives="sponsors_3", hand=[222], appeal=40, money=5).act("sponsors", 5)
    assert Move("extra", "bonus_money_for_sponsor") in take_turn(t, level)


@quick_levels
def test_it_sends_an_extra_worker_only_to_reach_a_project(level):
    for slot, extra in ((3, 1), (5, 0)):
        t = marine(alternatives="association_2", upgraded="association", workers=3)
        move = choice(t.give(0, animals=[404, 405, 410, 419, 420]).act("association", slot), level)
        assert (move.kind, move.amount) == ("support", extra)


@quick_levels
def test_it_spends_a_tile_to_bring_a_worker_back_for_a_project(level):
    t = marine(animals=[404, 405, 410, 419, 420], kept="extra_shift", at_work="task_project")
    t.give(0, row="animals build cards sponsors association")
    assert {"spend", "support"} <= {move.kind for move in take_turn(t, level)}


@every_level
def test_it_spends_a_tile_on_a_sponsor_before_the_game_ends(level):
    t = marine(kept="sponsor_for_money", hand=[274])
    t.state.last_turns = 1
    t.state.stack.pop()
    take_turn(t, level)
    assert t.me.sponsors == ("274",)


@both_levels
def test_it_drafts_for_two_different_actions(level):
    state, _ = RULES.start(2, {"map": "A", "marine_worlds": "true"}, 1)
    seat = state.stack[-1].seat
    state.zoos[seat].drafted = ("sponsors_2",)
    state.zoos[seat].draft_offer = ("sponsors_1", "cards_1")
    move = BOTS[level](RULES.view(state, seat), RULES.decision(state), Chance(1))
    assert move.piece == "cards_1"


@both_levels
def test_it_keeps_the_best_two_action_cards(level):
    t = asked(marine(drafted="cards_4 build_1 sponsors_2"), "draft_keep")
    assert choice(t, level).picks == ("build_1", "sponsors_2")


def test_an_upgrade_is_worth_more_where_the_second_side_has_the_better_extra():
    own, standard = marine(upgraded="build", alternatives="build_4"), marine(upgraded="build")
    assert features(own)["upgrades"] > features(standard)["upgrades"] + 1
