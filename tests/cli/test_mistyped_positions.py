"""Ordinary typing gives the clean result; a doubtful file gets a warning or a refusal."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames_qt.models.alhambra.estate import Estate
from boardgames_qt.models.alhambra.tableau import AlhambraTableau
from boardgames_qt.models.core.yaml_tree import parse_yaml
from tests.cli.commands import error_of, run, run_json
from tests.cli.test_positions import ALHAMBRA, ARK_NOVA, HARMONIES

CLEAN = {"alhambra": ALHAMBRA, "harmonies": HARMONIES, "ark_nova": ARK_NOVA}
EVERYWHERE = {
    "no space after colons": (r": ", ":"),
    "wide colons": (r": ?", "\uff1a"),
    "wide colons with spaces": (r":", "\uff1a"),
    "wide commas": (r", ", "\uff0c"),
    "wide brackets": (r"[\[\]{}]", lambda found: chr(ord(found[0]) + 0xFEE0)),
    "bullets": (r"- ", "•\t"),
    "long dashes": (r"-", "\u2013"),
    "no space after dashes": (r"- ", "-"),
    "curly quotes": (r"(?<=: )(\w[\w-]*)", r"“\1”"),
    "curly single quotes, keys too": (r"(?<![\w-])(\w[\w-]*)", "\u2018\\1\u2019"),
    "no brackets": (r"(?m)^( *\w+: )\[(.*)\]$", r"\1\2"),
    "remarks": (r"(?m)$", "  # checked: twice, “really”"),
}
LIONS = """{game: harmonies, solo: true, players: [
    {board: {a1: [yellow], a2: [yellow]}, spirit: {card: lion, placed: true}}]}"""
IN_ONE_PLACE = [
    (LIONS, "placed: true", "placed"),
    (LIONS, "solo: true", "solo"),
    (LIONS, "lion", "사 자"),
    (ARK_NOVA, "occupied: true", "occupied"),
    (ARK_NOVA, "ark_nova", "아크노바"),
    (ARK_NOVA, "ark_nova", "ArkNova"),
    (ARK_NOVA, "final_cards: [3]", "finalcards: 연구동물원"),
    (ARK_NOVA, "final_cards: [3]", "final_cards: ['#003']"),
    (ARK_NOVA, "cells: [a4]", "cells: a4"),
    (ARK_NOVA, "rock: [b1]", "rock: b1"),
    (ARK_NOVA, "  - name: A", "    name: A"),
    (ALHAMBRA, "      - {at: [0, 1]", "      {at: [0, 1]"),
]


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "table.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "table.yaml"

    return write


def table(game, *players):
    return f"game: {game}\nplayers:\n" + "".join(f"  - {player}\n" for player in players)


@pytest.mark.parametrize("game", CLEAN)
@pytest.mark.parametrize("habit", EVERYWHERE)
def test_a_habit_of_typing_gives_the_clean_result(file, game, habit):
    text = CLEAN[game]
    typed = re.sub(*EVERYWHERE[habit], text)
    assert typed != text
    code, clean = run_json("score", file(text))
    assert (code, list(clean)) == (0, ["players", "winners"])
    assert run_json("score", file(typed)) == (0, clean)


@pytest.mark.parametrize(("text", "clean", "typed"), IN_ONE_PLACE, ids=[c[2] for c in IN_ONE_PLACE])
def test_a_short_or_loose_form_gives_the_clean_result(file, text, clean, typed):
    assert clean in text
    expected = run_json("score", file(text))
    assert expected[0] == 0
    assert run_json("score", file(text.replace(clean, typed))) == expected


NAMES = ["&Ana", "!Ana", "!Ana Kim", "A:B", "A\uff1aB", "A\uff0cB", "“Ace” Kim", "• Bo", "Bo#1"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("entry", ["name: {}\n    points:3", "{{name: {}, points:3}}"])
def test_a_name_is_read_as_typed(file, name, entry):
    _, report = run_json("score", file(table("alhambra", entry.format(name))))
    assert (report["winners"], report["players"][0]["total"]) == ([name], 3)
    assert "warnings" not in report


@settings(max_examples=150)
@given(st.text("a민1 :,#&*!-'\"“”•\uff1a\uff0c\uff3b\uff5d[{", max_size=6).map(str.strip))
def test_any_name_that_the_scorer_saves_is_read_back(name):
    saved = AlhambraTableau((Estate(name), Estate(name, reserve=("tower-11",))))
    root = parse_yaml(saved.encode().decode(), "file")
    assert (AlhambraTableau.read(root), root.doubts) == (saved, [])


def test_anchors_standard_tags_and_remarks_are_not_doubted(file):
    text = table(
        "ark_nova",
        "&zoo {name: !!str 007, map: &map A, animals: &none }  #1st",
        "name: B\n    map: *map\n    animals: *none\n    sponsors: # none yet\n#    appeal: 3",
    )
    code, report = run_json("score", file(text))
    assert (code, report["winners"], list(report)) == (0, ["007", "B"], ["players", "winners"])


def test_namesakes_are_told_apart(file):
    path = file(table("alhambra", "name: Ana", "name: Bo", "{name: Ana, points: 1}", "name: 5", {}))
    report = run_json("score", path)[1]
    assert [p["name"] for p in report["players"]] == ["Ana (1)", "Bo", "Ana (3)", "5 (4)", "5 (5)"]
    assert report["winners"] == ["Ana (3)"]
    assert "Winner: Ana (3)" in run("score", path).out


def test_a_name_cannot_reorder_a_printed_line(file):
    path = file(table("alhambra", "{name: שרה, points: 1}", "name: Bo"))
    assert "\u2068שרה\u2069: 1" in run("score", path).out
    assert run_json("score", path)[1]["winners"] == ["שרה"]


DEN = "{kind: sponsor_243, cells: [d3, d4, e2]}"
PETTING = "{kind: petting_zoo, cells: [a1, a2, b3]}, {kind: petting_zoo, cells: [c1, c2, d3]}"
YELLOW = {"board": {f"{column}{row}": "yellow" for column in "abc" for row in range(1, 5)}}
DOUBTFUL = {
    "Line 4: “#007” was not read": table("ark_nova", "map: A\n    final_cards: #007"),
    "Line 4: “# 7” was not read": table("ark_nova", "map: A\n    final_cards: # 7"),
    "Line 4: “#473” was not read": table("ark_nova", "map: A\n    animals: 401 #473"),
    "Line 4: “#401,” was not read": table("ark_nova", "map: A\n    animals: [ #401,\n      473]"),
    "Line 3: “#2” was not read": table("alhambra", "name: 민준🙂 #2"),
    "Line 3: “#Ana” was not read": table("alhambra", "name: #Ana"),
    "Line 3: “&Ana” was not read": table("alhambra", "name: &Ana Kim"),
    "giving “Ana points 3”": table("alhambra", "name: Ana\n      points 3"),
    "nothing follows “placed”": table("harmonies", "spirit: {card: lion, placed: }"),
    "several players: A, 2.": table(
        "alhambra", "{name: A, reserve: tower-11}", "reserve: tower-11"
    ),
    "both 2 and the neutral": table("alhambra", {}, "reserve: tower-11") + "neutral: tower-11",
    "Otter is held by several": table("harmonies", *["animals: {otter: 0}"] * 2),
    "Lion is held by several": table("harmonies", *["spirit: {card: lion}"] * 2),
    "has 1 cube, but by the cards it should have 3": table(
        "harmonies", "{board: {a2: [blue]}, cubes: [a2], animals: {otter: 3}}"
    ),
    "has 1 cube, but by the cards it should have 0": table(
        "harmonies", "{board: {a2: [yellow]}, cubes: [a2], spirit: {card: lion}}"
    ),
    "would not put it (see a2)": table(
        "harmonies", "{board: {a2: [yellow]}, cubes: [a2], animals: {otter: 1}}"
    ),
    "24 yellow tokens, but the game has only 19": table("harmonies", YELLOW, YELLOW),
    "Cheetah is held by several": table("ark_nova", *["{map: A, animals: [401]}"] * 2),
    "Research Zoo is held by several": table("ark_nova", *["{map: A, final_cards: [3]}"] * 2),
    "Meerkat Den is held by several": table(
        "ark_nova", "{map: A, sponsors: [243]}", f"{{map: A, buildings: [{DEN}]}}"
    ),
    "the zoo has more than one": table("ark_nova", f"{{map: A, buildings: [{PETTING}]}}"),
}


@pytest.mark.parametrize("told", DOUBTFUL)
def test_a_doubtful_file_is_scored_with_a_warning(file, told):
    path = file(DOUBTFUL[told])
    code, report = run_json("score", path)
    assert code == 0
    (warning,) = report["warnings"]
    assert told in warning
    code, out, err = run("score", path)
    assert (code, err) == (0, f"Warning: {warning}\n")
    assert out.startswith(report["players"][0]["name"])
    assert re.match("경고: .*[가-힣]", run("score", path, "--lang", "ko").err)


def test_fits_warns_too_and_a_flood_of_warnings_is_counted(file):
    path = file(table("ark_nova", *[{"map": "A", "animals": list(range(401, 431))}] * 2))
    code, report = run_json("fits", path, "enclosure_1")
    assert (code, list(report)) == (0, ["places", "warnings"])
    assert report["warnings"][20:] == ["And 10 further warnings."]


def test_cubes_may_be_left_off_the_board(file):
    assert "warnings" not in run_json("score", file(table("harmonies", "animals: {otter: 3}")))[1]


LONG = "x" * 900_000
CELLS = [f"{column}{row}" for column in "abcdefghijklmnopqrstuvwxyz" for row in range(100)]
REFUSED = {
    "“appeal” has no value": table("ark_nova", "{map: A, appeal}"),
    "“a1” has no value": table("harmonies", "board: {a1, a2: blue}"),
    "the key on line 5 has no colon": table("harmonies", "spirit:\n      card: lion\n      placed"),
    "The keys here are: card, placed": table("harmonies", "spirit: lion"),
    "such as “otter: 2”": table("harmonies", "animals: [otter]"),
    "“xtokens” is given twice": table("ark_nova", "{map: A, x_tokens: 1, xtokens: 2}"),
    "begins with *, put it in quotes": table("alhambra", "name: *Ana"),
    "must be put in quotes": table("alhambra", "name: &민준"),
    "such as @": table("alhambra", "name: @ana"),
    "the quote on line 3 is not closed": table("alhambra", "name: 'Ana", {}),
    "bracket is missing in what begins on line 3": table("alhambra", "reserve: [tower-11", {}),
    "does not line up with line 3": table("alhambra", "name: A\n   points: 3"),
    "a colon stands inside a value": table("alhambra", "name: A points: 3"),
    "garden-8-SW, garden-8-NE, garden-8-NW": table("alhambra", "reserve: garden-8"),
    "enclosure_1, enclosure_2, enclosure_3, enclosure_4, enclosure_5": table(
        "ark_nova", "{map: A, buildings: {kind: enclosure, cells: a1}}"
    ),
    "Did you mean “아크 노바”": table("아크 노봐", {}),
    "players[0].cubes: There are 2600": table("harmonies", {"cubes": CELLS}),
    "players[0].board: There are 2600": table("harmonies", {"board": dict.fromkeys(CELLS, "red")}),
    "board.a1: There are 99": table("harmonies", {"board": {"a1": ["red"] * 99}}),
    "cells: There are 2600": table(
        "ark_nova", {"map": "A", "buildings": [{"kind": "kiosk", "cells": CELLS}]}
    ),
    "buildings: There are 999": table(
        "ark_nova", {"map": "A", "buildings": [{"kind": "kiosk", "cells": "a1"}] * 999}
    ),
    "Unknown value “xxx": table("alhambra", f"reserve: [{LONG}]"),
    "Unknown key “xxx": table("alhambra", f"? {LONG}\n    : 1"),
    "xxx” is not a cell": table("harmonies", f"cubes: [{LONG}]"),
    "The alias “xxx": table("harmonies", f"cubes: *{LONG}"),
    "xxx” is longer than 200": table("harmonies", f"name: {LONG}"),
    "line 1: This is not valid YAML": f"```{LONG}",
}


@pytest.mark.parametrize("told", REFUSED)
def test_a_refusal_names_the_cause_in_a_few_words(file, told):
    path = file(REFUSED[told])
    message = error_of("score", path)
    assert told in message
    korean = run("score", path, "--lang", "ko").err
    assert "번째 줄" in korean
    assert max(len(message), len(korean)) < len(str(path)) + 250


def test_a_long_argument_is_shortened(file):
    path = file(ALHAMBRA)
    for words in (["fits", path, LONG], ["score", path, LONG], ["score", LONG]):
        assert len(error_of(*words)) < 600
