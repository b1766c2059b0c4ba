"""Tableaux: reading and writing position files, and making one from a game's view."""

import pytest
import yaml

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.tableau import verdict_on
from boardgames_qt.models.position_files import read_position_file
from boardgames_qt.models.registry import game_info, rules_of, tableau_type
from tests.cli.commands import run_json

# Between them they use every key of the format.
FILES = {
    "alhambra": """
        game: alhambra
        scoring: 2
        neutral: [pavilion-8, garden-10]
        players:
          - name: "No"
            palace: [{at: [-1, 0], tile: tower-11}, {at: [1, 0], tile: garden-8-NE}]
            reserve: [arcades-9]
            points: 12
          - {}
    """,
    "harmonies": """
        game: harmonies
        side: B
        players:
          - name: 민지
            board: {a1: [brown, green], a2: [blue], g4: [gray, red]}
            cubes: [a2]
            animals: {otter: 1, bee: 0}
            spirit: {card: owl, placed: true}
          - name: "007"
            spirit: {card: lion, placed: false}
    """,
    "harmonies solo": """
        {game: harmonies, side: A, solo: true, players: [{board: {c3: [green]}}]}
    """,
    "harmonies alone": "{game: harmonies, side: A, players: [{board: {c3: [green]}}]}",
    "ark_nova": """
        game: ark_nova
        players:
          - name: "a: b"
            map: "0"
            appeal: 72
            conservation: 16
            reputation: 9
            x_tokens: 2
            projects_supported: 4
            upgraded: [build, animals]
            partner_zoos: [africa, asia]
            universities: [science_2]
            buildings:
              - {kind: kiosk, cells: [a4]}
              - {kind: enclosure_3, cells: [a5, a6, b6], occupied: true}
              - {kind: enclosure_1, cells: [e3]}
              - {kind: sponsor_243, cells: [d3, d4, e2]}
            animals: [401, 473]
            sponsors: [243]
            final_cards: [3, 7]
          - {map: {rock: [b1], water: [c1], needs_build_2: [h7]}, reputation: 1}
    """,
}
ILLEGAL = {
    "occupied": "{game: alhambra, scoring: 3, players: [{palace: [{at: [0, 0], tile: tower-11}]}]}",
    "not_adjacent": """
        {game: alhambra, scoring: 3, players: [{palace: [{at: [999999, -999999], tile: tower-11}]}]}
    """,
    "off_board": "{game: harmonies, side: A, players: [{board: {z9: [blue]}, cubes: [y8]}]}",
    "bad_stack": "{game: harmonies, side: A, players: [{board: {a1: [blue, red, red, red]}}]}",
    "bad_cube": "{game: harmonies, side: A, players: [{cubes: [a1]}]}",
    **{
        rule: f"{{game: ark_nova, players: [{{map: A, reputation: 1, buildings: [{buildings}]}}]}}"
        for rule, buildings in {
            "off_map": "{kind: enclosure_2, cells: [a6, a7]}",
            "overlap": "{kind: kiosk, cells: [a1]}, {kind: pavilion, cells: [a1]}",
            "bad_shape": "{kind: enclosure_2, cells: [a1, a3]}, {kind: kiosk, cells: []}",
        }.items()
    },
}
LOOSE = [
    (
        "{Game: 알함브라, Players: [{Palace: [{AT: [+1, 0.0], Tile: 정원 8 en}], Reserve: }]}",
        {"palace": [{"at": [1, 0], "tile": "garden-8-NE"}]},
    ),
    (
        "{game: Harmonies, players: [{Board: {A 01: Grey, b2: }, cubes: A1, animals: {Otter: 2}}]}",
        {"board": {"a1": ["gray"]}, "cubes": ["a1"], "animals": {"otter": 2}},
    ),
    (
        """{game: Ark Nova, players: [{Map: Silver Lake, Final Cards: [003], Buildings: [
            {Kind: 매점, Cells: [A 4], occupied: no}]}]}""",
        {
            "map": "3",
            "reputation": 1,
            "buildings": [{"kind": "kiosk", "cells": ["a4"]}],
            "final_cards": [3],
        },
    ),
]


def opened(text, folder):
    path = folder / "opened.yaml"
    path.write_text(text, encoding="utf-8")
    return read_position_file(path).tableau


def score_of(tableau, folder):
    path = folder / "saved.yaml"
    path.write_bytes(tableau.encode())
    return run_json("score", path)


@pytest.mark.parametrize("name", [*FILES, *ILLEGAL])
def test_open_then_save_keeps_the_position(name, tmp_path):
    text = (FILES | ILLEGAL)[name]
    tableau = opened(text, tmp_path)
    assert yaml.safe_load(tableau.encode()) == yaml.safe_load(text)
    assert score_of(tableau, tmp_path) == run_json("score", tmp_path / "opened.yaml")


@pytest.mark.parametrize("rule", ILLEGAL)
def test_a_broken_rule_is_named_and_nobody_wins(rule, tmp_path):
    verdict = verdict_on(opened(ILLEGAL[rule], tmp_path))
    assert (verdict.faults[0].rule, verdict.winners, len(verdict.results)) == (rule, [], 1)


@pytest.mark.parametrize(("text", "player"), LOOSE)
def test_loose_spellings_are_saved_in_the_usual_ones(text, player, tmp_path):
    assert opened(text, tmp_path).content()["players"] == [player]


def new_match(game, seats, **options):
    setup = game_info(game).setup((Seat("easy"),) * seats, options, 7)
    return Match(rules_of(game), setup)


def export(match, seat):
    names = [f"P{number}" for number in range(len(match.setup.seats))]
    return tableau_type(match.setup.game).of_view(match.view(seat), names)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("alhambra", 2, {}),
        ("alhambra", 5, {}),
        ("harmonies", 1, {"side": "B"}),
        ("harmonies", 3, {"spirits": "true"}),
        ("ark_nova", 1, {}),
        ("ark_nova", 3, {"map": "draft"}),
    ],
)
def test_every_stage_of_a_game_exports_and_the_end_scores_as_the_game_does(
    game, seats, options, tmp_path
):
    match = new_match(game, seats, **options)
    level = "random" if game == "harmonies" else "easy"  # whichever ends the game sooner
    while not match.finished:
        if len(match.steps) % 20 == 0:
            tableau = export(match, None)
            assert (verdict_on(tableau).faults, tableau.doubts()) == ({}, [])
        match.submit(question_for(match, level).answer())
    code, report = score_of(export(match, 0), tmp_path)
    assert (code, list(report)) == (0, ["players", "winners"])
    assert [p["total"] for p in report["players"]] == [
        score.total for score in match.rules.scores(match.state)
    ]
    assert report["winners"] == [f"P{seat}" for seat in match.rules.winners(match.state)]
    assert ("suns" in report["players"][0]) == (game == "harmonies" and seats == 1)


def test_alhambra_in_mid_game_is_set_for_the_next_scoring():
    match = new_match("alhambra", 3)
    while not match.state.scorings:
        match.submit(question_for(match, "easy").answer())
    tableau = export(match, 0)
    assert tableau.scoring == 2
    assert [p.points for p in tableau.players] == [s.total for s in match.rules.scores(match.state)]


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_only_the_viewers_own_final_cards_are_exported(viewer):
    match = new_match("ark_nova", 2)
    while match.state.turns[0] < 2:
        match.submit(question_for(match, "easy").answer())
    for seat, (zoo, park) in enumerate(
        zip(match.state.zoos, export(match, viewer).players, strict=True)
    ):
        assert len(zoo.finals) == 2
        public = {*zoo.animals, *zoo.sponsors}
        assert set(park.cards) - public == (set(zoo.finals) if seat == viewer else set())
