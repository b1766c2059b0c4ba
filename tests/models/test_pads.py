"""A score pad gives what playing the game gives, and explains what it cannot read."""

import pytest
from msgspec.structs import replace

from boardgames_qt.models.alhambra.pad import AlhambraPad
from boardgames_qt.models.ark_nova.pad import ArkNovaPad
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.pad_reading import read_pad, with_blanks_filled
from boardgames_qt.models.harmonies.pad import HarmoniesPad
from boardgames_qt.models.harmonies.scoring import suns
from boardgames_qt.models.registry import rules_of, tableau_type
from tests.models.real_pads import counted, filling_of, finished

PADS = {pad.game: pad for pad in (AlhambraPad(), HarmoniesPad(), ArkNovaPad())}
PLAYED = [
    *(("alhambra", seats, {}) for seats in (2, 3, 6)),
    ("harmonies", 1, {"side": "B", "spirits": "true"}),
    ("harmonies", 2, {"side": "B"}),
    ("harmonies", 4, {"spirits": "true"}),
    ("ark_nova", 1, {"start_appeal": "10"}),
    ("ark_nova", 2, {}),
]


def read(game, *players, neutral=None, **answers):
    """Every box that is needed and not given holds its least. A tie-break stays open."""
    filling = filling_of(players, neutral, **answers)
    return read_pad(PADS[game], with_blanks_filled(filling, read_pad(PADS[game], filling)))


def totals(reading):
    return [score.total for score in reading.tally.outcome.scores]


def english(game, phrase):
    return Narrator("en", rules_of(game), ["Ann", "Bob"]).phrase(phrase)


@pytest.mark.parametrize(("game", "seats", "options"), PLAYED, ids=str)
def test_a_played_out_game_scores_on_the_pad_as_it_did_in_play(game, seats, options):
    match = finished(game, seats, **options)
    scores = match.rules.scores(match.state)
    reading = read_pad(PADS[game], counted(match))
    outcome = reading.tally.outcome
    assert (reading.is_complete, outcome.is_final, reading.tally.doubts) == (True, True, [])
    assert outcome.scores == scores
    assert reading.winners == match.rules.winners(match.state)
    assert options.items() <= outcome.options.items() <= match.setup.options.items()

    laid_out = PADS[game].outcome_of(tableau_type(game).of_view(match.view(0), [""] * seats))
    assert [score.total for score in laid_out.scores] == totals(reading)
    assert laid_out.winners == reading.winners
    assert laid_out.options.items() <= match.setup.options.items()
    assert laid_out.scores[0].parts in ({}, scores[0].parts)


@pytest.mark.parametrize("number", [1, 2])
def test_an_earlier_scoring_names_a_leader_and_ends_no_game(number):
    match = finished("alhambra", 2)
    reading = read_pad(PADS["alhambra"], counted(match).with_answer("scoring", str(number)))
    held = match.state.scorings[:number]
    assert totals(reading) == [sum(scoring.total(seat) for scoring in held) for seat in (0, 1)]
    assert reading.tally.verdict.key == "alhambra_scorer.leads"
    assert not reading.tally.outcome.is_final


@pytest.mark.parametrize(("game", "settings"), [("alhambra", {}), ("harmonies", {"solo": False})])
def test_one_board_out_of_several_is_no_finished_game(game, settings):
    table = tableau_type(game).of_view(finished(game, 2).view(0), ["", ""])
    assert not PADS[game].outcome_of(replace(table, players=table.players[:1], **settings)).is_final


def test_tied_players_and_the_collector_pool_their_places():
    ann = {"3.tower": 3, "3.garden": 2, "3.wall": 9, "3.earlier": 30}
    bob = {"3.tower": 3, "3.garden": 1, "3.earlier": 41}
    reading = read("alhambra", ann, bob, neutral={"3.tower": 4, "3.garden": 1})
    assert reading.tally.points["3.tower"] == [(13 + 6) // 2, (13 + 6) // 2, 21]
    assert totals(reading) == [9 + 20 + 9 + 30, 9 + (12 + 5) // 2 + 41]
    assert reading.tally.outcome.scores[0].parts == {}


def test_the_collector_is_left_out_once_there_is_a_third_player():
    reading = read("alhambra", {"1.tower": 1}, {}, {}, neutral={"1.tower": 4}, scoring="1")
    assert (reading.form.neutral, totals(reading)) == (None, [6, 0, 0])


def test_a_page_goes_on_from_the_one_before_it_and_waits_for_its_blanks():
    filling = filling_of([{"2.tower": 1, "2.earlier": 5, "3.tower": 1}, {}, {}])
    reading = read_pad(PADS["alhambra"], filling)
    assert totals(reading) == [5 + 13 + 21, 0, 0]
    assert [row.figures[0] for row in reading.tally.subtotals] == [5, 13, 21]
    missing = [english("alhambra", box.field.title) for box in reading.missing]
    assert "Gardens (Second scoring)" in missing
    assert "Earlier scorings" not in missing
    assert reading.winners == []


def test_the_river_and_the_islands_have_their_own_tables():
    assert totals(read("harmonies", {"river": 8}, {"river": 1})) == [15 + 4 + 4, 0]
    assert totals(read("harmonies", {"islands": 3, "river": 8}, {}, side="B")) == [15, 5]


def test_a_solo_game_of_harmonies_is_rated_in_suns():
    match = finished("harmonies", 1, side="B", spirits="true")
    verdict = read_pad(PADS["harmonies"], counted(match)).tally.verdict
    assert verdict.values["suns"] == suns(match.state.player)
    assert read("harmonies", {"animals": 70}).tally.verdict.values["suns"] == 2 + 1 + 2


@pytest.mark.parametrize(
    ("game", "numbers", "field"),
    [
        ("harmonies", {"animals": 30}, "cubes"),
        ("ark_nova", {"appeal": 70, "conservation": 20}, "projects_supported"),
    ],
)
def test_a_tie_break_is_asked_of_those_who_tie_and_of_nobody_else(game, numbers, field):
    tied = read(game, numbers, {}, numbers)
    assert ([box.column for box in tied.missing], tied.awaits_tie_break) == ([0, 2], True)
    assert tied.winners == []
    assert read(game, {**numbers, field: 2}, {}, {**numbers, field: 3}).winners == [2]
    assert read(game, {**numbers, field: 3}, {}, {**numbers, field: 3}).winners == [0, 2]


def test_end_effects_stop_at_the_ends_of_the_tracks():
    zoo = {"appeal": 110, "conservation": 40, "end_appeal": "4+5", "end_conservation": 4}
    parts = read("ark_nova", zoo, {}).tally.outcome.scores[0].parts
    assert (parts["appeal"], parts["conservation"]) == (113, 41)


@pytest.mark.parametrize(("appeal", "winners"), [(64, [0]), (63, [])])
def test_a_solo_game_of_ark_nova_is_won_at_the_target(appeal, winners):
    reading = read("ark_nova", {"appeal": appeal, "conservation": 20})
    assert (totals(reading), reading.winners) == ([appeal - 64], winners)


@pytest.mark.parametrize(
    ("text", "number"), [(" 7 ", 7), ("4 + 9+", 13), ("\uff11\uff12", 12), ("007", 7)]
)
def test_a_box_takes_sums_and_wide_digits(text, number):
    assert totals(read("harmonies", {"animals": text}, {})) == [number, 0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("12", "12 is out of range; use 0 to 11."),
        ("-1", "-1 is out of range; use 0 to 11."),
        *(
            (text, f"“{text}” is not a whole number, or a sum such as 4+9.")
            for text in ("x", "1.5", "1 2", "+", "1++2", "셋", "9" * 50)
        ),
    ],
)
def test_what_is_no_count_is_explained_and_keeps_anybody_from_winning(text, reason):
    reading = read("alhambra", {"3.tower": text, "3.wall": 4}, {})
    ((box, phrase),) = reading.mistakes
    assert (box.column, box.field.id, english("alhambra", phrase)) == (0, "3.tower", reason)
    assert (totals(reading), reading.winners) == ([4, 0], [])


@pytest.mark.parametrize(
    ("game", "numbers", "words"),
    [
        ("alhambra", {"3.tower": 6}, "the Towers add up to 12, but the game has only 11"),
        ("harmonies", {"mountain_3": 1}, "Ann has counted a single mountain"),
        ("harmonies", {"fields": 8, "river": 8}, "needs 24 cells, but the board has 23"),
    ],
)
def test_counts_that_no_table_could_hold_are_doubted(game, numbers, words):
    assert words in english(game, read(game, numbers, numbers).tally.doubts[0])
