import pytest
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.card_text import ability_title, card_text
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.ark_nova.art import card_marks, figures, small_card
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
from boardgames_qt.views.table.sprite import Art

pytestmark = pytest.mark.usefixtures("qapp")
DESIGNS = [(SmallCard, SMALL_CARD), (LargeCard, LARGE_CARD)]


class Figure(Art, frozen=True):
    figure: str
    coat: tuple = ()

    def paint(self, painter, box):
        figures.draw_figure(painter, box, self.figure, self.coat, shadow=False)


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


def test_every_card_has_a_picture():
    assert set(figures.CARD_PICTURES) >= set(BASE.cards)
    for card, picture in figures.CARD_PICTURES.items():
        alpha = pixels(Figure(picture.figure, picture.coat), QSizeF(32, 32))[3::4]
        assert sum(map(bool, alpha)) > 100, card


def test_no_two_species_look_the_same():
    seen = {}
    for card in BASE.animals:
        picture = figures.CARD_PICTURES[card]
        drawn = pixels(Figure(picture.figure, picture.coat), QSizeF(32, 32))
        assert seen.setdefault(drawn, card) == card


def test_no_two_mammals_share_a_figure():
    lorikeet = "527"  # a bird of the petting zoo, which has no bird icon
    drawn_for = {}
    for card, animal in BASE.animals.items():
        if card != lorikeet and not {"bird", "reptile"} & set(animal.icons):
            drawn_for.setdefault(figures.CARD_PICTURES[card].figure, []).append(card)
    assert {figure: cards for figure, cards in drawn_for.items() if len(cards) > 1} == {}


def test_a_coat_needs_a_dye_for_each_colour():
    with pytest.raises(ValueError, match="`zebra` has 0 dyes"):
        render(Figure("zebra", ("ffffff",)), QSizeF(8, 8), 1)


def test_the_installer_is_told_of_just_the_pictures_in_use():
    used = {name for p in figures.CARD_PICTURES.values() for name in (p.figure, p.beside) if name}
    own = {file.stem for file in (ASSETS / "ark_nova" / "figures").iterdir()}
    files = figures.openmoji_files()
    assert own <= used
    assert len(files) == len(used - own)
    assert all(file.is_file() for file in files)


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
