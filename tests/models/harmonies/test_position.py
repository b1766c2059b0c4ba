import pytest

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES, Translator, catalogue
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.yaml_tree import parse_yaml
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.tableau import TABLEAU


def read(players, more=""):
    root = parse_yaml(f"game: harmonies\nplayers: [{players}]\n{more}", "table.yaml")
    return TABLEAU.read(root).position()


def test_loose_spelling_and_korean_names():
    position = read(
        "{Board: {A1: [Grey, 회색], ' a2': GRAY, b 1: [파랑], c1: []}, cubes: B1,"
        " animals: {Arctic Fox: 2, 수달: 1}, spirit: {card: 거북, placed: yes}}",
        "side: b\nsolo: true",
    )
    [result] = position.results()
    assert position.fault() is None
    assert (result.name, result.score.total, result.extras) == ("1", 4 + 5 + 15 + 2, {"suns": 0})
    assert position.places(Node("빨간색", "", 0), 0)[:2] == ["a2", "a3"]


def test_a_card_fits_whether_or_not_it_is_held():
    position = read("{}, {board: {c1: [blue], c2: [green], c3: [blue]}, cubes: [c3]}")
    assert position.places(Node("Frog", "", 0), 1) == ["c1"]


@pytest.mark.parametrize(
    ("players", "seat", "rule"),
    [
        ("{cubes: [a1]}", 0, "bad_cube"),
        ("{cubes: [f1]}", 0, "off_board"),
        ("{cubes: [a1]}, {board: {e2: [green, brown]}}", 1, "bad_stack"),
        ("{board: {a1: [blue, blue]}}, {board: {d5: [red]}}", 1, "off_board"),
    ],
)
def test_the_gravest_fault_is_reported(players, seat, rule):
    at, refusal = read(players).fault()
    assert (at, refusal.rule) == (seat, rule)
    assert all(refusal.values["cell"] in Narrator(x, RULES, []).refusal(refusal) for x in LANGUAGES)


@pytest.mark.parametrize(
    ("players", "more", "cause"),
    [
        ("{board: {a1: [purple]}}", "", "unknown_value"),
        ("{board: {middle: [blue]}}", "", "not_a_cell"),
        ("{board: {a1: [blue]}, cubes: [a1, A1]}", "", "cell_twice"),
        ("{animals: {bee: 3}}", "", "out_of_range"),
        ("{animals: {bee: 1, 벌: 1}}", "", "used_twice"),
        ("{animals: {사자: 1}}", "", "unknown_value"),
        ("{spirit: {card: otter}}", "", "unknown_value"),
        ("{}, {}", "solo: true", "solo_players"),
        ("{}", "side: C", "unknown_value"),
    ],
)
def test_unreadable_positions(players, more, cause):
    with pytest.raises(InputError) as raised:
        read(players, more)
    assert raised.value.phrase.key.endswith(cause)
    assert all("table.yaml" in Translator(x).error(raised.value) for x in LANGUAGES)


def test_both_languages_have_the_same_keys():
    assert catalogue("en", "harmonies").keys() == catalogue("ko", "harmonies").keys()
