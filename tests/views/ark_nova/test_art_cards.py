import pytest
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.card_text import ability_title, card_text
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art import card_marks, small_card
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.formulas import formulas
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.project_ticket import TicketLayout
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import COVER, LARGE_CARD, SMALL_CARD
from boardgames_qt.views.table import text
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.pixmaps import render

pytestmark = pytest.mark.usefixtures("qapp")
DESIGNS = [(SmallCard, SMALL_CARD), (LargeCard, LARGE_CARD)]


def pixels(art, size):
    image = render(art, size, 1).toImage()
    return bytes(image.constBits())


def faces(design, language):
    """Every card with its conditions marked, and again wherever the solo game changes it."""
    for card_id, card in BASE.cards.items():
        met = (False,) * len(getattr(card, "conditions", ()))
        yield design(card_id, language, met=met)
        if card_text(card_id, solo=True) != card_text(card_id):
            yield design(card_id, language, met=met, solo=True)


@pytest.fixture
def cut_texts(monkeypatch):
    monkeypatch.setattr(text, "cut_texts", set())
    return text.cut_texts


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("design", "size"), DESIGNS)
def test_no_text_overflows_a_card(design, size, language, cut_texts):
    for face in faces(design, language):
        render(face, size, 0.25)
    assert not cut_texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_on_a_large_card_leave_room_for_its_picture(language):
    assert [face.card for face in faces(LargeCard, language) if face.fit()[1] < 100] == []


@pytest.mark.parametrize(("design", "size"), DESIGNS)
def test_price_conditions_and_solo_each_change_the_face(design, size):
    states = [{}, {"price": 10}, {"met": (True, True)}, {"met": (True, False)}, {"solo": True}]
    assert len({pixels(design("470", "en", **state), size) for state in states}) == len(states)
    assert pixels(design("470", "en", price=13), size) == pixels(design("470", "en"), size)


def shorthand(card, language="en"):
    lines = formulas(Translator(language), BASE.sponsors[card], BASE)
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
    for card, sponsor in BASE.sponsors.items():
        lines = formulas(Translator(language), sponsor, BASE)
        blocks = card_text(card)[bool(sponsor.building) :]
        assert {line.timing for line in lines} >= {block.timing for block in blocks}, card
        assert 1 <= len(lines) <= 3, card
        assert all(line.width() < 90 for line in lines), card  # wider would shrink past reading
        icons = {term.icon for line in lines for term in line.terms if not isinstance(term, str)}
        assert icons <= set(ICON_NAMES), card


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_animals_face_names_its_abilities_in_full(language, monkeypatch):
    drawn = []
    monkeypatch.setattr(small_card, "draw_text", lambda _, __, said, *a, **k: drawn.append(said))
    for card, animal in BASE.animals.items():
        drawn.clear()
        render(SmallCard(card, language), SMALL_CARD, 0.1)
        titles = {Translator(language).phrase(ability_title(e)) for e in animal.abilities}
        assert titles <= set("\n".join(drawn).splitlines()), card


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
