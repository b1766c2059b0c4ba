import pytest
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.card_text import ability_title, card_text
from boardgames_qt.models.ark_nova.editions import BASE, EDITION_IDS, edition_named
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art import card_marks, small_card
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.formulas import WIDEST_FORMULA, formulas, reef_formula
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.management import level_terms, played_marks, reward_marks
from boardgames_qt.views.ark_nova.art.project_ticket import ProjectTicket, TicketLayout
from boardgames_qt.views.ark_nova.art.short_card import ShortCard
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import COVER, LARGE_CARD, SHORT_CARD, SMALL_CARD
from boardgames_qt.views.table import text
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.pixmaps import render

pytestmark = pytest.mark.usefixtures("qapp")
DESIGNS = [(SmallCard, SMALL_CARD), (LargeCard, LARGE_CARD)]
MARINE = edition_named("marine_worlds")
NARROWEST_TICKET = QSizeF(128, 62)


def pixels(art, size):
    image = render(art, size, 1).toImage()
    return bytes(image.constBits())


def printings(kind="cards"):
    """Each card of every edition with its edition, and again only where it looks different."""
    seen = set()
    for edition in map(edition_named, EDITION_IDS):
        for card in getattr(edition, kind).values():
            look = repr(card), card.id in edition.persons
            if look not in seen:
                seen.add(look)
                yield card, edition


def faces(design, language):
    """Every card with its conditions marked, and again wherever the solo game changes it."""
    for card, edition in printings():
        met = (False,) * len(getattr(card, "conditions", ()))
        yield design(card.id, language, met=met, edition=edition)
        if card_text(card.id, True, edition) != card_text(card.id, False, edition):
            yield design(card.id, language, met=met, solo=True, edition=edition)


@pytest.fixture
def cut_texts(monkeypatch):
    monkeypatch.setattr(text, "cut_texts", set())
    return text.cut_texts


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("design", "size"), [*DESIGNS, (ShortCard, SHORT_CARD)])
def test_no_text_overflows_a_card(design, size, language, cut_texts):
    for face in faces(design, language):
        render(face, size, 0.25)
    assert not cut_texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_overflows_a_ticket(language, cut_texts):
    for project, edition in printings("projects"):
        if project.id not in BASE.cards:  # those are tried at a real table
            render(ProjectTicket(project.id, language, edition=edition), NARROWEST_TICKET, 0.25)
    assert not cut_texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_on_a_large_card_leave_room_for_its_picture(language):
    assert [face.card for face in faces(LargeCard, language) if face.fit()[1] < 100] == []


@pytest.mark.parametrize(("design", "size"), DESIGNS)
def test_price_conditions_and_solo_each_change_the_face(design, size):
    states = [{}, {"price": 10}, {"met": (True, True)}, {"met": (True, False)}, {"solo": True}]
    assert len({pixels(design("470", "en", **state), size) for state in states}) == len(states)
    assert pixels(design("470", "en", price=13), size) == pixels(design("470", "en"), size)


@pytest.mark.parametrize(("design", "size"), DESIGNS)
def test_a_peaceful_game_shows_the_solo_ability(design, size):
    usual, solo, peaceful = (
        pixels(design("534", "en", edition=MARINE, **game), size)
        for game in ({}, {"solo": True}, {"peaceful": True})
    )
    assert peaceful == solo != usual


def shorthand(card, language="en", edition=BASE):
    lines = formulas(Translator(language), edition.sponsors[card], edition)
    return [(line.timing, *line.terms) for line in lines]


def test_a_sponsors_face_has_its_numbers_and_its_trigger():
    assert shorthand("211") == [
        ("immediate", ("appeal", 1), "/", ("europe", "")),
        ("lasting", ("europe", ""), "→", "free", ("enclosure", 1)),
        ("end", "5+", ("enclosure", 1), ":", ("conservation", 1)),
    ]
    assert shorthand("236") == [("lasting", "anyone's", ("primate", ""), "→", ("money", 3))]
    assert shorthand("231")[1] == ("income", "1·3·5", ("primate", ""), ":", "3·6·9", ("money", ""))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sponsors_face_tells_each_time_at_which_it_acts(language):
    for sponsor, edition in printings("sponsors"):
        card = sponsor.id
        lines = formulas(Translator(language), sponsor, edition)
        blocks = card_text(card, edition=edition)[bool(sponsor.building) :]
        assert {line.timing for line in lines} >= {block.timing for block in blocks}, card
        assert 1 <= len(lines) <= 3, card
        assert all(line.width() < WIDEST_FORMULA for line in lines), card
        icons = {term.icon for line in lines for term in line.terms if not isinstance(term, str)}
        assert icons <= set(ICON_NAMES), card


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_animals_face_names_its_abilities_in_full(language, monkeypatch):
    drawn = []
    monkeypatch.setattr(small_card, "draw_text", lambda _, __, said, *a, **k: drawn.append(said))
    for animal, edition in printings("animals"):
        drawn.clear()
        render(SmallCard(animal.id, language, edition=edition), SMALL_CARD, 0.1)
        titles = {Translator(language).phrase(ability_title(e, edition)) for e in animal.abilities}
        assert titles <= set("\n".join(drawn).splitlines()), animal.id


def test_the_new_sponsors_faces_tell_what_their_buildings_do():
    assert shorthand("279", edition=MARINE)[0] == (
        "immediate",
        ("appeal", 2),
        ("space_aquarium", 2),
    )
    assert shorthand("271", edition=MARINE)[0] == ("immediate", "bonuses ×2")
    assert shorthand("280", edition=MARINE)[0][-3:] == ("free", ("pavilion", ""), ("kiosk", ""))


def test_a_sea_animals_size_is_no_enclosure_unless_it_can_live_in_one():
    def shown(card):
        animal = MARINE.animals[card]
        return card_marks.housing_marks(animal) + card_marks.size_marks(animal)

    assert shown("543") == [("space_aquarium", 4), ("size", 5)]
    assert shown("532") == [("space_aquarium", 0), ("size", 1)]
    assert shown("554") == [("enclosure", 3), ("space_aquarium", 2), ("rock", ""), ("water", "")]


def test_waves_reef_dwellers_and_persons_are_marked_where_the_edition_has_them():
    def traits(card, edition):
        return [mark.icon for mark in card_marks.trait_marks(edition.cards[card], edition)]

    assert traits("530", MARINE) == ["wave", "reef"]
    assert traits("266", MARINE) == ["wave", "person"]
    assert (traits("202", MARINE), traits("202", BASE)) == (["person"], [])


def test_a_reef_effect_is_shown_as_its_gain_or_by_its_name():
    def terms(card):
        return reef_formula(Translator("en"), MARINE.animals[card], MARINE).terms

    assert (terms("534"), terms("536")) == ((("money", 3),), ("Boost: Sponsors",))


def test_a_management_plan_shows_each_levels_reward_and_what_playing_it_gives():
    plans = [card for card in MARINE.projects.values() if card.kind == "management"]
    first_rewards = {tuple(reward_marks(plan.levels[0], MARINE)) for plan in plans}
    assert len(first_rewards) == len(plans) == 6
    predators = MARINE.projects["134"]
    assert [level_terms(Translator("en"), level, MARINE)[2:] for level in predators.levels] == [
        ["Hunter", "/", ("predator", "")],
        [("reputation", 1), "/2 ", ("science", "")],
        [("search", ""), "find", ("predator", "")],
    ]
    assert played_marks(predators, MARINE) == [("card", ""), ("predator", "")]
    assert played_marks(MARINE.projects["138"], MARINE) == [("reputation", 1)]


def test_a_cards_symbols_in_words():
    assert card_marks.card_icons_text(Translator("en"), BASE.cards["401"]) == "Predator ×2, Africa"
    assert (
        card_marks.card_icons_text(Translator("ko"), BASE.cards["407"]) == "육식동물, 아시아, 물 ×2"
    )
    assert card_marks.card_tip(Translator("en"), BASE.cards["402"]).splitlines() == [
        "Lion",
        "Icons: Predator, Africa",
        "Gains: 9 appeal",
        "Needs: 3 × Predator",
    ]


def test_levels_show_what_they_need_and_pay():
    assert card_marks.steps_of(BASE.cards["113"])[0] == ("4–5", (("conservation", 5),))
    assert card_marks.steps_of(BASE.cards["123"])[1] == (
        "",
        (("conservation", 1), ("reputation", 2)),
    )
    assert card_marks.steps_of(BASE.cards["final_2"])[3] == ("10", (("conservation", 4),))


def test_a_projects_levels_lie_on_its_ticket_from_left_to_right():
    card = QRectF(300, 200, 130, 70)
    left, middle, right = levels = TicketLayout(card).levels
    assert all(card.contains(level) for level in levels)
    assert left.right() < middle.left() < middle.right() < right.left()


def test_each_deck_has_its_own_back():
    backs = [CardBack("zoo"), CardBack("zoo", 212), CardBack("final"), CardBack("base_project")]
    assert len({pixels(back, SMALL_CARD) for back in backs}) == 4


def test_the_cover_fills_its_frame():
    image = render(Picture(COVER), QSizeF(400, 260), 1).toImage()
    assert all(image.pixelColor(x, y).alpha() == 255 for x in (4, 398) for y in range(4, 260, 16))
