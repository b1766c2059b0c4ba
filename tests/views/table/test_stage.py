from operator import sub
from weakref import ref

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table import direct_item, pixmaps
from boardgames_qt.views.table import stage as stage_module
from boardgames_qt.views.table.arts import Cloth, Halo, Label, Panel
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.stage import Stage


def nowhere(_sprite):
    return None


def sprites(text, width):
    return [
        Sprite(str(n), Label(f"{text}{n}", 14, "#ffffff"), QRectF(0, 30 * n, width, 20))
        for n in range(3)
    ]


def test_out_of_time_a_resized_picture_waits_but_a_changed_one_never_does(qtbot, monkeypatch):
    stage, fresh = Stage(lambda ms: ms), Stage(lambda ms: 0)
    stage.show("table", sprites("a", 100))
    monkeypatch.setattr(stage_module, "_DRAWING_AT_ONCE_MS", 0)
    stage.show("table", sprites("b", 100), nowhere, nowhere)
    assert not stage.is_animating
    stage.show("table", sprites("b", 50), nowhere, nowhere)
    assert {item.scale() for item in stage.items()} == {0.5}
    monkeypatch.undo()
    qtbot.waitUntil(lambda: not stage.is_animating)
    fresh.show("table", sprites("b", 50))
    assert stage.snapshot() == fresh.snapshot()


def test_a_newcomer_is_stacked_in_its_order_and_leaves_the_others_alone(qapp):
    stage = Stage(lambda ms: 0)
    first, second, third = sprites("a", 100)
    stage.show("table", [first, third])
    heights = {item.zValue() for item in stage.items()}
    stage.show("table", [first, second, third])
    assert heights < {item.zValue() for item in stage.items()}
    assert [id_ for _, id_ in stage.snapshot()] == ["0", "1", "2"]
    stage.show("table", [third, first, second])
    assert [id_ for _, id_ in stage.snapshot()] == ["2", "0", "1"]


def test_a_large_picture_is_not_kept_at_its_former_size(qapp):
    stage = Stage(lambda ms: 0)
    art = Label("log", 14, "#ffffff")
    rects = [QRectF(0, 0, 400, height) for height in (20, 500, 600)]
    for rect in rects:
        stage.show("log", [Sprite("log", art, rect)])
    assert [stage._cache.holds(art, rect.size()) for rect in rects] == [True, False, True]


def test_pictures_on_the_stage_neither_leave_the_cache_nor_crowd_out_spare_ones(qapp, monkeypatch):
    monkeypatch.setattr(pixmaps, "_SPARE_PIXELS", 2 * 104 * 24)
    stage = Stage(lambda ms: 0)

    def held(some):
        return [stage._cache.holds(sprite.art, sprite.rect.size()) for sprite in some]

    spare, shown = sprites("a", 100), sprites("b", 100)
    stage.show("tip", spare)
    stage.show("tip", [])
    stage.show("table", shown)
    stage.show("twins", shown)
    stage.show("twins", [])
    assert held(spare) == [False, True, True]
    assert held(shown) == [True, True, True]


def picture_of(shown, pixel_ratio):
    stage = Stage(lambda ms: 0)
    stage.rescale(1.5, pixel_ratio)
    stage.show("table", [Sprite(sprite.id, Panel(PALETTE, "old"), sprite.rect) for sprite in shown])
    stage.show("table", shown)
    area = QRectF(0, 0, 900, 600)
    picture = QImage((area.size() * pixel_ratio).toSize(), QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill("#ff00ff")
    with QPainter(picture) as painter:
        stage.render(painter, area, area)
    has_pixmaps = [stage._cache.holds(sprite.art, sprite.rect.size()) for sprite in shown]
    return bytes(picture.constBits()), has_pixmaps


@pytest.mark.parametrize("pixel_ratio", [1, 1.25, 1.5, 2])
def test_large_plain_arts_look_the_same_without_pixmaps(qapp, monkeypatch, pixel_ratio):
    rect = QRectF(40, 40, 480, 320)
    shown = [
        Sprite("cloth", Cloth(PALETTE, "motif.svg"), QRectF(0, 0, 600, 400)),
        Sprite("panel", Panel(PALETTE, active=True), rect),
        Sprite("halo", Halo("#4fd08a", wash=0.1), rect.translated(16, 16)),
    ]
    monkeypatch.setattr(direct_item, "_LEAST_PIXELS_PER_UNIT", 1)
    direct, has_pixmaps = picture_of(shown, pixel_ratio)
    assert not any(has_pixmaps)
    monkeypatch.setattr(direct_item, "_LEAST_PIXELS", 10**9)
    copied, has_pixmaps = picture_of(shown, pixel_ratio)
    assert all(has_pixmaps)
    assert max(map(abs, map(sub, direct, copied))) <= 3


def test_an_item_that_paints_directly_goes_with_its_art(qapp):
    stage = Stage(lambda ms: 0)
    rect = QRectF(0, 0, 900, 600)
    stage.show("table", [Sprite("tray", Panel(PALETTE), rect)])
    assert len(stage.items()) == 1  # an ordinary screen has pixmaps alone
    stage.rescale(2, 1)
    stage.show("table", [Sprite("tray", Panel(PALETTE), rect)])
    (direct,) = (ref(item) for item in stage.items() if isinstance(item, direct_item.DirectItem))
    stage.show("table", [Sprite("tray", Panel(PALETTE, raised=True), rect)])
    assert direct() is None
    (item,) = stage.items()
    assert not item.pixmap().isNull()
