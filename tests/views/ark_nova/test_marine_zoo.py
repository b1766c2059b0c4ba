"""Aquariums, moving buildings, and the alternative Build and Association cards, by mouse."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.models.ark_nova.ids import TASK_PROJECT, TASK_REPUTATION, TASK_UNIVERSITY
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.models.ark_nova.state import Building
from tests.models.ark_nova.table import marine
from tests.models.ark_nova.waiting import ARRANGED
from tests.views.ark_nova.gestures import lift_shape, make, place_shape, show
from tests.views.ark_nova.scenes import match_at, repeated_ids, watch_for_cuts
from tests.views.ark_nova.zoo_gestures import lying_tokens, my_zoo, place_of


@pytest.fixture
def sit(sit_at):
    cuts = watch_for_cuts()

    def sit_down(table):
        driver = sit_at(match_at(table), (1366, 720))
        driver.view.setUpdatesEnabled(False)  # pictures are drawn, only not copied to a screen
        return driver

    yield sit_down
    assert not cuts


def used(driver):
    return {building.kind: building.used for building in my_zoo(driver).buildings}


def words_in_hand(driver):
    arts = [sprite.art for sprite in driver.layer("aim").values()]
    return [getattr(art, field, "") for art in arts for field in ("text", "note")]


def hold_over(driver, shape, place):
    lift_shape(driver, shape)
    carry = driver.view.pointer.carry
    while all(target.id != place for target in carry.targets):
        driver.wheel(f"shape:{shape}", 1)
    driver.move(place)


def offered(driver, kind, wanted=lambda move: True):
    return next(m for m in driver.session.decision.moves if m.kind == kind and wanted(m))


def test_one_click_accepts_the_suggested_split_and_the_animal_swims_there(sit):
    table = marine(money=50, hand=[540])
    table.stand("small_aquarium", water=1)
    large = table.stand("large_aquarium", water=1)
    driver = sit(table.qualify(540).act("animals", 2))
    driver.drag("540", large)
    driver.click("button:accept")
    tokens = table.edition.animals["540"].aquarium
    assert (used(driver)["small_aquarium"], used(driver)["large_aquarium"]) == (0, tokens)
    assert driver.sprite(f"0:{large}").art.cards == ("540",) * tokens


def test_an_animal_that_takes_no_space_swims_in_its_aquarium_too(sit):
    table = marine(money=50)
    guest = next(card for card, animal in table.edition.animals.items() if animal.aquarium == 0)
    table.stand("small_aquarium", water=1)
    large = table.stand("large_aquarium", water=1)
    driver = sit(table.give(0, hand=[guest], sponsors=[219]).qualify(guest).act("animals", 2))
    driver.drag(guest, large)
    assert driver.sprite(f"0:{large}").art.guests == (guest,)


def test_a_token_is_dragged_to_the_other_aquarium(sit):
    driver = sit(ARRANGED["split"]())
    small = place_of(driver, "small_aquarium")
    tokens = len(lying_tokens(driver))
    driver.drag("0:loose:0", small)
    assert driver.sprite(f"0:{small}").contains(driver.sprite("0:loose:0").rect.center())
    assert used(driver)["small_aquarium"] == 0
    driver.click("button:accept")
    assert (used(driver)["small_aquarium"], used(driver)["large_aquarium"]) == (1, tokens - 1)


def test_a_token_that_may_not_move_says_so(sit):
    driver = sit(ARRANGED["split"]())
    moves = driver.session.decision.moves
    for number in range(len(moves) - 1):
        driver.drag(f"0:loose:{number}", place_of(driver, "small_aquarium"))
    driver.pick_up(f"0:loose:{len(moves) - 1}")
    assert driver.said() == "This token has to stay here."


def test_a_token_is_shifted_by_keyboard(sit):
    driver = sit(ARRANGED["unhouse"]())
    (suggested,) = lying_tokens(driver)
    for _ in range(200):
        driver.key(Qt.Key.Key_Tab)
        if getattr(driver.view.pointer.pointed, "id", "") == "0:loose:0":
            break
    driver.key(Qt.Key.Key_Space)
    driver.key(Qt.Key.Key_Space)
    driver.click("button:accept")
    assert used(driver)[suggested] == 1
    assert sum(used(driver).values()) == 1


def test_the_tunnel_is_laid_on_water(sit):
    table = marine(money=50, hand=[279], x_tokens=2)
    table.stand("small_aquarium", water=1)
    driver = sit(table.qualify(279).act("sponsors", 5).do("play", 279))
    place = offered(driver, "build").place
    place_shape(driver, "sponsor_279", place)
    assert not cells_of(place) & ~my_zoo(driver).layout.water
    assert "2 free spaces" in driver.sprite(f"0:{place}").tip


def test_an_animal_moves_into_the_first_aquarium(sit):
    table = marine(map="0", money=50)
    cards = table.edition.animals.values()
    animal = next(a for a in cards if a.aquarium and a.standard_size)
    table.give(0, animals=[animal.id], sponsors=[219])  # which waives its rock and water
    table.stand(animal.size, used=1)
    driver = sit(table.act("build", 5).build("large_aquarium").settle(until=("move_in",)))
    tank = place_of(driver, "large_aquarium")
    driver.drag(animal.id, tank)
    assert used(driver) == {f"enclosure_{animal.size}": 0, "large_aquarium": animal.aquarium}
    assert animal.id in driver.sprite(f"0:{tank}").art.cards


def test_an_empty_enclosure_is_dragged_off_for_money(sit):
    driver = sit(ARRANGED["cut_down"]())
    money = my_zoo(driver).money
    driver.click("0:b5")
    assert driver.said() == "It must be an empty standard enclosure."
    assert "Cut it down for 4 money" in driver.sprite("0:a4+a5").tip
    driver.drag("0:a4+a5", "shelf")
    assert my_zoo(driver).money == money + 4
    assert driver.sprite("0:a4+a5") is None


def test_an_enclosure_is_picked_up_and_laid_down_larger(sit):
    driver = sit(ARRANGED["grow"]())
    assert driver.sprite("usable:0:b5")
    driver.pick_up("0:b5")
    place = driver.view.pointer.carry.targets[0].id
    driver.drop(place)
    assert "b5" in place.split("+")
    assert Building("enclosure_2", cells_of(place), 1) in my_zoo(driver).buildings


def test_a_lifted_enclosure_takes_its_animal_along(sit):
    table = marine(1, map="0", money=50, hand=[507, 280], x_tokens=2, ordering=True)
    table.stand(3)
    home = table.stand(2, "a4+a5")
    driver = sit(table.qualify(507).qualify(280).act("animals", 2))
    driver.drag("507", home)
    while driver.table.tabs.step != "lift":
        decision = driver.session.decision
        wishes = (Move("play", "280"), Move("action", "sponsors"), Move("done"))
        rebuilding = (move for move in decision.moves if ":rebuild:" in move.piece)
        wished = [*rebuilding, *(w for w in wishes if w in decision.moves)]
        driver.session.submit(next(iter(wished), None) or decision.nth(0))
    driver.drag(f"0:{home}", "shelf")
    driver.click(f"shape:lifted:{home}")
    assert driver.said() == "Finish lifting first, with the button at the top."
    driver.click("button:done")
    move = offered(driver, "build", lambda move: move.place != home)
    make(driver, move)
    assert driver.sprite(f"0:{move.place}").art.card == "507"


@pytest.mark.parametrize(("card", "kind"), [("build_1", "pavilion"), ("build_2", "kiosk")])
def test_the_extra_building_is_a_piece_of_its_own(sit, card, kind):
    driver = sit(marine(map="0", money=20, alternatives=card).act("build", 2).build(2))
    assert driver.sprite("shape:extra:price").art.amount == 3
    move = offered(driver, "build")
    hold_over(driver, "extra", move.place)
    assert "Costs 3 money" in words_in_hand(driver)
    driver.drop(move.place)
    assert kind in used(driver)
    assert driver.session.match.steps[-1].move == Move("build", kind, move.place, amount=1)


def test_a_stronger_build_card_lights_a_larger_shape(sit):
    driver = sit(marine(money=20, alternatives="build_3").act("build", 2))
    lit = [size for size in range(1, 6) if driver.sprite(f"usable:shape:enclosure_{size}")]
    assert lit == [1, 2, 3]


@pytest.mark.parametrize(
    ("upgraded", "lines"),
    [
        ("", ["Costs 4 money", "Rock or water: 2 of the cost"]),
        ("build", ["Costs 2 money", "Rock or water: gain 2 money"]),
    ],
)
def test_building_on_rock_or_water_shows_its_price(sit, upgraded, lines):
    table = marine(map="0", money=20, alternatives="build_4", upgraded=upgraded).act("build", 1)
    driver = sit(table)
    land = table.me.layout.land
    move = offered(driver, "build", lambda m: m.piece == "kiosk" and cells_of(m.place) & ~land)
    hold_over(driver, "kiosk", move.place)
    assert set(lines) <= set(words_in_hand(driver))


def test_a_worker_on_the_university_spreads_out_the_animal_ones(sit):
    driver = sit(marine().act("association", 4))
    assert driver.sprite("university_animal_bird") is None
    driver.drag("0:worker:0", TASK_UNIVERSITY)
    driver.click("university_animal_bird")
    assert my_zoo(driver).universities == ("animal_bird",)
    show(driver, "association")
    assert driver.sprite("animal_universities:space")


def test_a_twin_comes_from_the_supply(sit):
    table = marine(alternatives="association_1", partners="africa")
    table.state.tiles = tuple(tile for tile in table.state.tiles if tile != "partner_africa")
    driver = sit(table.act("association", 3))
    assert "from the supply" in driver.sprite("partner_africa").tip
    driver.drag("partner_africa", "space")
    assert my_zoo(driver).partners == ("africa", "africa")
    assert not repeated_ids(driver)


def test_a_worker_is_dragged_to_the_one_that_it_hires(sit):
    driver = sit(marine(alternatives="association_2").act("association", 5))
    driver.drag("0:worker:0", "extra_hire")
    assert (my_zoo(driver).workers, my_zoo(driver).at_work) == (2, (TASK_PROJECT,) * 2)


@pytest.mark.parametrize(("clicks", "sent"), [(0, 2), (1, 2), (2, 3), (3, 2)])
def test_a_drop_takes_the_fewest_workers_unless_more_are_asked_for(sit, clicks, sent):
    table = marine(alternatives="association_2", upgraded="association", workers=3)
    driver = sit(table.act("association", 1))
    for _ in range(clicks):
        driver.click("button:workers")
    driver.drag("partner_asia", "space")
    assert len(my_zoo(driver).at_work) == sent


def test_a_discounted_donation_shows_what_it_costs(sit):
    table = marine(alternatives="association_3", upgraded="association", x_tokens=1, money=9)
    driver = sit(table.act("association", 2).do("task", "worker", TASK_REPUTATION))
    printed = table.state.donation_price
    assert driver.sprite(f"donation:{len(table.state.donations)}").art.amount == printed - 1
    driver.click("donation")
    assert my_zoo(driver).money == 9 - (printed - 1)


def test_the_fourth_association_card_offers_its_extras(sit):
    driver = sit(marine(alternatives="association_4").act("association", 5))
    driver.click("button:extra:extra_other_action")
    assert driver.table.tabs.step == "extra_action"
    table = marine(alternatives="association_4", upgraded="association").act("association", 2)
    driver = sit(table.do("task", "worker", TASK_REPUTATION))
    driver.click("button:extra:bonus_card_1")
    assert driver.table.tabs.step == "take_card"


def test_a_kept_tile_brings_a_worker_back(sit):
    table = marine(kept="extra_shift", workers=2, at_work=(TASK_REPUTATION, TASK_UNIVERSITY))
    driver = sit(table)
    driver.click("0:bonus_kept_extra_shift")
    driver.drag("0:worker:1", "zoo")
    assert (my_zoo(driver).at_work, my_zoo(driver).kept) == ((TASK_REPUTATION,), ())


@pytest.mark.parametrize(
    ("partners", "clicks"), [("africa", ["bonus_kept_icon"]), ("", ["218", "0:bonus_kept_icon"])]
)
def test_the_kept_icon_is_chosen_among_the_lenders(sit, partners, clicks):
    table = marine(sponsors=[215, 218], markers="215 218", partners=partners, kept="icon")
    driver = sit(table.act("association", 5))
    driver.drag("0:token_6", "103/3")
    assert driver.prompt() == "Choose what lends the missing icon."
    for piece in clicks:
        driver.click(piece)
    assert my_zoo(driver).kept == ()
    assert my_zoo(driver).markers == ("215", "218")[: 3 - len(clicks)]


def test_a_management_plan_is_brought_and_supported(sit):
    table = marine()
    plan = next(p for p in table.edition.projects.values() if p.kind == "management")
    kin = [card for card, a in table.edition.animals.items() if plan.about in a.icons][:3]
    driver = sit(table.display(402).give(0, hand=[plan.id], animals=kin).act("association", 5))
    make(driver, offered(driver, "support", lambda move: move.place == f"{plan.id}/2"))
    show(driver, "association")
    assert driver.sprite(f"token:{plan.id}/2")


def test_the_tile_beyond_the_reputation_track_is_shown(sit):
    table = marine()
    driver = sit(table)
    bonus = dict(table.state.bonus_tiles)[15]
    tile = driver.sprite(f"milestone:bonus_{bonus}")
    assert tile.rect.left() >= driver.sprite("reputation:15").rect.right()
