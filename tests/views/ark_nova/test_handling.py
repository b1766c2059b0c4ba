"""Picking pieces up, what the table shows meanwhile, and putting them down."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.models.core.values import Move
from tests.views.ark_nova.gestures import make, place_shape, shape, show
from tests.views.ark_nova.scenes import Table, match_at

RHEA_ROW = "animals cards sponsors association build"


def me(driver):
    return driver.session.match.state.zoos[0]


def moves(driver):
    return [str(step.move) for step in driver.session.match.steps]


def spot(driver, place):
    return driver.table.places.zoo.map.cells_rect(cells_of(place)).center()


def texts(driver, layer):
    return [
        sprite.art.text for sprite in driver.layer(layer).values() if hasattr(sprite.art, "text")
    ]


def test_the_greater_rhea_by_dragging_alone(sit_at):
    driver = sit_at(match_at(Table(hand=[507, 401, 402, 403], row=RHEA_ROW), humans=2))
    driver.lift_curtain()
    place_shape(driver, "enclosure_2", "b4+b5")
    assert me(driver).money == 21
    assert " ".join(me(driver).row) == "build animals cards sponsors association"
    for move in (Move("done"), Move("x_token", "cards"), Move("done")):
        make(driver, move)
    driver.lift_curtain()
    driver.pick_up("507")
    homes = {t.id for t in driver.view.pointer.carry.targets if not t.id.startswith("hand:")}
    assert homes == {"b4+b5", "a5+a6+b6"}
    driver.move("b4+b5")
    tag = driver.layer("aim")["points"].art
    assert (tag.points, tag.note) == (5, "for 12 money · uses Animals")
    driver.drop("b4+b5")
    assert (me(driver).money, me(driver).appeal, len(me(driver).hand)) == (9, 5, 4)
    assert driver.sprite("0:b4+b5").art.card == "507"
    assert driver.sprite("0:income").tip.splitlines()[1:] == ["Appeal: 10 money", "Kiosk: 1 money"]


def test_a_building_says_what_it_would_bring(sit_at):
    driver = sit_at(match_at(Table(hand=[507, 401], row=RHEA_ROW)))
    driver.pick_up(shape(driver, "enclosure_2"))
    while "b5+c5" not in [target.id for target in driver.view.pointer.carry.targets]:
        driver.wheel("shape:enclosure_2", 1)
    driver.move("b5+c5")
    assert texts(driver, "aim") == [
        "Size 2 enclosure",
        "Costs 4 money",
        "Covers: 5 money",
        "Touches 1 water",
        "Kiosk income +1 once occupied",
        "A home for: Greater Rhea",
    ]


def test_the_wheel_a_right_click_and_r_turn_the_piece(sit_at):
    driver = sit_at(match_at(Table(row=RHEA_ROW)))
    driver.pick_up(shape(driver, "enclosure_5"))
    turns = [driver.layer("held")["held"].art.turns]
    for turn in (
        lambda: driver.wheel("shape:enclosure_5", 1),
        lambda: QTest.mouseClick(driver.view.viewport(), Qt.MouseButton.RightButton),
        lambda: driver.key(Qt.Key.Key_R),
    ):
        turn()
        turns.append(driver.layer("held")["held"].art.turns)
    assert turns == [(turns[0] + step) % 6 for step in range(4)]


def test_the_ghost_finds_a_rotation_that_fits(sit_at):
    driver = sit_at(match_at(Table(row=RHEA_ROW).fill("b4", "c3", "i4", "i5")))
    driver.pick_up(shape(driver, "enclosure_2"))
    assert [target.id for target in driver.view.pointer.carry.targets] == ["i4+i5"]
    driver.drop(spot(driver, "b4+c3"))
    assert moves(driver)[-1] == "build enclosure_2 @b4+c3"


def test_a_refused_place_turns_red_and_says_why(sit_at):
    driver = sit_at(match_at(Table(row=RHEA_ROW)))
    driver.pick_up(shape(driver, "pavilion"))
    driver.move(spot(driver, "f3"))
    assert driver.said() == "You cannot build on rock. It must touch one of your buildings."
    assert any(id_.startswith("fault:") for id_ in driver.layer("aim"))
    driver.drop(spot(driver, "f3"))
    assert moves(driver) == []


def test_a_piece_that_cannot_be_used_says_why(sit_at):
    driver = sit_at(
        match_at(Table(hand=[507], money=9, row="cards animals build association sponsors"))
    )
    for piece, reason in (
        ("507", "3 money short."),
        ("0:worker:0", None),
    ):
        show(driver, "buildings")
        driver.click(piece)
        assert driver.said() == reason
        driver.key(Qt.Key.Key_Escape)
    assert "3 money short." in driver.sprite("507").tip


def test_an_enclosure_that_does_not_suit_says_why(sit_at):
    arranged = Table(hand=[507], row="cards animals build association sponsors")
    small = arranged.stand(1)
    driver = sit_at(match_at(arranged))
    driver.pick_up("507")
    driver.move(spot(driver, small))
    assert driver.said() == "It needs an enclosure of size 2 or more."


def test_a_drag_spends_the_fewest_x_tokens_and_says_so(sit_at):
    driver = sit_at(match_at(Table(x_tokens=4)))
    driver.pick_up(shape(driver, "enclosure_3"))
    place = driver.view.pointer.carry.targets[0].id
    driver.move(place)
    assert driver.layer("aim")["points"].art.note == "uses Build and 1 X-token"
    driver.drop(place)
    assert moves(driver)[0] == "action build 1"


def test_x_tokens_change_what_a_card_says_and_can_be_taken_back(sit_at):
    driver = sit_at(match_at(Table(x_tokens=2)))
    driver.click("0:build:add_x")
    driver.click("0:build:add_x")
    assert driver.sprite("0:build").art.text == "One building of up to 4 spaces"
    assert driver.sprite("0:build:add_x") is None
    driver.click("0:build:x_token")
    driver.click("0:build")
    assert moves(driver) == ["action build 1"]
    assert driver.sprite("0:build").art.strength == 3


def test_a_sole_answer_is_not_given_twice(sit_at):
    driver = sit_at(match_at(Table(row="animals cards build association sponsors")))
    driver.drag("deck", "take")
    assert (moves(driver), len(me(driver).hand), driver.said()) == (["action cards"], 1, None)


def test_a_question_that_the_action_card_sets_off_comes_first(sit_at):
    arranged = Table(
        hand=[507], upgraded="animals", reputation=4, row="cards build association sponsors animals"
    )
    driver = sit_at(match_at(arranged))
    driver.drag("507", "a5+a6+b6")
    assert (driver.table.tabs.step, me(driver).hand) == ("upgrade", ("507",))


def test_a_worker_goes_ahead_and_the_tile_follows(sit_at):
    driver = sit_at(match_at(Table()))
    driver.drag("0:worker:0", "task_partner_zoo")
    assert (driver.table.tabs.front(), moves(driver)) == ("association", [])
    assert driver.prompt() == "Take the tile that you want."
    driver.click("partner_asia")
    assert (me(driver).partners, me(driver).at_work) == (("asia",), ("task_partner_zoo",))


def test_a_worker_put_on_a_project_never_slips_to_the_task_beneath(sit_at):
    driver = sit_at(match_at(Table()))
    levels = driver.table.places.levels
    lowest = max(levels.values(), key=lambda rect: (rect.bottom(), -abs(rect.x() - 700)))
    driver.drag("0:worker:0", lowest.center())
    assert driver.table.draft.get().task == ""
    assert driver.said()


def test_a_refused_worker_or_token_leaves_the_board_in_front(sit_at):
    driver = sit_at(match_at(Table().act("build")))
    for piece in ("0:worker:0", "0:token_1"):
        driver.click(piece)
        assert driver.said() == "That cannot be done now. Place a building of up to 2 spaces."
        assert driver.table.tabs.front() == "buildings"


def test_with_only_a_donation_left_the_prompt_asks_for_no_task(sit_at):
    driver = sit_at(match_at(Table(upgraded="association")))
    driver.drag("0:worker:0", "task_reputation")
    assert driver.prompt() == "You may donate 2 money for 1 conservation."


def test_the_buildings_are_drawn_before_build_unfolds_them(sit_at, qtbot):
    driver = sit_at(match_at(Table()))
    cache = driver.view.stage._cache  # this table's own: an earlier test's may still be drawing
    (ahead,) = (sprite for sprite in driver.table.foreseen() if sprite.id == "shape:enclosure_2:0")
    assert driver.sprite(ahead.id) is None
    qtbot.waitUntil(lambda: cache.holds(ahead.art, ahead.rect.size()), timeout=60_000)
    driver.click("0:build")
    shown = driver.sprite(ahead.id)
    assert (shown.art, shown.rect.size()) == (ahead.art, ahead.rect.size())


def test_a_building_is_drawn_at_the_maps_size_before_it_is_picked_up(sit_at):
    driver = sit_at(match_at(Table()), (1920, 1080))
    ahead = [(sprite.art, sprite.rect.size()) for sprite in driver.table.foreseen()]
    carry = driver.sprite("shape:enclosure_2").grab()
    assert (carry.art, carry.size) in ahead


def test_a_level_out_of_reach_says_what_is_missing(sit_at):
    driver = sit_at(
        match_at(Table(partners="africa", row="cards build animals sponsors association"))
    )
    driver.pick_up("0:token_1")
    driver.move("103/3")
    assert driver.said() == "Needs 2 Africa icons; you have 1."
    assert driver.layer("table")["progress:103:0"].art.name == "1"


def test_click_then_click_and_the_keyboard_do_what_a_drag_does(sit_at):
    driver = sit_at(match_at(Table(row=RHEA_ROW)))
    driver.click(shape(driver, "pavilion"))
    driver.click("b4")
    assert moves(driver) == ["action build", "build pavilion @b4"]
    driver.session.undo()
    while getattr(driver.view.pointer.pointed, "id", "") != "shape:enclosure_1":
        driver.key(Qt.Key.Key_Tab)
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Right, Qt.Key.Key_Space):
        driver.key(key)
    assert me(driver).buildings[-1].kind == "enclosure_1"


def test_the_scene_after_an_undo_is_a_fresh_one(sit_at):
    driver = sit_at(match_at(Table(x_tokens=1, hand=[223], upgraded="association", workers=2)))
    testers = driver.watch_models(driver.table.zones)
    for gesture in (
        lambda: place_shape(driver, "enclosure_2", "b4+b5"),
        lambda: driver.drag("223", "zoo"),
        lambda: driver.drag("0:worker:0", "task_reputation"),
    ):
        gesture()
        for _ in moves(driver):
            driver.click("tool:undo")
            assert driver.scene() == driver.fresh_scene()
        assert driver.table.tabs.step == "action"
    del testers
