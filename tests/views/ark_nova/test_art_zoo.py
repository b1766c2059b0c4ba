import pytest
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import CONTINENTS, RESOURCES
from boardgames_qt.models.ark_nova.maps import GRID, mask_named
from boardgames_qt.models.core.hexgrid import mask_of
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art import geometry, icons, pieces
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround, cell_tip
from boardgames_qt.views.table import text
from boardgames_qt.views.table.pixmaps import margin, render
from boardgames_qt.views.table.sprite import shape_contains

pytestmark = pytest.mark.usefixtures("qapp")
ZOO = geometry.MapGeometry(QRectF(40, 25, 500, 380))
CELLS = range(len(GRID.names))


def all_differ(arts, width=40, height=40):
    images = [render(art, QSizeF(width, height), 1).toImage() for art in arts]
    return len({bytes(image.constBits()) for image in images}) == len(images)


def test_every_icon_and_bonus_has_its_own_picture(monkeypatch):
    monkeypatch.setattr(text, "cut_texts", set())
    assert {*BASE.icons, *RESOURCES} <= set(icons.ICON_NAMES)
    assert all_differ(icons.Icon(name) for name in icons.ICON_NAMES)
    assert all_differ(icons.Icon("appeal", n) for n in (0, 9, 88, BOARD.most.appeal))
    assert all_differ(
        icons.Bonus(bonus, income) for bonus in BASE.bonuses for income in (False, True)
    )
    assert all_differ(icons.BonusTile(bonus) for bonus in BASE.bonus_tiles)
    assert not text.cut_texts


def test_everything_has_a_tooltip_in_each_language():
    def tips(tr):
        return [
            *(icons.icon_tip(tr, name) for name in icons.ICON_NAMES),
            *(icons.bonus_tip(tr, bonus, income=True) for bonus in BASE.bonuses),
            *(pieces.partner_zoo_tip(tr, continent) for continent in CONTINENTS),
            *(pieces.university_tip(tr, university) for university in BASE.universities),
        ]

    english, korean = (tips(Translator(language)) for language in LANGUAGES)
    assert len(set(english)) == len(english)
    assert all(one and other and one != other for one, other in zip(english, korean, strict=True))


def test_a_cell_has_a_tooltip_if_anything_is_printed_on_it():
    for zoo in BASE.maps.values():
        printed = zoo.rock | zoo.water | zoo.needs_build_2 | zoo.bonus_cells | zoo.feature.cells
        assert mask_of(c for c in CELLS if cell_tip(Translator("ko"), zoo.id, c)) == printed


def test_the_small_pieces_differ():
    assert all_differ(
        [
            *(pieces.PartnerZoo(continent) for continent in CONTINENTS),
            *(pieces.UniversityTile(university) for university in BASE.universities),
            *(pieces.Worker(seat, waiting) for seat in range(4) for waiting in (False, True)),
            *(pieces.PlayerToken(seat) for seat in (0, 1, 2, 3, None)),
            pieces.EmptySpace("university"),
        ]
    )


def test_water_is_painted_where_the_geometry_puts_it():
    for zoo in BASE.maps.values():
        art = ZooGround(zoo.id)
        image, edge = render(art, ZOO.rect.size(), 1).toImage(), margin(art, 1)
        blue = []
        for cell in CELLS:
            spot = ZOO.centre(cell) - ZOO.rect.topLeft()
            colour = image.pixelColor(
                round(spot.x() - 0.7 * ZOO.radius) + edge, round(spot.y()) + edge
            )
            blue += [cell] if colour.blue() > colour.red() + 60 else []
        assert mask_of(blue) == zoo.water, zoo.id


@pytest.mark.parametrize("kind", BASE.buildings)
def test_a_buildings_outline_holds_just_its_cells_in_every_rotation(kind):
    anchor = GRID.cell_named["e3"]
    for turns in range(6):
        cells = mask_of(GRID.lay(BASE.buildings[kind].shape, anchor, turns))
        rect, outline = ZOO.cells_rect(cells), geometry.building_outline(kind, turns)
        assert mask_of(c for c in CELLS if shape_contains(rect, outline, ZOO.centre(c))) == cells
        carried = geometry.building_rect(kind, turns, ZOO.radius).translated(ZOO.centre(anchor))
        assert carried.getRect() == pytest.approx(rect.getRect())
        found = geometry.building_outline(kind, geometry.turns_of(kind, cells))
        assert sum(found, ()) == pytest.approx(sum(outline, ()))


def test_cells_of_another_shape_are_refused():
    with pytest.raises(ValueError, match=r"enclosure_3 does not have the shape of a1\+a2\+a3"):
        geometry.turns_of("enclosure_3", mask_named(["a1", "a2", "a3"]))


def test_every_building_shows_its_kind_and_state():
    arts = []
    for kind in BASE.buildings.values():
        arts += [Building(kind.id, tokens=n) for n in range(kind.capacity + 1)]
        arts += [Building(kind.id, occupied=True)] if kind.group == "standard" else []
    assert all_differ(arts, 90, 90)
