"""The table says what is so, and hides nothing in saying it."""

from itertools import combinations

import pytest

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.card_text import card_name
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.ark_nova.art.geometry import MAP_OUTLINE
from tests.views.ark_nova.gestures import make, show
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts


def text(driver, id_):
    return driver.layer("table")[id_].art.text


def pass_turn(driver):
    for move in (Move("x_token", "cards"), Move("done")):
        make(driver, move)


def test_the_last_turns_are_counted_down(sit_at, curtain):
    driver = sit_at(match_at(Table(seats=4, appeal=100, conservation=20)))
    pass_turn(driver)
    assert text(driver, "alert:0").endswith("markers have met. 3 turns left in the game.")
    driver = sit_at(match_at(Table(seats=4, appeal=100, conservation=20), humans=4))
    for _ in range(2):
        pass_turn(driver)
    assert text(driver, "break:ending") == "2 turns left in the game"
    driver.lift_curtain()
    assert text(driver, "alert:0") == "Player 1's markers have met. This is your last turn."
    assert text(driver, "break:ending") == "This is your last turn"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_banner_covers_nothing_and_gives_its_room_back(language, sit_at, settings):
    settings.choose_language(language)
    driver = sit_at(match_at(Table(seats=4, appeal=100, conservation=20)), (1366, 720))
    strip, cuts = driver.sprite("strip:1").rect, watch_for_cuts()
    pass_turn(driver)
    shown = driver.layer("table")
    under = [id_ for id_, s in shown.items() if s.rect.intersects(shown["alert"].rect)]
    assert [id_ for id_ in under if not id_.startswith("alert")] == ["cloth"]
    assert not cuts
    driver.click("alert:close")
    assert driver.sprite("strip:1").rect == strip


def test_the_rivals_stay_put_when_the_banner_comes_to_a_roomy_table(sit_at):
    driver = sit_at(match_at(Table(seats=4, appeal=100, conservation=20)), (1920, 1080))
    strip = driver.sprite("strip:3").rect
    pass_turn(driver)
    assert driver.sprite("strip:3").rect == strip
    assert driver.sprite("alert").rect.top() > strip.bottom()


def at_income(seats=2):
    arranged = Table(seats, opened=(0, 1, 2), ordering=True)
    arranged.state.break_left = 0
    return match_at(arranged)


def test_a_question_in_the_break_says_so_and_names_its_source(sit_at):
    driver = sit_at(at_income())
    assert driver.sprite("break_track").art.note == "after this turn"
    pass_turn(driver)
    assert driver.sprite("break_track").art.note == "now"
    assert driver.prompt() == "Break income: Choose the effect to resolve next."
    make(driver, next(move for move in driver.session.decision.moves if ":build:" in move.piece))
    assert driver.prompt().startswith("Break income · Map bonus: You may build for free")


@pytest.mark.parametrize(
    ("upgraded", "reputation", "price", "told"),
    [
        ("", 1, 12, {"side II", "needs reputation"}),
        ("", 5, 12, {"side II"}),
        ("animals", 1, 12, {"needs reputation"}),
        ("animals", 5, 12, {"for the slot"}),
    ],
)
def test_a_display_cards_price_never_includes_the_fee_that_stands_above_it(
    upgraded, reputation, price, told, sit_at
):
    arranged = Table(upgraded=upgraded, reputation=reputation).display(113, 507)
    card = sit_at(match_at(arranged)).sprite("507")
    assert card.art.price == price
    assert {n for n in ("side II", "needs reputation", "for the slot") if n in card.tip} == told


@pytest.mark.parametrize("count", [4, 5, 7])
def test_a_hand_shrinks_before_it_overlaps(count, sit_at):
    arranged = Table(hand=range(401, 401 + count))
    driver = sit_at(match_at(arranged), (1366, 720))
    rects = [driver.sprite(card).rect for card in arranged.me.hand + arranged.me.finals]
    assert len(rects) == count + 2
    assert all(map(driver.sprite("hand").rect.contains, rects))
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))


def test_a_pop_up_leaves_a_condition_to_the_large_card(sit_at):
    card = next(
        c for c, animal in BASE.animals.items() if [*animal.conditions] == ["home_partner_zoo"]
    )
    for arranged in (Table(hand=[card]), Table(hand=[card]).qualify(card)):
        sprite = sit_at(match_at(arranged)).sprite(card)
        assert [need for need, _, _ in sprite.zoom[0].conditions()] == ["home_partner_zoo"]
        assert "partner zoo" not in sprite.tip
        assert sprite.art.tr.phrase(card_name(card)) not in sprite.tip


def test_only_buildings_that_can_be_built_are_lit(sit_at):
    driver = sit_at(match_at(Table()))

    def lit():
        show(driver, "buildings")
        shown = driver.layer("table")
        return {
            kind
            for kind in (kind.id for kind in BASE.for_sale)
            if shown[f"shape:{kind}:price"].opacity == 1
        }

    assert lit() == {"enclosure_1", "enclosure_2", "pavilion"}
    make(driver, Move("x_token", "cards"))
    assert not lit()


def test_a_carried_university_lights_the_rim_of_the_map(sit_at):
    driver = sit_at(match_at(Table(row="cards animals build sponsors association")))
    driver.pick_up("university_science_2")
    (zoo,) = (target for target in driver.view.pointer.carry.targets if target.id == "zoo")
    assert zoo.outline == MAP_OUTLINE
    driver.drop("zoo")
    assert driver.session.view.zoos[0].universities == ("science_2",)


@pytest.mark.parametrize(
    ("upgraded", "start"),
    [("", "Play a sponsor of up to level 5"), ("sponsors", "Play sponsors of up to 6 levels")],
)
def test_the_sponsors_prompt_follows_the_side(upgraded, start, sit_at):
    arranged = Table(hand=[223], upgraded=upgraded).act("sponsors", 5)
    assert sit_at(match_at(arranged)).prompt().startswith(start)


def test_after_the_final_scoring_the_counters_have_the_end_effects(sit_at):
    arranged = Table(appeal=40, conservation=5, reputation=15, finals=[7]).finish()
    score = queries.final_score(arranged.state, 0)
    assert score.conservation > 5
    driver = sit_at(match_at(arranged))
    assert text(driver, "0:conservation") == str(score.conservation)
    assert text(driver, "final:0:before:conservation") == "5"


def test_the_income_of_a_break_is_labelled(sit_at):
    arranged = Table(opened=(2,))
    arranged.state.break_left = 0
    driver = sit_at(match_at(arranged))
    pass_turn(driver)
    assert text(driver, "report:0:appeal:name:1") == "Appeal"
    assert text(driver, "report:0:map:name:1") == "Zoo map"
    assert driver.sprite("report:0:map:part:0:1").tip.endswith("Money +5 (map bonus)")


def test_the_map_labels_the_spaces_that_the_log_names(sit_at):
    driver = sit_at(match_at(Table()))
    shown, geometry = driver.layer("table"), driver.table.places.zoo.map
    for name, cell in GRID.cell_named.items():
        column, row = (shown[f"0:axis:{label}"].rect.center() for label in name)
        assert column.x() == pytest.approx(geometry.centre(cell).x())
        assert abs(row.y() - geometry.centre(cell).y()) < geometry.radius


@pytest.mark.parametrize(("start_appeal", "limit"), [(20, 45), (10, 35), (0, 25)])
def test_a_solo_sponsor_shows_the_appeal_limit_that_holds(sit_at, start_appeal, limit):
    arranged = Table(seats=1, start_appeal=start_appeal, hand=[258])
    sprite = sit_at(match_at(arranged)).sprite("258")
    enlarged, _ = sprite.zoom
    assert sprite.art.conditions() == enlarged.conditions() == [("max_appeal", limit, True)]
