import pytest
from PySide6.QtCore import Qt

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.alhambra.components import CARDS
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table.text import cut_texts
from tests.views.alhambra.by_mouse import make_move
from tests.views.alhambra.positions import position
from tests.views.driver import new_match, play_until


@pytest.fixture
def staged(sit_at):
    return lambda *args, **kwargs: sit_at(position(*args, **kwargs))


def cell(driver, x, y):
    return driver.table.places.palace.rect_of((x, y)).center()


def moves_made(driver):
    return [step.move for step in driver.session.match.steps]


@pytest.mark.parametrize(("seats", "language"), [(2, "en"), (6, "ko")])
def test_a_whole_game_by_mouse(sit_at, settings, seats, language):
    settings.choose_language(language)
    cut_texts.clear()
    match = new_match("alhambra", ",".join(["human"] * seats), seed=seats)
    driver, kinds = sit_at(match, (1366, 720)), set()
    while not match.finished:
        count = len(match.steps)
        move = question_for(match, "random" if count % 7 == 0 else "easy").answer()
        make_move(driver, move)
        assert moves_made(driver)[count:] == [move]
        kinds.add(move.kind)
    assert kinds >= {"take", "buy", "place", "remove", "end_turn"}
    assert "scoring:3:0:total" in driver.layer("table")
    assert driver.sprite("button:results")
    assert not cut_texts


def test_every_zone_is_a_sound_item_model_throughout_a_game(sit_at, qtmodeltester):
    match = new_match("alhambra", "human,human", seed=4)
    driver = sit_at(match)
    driver.view.hide()
    models = [*driver.table.zones, driver.view.log.model]
    watchers = driver.watch_models(models)
    while not match.finished:
        driver.session.lift_curtain()
        driver.session.submit(question_for(match, "easy").answer())
    assert len(watchers) == len(models)
    for model in models:
        qtmodeltester.check(model)


def test_the_best_payment_is_proposed_and_can_be_changed(staged):
    driver = staged()
    driver.drag("garden-9-E", "1,0")
    assert driver.table.draft.get().paying == {"florin-4a", "florin-5a"}
    assert "exactly 9 in Florin" in driver.prompt()
    driver.click("florin-4a")
    assert driver.sprite("button:pay") is None
    driver.click("denar-4a")
    assert driver.said() == "This tile is paid for in Florin only."
    driver.click("florin-8a")
    assert "4 extra" in driver.prompt()
    driver.click("button:pay")
    assert moves_made(driver) == [Move("buy", "garden-9-E", "1,0", ("florin-5a", "florin-8a"))]


def test_cards_can_be_chosen_first(staged):
    driver = staged()
    driver.click("denar-7a")
    driver.drag("pavilion-6-N", "0,-1")
    assert moves_made(driver) == [Move("buy", "pavilion-6-N", "0,-1", ("denar-7a",))]


def test_cards_can_be_dragged_to_the_tile(staged):
    driver = staged()
    driver.drag("denar-4a", driver.sprite("pavilion-6-N").rect.center())
    assert driver.said() == "The chosen cards are 2 short of 6."
    driver.click("denar-2a")
    driver.drag("denar-4a", "pavilion-6-N")
    assert moves_made(driver) == [Move("buy", "pavilion-6-N", "", ("denar-2a", "denar-4a"))]


def test_a_purchase_waits_as_a_ghost_and_another_may_build_on_it(staged):
    driver = staged()
    for tile, place in (("garden-9-E", "0,1"), ("pavilion-6-N", "-1,1")):
        driver.drag(tile, place)
        driver.click("button:pay")
    assert driver.session.view.palaces[0] == ()
    assert driver.sprite("frame:garden-9-E")
    driver.drag("ducat-8a", "hand")
    driver.key(Qt.Key.Key_Return)
    assert driver.session.view.palaces[0] == ((-1, 1, "pavilion-6-N"), (0, 1, "garden-9-E"))
    assert driver.session.deciding_seat == 1


def test_a_ghost_can_be_moved_before_and_at_the_placing_step(staged):
    driver = staged()
    driver.drag("garden-9-E", "0,1")
    driver.click("button:pay")
    driver.drag("garden-9-E", "1,0")
    assert driver.table.draft.get().plan(driver.session.view, 0).moves == (
        Move("place", "garden-9-E", "1,0"),
    )
    driver.drag("ducat-8a", "hand")
    driver.drag("garden-9-E", "0,-1")
    assert driver.session.view.palaces[0] == ((0, -1, "garden-9-E"),)


def test_a_plan_spoilt_by_a_redesign_is_checked_again(staged):
    driver = staged(reserve=["tower-12"])
    driver.drag("garden-9-E", "1,0")
    driver.click("button:pay")
    driver.drag("tower-12", "1,0")
    assert "no longer works" in driver.prompt()
    assert driver.sprite("bought").rect.contains(driver.sprite("garden-9-E").rect)


def test_market_tiles_say_how_they_stand(staged):
    ring = [(0, -1, "tower-7-NEW"), (1, 0, "tower-8-NES"), (0, 1, "garden-6-ESW")]
    driver = staged(palace=ring)

    def verdicts(currency):
        return [driver.sprite(f"verdict:{currency}:{n}").art.text for n in (0, 1)]

    assert verdicts("florin") == ["Exact price", "Fits nowhere"]
    assert verdicts("dirham") == ["8 short", "Fits the palace"]
    driver.pick_up("tower-11")
    assert driver.said() == "8 short: this tile costs 11 in Dirham."


def test_the_ghost_shows_its_points_and_matching_sides(staged):
    driver = staged()
    driver.pick_up("garden-9-E")
    assert {"glow:1,0", "glow:0,1", "glow:0,-1", "glow:reserve"} <= driver.layer("glows").keys()
    assert "glow:-1,0" not in driver.layer("glows")
    driver.move("1,0")
    assert driver.layer("aim")["points"].art.points == 5 + 1
    assert driver.layer("aim")["side:3"].art.is_good


def test_a_clashing_wall_is_marked_and_the_miss_changes_nothing(staged):
    driver = staged()
    before = driver.scene()
    driver.pick_up("garden-9-E")
    driver.move(cell(driver, -1, 0))
    assert driver.said() == "A wall may only meet another wall."
    assert driver.layer("aim")["fault:0"].rect == driver.table.places.palace.strip_of(((-1, 0), 1))
    assert not driver.layer("aim")["side:1"].art.is_good
    driver.drop(cell(driver, -1, 0))
    assert driver.scene() == before


def test_a_hole_is_marked(staged):
    tiles = ["tower-12", "garden-10", "garden-11", "chambers-10", "chambers-11"]
    cells = [(1, 0), (2, 0), (2, 1), (0, 1), (0, 2)]
    driver = staged([(*at, tile) for at, tile in zip(cells, tiles, strict=True)], ["arcades-10"])
    driver.pick_up("arcades-10")
    driver.move(cell(driver, 1, 2))
    assert driver.layer("aim")["fault:0"].rect == driver.table.places.palace.rect_of((1, 1))


def test_redesigns_by_dragging(staged):
    driver = staged([(1, 0, "tower-12"), (2, 0, "garden-10")], ["arcades-10"])
    driver.pick_up("tower-12")
    driver.move(
        driver.sprite("reserve").rect.bottomLeft() / 2
        + driver.sprite("reserve").rect.bottomRight() / 2
    )
    assert driver.layer("aim")["fault:0"].rect == driver.sprite("garden-10").rect
    driver.drop("arcades-10")
    assert moves_made(driver) == [Move("swap", "arcades-10", "1,0")]
    driver.click("tool:undo")
    driver.drag("garden-10", "reserve")
    assert driver.session.view.reserves[0] == ("arcades-10", "garden-10")
    driver.pick_up("arcades-10")
    assert driver.said() == "You have no action left this turn."


def test_tiles_do_not_turn(staged):
    driver = staged()
    driver.pick_up("garden-9-E")
    driver.wheel(cell(driver, 1, 0), 1)
    assert driver.said() == "Tiles keep their orientation; they never turn."


def test_too_much_money_is_refused_and_the_choice_is_kept(staged):
    driver = staged()
    for card in ("ducat-2a", "ducat-3a", "florin-1a"):
        driver.click(card)
    assert driver.said() == "Several cards may add up to 5 at most; these make 6."
    assert driver.table.draft.get().taking == {"ducat-2a", "ducat-3a"}


def test_a_purchase_can_go_to_the_collector(staged):
    driver = staged(seats="human,easy")
    driver.click("denar-7a")
    driver.drag("pavilion-6-N", "collector")
    driver.click("button:build_and_end")
    assert "pavilion-6-N" in driver.session.view.collector


def test_click_then_click_does_what_a_drag_does(staged):
    driver = staged()
    driver.click("garden-9-E")
    driver.click("1,0")
    driver.click("button:pay")
    driver.click("ducat-8a")
    driver.click("hand")
    assert [move.kind for move in moves_made(driver)] == ["buy", "take"]


def test_the_keyboard_does_what_a_drag_does(staged):
    driver = staged()
    driver.key(Qt.Key.Key_Tab)
    assert driver.view.pointer.pointed.id == "garden-9-E"
    for key in (
        Qt.Key.Key_Space,
        Qt.Key.Key_Down,
        Qt.Key.Key_R,
        Qt.Key.Key_Space,
        Qt.Key.Key_Return,
    ):
        driver.key(key)
    assert moves_made(driver) == [Move("buy", "garden-9-E", "0,1", ("florin-4a", "florin-5a"))]


def test_escape_puts_the_piece_back(staged):
    driver = staged()
    before = driver.scene()
    driver.pick_up("garden-9-E")
    driver.move("1,0")
    driver.key(Qt.Key.Key_Escape)
    driver.drop(cell(driver, 1, 0))
    assert driver.scene() == before
    assert not moves_made(driver)


def test_after_an_undo_the_scene_equals_a_fresh_one(staged):
    driver = staged()
    before = driver.scene()
    driver.drag("garden-9-E", "1,0")
    driver.click("button:pay")
    driver.drag("ducat-8a", "hand")
    after = driver.scene()
    driver.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert driver.scene() == driver.fresh_scene() != after
    driver.click("tool:undo")
    assert {id_ for (_, id_), item in driver.scene().items() if item != before[_, id_]} == {
        "tool:redo"
    }
    driver.click("tool:redo")
    driver.key(Qt.Key.Key_Y, Qt.KeyboardModifier.ControlModifier)
    assert driver.scene() == after


def test_the_curtain_hides_every_hand(sit_at, curtain):
    match = new_match("alhambra", "human,human,easy", seed=3)
    driver = sit_at(play_until(match, lambda m: m.decision.seat == 0))

    def cards_in_sight():
        return {id_ for id_ in driver.layer("table") if id_ in CARDS} - set(match.state.display)

    for seat in (0, 1):
        assert driver.session.curtain_for == seat
        assert not cards_in_sight()
        driver.lift_curtain()
        assert cards_in_sight() == set(match.state.hands[seat])
        driver.click(match.state.display[0])
        driver.click("button:take_and_end")


def test_pointing_lights_the_pieces_behind_a_score_or_a_log_line(sit_at):
    match = new_match("alhambra", "human,easy,easy", seed=2)
    driver = sit_at(play_until(match, lambda m: m.state.palace(1).counts["tower"] == 2))

    def lit():
        return {id_.split(":", 2)[2] for id_ in driver.layer("pointed")}

    driver.move("majority:1:tower")
    assert lit() == {tile for _, _, tile in match.state.palaces[1] if tile.startswith("tower")}
    driver.move(f"recap:{driver.table.journal.missed.rows[-1].id}")
    assert match.steps[-1].move.piece in lit()
    assert any(id_.endswith(match.steps[-1].move.piece) for id_ in driver.layer("recent"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_sheets_show_a_rival_and_the_unseen_tiles(sit_at, settings, language):
    settings.choose_language(language)
    cut_texts.clear()
    match = new_match("alhambra", "human,easy,easy", seed=2)
    driver = sit_at(play_until(match, lambda m: len(m.state.bag) < 30))
    driver.click("rival:2")
    assert all(driver.sprite(f"sheet:{tile}") for _, _, tile in match.state.palaces[2])
    driver.key(Qt.Key.Key_Escape)
    driver.click("bag")
    bright = {
        id_[6:]
        for id_, s in driver.layer("table").items()
        if s.opacity == 1 and "-" in id_ and id_.startswith("sheet:")
    }
    assert bright == set(match.state.bag)
    assert not cut_texts


def test_a_scoring_stays_until_it_is_closed_and_can_be_shown_again(sit_at):
    whole = play_until(new_match("alhambra", "human,easy,easy", 3), lambda m: m.state.scorings)
    driver = sit_at(whole.branch(len(whole.steps) - 1))
    for _ in range(8):  # some of these moves have no events
        driver.session._record(
            driver.session.match.submit(question_for(driver.session.match, "easy").answer())
        )
        assert driver.sprite("scoring:done")
    driver.click("scoring:done")
    assert driver.sprite("scoring") is None
    driver.click("scorings")
    assert driver.sprite("scoring:title").art.text == "First scoring"


def test_the_payment_lights_up_during_the_drag_and_always_waits_to_be_agreed(staged):
    driver = staged()
    driver.pick_up("garden-9-E")
    assert {"paying:florin-4a", "paying:florin-5a"} <= driver.layer("glows").keys()
    driver.drop("1,0")
    assert not moves_made(driver)


def test_one_enter_too_many_does_not_lift_the_curtain(sit_at, qtbot, curtain):
    driver = sit_at(new_match("alhambra", "human,human"))
    driver.lift_curtain()
    driver.click(driver.session.view.display[0])
    driver.key(Qt.Key.Key_Return)
    driver.view._curtain_guard.setRemainingTime(60_000)  # however slow this machine is
    driver.key(Qt.Key.Key_Return)
    assert driver.session.curtain_for is not None
    qtbot.waitUntil(driver.view._curtain_guard.hasExpired)
    driver.key(Qt.Key.Key_Return)
    assert driver.session.curtain_for is None


def test_undo_says_where_it_stops_and_a_refusal_goes_with_its_position(staged):
    driver = staged()
    driver.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert driver.said().startswith("Undo stops")
    driver.session.submit(Move("take", picks=("ducat-8a",)))
    assert driver.said() is None
