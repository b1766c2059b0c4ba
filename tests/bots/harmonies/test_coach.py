from boardgames_qt.bots.harmonies.advice import ADVISOR
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies import RULES
from tests.models.harmonies.tables import game, mid_turn, player

ENGLISH = Narrator("en", RULES, ["A", "B"])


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
    assert on_placing(mid_turn("c2:m c3:f", ["gray"], meerkat=0), "c2") == ["covered"]
    assert on_placing(mid_turn("c2:m c3:f", ["gray"], meerkat=0), "a1") == []


def test_a_token_that_loses_points():
    fields = "a1:f a2:f a4:f a5:f"
    assert on_placing(mid_turn(fields, ["yellow"]), "a3") == ["loss"]
    assert on_placing(mid_turn(fields, ["yellow"]), "b1") == []


def test_a_cube_is_not_advised_before_a_token_that_it_would_forbid():
    state = mid_turn("c3:ttg b2:m", ["red"], bat=0)
    (remark,) = ADVISOR.remarks_on(state, Move("place", "red-1", "b2"))
    assert "you cannot have both" in ENGLISH.phrase(remark.phrase)
    cube, token = remark.moves
    assert cube.place == "b2" != token.place
    assert all(isinstance(RULES.apply(state, move), list) for move in remark.moves)


def test_a_cube_that_ends_a_stacks_growth_says_so():
    assert now(mid_turn("c3:ttg b2:m", bat=0))[0] == "capping_cube"


def reasons(worse, better):
    return [ENGLISH.phrase(phrase) for phrase in ADVISOR.reasons(worse, better, worse.seat)]


def test_reasons_name_the_cells_and_the_points():
    worse, better = mid_turn("a1:f"), mid_turn("a1:f a2:f c3:tt")
    assert "+5 from fields on a1, a2" in reasons(worse, better)
    assert "sets up +7 from trees, with green on c3" in reasons(worse, better)


def test_a_group_left_to_the_rival_is_named_with_its_worth():
    worse = game()
    worse.seat = worse.first = 0
    worse.players[1] = player("a1:tt c3:tt e1:f")
    worse.groups = [("green-1", "green-2", "yellow-1"), ("red-1", "brown-1", "blue-1"), (), (), ()]
    worse.row = [""] * len(worse.row)
    better = worse.copy()
    better.groups[0] = ()
    assert reasons(worse, better) == ["does not leave green, green, yellow to B, worth 19 to them"]
