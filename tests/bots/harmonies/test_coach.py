from boardgames_qt.bots.harmonies.advice import ADVISOR
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies import RULES
from tests.models.harmonies.tables import mid_turn


def keys(remarks):
    return [remark.phrase.key.rpartition(".")[2] for remark in remarks]


def now(state):
    return keys(ADVISOR.remarks(state, RULES.decision(state)))


def on_placing(state, cell):
    return keys(ADVISOR.remarks_on(state, Move("place", state.hand[0], cell)))


def test_a_cube_that_could_be_placed():
    assert now(mid_turn("c2:g c3:w", frog=0)) == ["cube"]
    assert now(mid_turn("c2:tg c3:w", frog=0)) == []
    assert now(mid_turn("c2:g c3:w*", frog=1)) == []


def test_a_card_on_offer_whose_habitat_is_there_already():
    state = mid_turn("c2:tr c3:w")
    assert now(state) == ["ready_card"]
    assert RULES.apply(state, Move("card", "wolf"))
    assert now(state) == []


def test_a_token_that_spoils_a_habitat():
    assert on_placing(mid_turn("c2:m c3:f", ["gray"], meerkat=0), "c2") == ["spoilt"]
    assert on_placing(mid_turn("c2:m c3:f", ["gray"], meerkat=0), "a1") == []


def test_a_token_that_loses_points():
    fields = "a1:f a2:f a4:f a5:f"
    assert on_placing(mid_turn(fields, ["yellow"]), "a3") == ["loss"]
    assert on_placing(mid_turn(fields, ["yellow"]), "b1") == []
