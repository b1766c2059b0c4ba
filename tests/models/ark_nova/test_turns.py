"""Set-up, the turn, the Cards action and the tracks."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.table import Table, ids, keep_four, new_match


@pytest.mark.parametrize(("seats", "steps", "projects"), [(2, 9, 3), (3, 12, 3), (4, 15, 4)])
def test_set_up(seats, steps, projects):
    state = keep_four(new_match(seats))
    assert (state.break_left, len(state.base_projects), state.tiles) == (
        steps,
        projects,
        BASE.tiles,
    )
    assert [state.zoos[seat].appeal for seat in state.seats_from(state.first)] == [*range(seats)]
    assert [space for space, _ in state.bonus_tiles] == [5, 5, 8, 8]
    assert (len(state.display), len(state.discards)) == (6, 4 * seats)
    assert RULES.decision(state).seat == state.first
    for zoo in state.zoos:
        assert (zoo.money, zoo.reputation, zoo.x_tokens, zoo.workers) == (25, 1, 0, 1)
        assert (len(zoo.hand), len(zoo.finals), zoo.row[0], zoo.upgraded) == (4, 2, "animals", ())
        assert [(b.kind, b.used) for b in zoo.buildings] == [("kiosk", 0), ("enclosure_3", 0)]


def test_two_players_block_a_level_of_each_base_project():
    x, o = NEUTRAL, OPEN
    levels = [posted.levels for posted in new_match(2).state.base_projects]
    assert levels == [(x, o, o), (o, x, o), (o, o, x)]
    assert all(posted.levels == (o, o, o) for posted in new_match(3).state.base_projects)


def test_the_seed_picks_who_starts():
    assert {new_match(3, seed).state.first for seed in range(12)} == {0, 1, 2}


def test_drafting_maps():
    match, offers = new_match(4, map="draft"), {}
    while match.decision.kind == "choose":
        assert not any(zoo.hand for zoo in match.state.zoos)
        offers[match.decision.seat] = [move.piece for move in match.decision.moves]
        match.submit(match.decision.moves[1])
    assert sorted(map_ for two in offers.values() for map_ in two) == [
        f"map_{n}" for n in "12345678"
    ]
    assert [f"map_{zoo.map}" for zoo in match.state.zoos] == [offers[seat][1] for seat in range(4)]


def test_the_greater_rhea_step_by_step():
    t = Table(hand=[507, 401, 402, 403], row="animals cards sponsors association build")
    t.act("build").do("build", "enclosure_2", "b4+b5")
    assert (t.me.money, t.row()) == (21, "build animals cards sponsors association")
    assert t.state.break_left == 9
    t.do("done").idle().act("animals")
    assert t.decision.values["strength"] == 2
    assert t.places("507") == {"b4+b5", "a5+a6+b6"}
    top = t.state.deck[-1]
    t.do("play", 507, "b4+b5")
    assert (t.me.money, t.me.appeal, t.me.hand) == (9, 5, ids(401, 402, 403, top))
    assert (t.used("b4+b5"), t.used("a5+a6+b6")) == (1, 0)
    assert (t.row(), t.state.break_left) == ("animals build cards sponsors association", 9)
    t.do("done")
    assert (t.decision.seat, t.state.last_turns) == (1, None)
    t.take_break().settle()
    assert (t.gained("appeal_track"), t.gained("kiosk")) == ({"money": 10}, {"money": 1})


def test_a_whole_turn_can_be_undone_until_it_is_ended():
    match = new_match(2)
    before = RULES.copy(keep_four(match))
    match.submit(Move("action", "build"))
    match.submit(Move("build", "pavilion", "b5"))
    assert match.decision.ends_turn
    match.undo()
    match.undo()
    assert match.state == before


def test_x_tokens_raise_strength_past_five():
    t = Table(x_tokens=2)
    assert t.why("action", "sponsors", amount=3) == ["x_tokens"]
    t.act("sponsors", x=2).do("fundraise")
    assert (t.me.money, t.me.x_tokens, t.state.break_left) == (32, 0, 2)


def test_the_x_token_action():
    t = Table().do("x_token", "association")
    assert (t.me.x_tokens, t.row()) == (1, "association animals build cards sponsors")
    assert Table(x_tokens=5).why("x_token", "build") == ["x_tokens_full"]


def test_an_action_must_do_something():
    t = Table(
        money=1,
        hand=[507],
        at_work="task_reputation",
        row="cards animals build association sponsors",
    )
    assert t.offered("action") == {"cards", "sponsors"}
    assert t.why("action", "build") == ["money"]
    assert t.why("action", "animals") == ["no_animal"]
    assert t.why("action", "association") == ["no_worker"]
    assert Table().act("build").why("done") == ["must_act"]
    assert Table(hand=[507]).why("action", "animals") == ["strength"]


def test_a_piece_moved_before_its_action_is_chosen():
    t = Table(hand=[507, 402], row="build animals cards association sponsors")
    assert t.refusal("play", 507).values == {"action": "animals"}
    assert t.refusal("take", "partner_asia").values == {"action": "association"}
    assert t.why("play", 402) == ["condition", "no_home"]
    assert t.why("build", "enclosure_2", "b4+b5") == ["strength"]


@pytest.mark.parametrize(
    ("upgraded", "table"),
    [
        ("", [(1, 1), (1, 0), (2, 1), (2, 0), (3, 1)]),
        ("cards", [(1, 0), (2, 1), (2, 0), (3, 1), (4, 1)]),
    ],
)
def test_cards_draws_and_discards(upgraded, table):
    for strength, (draw, discard) in enumerate(table, 1):
        t = Table(upgraded=upgraded, hand=[401]).act("cards", strength)
        assert (t.state.break_left, t.me.money) == (7, 25)
        assert bool(t.offered("snap")) == (strength >= (3 if upgraded else 5))
        while t.about == "cards_action":
            t.do("take", "deck")
        assert len(t.me.hand) == 1 + draw
        if discard:
            assert "401" not in t.pick(401).me.hand
        assert t.about == "end_turn"


def test_cards_i_draws_from_the_deck_but_snaps_any_card():
    t = Table(reputation=9).act("cards", 4)
    assert t.why("take", 113) == ["display_needs_side_2"]
    assert t.why("snap", 113) == ["snap_strength"]
    t = Table().act("cards", 5)
    assert t.why("snap", 401) == ["not_now"]
    t.do("snap", 120)
    assert (t.me.hand, t.about) == (("120",), "end_turn")


def test_gaps_stay_until_the_turn_ends():
    t = Table(upgraded="cards", reputation=4).deck(401, 402).act("cards", 3).do("take", 113)
    assert t.offered("take") == {"deck", "114", "115"}
    assert (t.why("take", 117), t.why("snap", 117)) == (["out_of_range"], ["draw_or_snap"])
    assert t.do("take", 115).state.display == ("", "114", "", "117", "119", "120")
    assert t.do("done").state.display == ids(114, 117, 119, 120, 401, 402)


def test_an_empty_deck_is_made_anew_from_the_discards():
    t = Table().discards(401, 402)
    t.give(1, hand=t.state.deck[:])
    t.act("cards", 5).do("take", "deck")
    assert sorted(t.me.hand) == ["401", "402"]
    t = Table()
    t.give(1, hand=t.state.deck[:]).act("cards", 5)
    assert t.why("take", "deck") == ["deck_empty"]
    assert t.do("snap", 113).end().state.display == (*ids(114, 115, 117, 119, 120), "")


@pytest.mark.parametrize(("upgraded", "money"), [("", 4), ("sponsors", 8)])
def test_sponsors_pays_in_full_and_the_break_waits_for_the_turn(upgraded, money):
    t = Table(upgraded=upgraded)
    t.state.break_left = 1
    t.act("sponsors", 4).do("fundraise")
    assert (t.gained(), t.state.breaks) == ({"money": money, "x_token": 1}, 0)
    t.do("done")
    assert (t.state.breaks, t.state.break_left, t.decision.seat) == (1, 9, 1)


def test_everybody_moves_the_same_break_token():
    assert Table().act("sponsors", 3).do("fundraise").end().act("cards").state.break_left == 4


def test_one_gain_passes_three_conservation_spaces():
    t = Table(conservation=1, upgraded="sponsors", sponsors=[204])
    t.give(0, animals=[411, 448, 461, 512, 473, 519]).sponsor(207)
    t.do("choose", "build")
    assert t.decision.values["space"] == 5
    assert t.do("choose", "bonus_money_5").decision.values["space"] == 8
    t.do("choose", "bonus_money_5")
    assert (t.me.conservation, t.me.money, t.about) == (8, 35, "end_turn")


def test_conservation_two_upgrades_or_hires():
    t = Table(conservation=1, upgraded="build").sponsor(261)
    assert t.offered("choose") == {"animals", "cards", "association", "sponsors", "worker"}
    assert t.why("choose", "build") == ["upgraded_already"]
    assert t.do("choose", "worker").me.workers == 2
    t = Table(conservation=1).sponsor(261).do("choose", "cards")
    assert (t.me.upgraded, t.me.row.index("cards")) == (("cards",), 3)


def test_a_bonus_tile_leaves_the_game_and_the_money_stays():
    t = Table(conservation=4)
    t.state.bonus_tiles = ((5, "money_10"), (8, "card_3"))
    assert t.sponsor(261).offered("choose") == {"bonus_money_5", "bonus_money_10"}
    assert t.do("choose", "bonus_money_10").me.money == 35
    t.end().give(1, conservation=4, universities="science_2").sponsor(222)
    assert t.offered("choose") == {"bonus_money_5"}


def test_conservation_ten_makes_everybody_discard_a_final_card_once():
    t = Table(3, conservation=9).sponsor(261)
    for seat in range(3):
        assert (t.about, t.decision.seat) == ("discard_final", seat)
        t.pick(card := t.zoos[seat].finals[0])
        assert (len(t.zoos[seat].finals), t.state.final_deck[0]) == (1, card)
    t.end().give(1, conservation=9, universities="science_2").sponsor(222)
    assert (t.zoos[1].conservation, t.about) == (11, "end_turn")


def gain_two_reputation(start, **own):
    return Table(reputation=start, **own).act("association").do("task", "worker", "task_reputation")


def test_reputation_stops_at_nine_on_cards_i():
    assert gain_two_reputation(8).gained() == {"reputation": 1}


def test_reputation_beyond_fifteen_is_appeal_and_no_tile_lies_there():
    t = Table(reputation=14, upgraded="cards", sponsors=[202]).qualify(205).sponsor(205)
    assert (t.me.reputation, t.gained("reputation_track")) == (15, {"x_token": 1, "appeal": 2})
    assert t.about == "end_turn"


@pytest.mark.parametrize(
    ("space", "bonus"),
    [
        *{5: "upgrade", 8: "hired", 10: "take_card", 11: "conservation", 12: "x_token"}.items(),
        *{13: "take_card", 14: "conservation", 15: "x_token"}.items(),
        *dict.fromkeys((2, 3, 4, 6, 7, 9)).items(),
    ],
)
def test_reputation_bonuses(space, bonus):
    t = (
        Table(reputation=space - 1, upgraded="cards")
        .act("association")
        .do("take", "university_hand_limit")
    )
    seen = {
        t.about,
        *t.gained("reputation_track"),
        *(e.kind for e in t.events if e.kind == "hired"),
    }
    assert seen - {"end_turn"} == {bonus} - {None}


def test_an_upgrade_counts_at_once_for_conditions_but_not_for_the_action():
    t = Table(reputation=4, money=60, hand=[432]).display(404).animal(435, slot=5)
    t.house(432)
    t.give(0, hand=[405]).settle(until=["upgrade"]).do("choose", "animals").settle(
        ["animals_action"]
    )
    assert t.offered("play") == {"432", "405"}
    assert t.why("play", 404) == ["display_needs_side_2"]


def test_tracks_have_ends():
    t = Table(appeal=112, conservation=41, x_tokens=5).sponsor(261)
    assert (t.me.appeal, t.me.conservation) == (113, 41)
