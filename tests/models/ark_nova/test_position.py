"""Position files, and saves whose snapshot has been tampered with."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.state import Building
from boardgames_qt.models.ark_nova.tableau import TABLEAU
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.rules import ImpossibleState
from boardgames_qt.models.core.yaml_tree import parse_yaml
from tests.models.ark_nova.table import NARRATORS, Table


def read(*players):
    entries = "".join(f"  - {{{player}}}\n" for player in players)
    return TABLEAU.read(parse_yaml(f"game: ark_nova\nplayers:\n{entries}", "zoo.yaml")).position()


def places(position, piece):
    return position.places(Node(piece, "zoo.yaml", 0), 0)


def test_a_position_is_scored_with_its_end_effects():
    position = read(
        "name: Ari, map: 0, appeal: 60, conservation: 17, reputation: 12, x_tokens: 2,"
        " sponsors: [214], final_cards: [7, 9], animals: [507],"
        " buildings: [{kind: kiosk, cells: [a4]}, {kind: enclosure_1, cells: [a3], occupied: yes}]"
    )
    (result,) = position.results()
    assert (result.name, result.score.total, position.winners()) == ("Ari", -2, [])
    assert result.score.parts == {
        "appeal": 62,
        "conservation": 20,
        "target": 64,
        "appeal_income": 27,
        "kiosk_income": 1,
    }


def test_names_may_be_korean_or_loosely_spelt():
    plain = read(
        "map: 1, upgraded: [build], partner_zoos: [asia], universities: [science_2],"
        " animals: [507], sponsors: [243], final_cards: [3],"
        " buildings: [{kind: kiosk, cells: [a1]}]"
    )
    loose = read(
        "Map: 전망대, upgraded: [건설], partner zoos: [ASIA], universities: [Science 2],"
        " animals: [레아], sponsors: [meerkat den], final-cards: [연구 동물원],"
        " buildings: [{kind: 매점, cells: [A 01]}]"
    )
    assert loose.state == plain.state
    assert places(loose, "미어캣 굴") == places(plain, "sponsor_243") != []


def test_own_terrain():
    position = read(
        "map: {rock: [a2], water: [b2], needs_build_2: [c1]},"
        " buildings: [{kind: pavilion, cells: [b1]}]"
    )
    assert places(position, "enclosure_1") == [["a1"]]


def test_the_gravest_fault_is_reported():
    twice = "{kind: pavilion, cells: [e1]}, {kind: enclosure_2, cells: [e1, e3]}"
    players = ["map: 1, buildings: [{kind: enclosure_2, cells: [e1, e1]}]"]
    for rule, buildings in (
        ("bad_shape", ""),
        ("overlap", twice),
        ("off_map", "{kind: kiosk, cells: [e7]}"),
    ):
        players.append(f"map: 1, buildings: [{buildings}]")
        seat, refusal = read(*players).fault()
        assert (seat, refusal.rule) == (len(players) - 1 if buildings else 0, rule)
        assert all(narrator.refusal(refusal) for narrator in NARRATORS)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("appeal: 3", "“map” is missing"),
        ("map: 15", "Unknown value “15”"),
        ("map: A, money: 3", "Unknown key “money”"),
        ("map: A, appeal: 114", "use 0 to 113"),
        ("map: A, reputation: 0", "use 1 to 15"),
        ("map: A, projects_supported: 8", "use 0 to 7"),
        ("map: A, animals: [243]", "use 401 to 528"),
        ("map: A, animals: [Dodo]", "Unknown value “Dodo”"),
        ("map: A, animals: ['']", "Expected a whole number"),
        ("map: A, animals: [507, Greater Rhea]", "used twice"),
        ("map: A, final_cards: [12]", "use 1 to 11"),
        ("map: A, partner_zoos: [bird]", "Unknown value “bird”"),
        ("map: A, partner_zoos: [africa, asia, europe, americas, australia]", "at most 4"),
        ("map: A, buildings: [{kind: castle, cells: [a1]}]", "Unknown value “castle”"),
        ("map: A, buildings: [{kind: kiosk, cells: [7]}]", "“7” is not a cell"),
        (
            "map: A, buildings: [{kind: sponsor_255, cells: [a1, a2]},"
            " {kind: sponsor_255, cells: [i3, i4]}]",
            "used twice",
        ),
        ("map: {rock: [a7]}", "no cell “a7”"),
        ("map: {rock: [a1], water: [a1]}", "both rock and water"),
    ],
)
def test_an_unreadable_position_names_the_cause(entry, words):
    with pytest.raises(InputError) as caught:
        read(entry)
    english, korean = (narrator.error(caught.value) for narrator in NARRATORS)
    assert "zoo.yaml, line 3" in english
    assert words in english
    assert korean != english


def test_a_finished_game_exported_scores_the_same():
    state, _ = RULES.start(3, {"map": "draft", "start_appeal": "20"}, 8)
    chance = Chance(8)
    while decision := RULES.decision(state):
        RULES.perform(state, decision.sample(chance))
    exported = TABLEAU.of_view(state, "ABC").encode().decode()
    position = TABLEAU.read(parse_yaml(exported, "zoo.yaml")).position()
    assert position.fault() is None
    assert [r.score.total for r in position.results()] == [s.total for s in RULES.scores(state)]
    assert position.winners() == RULES.winners(state)


@pytest.mark.parametrize(
    ("field", "value", "named"),
    [
        ("hand", ("401",), r"\+401"),
        ("money", -1, "money"),
        ("row", ("build",) * 5, "row"),
        ("icons", {"bird": 9}, "icons"),
        ("buildings", (Building("enclosure_2", 0b101),), "buildings"),
        ("opened", (7,), "opened"),
    ],
)
def test_the_audit_names_what_is_impossible(field, value, named):
    t = Table()
    setattr(t.me, field, value)
    with pytest.raises(ImpossibleState, match=named):
        RULES.audit(t.state)
