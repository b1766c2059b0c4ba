"""The figures and scenes on the cards of every edition."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.editions import BASE, EDITION_IDS, edition_named
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.ark_nova.art import figures, small_card
from boardgames_qt.views.ark_nova.art.figures import CARD_PICTURES
from boardgames_qt.views.ark_nova.art.style import SMALL_CARD
from boardgames_qt.views.table.pixmaps import render
from boardgames_qt.views.table.sprite import Art

pytestmark = pytest.mark.usefixtures("qapp")
CARDS = {card.id: card for name in EDITION_IDS for card in edition_named(name).cards.values()}
ANIMALS = [card.id for card in CARDS.values() if isinstance(card, Animal)]
OWN_FIGURES = {file.stem for file in (ASSETS / "ark_nova" / "figures").iterdir()}
SIDE = 32  # of a figure on the map, in pixels


class Figure(Art, frozen=True):
    figure: str
    coat: tuple = ()
    shadow: bool = False

    def paint(self, painter, box):
        painter.fillRect(box, "white")
        figures.draw_figure(painter, box, self.figure, self.coat, self.shadow)


def greys(art):
    image = render(art, QSizeF(SIDE, SIDE), 1).toImage()
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    margin = (image.width() - SIDE) // 2
    image = image.copy(margin, margin, SIDE, SIDE)
    return bytes(image.constBits())


def dark_pixels(card):
    picture = CARD_PICTURES[card]
    drawn = greys(Figure(picture.figure, picture.coat))
    return {place for place, grey in enumerate(drawn) if grey < 200}


def test_every_card_has_a_picture():
    assert set(CARD_PICTURES) == set(CARDS)
    assert [card for card in CARD_PICTURES if len(dark_pixels(card)) < 60] == []


def test_every_scene_is_drawn():
    drawn = {file.stem for file in (ASSETS / "ark_nova" / "scenes").iterdir()}
    assert {figures.scene_of(card) for card in CARDS.values()} <= drawn


def test_every_animal_has_a_figure_of_our_own_to_itself():
    drawn = [CARD_PICTURES[card].figure for card in ANIMALS]
    assert len(set(drawn)) == len(drawn)
    assert set(drawn) <= OWN_FIGURES


def test_no_two_animals_look_alike_when_small_and_without_colour():
    shapes = {card: dark_pixels(card) for card in ANIMALS}
    alike = [
        (one, other)
        for one, other in combinations(ANIMALS, 2)
        if len(shapes[one] & shapes[other]) > 0.9 * len(shapes[one] | shapes[other])
    ]
    assert alike == []


def test_a_swimmer_floats_midway_and_a_walker_stands():
    def middle_row(shadow):
        drawn = greys(Figure("reef_shark", shadow=shadow))
        rows = [place // SIDE for place, grey in enumerate(drawn) if grey < 128]
        return (min(rows) + max(rows)) / 2

    assert middle_row(shadow=False) == pytest.approx(SIDE / 2, abs=2)
    assert middle_row(shadow=True) > SIDE / 2 + 3


@pytest.mark.parametrize("card", ["416", "470"])
def test_stacked_conditions_end_before_the_figure_begins(card, monkeypatch):
    """One tab hides only legs, but a second reaches up to the head."""
    stages = []
    tabs = []
    monkeypatch.setattr(small_card, "draw_picture", lambda _, __, stage, ___: stages.append(stage))
    monkeypatch.setattr(small_card, "draw", lambda _, path, *__: tabs.append(path.boundingRect()))
    render(small_card.SmallCard(card, "en", met=(True, False)), SMALL_CARD, 1)
    assert len(tabs) == len(BASE.animals[card].conditions) == 2
    assert max(tab.right() for tab in tabs) <= stages[0].left()


def test_a_coat_needs_a_dye_for_each_colour():
    with pytest.raises(ValueError, match="`zebra` has 0 dyes"):
        render(Figure("zebra", ("ffffff",)), QSizeF(8, 8), 1)


def test_the_installer_is_told_of_just_the_pictures_in_use():
    used = {name for p in CARD_PICTURES.values() for name in (p.figure, p.beside) if name}
    files = figures.openmoji_files()
    assert used >= OWN_FIGURES
    assert len(files) == len(used - OWN_FIGURES)
    assert all(file.is_file() for file in files)
