import pytest

from boardgames_qt.models.ark_nova.cards import ZooCard
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.harmonies.components import Stack


@pytest.mark.parametrize(
    ("text", "shape", "field", "expected"),
    [
        ("{colours: [Brown, 초록색], land: tree_2}", Stack, "colours", ("brown", "green")),
        ("{id: '1', icons: {Africa: 1, 조류: 2}}", ZooCard, "icons", {"africa": 1, "bird": 2}),
    ],
)
def test_colours_and_icons_take_any_case_and_korean_names(tmp_path, text, shape, field, expected):
    (tmp_path / "data.yaml").write_text(text, encoding="utf-8")
    assert getattr(load_data(tmp_path / "data.yaml", shape), field) == expected
