"""The cards of Marine Worlds and the later maps, handled at the table."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.ids import suffix
from boardgames_qt.models.ark_nova.names import name_piece
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.ark_nova.card_search import Search
from boardgames_qt.views.table.showing import LAYER
from boardgames_qt.views.table.teller import Billing
from tests.models.ark_nova.table import marine
from tests.models.ark_nova.waiting import ANIMALS_ON_DISPLAY, ARRANGED
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts
from tests.views.secrecy.outlets import on_stage

LION, COUGAR, CLOWNFISH, LIONFISH = "402", "413", "530", "538"  # the last needs a science icon
PUFFER, SURGEONFISH = "540", "531"  # two tokens and venom; a trade
REEF_DWELLERS = [card for card, animal in marine().edition.animals.items() if animal.reef]


def last_in_the_row(action):
    others = [a for a in ("animals", "build", "cards", "association", "sponsors") if a != action]
    return " ".join([*others, action])


def moves(driver):
    return [step.move for step in driver.session.match.steps]


def facts(driver):
    panel = (sprite.art for sprite in on_stage(driver) if sprite.id.startswith("facts"))
    return [art.text for art in panel if hasattr(art, "text")]


def holding_a_lionfish(**own):
    table = marine(money=50, hand=[LIONFISH], row=last_in_the_row("animals"), **own)
    return table, table.house(LIONFISH)


def test_a_carried_animal_names_the_reef_dwellers_and_the_waiver(sit_at):
    table, _ = holding_a_lionfish(animals=[CLOWNFISH], camouflage=1)
    driver = sit_at(match_at(table))
    driver.pick_up(LIONFISH)
    assert facts(driver) == [
        "It sets off 2 reef dwellers",
        "Orange Clownfish: Gain 2 appeal.",
        "Devil Firefish: Gain 1 X-token.",
        "It uses up your Camouflage.",
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_whole_reef_fits_the_preview_and_the_order_of_effects(language, sit_at, settings):
    settings.choose_language(language)
    cuts = watch_for_cuts()
    others = [card for card in REEF_DWELLERS if card != LIONFISH]
    table, home = holding_a_lionfish(animals=others, kept="ignore_conditions")
    driver = sit_at(match_at(table), (1366, 720))
    driver.pick_up(LIONFISH)
    assert len(facts(driver)) == 1 + len(REEF_DWELLERS) + 1
    driver.drop(home)
    assert driver.table.tabs.step == "effects"
    assert not cuts


def test_a_lone_animal_is_played_so_unasked_if_nothing_else_waives(sit_at):
    table, home = holding_a_lionfish(alternatives="animals_1")
    driver = sit_at(match_at(table))
    driver.pick_up(LIONFISH)
    assert "It must be this action's only animal." in facts(driver)
    driver.drop(home)
    assert driver.session.view.zoos[0].animals == (LIONFISH,)
    assert "extra_used" in {event.kind for event in driver.session.match.steps[-1].events}


@pytest.mark.parametrize(("ticket", "tiles"), [("alone", 1), ("among_others", 0)])
def test_with_two_waivers_the_table_asks(ticket, tiles, sit_at):
    table, home = holding_a_lionfish(alternatives="animals_1", kept="ignore_conditions")
    driver = sit_at(match_at(table))
    driver.drag(LIONFISH, home)
    assert not moves(driver)
    driver.click(f"offer:{ticket}")
    zoo = driver.session.view.zoos[0]
    assert (zoo.animals, len(zoo.kept)) == ((LIONFISH,), tiles)


def test_the_first_animals_discount_is_on_its_face(sit_at):
    table, _ = holding_a_lionfish(alternatives="animals_3")
    assert sit_at(match_at(table)).sprite(LIONFISH).art.price == 16 - 2


@pytest.mark.parametrize(("piece", "target"), [(COUGAR, "snap"), ("deck", "take")])
def test_a_drop_that_digging_comes_before_is_finished_by_one_click(piece, target, sit_at):
    table = marine(alternatives="cards_2", row=last_in_the_row("cards"))
    driver = sit_at(match_at(table.display(*ANIMALS_ON_DISPLAY)))
    driver.drag(piece, target)
    assert driver.table.tabs.step == "dig"
    driver.click("button:intended")
    assert moves(driver)[1:] == [Move("done"), Move(target, piece)]


def test_a_second_card_is_snapped_and_the_deck_says_why_not(sit_at):
    table = marine(alternatives="cards_3", upgraded="cards", row=last_in_the_row("cards"))
    driver = sit_at(match_at(table.display(*ANIMALS_ON_DISPLAY)))
    driver.drag(COUGAR, "snap")
    driver.click("deck")
    assert driver.said() == "The action draws or snaps, not both."
    driver.click(CLOWNFISH)
    assert driver.session.view.zoos[0].hand == (COUGAR, CLOWNFISH)


def test_a_sponsors_extra_that_cannot_be_had_says_why(sit_at):
    driver = sit_at(match_at(marine(alternatives="sponsors_1", money=9).act("sponsors")))
    driver.click("offer:bonus_money_for_x_token")
    assert driver.said() == "It costs 1 X-token."
    driver.click("offer:bonus_x_token_for_money")
    assert moves(driver) == [Move("extra", "bonus_x_token_for_money")]


def test_an_extra_that_a_hidden_hand_pays_for_stays_on_offer_without_a_peek(sit_at):
    table = marine(alternatives="sponsors_3", hand=[237, 238]).act("sponsors")
    driver = sit_at(match_at(table, humans=2))
    assert driver.session.is_face_down
    driver.click("offer:bonus_money_for_sponsor")
    assert driver.table.tabs.step == "discard_sponsor"


def test_discards_to_take_from_lie_face_down_for_those_who_watch(sit_at):
    driver = sit_at(match_at(ARRANGED["recall"](), humans=2))
    assert driver.sprite("face_down:stage:0")
    assert not driver.sprite("button:pick")


def test_a_hand_card_dropped_on_the_row_raises_every_strength(sit_at):
    driver = sit_at(match_at(Table(map="T1", hand=[LION], opened=(0,))))
    driver.pick_up(LION)
    driver.move(driver.table.places.zoo.map.rect.center())
    assert driver.said()
    driver.drop("boost")
    assert moves(driver) == [Move("boost", LION)]
    assert driver.sprite("0:build").art.strength == 3


def test_a_slot_shows_the_strength_that_the_map_has_raised(sit_at):
    table = Table(map="12", concealed=1, universities="science_2 hand_limit")
    driver = sit_at(match_at(table))
    shown = [int(driver.sprite(f"0:slot_{slot}:number").art.text) for slot in range(1, 6)]
    assert shown == [table.me.slot_strength(slot) for slot in range(1, 6)] != [1, 2, 3, 4, 5]


def test_a_token_is_dragged_onto_an_animal_and_stays_there(sit_at):
    driver = sit_at(match_at(ARRANGED["mark"]()))
    driver.pick_up("mark:loose")
    driver.move("231")
    assert driver.said() == "Only a display animal without a mark can be marked."
    driver.drop(COUGAR)
    mark, card = driver.sprite(f"mark:{COUGAR}"), driver.sprite(COUGAR)
    assert card.rect.contains(mark.rect)
    assert "Marked by Player 1" in card.tip


def test_the_keyboard_carries_the_token_too(sit_at):
    driver = sit_at(match_at(ARRANGED["mark"]()))
    while getattr(driver.view.pointer.pointed, "id", "") != "mark:loose":
        driver.key(Qt.Key.Key_Tab)
    driver.key(Qt.Key.Key_Space)
    driver.key(Qt.Key.Key_Space)
    assert [seat for _, seat in driver.session.view.marks] == [0]


def test_a_shark_attack_is_picked_on_the_display_with_its_appeal_in_sight(sit_at):
    driver = sit_at(match_at(ARRANGED["shark_attack"]()))
    assert not driver.sprite("stage")
    driver.click(LION)
    assert driver.sprite("button:pick").art.text == "Discard 1, for 4 appeal"
    driver.key(Qt.Key.Key_Escape)
    driver.drag(COUGAR, "pick")
    assert moves(driver) == [Move("pick", picks=(COUGAR,))]


def test_a_glide_counts_its_bonuses(sit_at):
    driver = sit_at(match_at(ARRANGED["glide"]()))
    driver.click("545")
    assert driver.sprite("button:pick").art.text == "Discard 1, for 2 bonuses"


def test_a_person_is_dragged_off_to_an_expedition(sit_at):
    driver = sit_at(match_at(ARRANGED["expedition"]()))
    driver.drag("238", "discard")
    assert moves(driver) == [Move("choose", "238")]


def test_a_wave_of_the_own_refill_holds_up_what_it_washes_out(sit_at, settings):
    table = marine().display(LION, COUGAR).deck(CLOWNFISH, 401)
    driver = sit_at(match_at(table.act("cards", 5).do("snap", COUGAR)))
    settings.choose_speed("normal")
    driver.click("button:done")
    tray, card, wave = (sprite.art for sprite in driver.layer(LAYER).values())
    assert tray.caption == "A wave washes 1 card out of the display."
    assert (card.card, wave.name) == (LION, "wave")


def test_a_caption_may_be_as_wide_as_the_cards_above_it(sit_at, settings):
    table = marine().display(LION, COUGAR, 507).deck(CLOWNFISH, LIONFISH, 401)
    driver = sit_at(match_at(table.act("cards", 5).do("snap", 507)))
    settings.choose_speed("normal")
    driver.click("button:done")
    tray = driver.layer(LAYER)["showing:tray"].art
    assert tray.caption == "A wave washes 2 cards out of the display."
    assert tray.caption_size().height() < 2 * 15


def test_a_search_holds_up_only_the_card_that_it_finds(sit_at):
    table = marine(money=50).deck(LION, 237, 555).qualify(558).animal(558)
    driver = sit_at(match_at(table))
    held_up = driver.table.teller.pictures(table.events, driver.table.tr_, Billing.HELD_UP)
    assert [piece.marks[0] for piece in held_up] == ["558", "555"]


def test_the_break_report_tells_of_a_wave_and_a_marked_card(sit_at):
    cuts = watch_for_cuts()
    table = marine().display(LION, COUGAR, 507).deck(CLOWNFISH, 401, 404)
    table.state.marks, table.state.break_left = ((LION, 1),), 0
    driver = sit_at(match_at(table.do("x_token", "cards"), humans=1), (1366, 720))
    driver.click("button:done")
    assert driver.sprite("report:display:text:1").art.text == (
        "Discarded from the display: Cougar. Rookie Rabbit got Lion, which they had marked. "
        "A wave washed out Greater Rhea."
    )
    assert not cuts


def test_a_peaceful_card_shows_its_solo_ability(sit_at):
    driver = sit_at(match_at(marine(hand=[LIONFISH])))
    peaceful = marine(hand=[LIONFISH])
    peaceful.state.peaceful = True
    arts = [each.sprite(LIONFISH).art for each in (driver, sit_at(match_at(peaceful)))]
    animal = peaceful.edition.animals[LIONFISH]
    assert [art.ability_titles(animal) for art in arts] == [["Venom 1"], ["Inventive 1"]]


@pytest.mark.parametrize(
    ("search", "found", "missed"),
    [
        (Search("wave"), CLOWNFISH, LION),
        (Search("산호초"), CLOWNFISH, "548"),
        (Search("aquarium", "animal"), "554", LION),
        (Search("person", "sponsor"), "237", "231"),
        (Search("kiosk", "action"), "build_2", "build_1"),
    ],
)
def test_the_search_knows_the_expansions_words(search, found, missed):
    edition = marine().edition
    assert search.finds(found, edition)
    assert not search.finds(missed, edition)


def test_the_browser_lists_the_alternative_action_cards(sit_at):
    driver = sit_at(match_at(marine()))
    driver.click("tab:browser")
    driver.click("browser:action")
    assert driver.sprite("browser:sponsors_4").zoom


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_new_end_effects_are_foreseen_as_they_are_counted(language, sit_at, settings):
    settings.choose_language(language)
    cuts = watch_for_cuts()
    edition = marine().edition
    sponsors = [c for c, s in edition.sponsors.items() if s.end and c not in BASE.sponsors]
    finals = [int(suffix(card)) for card in edition.final_cards if card not in BASE.final_cards]
    table = marine(sponsors=sponsors, finals=finals, animals=REEF_DWELLERS[:4], appeal=30)
    table.state.last_turns, table.state.finals_discarded = 1, True
    driver = sit_at(match_at(table.do("x_token", "cards")), (1366, 720))
    driver.click("0:projected")
    foreseen = driver.layer("table")["projection:total"].art.text
    assert all(driver.sprite(f"projection:{card}") for card in sponsors)
    driver.click("button:done")
    assert driver.layer("table")["final:0:total"].art.text == foreseen
    assert not cuts


@pytest.mark.parametrize("aquariums", [["large_aquarium"], ["small_aquarium", "large_aquarium"]])
def test_the_points_of_a_carried_animal_look_past_its_questions(aquariums, sit_at):
    table = marine(money=50, hand=[PUFFER], animals=[CLOWNFISH, SURGEONFISH], appeal=5)
    table.give(0, row=last_in_the_row("animals")).give(1, appeal=8)
    *_, home = [table.stand(kind, water=1) for kind in aquariums]
    driver = sit_at(match_at(table))
    driver.pick_up(PUFFER)
    driver.move(home)
    assert driver.layer("aim")["points"].art.points == 5 + 2
    driver.drop(home)
    assert driver.table.tabs.step in ("split", "effects")
    while driver.table.tabs.step in ("split", "effects"):
        driver.session.submit(driver.session.decision.suggested)
    assert driver.session.view.zoos[0].appeal == 5 + 7


def test_a_short_card_keeps_its_shape_when_carried(sit_at):
    table, _ = holding_a_lionfish(camouflage=1)
    table.give(0, hand=range(401, 408))
    driver = sit_at(match_at(table))
    lying = driver.sprite(LIONFISH).rect
    driver.pick_up(LIONFISH)
    carried = driver.view.pointer.carry.size
    assert lying.width() > lying.height()
    assert carried.width() / carried.height() == pytest.approx(lying.width() / lying.height())


@pytest.mark.parametrize("others", [0, 2, 4])
def test_the_preview_covers_each_board_wholly_or_not_at_all(others, sit_at):
    dwellers = [card for card in REEF_DWELLERS if card != LIONFISH]
    table, _ = holding_a_lionfish(animals=dwellers[:others], camouflage=1)
    driver = sit_at(match_at(table))
    driver.pick_up(LIONFISH)
    panel, layout = driver.layer("glows")["facts"].rect, driver.table.places.layout
    for board in (layout.projects, layout.association):
        assert panel.contains(board) or not panel.intersects(board)
    assert all(fact.count(":") <= 1 for fact in facts(driver))


@pytest.mark.parametrize(
    ("effect", "name"),
    [
        ("531:choose:money_for_x_token+x_token_for_money", "Trade (Palette Surgeonfish)"),
        ("270:choose:expedition+scuba_dive_3", "Expedition or Scuba Dive"),
        ("270:choose:money_5+scuba_dive_3", "5 money / Scuba Dive 3"),
    ],
)
def test_an_effect_with_options_is_named_by_them(effect, name):
    assert name in Translator().phrase(name_piece(f"effect:{effect}:1"))
