import pytest

from boardgames_qt.bots.alhambra.advice import ADVISOR
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Move

ENGLISH = Narrator("en", RULES, ["A", "B", "C"])
THREE_SIDES = ((0, -1, "tower-7-NEW"), (0, 1, "garden-6-ESW"), (1, 0, "tower-8-NES"))


@pytest.fixture
def state():
    state, _ = RULES.start(3, {}, 1)
    state.seat, state.market[0] = 0, "garden-9-E"
    state.hands[0] = ("florin-4a", "florin-5a", "florin-8a")
    return state


def keys(remarks):
    return [remark.phrase.key.rpartition(".")[2] for remark in remarks]


def on_buying(state, *cards):
    return keys(ADVISOR.remarks_on(state, Move("buy", "garden-9-E", picks=cards)))


def now(state):
    return keys(ADVISOR.remarks(state, RULES.decision(state)))


def test_overpaying_is_remarked_on_only_with_exact_money_in_hand(state):
    assert on_buying(state, "florin-4a", "florin-8a") == ["overpaid"]
    assert on_buying(state, "florin-4a", "florin-5a") == []
    state.hands[0] = ("florin-4a", "florin-8a")
    assert on_buying(state, "florin-4a", "florin-8a") == []


def test_a_purchase_that_fits_nowhere(state):
    state.palaces[0] = THREE_SIDES[:2]
    assert on_buying(state, "florin-4a", "florin-5a") == []
    state.palaces[0] = THREE_SIDES
    assert on_buying(state, "florin-4a", "florin-5a") == ["fits_nowhere"]


def test_a_palace_that_is_nearly_walled_in(state):
    state.palaces[0] = THREE_SIDES[:2]
    assert now(state) == []
    state.palaces[0] = THREE_SIDES
    (remark,) = ADVISOR.remarks(state, RULES.decision(state))
    assert "last action, and costs " in ENGLISH.phrase(remark.phrase)
    assert RULES.apply(state, *remark.moves)
    assert len(state.palace(0).openings) == remark.phrase.values["cells"] > 1


def test_a_reserve_tile_that_fits_when_a_scoring_is_near(state):
    state.reserves[0] = ("tower-12",)
    assert now(state) == []
    del state.pile[-state.first_pile_size // 5 + 2 :]
    assert now(state) == ["idle_reserve"]


def test_taking_the_lead_is_given_as_a_reason(state):
    better = state.copy()
    better.palaces[0] = ((1, 0, "tower-12"),)
    reason = ADVISOR.reasons(state, better, 0)[0]
    assert ENGLISH.phrase(reason) == "takes the lead in towers, 1 to 0, for +6 at the next scoring"


def test_a_price_that_becomes_payable_is_named_with_its_cards(state):
    worse = state.copy()
    worse.hands[0] = ("florin-4a", "florin-8a")
    reason = ADVISOR.reason("exact_in_reach", worse, state, 0)
    assert ENGLISH.phrase(reason).startswith("has the exact price of Garden 9 ready, in Florin ")


@pytest.mark.parametrize(
    ("place", "side", "neighbour"),
    [("2,0", "E", "tower-12"), ("-1,0", "W", "fountain"), ("1,-1", "N", "tower-12")],
)
def test_a_place_is_described_by_a_tile_beside_it(state, place, side, neighbour):
    state.palaces[0] = ((1, 0, "tower-12"),)
    values = ADVISOR.describe(state, Move("place", "garden-11", place)).values
    assert (values["side"], values["other"]) == (side, neighbour)
