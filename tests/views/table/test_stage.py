from PySide6.QtCore import QRectF

from boardgames_qt.views.table import stage as stage_module
from boardgames_qt.views.table.arts import Label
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
