import pytest

from boardgames_qt.models.core.rules import ImpossibleState
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.components import BOX, COLOURS
from boardgames_qt.models.harmonies.queries import is_last_turn, rounds_in_bag
from tests.models.harmonies.tables import board, game, make, mid_turn, play_turn, refused

TAKES = {
    "m": {"gray", "red"},
    "mm": {"gray"},
    "t": {"brown", "green", "red"},
    "tt": {"green"},
    "r": {"red"},
}


def nearly_full(empty):
    return board(" ".join(f"{name}:f" for name in board().grid.names[empty:]))


@pytest.mark.parametrize("stack", [*TAKES, "w", "f", "mmm", "g", "tg", "ttg", "rr", "tr", "mr"])
@pytest.mark.parametrize("colour", COLOURS)
def test_stacking(stack, colour):
    state = mid_turn(f"c3:{stack} c4:{stack}*", [colour])
    refusal = RULES.check(state, Move("place", f"{colour}-1", "c3"))
    if colour in TAKES.get(stack, ()):
        assert refusal is None
    else:
        assert refusal.rule == (f"stack_{colour}" if stack in TAKES else "stack_complete")
        assert refusal.marks == ("c3",)
    assert refused(state, "place", f"{colour}-1", "c4") == "cube_on_cell"


def test_short_columns_have_no_last_row():
    assert (board().empty_count, board(side="B").empty_count) == (23, 25)
    assert refused(mid_turn(hand=["red"]), "place", "red-1", "b5") == "off_board"


def test_a_market_token_brings_its_group_and_nothing_is_refilled_until_the_end():
    state = game()
    own, (first, second, third), card = state.player, state.groups[2], state.row[1]
    assert refused(state, "end") == "take_group"
    assert [event.kind for event in make(state, "place", second, "a1")] == ["group", "place"]
    assert (state.hand, own.tokens) == ([first, third], {"a1": (second,)})
    assert refused(state, "place", state.groups[0][0], "a2") == "one_group"
    make(state, "card", card)
    assert refused(state, "card", state.row[0]) == "one_card"
    make(state, "place", third, "a2")
    assert refused(state, "end") == "tokens_left"
    make(state, "place", first, "a3")
    assert (state.groups[2], state.row[1]) == ((), "")
    assert RULES.decision(state).moves == (Move("end"),)
    assert RULES.decision(state).ends_turn
    make(state, "end")
    assert all(state.groups) and all(state.row) and state.player is not own


def test_a_cube_between_tokens_stays_when_its_habitat_is_built_over():
    state = mid_turn("a1:w a2:m b1:m", ["gray"], ray=0)
    make(state, "cube", "ray-cube-1", "a1")
    make(state, "place", "gray-1", "a2")
    assert state.player.cubes == {"a1": "ray-cube-1"}
    assert RULES.scores(state)[state.seat].parts["animals"] == 4


def test_a_spirits_cube_is_not_told_as_a_finished_card():
    state = mid_turn("c3:mm b3:m d3:m", marmot=0)
    state.player.spirit = "marmot"
    assert [event.kind for event in make(state, "cube", "marmot-cube-1", "c3")] == ["cube"]


def test_finishing_a_card_frees_its_place_at_once():
    state = mid_turn("a1:mmm a2:f b1:w", vulture=1, otter=0, frog=0, salmon=0)
    assert refused(state, "card", "wolf") == "cards_full"
    assert make(state, "cube", "vulture-cube-2", "a1")[-1].kind == "card_finished"
    make(state, "card", "wolf")
    make(state, "cube", "salmon-cube-1", "b1")
    assert state.player.unfinished() == ["otter", "frog", "salmon", "wolf"]


def test_cubes_never_run_out():
    state = mid_turn("a1:w a2:g", frog=0)
    finished = {name: card.cubes for name, card in BOX.animals.items() if name not in state.row}
    state.players[1 - state.seat].cards = finished
    assert sum(finished.values()) > 66
    make(state, "card", "wolf")
    make(state, "cube", "frog-cube-1", "a1")


@pytest.mark.parametrize(
    ("cube", "cell", "rule", "marks"),
    [
        ("bee-cube-1", "a1", "not_your_cube", ()),
        ("otter-cube-2", "a1", "cube_order", ("otter-cube-1",)),
        ("otter-cube-1", "a2", "wrong_land", ("a2",)),
        ("otter-cube-1", "a1", "habitat_unfinished", ("a3",)),
        ("otter-cube-1", "e5", "no_habitat", ("e5",)),
        ("otter-cube-1", "e4", "cube_taken", ("e4",)),
    ],
)
def test_a_cubes_refusal_names_the_fault(cube, cell, rule, marks):
    state = mid_turn("a1:w a2:g e5:w e4:w* d4:f", otter=0)
    refusal = RULES.check(state, Move("cube", cube, cell))
    assert (refusal.rule, refusal.marks) == (rule, marks)


@pytest.mark.parametrize("filler", range(3))
def test_a_full_board_ends_the_game_after_equal_turns(filler):
    state = game(3)
    state.players[(state.first + filler) % 3].board = nearly_full(5)
    for turn in range(3):
        assert not state.over
        assert state.last_round == (turn > filler)
        assert all(state.groups)
        play_turn(state)
    assert state.turns == [1, 1, 1]
    assert RULES.decision(state) is None


def test_three_empty_cells_do_not_end_the_game():
    state = game()
    state.player.board = nearly_full(6)
    play_turn(state)
    assert not state.last_round


@pytest.mark.parametrize(("seats", "turns"), [(1, 14), (2, 18), (3, 12), (4, 9)])
def test_the_bag_ends_the_game_when_it_cannot_refill(seats, turns):
    state = game(seats)
    while not state.over:
        assert rounds_in_bag(state) == turns - 1 - state.turns[state.seat]
        assert is_last_turn(state) == (state.turns[state.seat] == turns - 1)
        last_solo_turn = state.turns == [13]
        assert sum(map(bool, state.groups)) == (1 if last_solo_turn else 3 if seats == 1 else 5)
        events = play_turn(state, clear=True)
    assert state.turns == [turns] * seats
    assert [event.kind for event in events] == ["end", "bag_empty", "game_over"]


def test_the_row_shortens_when_the_deck_runs_out():
    state = game()
    state.deck.clear()
    make(state, "card", state.row[0])
    play_turn(state)
    assert sum(move.kind == "card" for move in RULES.decision(state).moves) == 4
    assert refused(state, "card", "") == "not_in_row"


def test_solo_discards_the_other_groups():
    state = game(1)
    others = [*state.groups[1], *state.groups[2]]
    play_turn(state)
    assert (state.discarded, len(state.bag), len(state.row)) == (others, 102, 3)


def test_a_solo_swap_ends_a_turn_without_a_card():
    assert refused(mid_turn(), "swap", "wolf") == "swap_solo"
    assert refused(mid_turn(hand=["red"], seats=1), "swap", "wolf") == "tokens_left"
    state = mid_turn(seats=1)
    make(state, "card", "bee")
    assert refused(state, "swap", "wolf") == "swap_after_card"
    state = mid_turn(seats=1, otter=0, frog=0, bear=0, boar=0)
    top = state.deck[-1]
    make(state, "swap", "wolf")
    assert (state.row, state.turns, state.discarded[0]) == ([top, "bee", "bat"], [1], "wolf")


def test_spirits_are_chosen_in_secret_and_take_a_card_place():
    state, events = RULES.start(2, {"side": "A", "spirits": "true"}, 4)
    seat, other, (kept, returned) = state.seat, 1 - state.seat, state.offered
    assert RULES.has_secrets(state, seat) and not RULES.has_secrets(state, other)
    assert RULES.view(state, other).offered == ["?", "?"]
    assert kept not in repr([event.as_seen_by(other) for event in events])
    assert refused(state, "card", state.row[0]) == "choose_spirit"
    assert returned not in repr(make(state, "spirit", kept))
    assert state.spirit_pile[0] == returned and kept not in state.spirit_pile
    make(state, "card", state.row[0])
    assert len(state.player.unfinished()) == 2
    play_turn(state)
    assert len(state.offered) == 2 and not {kept, returned} & set(state.offered)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.bag.pop(),
        lambda state: state.deck.append(state.bag.pop()),
        lambda state: state.player.cards.update({state.deck.pop(): 1}),
        lambda state: state.player.board.add("blue", 22),
        lambda state: state.hand.append(state.bag.pop()),
        lambda state: setattr(state, "seat", 2),
        lambda state: setattr(state, "turns", [5, 0]),
    ],
)
def test_the_audit_finds_damage(damage):
    state = game()
    play_turn(state)
    RULES.audit(state)
    damage(state)
    with pytest.raises(ImpossibleState):
        RULES.audit(state)
