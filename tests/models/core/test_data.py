"""Game data is read into typed structs, as loosely as a position file."""

from typing import Annotated, Literal

import pytest
from msgspec import Struct

from boardgames_qt.models.core.data import load_data, named_under
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator

Kind = Annotated[str, named_under("alhambra.kind")]


class Piece(Struct, forbid_unknown_fields=True):
    label: str
    kind: Kind
    base_price: int = 0
    size: Literal["small", "large"] | None = None
    rare: bool = False


class Box(Struct):
    pieces: list[Piece]
    prizes: dict[Kind, int] = {}


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "box.yaml").write_text(text, encoding="utf-8")
        return load_data(tmp_path / "box.yaml", Box)

    return load


def test_case_spaces_quotes_and_korean_names_change_nothing(load):
    piece = "{Label: 7, KIND: 정원, Base Price: '8', size: ' Large', rare: Yes}"
    box = load(f"Pieces: [{piece}]\nprizes: {{Tower: 6}}")
    assert box == Box([Piece("7", "garden", 8, "large", True)], {"tower": 6})


@pytest.mark.parametrize("label", ["No", "007", "true", "1.50"])
def test_text_stays_text(load, label):
    assert load(f"pieces: [{{label: {label}, kind: tower}}]").pieces[0].label == label


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("base_prize: 3", "line 4, pieces[0].base_prize: Unknown key “base_prize”. Did you mean"),
        ("size: larg", "line 4, pieces[0].size: Unknown value “larg”. Did you mean “large”?"),
        ("Base Price: many", "line 4, pieces[0].Base Price: The game data is wrong"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_key(load, line, message):
    with pytest.raises(InputError) as caught:
        load(f"pieces:\n  - label: a\n    kind: tower\n    {line}")
    assert f"box.yaml, {message}" in Translator("en").error(caught.value)


def test_a_key_given_once_in_each_language_is_given_twice(load):
    with pytest.raises(InputError, match="twice"):
        load("pieces: []\nprizes: {tower: 1, 탑: 2}")
