"""`score` and `fits`."""

import pytest

from boardgames_qt.models.core.chance import Chance
from tests.cli.commands import error_of, run, run_json

ALHAMBRA = """\
game: alhambra
scoring: 2
players:
  - name: No
    palace:
      - {at: [1, 0], tile: garden-8-NE}
      - {at: [-1, 0], tile: tower-12}
    reserve: [tower-11]
    points: 12
  - name: 민준
    palace:
      - {at: [0, 1], tile: garden-10}
neutral: [garden-11, pavilion-8]
"""
HARMONIES = """\
game: harmonies
side: A
players:
  - name: A
    board: {a1: [brown, green], a2: [blue], b1: [blue], c3: [gray, gray]}
    cubes: [a2]
    animals: {otter: 1}
    spirit: {card: lion, placed: false}
"""
ARK_NOVA = """\
game: ark_nova
players:
  - name: A
    map: {rock: [b1], water: [c1]}
    appeal: 40
    conservation: 12
    upgraded: [build]
    partner_zoos: [africa]
    buildings:
      - {kind: kiosk, cells: [a4]}
      - {kind: enclosure_2, cells: [a5, a6], occupied: true}
    animals: [401]
    final_cards: [3]
"""
NOTHING = dict.fromkeys(
    ["pavilion", "seraglio", "arcades", "chambers", "garden", "tower", "wall"], 0
)
SCORED = {
    "players": [
        {"name": "No", "total": 32, "parts": {**NOTHING, "garden": 5, "tower": 13, "wall": 2}},
        {"name": "민준", "total": 5, "parts": {**NOTHING, "garden": 5}},
    ],
    "winners": ["No"],
}


@pytest.fixture
def file(tmp_path):
    def write(text=ALHAMBRA, old="", new="", encoding="utf-8"):
        assert old in text
        (tmp_path / "table.yaml").write_bytes(text.replace(old, new, 1).encode(encoding))
        return tmp_path / "table.yaml"

    return write


def test_score_as_json(file):
    assert run_json("score", file()) == (0, SCORED)


def test_score_for_people_in_either_language(file):
    code, out, err = run("score", file())
    assert (code, err) == (0, "")
    assert {"No: 32", "    13  Towers", "민준: 5", "Winner: No"} <= set(out.splitlines())
    assert {"    13  탑", "승자: No"} <= set(run("score", file(), "--lang", "ko").out.splitlines())


@pytest.mark.parametrize("spelling", ["Garden-8-en", "정원-8-NE", "' garden 8 N E '", "GARDEN_8NE"])
@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_a_tile_may_be_loosely_spelt(file, spelling, encoding):
    assert run_json("score", file(ALHAMBRA, "garden-8-NE", spelling, encoding)) == (0, SCORED)


def test_the_defaults_are_the_last_scoring_and_numbered_players(file):
    path = file("game: 알함브라\nplayers: [{palace: [{at: [0, 1], tile: tower-12}]}, {}]")
    players = run_json("score", path)[1]["players"]
    assert [(player["name"], player["total"]) for player in players] == [("1", 21), ("2", 0)]


def test_fits_lists_the_cells_of_the_chosen_player(file):
    code, report = run_json("fits", file(), "seraglio-3-ESW")
    assert (code, sorted(report["places"])) == (0, [[-1, 1], [0, 1], [1, 1]])
    assert run_json("fits", file(), "seraglio-3-ESW", "--player", 2) == (0, {"places": [[0, 2]]})
    text = run("fits", file(), "seraglio-3-ESW", "--player", 2).out
    assert text == "seraglio-3-ESW fits in 1 place.\n  0, 2\n"


@pytest.mark.parametrize("command", [["score"], ["fits", "tower-11"]])
def test_a_broken_rule_exits_with_1_and_names_the_player_and_cell(file, command):
    words = [command[0], file(ALHAMBRA, "[0, 1]", "[0, 2]"), *command[1:]]
    code, report = run_json(*words)
    assert (code, report["illegal"]) == (1, "not_adjacent")
    assert report["message"].startswith("민준: ")
    assert "[0, 2]" in report["message"]
    assert run(*words) == (1, "", report["message"] + "\n")


def test_the_gravest_rule_is_reported_whoever_breaks_it(file):
    path = file(ALHAMBRA.replace("[-1, 0]", "[2, 0]"), "[0, 1]", "[0, 0]")
    assert run_json("score", path)[1]["illegal"] == "occupied"


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("alhambra", "alhambar", ["line 1", "“alhambra”"]),
        ("game: alhambra\n", "", ["“game” is missing"]),
        ("scoring: 2", "scoring: 4", ["line 2", "1 to 3"]),
        ("    palace:", "    palce:", ["line 5", "“palace”"]),
        ("garden-8-NE", "garden-8-ES", ["line 6", "players[0].palace[0].tile", "Did you mean"]),
        ("[1, 0]", "[1]", ["line 6", "[x, y]"]),
        ("[tower-11]", "[tower-12]", ["line 8", "“tower-12” is used twice"]),
        ("points: 12", "points: -1", ["line 9", "out of range"]),
        ("neutral:", "  - name: C\nneutral:", ["line 14", "two-player"]),
        ("neutral:", "  - {}\n" * 5 + "neutral:", ["1 to 6 players, not 7"]),
    ],
)
def test_an_unreadable_file_exits_with_2_and_names_the_place(file, old, new, told):
    message = error_of("score", file(ALHAMBRA, old, new))
    assert [words for words in ["table.yaml", *told] if words not in message] == []


def test_a_bad_piece_player_or_path_exits_with_2(file, tmp_path):
    assert "PIECE" in error_of("fits", file(), "moat-3")
    assert "--player" in error_of("fits", file(), "tower-11", "--player", 3)
    assert "no such file" in error_of("score", tmp_path / "absent.yaml")


SCRAPS = [*"[]{}:,-#&*!|>'\"?%\t\n 0\x00é탑", "- ", ": ", "~", "-1", "99999999999", "*a", "&a "]


def mangled(text, chance):
    start = chance.below(len(text))
    if chance.below(3):
        return text[:start] + chance.choice(SCRAPS) + text[start + chance.below(6) :]
    lines = text.splitlines(keepends=True)
    lines[chance.below(len(lines))] = chance.choice(["", *lines])
    return "".join(lines)


@pytest.mark.parametrize(
    ("text", "piece"),
    [(ALHAMBRA, "tower-11"), (HARMONIES, "otter"), (ARK_NOVA, "enclosure_3")],
    ids=["alhambra", "harmonies", "ark_nova"],
)
def test_a_mangled_file_always_gets_an_answer(file, text, piece, request):
    assert run_json("score", file(text))[0] == run_json("fits", file(text), piece)[0] == 0
    chance, codes = Chance(3), set()
    for _ in range(5000 if request.config.getoption("--full-sweep") else 200):
        path = file(mangled(text, chance))
        words = chance.choice([["score", path], ["fits", path, piece]])
        code, report = run_json(*words, "--lang", chance.choice(["en", "ko"]))
        assert next(iter(report)) in [("players", "places"), ("illegal",), ("error",)][code]
        codes.add(code)
    assert {0, 2} <= codes
