from collections import namedtuple

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from boardgames_qt.bindings.zone_model import ROW_ROLE, ZoneModel

Row = namedtuple("Row", "id value")
zones = st.lists(
    st.builds(Row, st.sampled_from("abcdef"), st.integers(0, 2)), unique_by=lambda r: r.id
)


@given(before=zones, after=zones)
def test_the_signals_alone_rebuild_the_zone(qapp, before, after):
    feed = [before]
    model = ZoneModel(lambda: feed[0])
    copy = list(before)

    def read(row):
        return model.index(row).data(ROW_ROLE)

    model.rowsInserted.connect(lambda _, row, __: copy.insert(row, read(row)))
    model.rowsRemoved.connect(lambda _, row, __: copy.pop(row))
    model.rowsMoved.connect(lambda _, row, __, ___, to: copy.insert(to, copy.pop(row)))
    model.dataChanged.connect(lambda index, *_: copy.__setitem__(index.row(), read(index.row())))
    feed[0] = after
    model.refresh()
    assert [tuple(row) for row in copy] == model.rows == after


def test_a_row_without_words_is_named_by_its_id(qapp):
    model = ZoneModel(lambda: [Row("a", 1)])
    assert model.index(0).data(Qt.ItemDataRole.DisplayRole) == "a"
    assert model.index(0).data(Qt.ItemDataRole.DecorationRole) is None
