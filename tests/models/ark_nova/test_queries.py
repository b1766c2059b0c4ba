"""What the table and the coach are told."""

import pytest

from boardgames_qt.models.ark_nova import RULES, queries
from boardgames_qt.models.ark_nova.card_text import effect_text
from boardgames_qt.models.ark_nova.ids import DECISIONS, SIDE_MOVES
from boardgames_qt.models.core.chance import Chance
from tests.models.ark_nova.table import NARRATORS, Table

ENGLISH = NARRATORS[0]


def view(t):
    return RULES.view(t.state, 0)


def test_card_facts():
    t = Table(partners="africa", animals=[404], sponsors=[230], money=10).display(113, 402, 205)
    lion = queries.card_facts(view(t), 0, "402")
    assert (lion.price, lion.conditions) == (16 + 2 - 3 - 4, [("predator", 3, 1, 2)])
    assert [fault.rule for fault in lion.obstacles] == ["money", "condition", "no_home"]
    assert ENGLISH.refusal(lion.obstacles[0]) == "1 money short."
    research = queries.card_facts(view(t), 0, "205")
    assert (research.price, research.level, len(research.obstacles)) == (3, 3, 1)


@pytest.mark.parametrize(
    ("action", "upgraded", "x_tokens", "text"),
    [
        ("animals", "", 0, "Too weak to do anything"),
        ("animals", "animals", 4, "Gain 1 reputation, play 2 animals"),
        ("build", "", 0, "One building of up to 2 spaces"),
        ("build", "build", 1, "Different buildings, 3 spaces in all"),
        ("cards", "", 0, "Draw 2, discard 1"),
        ("cards", "cards", 0, "Draw 2, or snap"),
        ("association", "association", 0, "Tasks of strength 4 in all, and a donation"),
        ("sponsors", "sponsors", 0, "Sponsors of 6 levels in all, or 10 money"),
    ],
)
def test_action_outlook(action, upgraded, x_tokens, text):
    outlook = queries.action_outlook(view(Table(upgraded=upgraded)), 0, action, x_tokens)
    assert ENGLISH.phrase(outlook.text) == text


def test_placement_facts():
    t = Table(hand=[507, 497, 401, 444]).act("build")
    facts = queries.placement_facts(view(t), 0, "enclosure_2", "b5+c5")
    assert (facts.cost, facts.bonuses, facts.rock, facts.water) == (4, {"c5": "money_5"}, 0, 1)
    assert (facts.kiosk_income, facts.kiosk_income_occupied, facts.animals) == (
        0,
        1,
        ["507", "497"],
    )
    assert queries.action_in_progress(view(t)).action == "build"
    free = queries.placement_facts(view(Table().animal(518)), 0, "pavilion", "b4")
    assert (free.cost, free.kiosk_income) == (0, 1)


def test_the_income_foretold_is_the_income_paid():
    t = Table(appeal=20, sponsors=[220, 209], opened=(2, 5))
    t.stand("pavilion", "b4")
    income = queries.income(view(t), 0)
    parts = [(effect.source, size) for effect, size in income.items]
    assert parts == [("appeal_track", 17), ("kiosk", 1), ("220", 3), ("209", 1), ("token_3", 5)]
    assert t.take_break().gained()["money"] == income.money == 26


def test_project_progress_and_icon_totals():
    t = Table(animals=[426, 404], sponsors=[215], markers="215")
    assert queries.project_progress(view(t), 0, "103") == (3, 1, [1, 2], False)
    assert queries.project_progress(view(t), 0, "116") == (2, 0, [0, 2], False)
    assert queries.project_progress(view(t.support("103/3")), 0, "103") == (3, 1, [], True)
    totals = queries.icon_totals(view(t), 0)
    assert (totals["africa"], totals["bird"], len(totals)) == (3, 0, 15)


def test_the_final_score_leaves_out_the_card_still_to_be_discarded():
    t = Table(appeal=70, conservation=16, reputation=9, sponsors=[220], finals=[7, 8])
    score = queries.final_score(view(t), 0)
    assert score == ([("final_7", "conservation", 2), ("220", "conservation", 1)], 70, 19, 67)
    assert (score.total, queries.distance_to_end(view(t), 0)) == (3, 6)
    assert queries.final_score(RULES.view(t.state, 1), 0).conservation == 17


def test_the_solo_clock():
    t = Table(1)
    assert queries.solo_clock(view(t)) == (1, 7)
    t.state.turns = [12]
    assert queries.solo_clock(view(t)) == (2, 1)


@pytest.mark.parametrize("zoo_map", "A3478")
def test_every_move_is_of_a_listed_kind_and_all_that_it_names_has_words(zoo_map):
    state, _ = RULES.start(2, {"map": zoo_map, "start_appeal": "20"}, 5)
    chance, names, texts = Chance(5), set(), []
    while decision := RULES.decision(state):
        move = decision.sample(chance)
        for offered in (*decision.moves, move):
            assert offered.kind in DECISIONS[decision.kind] + SIDE_MOVES
            names.update((offered.piece, offered.place, *offered.picks))
        if decision.kind == "order":
            waiting = queries.waiting_effects(state)
            assert set(waiting) == {move.piece for move in decision.moves if move.kind == "choose"}
            texts += map(effect_text, waiting.values())
        texts += (effect_text(effect) for effect, _ in queries.income(state, 0).items)
        names.update(mark for event in RULES.perform(state, move) for mark in event.marks)
    for narrator in NARRATORS:
        assert all(map(narrator.piece, names - {""}))
        assert all(map(narrator.phrase, texts))
