"""The solo challenge: three games from one deck."""

from functools import cache

import pytest
from msgspec.structs import replace

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.secrets import cards_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.saves import open_match, save_match
from tests.models.ark_nova.table import Table, new_match
from tests.models.varied_play import make_a_move

BOTH = pytest.mark.parametrize("marine_worlds", ["false", "true"])


@cache
def played(marine_worlds):
    """A whole challenge, and its states as each game opens and as it ends."""
    match = new_match(1, 5, challenge="true", start_appeal="10", marine_worlds=marine_worlds)
    chance = Chance(5)
    while not match.finished:
        make_a_move(match, chance)
    states = match.states()
    openings = [state for state in states if state.stack and state.stack[-1].step == "map"]
    return match, openings, [state for state in states if state.phase in ("between", "over")]


def on_the_table(state):
    posted = (posted.card for posted in state.base_projects + state.played_projects)
    return {*state.discards, *state.display, *posted, *cards_of(state.zoos[0])} - {""}


def tiles(state):
    return {tile for _, tile in state.bonus_tiles}


@BOTH
def test_three_whole_games_make_one_score(marine_worlds):
    match, openings, endings = played(marine_worlds)
    assert [state.turns for state in endings] == [[27], [54], [81]]
    scores = [event.values["total"] for event in match.log(0) if event.kind == "final_score"]
    assert max(scores) < 0, "a lost game does not end it"
    (score,) = RULES.scores(match.state)
    assert (score.total, list(score.parts.values())) == (sum(scores), scores)
    assert (len(openings), match.winners()) == (3, [])


@BOTH
def test_what_was_on_the_table_leaves_and_the_piles_stay_as_they_lie(marine_worlds):
    _, openings, endings = played(marine_worlds)
    gone = set()
    for ending, opening in zip(endings, openings[1:], strict=False):
        gone |= on_the_table(ending)
        assert (opening.deck, opening.final_deck) == (ending.deck, ending.final_deck)
        assert gone == {*opening.challenge.cards, *opening.challenge.projects}
        assert not gone & {*opening.deck, *opening.final_deck, *on_the_table(opening)}


@BOTH
def test_all_else_starts_afresh(marine_worlds):
    first, *later = played(marine_worlds)[1]
    for state in later:
        (zoo,) = state.zoos
        assert replace(zoo, map="", row=()) == replace(first.zoos[0], map="", row=())
        assert (zoo.appeal, state.donations, state.tiles) == (10, (), first.tiles)
        assert not (state.breaks or state.marks or state.finals_discarded)


@BOTH
def test_no_map_or_base_project_comes_twice(marine_worlds):
    openings = played(marine_worlds)[1]
    maps = {piece for state in openings for piece in state.stack[-1].options}
    assert len(maps) == 6
    assert maps <= {f"map_{number}" for number in range(1, 9)}
    assert len({posted.card for state in openings for posted in state.base_projects}) == 9


def test_the_third_game_reuses_three_tiles_but_with_the_expansion_none():
    one, two, three = map(tiles, played("false")[1])
    assert (len(one | two), len(three), len(three - one - two)) == (8, 4, 1)
    assert len(set().union(*map(tiles, played("true")[1]))) == 15


def test_action_cards_are_drawn_anew_from_all_twenty():
    match = played("true")[0]
    dealt = [event.secret["action_cards"] for event in match.log(0) if event.kind == "drafted"]
    assert len(dealt) == 3
    assert all(len(cards) in (3, 4) for cards in dealt)


def scoring(t, score):
    return t.give(0, conservation=20, appeal=BOARD.targets[20] + score, finals=[])


def last_turn(t):
    t.state.turns[0] += 26 - t.state.solo_turns
    t.state.finals_discarded = True
    return t.idle()


def next_game(t):
    """Ends the game on the table, and plays on to the first turn of the next."""
    return last_turn(t).do("done").settle()


def test_the_last_fresh_tile_may_lie_on_any_space():
    spaces = set()
    for seed in range(12):
        t = Table(1, challenge="true")
        t.state.chance = Chance(seed)
        used = next_game(t).state.challenge.tiles
        spaces |= {space for space, tile in next_game(t).state.bonus_tiles if tile not in used}
    assert spaces == {5, 8}


@pytest.mark.parametrize(("third", "winners"), [(7, [0]), (6, [])])
def test_a_sum_of_zero_passes(third, winners):
    t = Table(1, challenge="true")
    next_game(scoring(next_game(scoring(t, -12)), 5))
    last_turn(scoring(t, third))
    assert (t.decision, t.state.challenge.scores) == (None, (-12, 5, third))
    assert RULES.winners(t.state) == winners


def test_scavenging_and_a_new_deck_reach_only_the_running_games_discards():
    t = next_game(Table(1, challenge="true").discards(401, 402, 403).deck(*range(404, 424)))
    own = set(t.state.discards)
    t.give(0, hand=[490, 507], money=99).animal(490)
    assert set(t.decision.selections[0].options) <= own
    t.end().me.hand += tuple(t.state.deck)
    t.state.deck = []
    assert t.animal(507).me.hand[-1] in own


@pytest.mark.parametrize(("card", "project"), [(427, "103"), (451, "108")])
def test_assertion_and_dominance_reach_a_removed_base_project(card, project):
    t = Table(1, challenge="true").projects(103, 108, 112).deck(*range(401, 421))
    next_game(t).give(0, money=99).qualify(card).animal(card).settle(until=("take_project",))
    assert project in t.pick(project).me.hand


@BOTH
def test_it_is_saved_and_goes_on_in_a_game_and_between_two(marine_worlds, tmp_path):
    match = played(marine_worlds)[0]
    between = [state.phase for state in match.states()].index("between")
    for steps in (between, between + 40):
        save_match(match.branch(steps), tmp_path / "challenge.bgsave")
        opened, replayed = open_match(tmp_path / "challenge.bgsave")
        for step in match.steps[steps : steps + 20]:
            opened.submit(step.move)
        assert (replayed, opened.state) == (True, match.states()[steps + 20])


def test_the_wider_pool_serves_the_challenge_too():
    offers = (new_match(1, seed, challenge="true", map_pool="wide").decision for seed in range(6))
    assert {move.piece for offer in offers for move in offer.moves} - {f"map_{n}" for n in range(9)}
