"""The records against sums made by hand."""

import csv
import io

import pytest
from msgspec.structs import replace

from boardgames_qt.models.core.departures import Departure
from boardgames_qt.models.core.setup import Option
from boardgames_qt.models.people import People
from boardgames_qt.models.records.export import plain_records, spreadsheet
from boardgames_qt.models.records.terms import Terms
from boardgames_qt.models.registry import GAMES
from tests.models.records.results import ledger_of, result

EVENINGS = (
    result(("Ana", 90, 20), ("hard", 100, 30)),
    result(("hard", 80, 10), ("ana ", 110, 5), tags=("hints",)),
    result(("Ana", 75, 11), ("민준", 75, 0), tags=("cardboard",)),
    result(("Ana", 200, 50), ("hard", 10, 0), tags=("branch",)),
    result(("Ana", 201, 50), ("easy", 10, 0), tags=("lesson",)),
    result(("Ana", 60, 6), ("easy", 50, 2), side="B"),
)


def summary(ledger):
    return [(one["person"], one["games"], one["best"]) for one in plain_records(ledger)]


def test_a_persons_record():
    ana, minjun = plain_records(ledger_of(*EVENINGS))
    usual, other_side = ana.pop("tables")
    assert ana == {
        "person": "Ana",
        "game": "harmonies",
        "games": 4,
        "wins": 3,
        "best": 110,
        "mean": 83.8,  # 335 / 4
        "aided": 1,
        "unscored": 0,
    }
    assert [(one["total"], one["won"], one["tags"]) for one in usual.pop("scores")] == [
        (90, False, []),
        (110, True, ["hints"]),
        (75, True, ["cardboard"]),
    ]
    assert usual == {
        "players": 2,
        "options": {},
        "games": 3,
        "wins": 2,
        "best": 110,
        "mean": 91.7,  # 275 / 3
        "aided": 1,
        "unscored": 0,
        "against": [
            {"computer": "hard", "ahead": 1, "tied": 0, "behind": 1},
            {"person": "민준", "ahead": 0, "tied": 1, "behind": 0},
        ],
        "parts": {"trees": 12, "animals": 79.7},  # 36 / 3 and 239 / 3
        "computer_parts": {"hard": {"trees": 20, "animals": 70}},
    }
    assert (other_side["options"], other_side["mean"]) == ({"side": "B"}, 60)
    assert (minjun["games"], minjun["wins"], minjun["mean"]) == (1, 1, 75)


def test_a_tie_break_decides_a_duel_and_a_level_is_judged_by_its_best_seat():
    game = result(("Ana", 70), ("Bo", 70), ("easy", 20), ("easy", 60), winners=[1])
    close = result(("Ana", 50), ("Bo", 40), ("easy", 20), ("easy", 60))
    assert game.ranks() == [2, 1, 4, 3]
    (table,) = plain_records(ledger_of(game, close))[0]["tables"]
    assert table["against"] == [
        {"person": "Bo", "ahead": 1, "tied": 0, "behind": 1},
        {"computer": "easy", "ahead": 1, "tied": 0, "behind": 1},
    ]


def test_renamed_and_merged_people_keep_their_games_and_count_each_once():
    people = People().including(["Ana", "민준"]).merged("민준", "Ana").renamed("Ana", "Anna")
    assert summary(ledger_of(*EVENINGS, people=people)) == [("Anna", 4, 110)]


def test_somebody_with_no_name_counts_by_their_seat_and_can_be_merged():
    games = result(("", 50), ("", 40)), result(("Ana", 45))
    assert summary(ledger_of(*games)) == [("Ana", 1, 45), ("Player 1", 1, 50), ("Player 2", 1, 40)]
    people = People().including(["Ana", "Player 1"]).merged("Player 1", "Ana")
    assert summary(ledger_of(*games, people=people, language="ko"))[0] == ("Ana", 2, 50)


def test_like_games_follow_from_the_options_and_the_seats(monkeypatch):
    more = (
        Option("weather", ("fair", "foul")),
        Option("cloth", ("red", "blue"), changes_scores=False),
        Option("handicap", ("0", "5"), solo_only=True),
    )
    info = GAMES["harmonies"]
    monkeypatch.setitem(GAMES, "harmonies", replace(info, options=info.options + more))

    def terms(seats, **options):
        return Terms.of(result(*[("Ana", 1)] * seats, **options))

    assert terms(2) == terms(2, weather="fair", cloth="blue", handicap="5", takeback="true")
    assert len({terms(1), terms(2), terms(2, weather="foul"), terms(1, handicap="5")}) == 4


def test_a_personal_best_beats_the_earlier_like_games():
    ledger = ledger_of(*EVENINGS)
    seats = (0, 1, 0, 0, 0, 0)
    beaten = [ledger.beaten_best(*one) for one in zip(EVENINGS, seats, strict=True)]
    assert beaten == [None, 90, None, None, None, None]


def left(game, seat, how):
    return replace(game, departures=(Departure(9, seat, how, "normal"),))


def test_a_resignation_is_a_loss_and_leaves_no_score_in_a_game_that_it_ends():
    whole = result(("Ana", 80, 8), ("hard", 70, 7))
    ended = left(result(("Ana", 95, 30), ("hard", 20, 1), winners=[1]), 0, "resigned")
    (table,) = plain_records(ledger_of(whole, ended))[0]["tables"]
    assert [table[key] for key in ("games", "wins", "best", "mean", "unscored")] == [
        2,
        1,
        80,
        80,
        1,
    ]
    assert table["against"] == [{"computer": "hard", "ahead": 1, "tied": 0, "behind": 1}]
    assert (table["parts"]["trees"], table["computer_parts"]["hard"]["trees"]) == (8, 7)


def test_what_the_computer_makes_of_a_seat_is_nobodys():
    game = left(result(("Ana", 120), ("Bo", 90), ("easy", 50)), 0, "handed_over")
    ana, bo = plain_records(ledger_of(game))
    assert [ana[key] for key in ("games", "wins", "best", "mean")] == [1, 0, None, None]
    assert (bo["best"], ana["tables"][0]["against"]) == (90, [])
    assert bo["tables"][0]["against"] == [{"computer": "easy", "ahead": 1, "tied": 0, "behind": 0}]


def rows_of(*results):
    content = spreadsheet(ledger_of(*results))
    assert content.startswith(b"\xef\xbb\xbfperson,game,")
    assert content.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_the_spreadsheet_has_the_same_figures():
    usual, other_side, minjun = rows_of(*EVENINGS)
    assert {column: value for column, value in usual.items() if value} == {
        "person": "Ana",
        "game": "harmonies",
        "players": "2",
        "games": "3",
        "wins": "2",
        "best": "110",
        "mean": "91.7",
        "aided": "1",
        "unscored": "0",
        "latest": "90; 110; 75",
        "against": "(hard) 1-0-1; 민준 0-1-0",
        "trees": "12.0",
        "trees (hard)": "20.0",
        "animals": "79.7",
        "animals (hard)": "70.0",
    }
    assert (other_side["options"], minjun["person"]) == ("side=B", "민준")


@pytest.mark.parametrize("name", ["=1+1", "+82", "-A1", "@SUM(A1)", "\uff1d1+1", '=A1,"b"'])
def test_a_name_is_never_a_formula_but_a_negative_total_is_a_number(name):
    rows = {row["person"]: row for row in rows_of(result((name, -12), ("Zed", 3)))}
    assert rows[f"'{name}"]["best"] == "-12"
    assert rows["Zed"]["against"] == f"'{name} 1-0-0"
