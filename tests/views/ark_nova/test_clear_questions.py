"""A prompt names its cause, a tip speaks of the open decision, and no slip costs a card."""

import pytest
from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.core.language import LANGUAGES, Translator, catalogue
from boardgames_qt.views.ark_nova.art.style import SUNLIT
from boardgames_qt.views.ark_nova.caused import caused
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.pixmaps import render
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts
from tests.views.ark_nova.test_decisions import asked, with_harbor

SMALLEST = QRectF(8, 56, 1350, 656)
RHEA = "507"
HORSE = "521"
LION = "402"


def playing(card, **own):
    arranged = Table(hand=[card], money=60, **own).qualify(card)
    home = arranged.house(card)
    return arranged.act("animals", 2).do("play", card, home)


def with_ability(name, n):
    return next(
        card
        for card, animal in BASE.animals.items()
        if [(effect.ability, effect.n) for effect in animal.abilities] == [(name, n)]
    )


@pytest.mark.parametrize(
    ("ability", "kind"), [("posturing", "build"), ("snapping", "snap"), ("digging", "discard")]
)
def test_a_repeated_question_names_its_card_and_counts(ability, kind, sit_at):
    card = with_ability(ability, 2)
    driver = sit_at(match_at(playing(card)))
    name = driver.session.narrator.piece(card)
    assert driver.prompt().startswith(f"{name} (1 of 2): ")
    make(driver, next(move for move in driver.session.decision.moves if move.kind == kind))
    assert driver.prompt().startswith(f"{name} (2 of 2): ")


@pytest.mark.parametrize(
    ("arrange", "start"),
    [
        (lambda: asked("discard_final"), "A zoo has reached conservation 10: Discard one"),
        (lambda: Table(sponsors=[217]).act("build", 2).build("pavilion"), "Engineer: You may pay"),
        (lambda: Table(hand=[RHEA]).act("cards", 1).do("take", "deck"), "Cards action: Discard"),
        (lambda: asked("upgrade_or_worker"), "Conservation 2: Upgrade"),
    ],
)
def test_a_prompt_names_its_cause(arrange, start, sit_at):
    assert sit_at(match_at(arrange())).prompt().startswith(start)


def test_a_final_scoring_card_is_not_lost_by_a_drop_on_the_zoo(sit_at):
    driver = sit_at(match_at(asked("discard_final")))
    card = driver.session.view.zoos[0].finals[0]
    driver.drag(card, "0:ground")
    assert not driver.session.match.steps
    driver.drag(card, "discards")
    assert card not in driver.session.view.zoos[0].finals


def test_a_hand_card_is_discarded_by_a_drop_on_the_discards_alone(sit_at):
    driver = sit_at(match_at(asked("discard")))
    driver.drag(RHEA, "0:ground")
    assert not driver.session.match.steps
    driver.drag(RHEA, "discards")
    assert RHEA in driver.session.view.discards


def test_while_cards_are_taken_a_display_cards_tip_is_about_taking_it(sit_at):
    def tip(arranged):
        return sit_at(match_at(arranged)).sprite(LION).tip

    def lion_in_slot_4(**own):
        return Table(**own).display(113, 114, 115, LION)

    snapping = tip(lion_in_slot_4(money=0).act("cards", 5))
    assert "You can snap it into your hand now" in snapping
    assert "To play it later: 16 money short." in snapping
    assert "side II" not in snapping and "reputation" not in snapping
    drawing = tip(lion_in_slot_4(upgraded="cards").act("cards", 2))
    assert "Display slot 4 needs reputation 7." in drawing
    assert "side II" not in drawing


def test_a_display_cards_tip_adds_up_the_price_and_the_fee(sit_at):
    card = sit_at(match_at(Table(upgraded="animals").display(RHEA))).sprite(RHEA)
    assert card.art.price == 12
    assert "13 money in all, with 1 for the slot" in card.tip


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_map_shows_its_name_and_its_power(language, settings, bots):
    settings.choose_language(language)
    cuts = watch_for_cuts()
    powers = set()
    for map_id in "12345678":
        table = table_for(Session(match_at(Table(map=map_id)), settings, bots))
        plaque = next(s for s in table.arrange(SMALLEST) if s.id == f"0:map_{map_id}")
        render(plaque.art, plaque.rect.size(), 0.25)
        assert plaque.art.name == table.tr_.piece(f"map_{map_id}")
        powers.add(plaque.art.text)
    assert len(powers) == 8
    assert not cuts


@pytest.mark.parametrize("start", ["button:harbor", "0:map_4"])
def test_the_harbors_sale_has_a_button_a_prompt_and_a_wide_target(start, sit_at):
    driver = sit_at(match_at(with_harbor()))
    money = driver.session.view.zoos[0].money
    assert driver.sprite("0:map_4").rect.width() > 250
    driver.click(start)
    assert driver.prompt() == "Choose the hand card to sell at the harbor, for 3 money."
    driver.click(RHEA)
    assert driver.session.view.zoos[0].money == money + 3
    assert driver.sprite("button:harbor") is None


def test_a_place_in_the_zoo_does_not_glow_green(sit_at):
    arranged = Table(hand=[RHEA], row="build cards association sponsors animals")
    home = arranged.house(RHEA)
    driver = sit_at(match_at(arranged))
    driver.pick_up(RHEA)
    assert driver.layer("glows")[f"glow:{home}"].art.colour == SUNLIT
    driver = sit_at(match_at(asked("extra_bonus")))
    cell = GRID.names_in(arranged.me.layout.bonus_cells)[-1]
    assert driver.layer("table")[f"usable:0:{cell}"].art.colour == SUNLIT


def test_the_tick_of_a_chosen_card_leaves_its_conditions_in_sight(sit_at):
    driver = sit_at(match_at(asked("discard", Table(hand=[LION, RHEA]))))
    driver.click(LION)
    card = driver.sprite(LION).rect
    tabs_end = card.left() + card.width() * 32 / 84
    assert driver.layer("table")[f"picked:{LION}:sign"].rect.left() >= tabs_end


def test_a_petting_zoo_shows_its_animals(sit_at):
    arranged = Table(hand=[HORSE], row="build cards association sponsors animals")
    home = arranged.house(HORSE)
    driver = sit_at(match_at(arranged))
    driver.drag(HORSE, home)
    assert driver.sprite(f"0:{home}").art.cards == (HORSE,)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_question_adds_a_colon_to_that_of_its_cause(language):
    asks = (t for key, t in catalogue(language, "ark_nova").items() if ".ask." in key)
    assert [text for text in asks if ": " in text] == []
    assert caused(Translator(language), "Sponsorship: Primates", "Build.").count(":") == 1
