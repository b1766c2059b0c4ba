"""What a seat's view shows, and what it must not."""

import msgspec

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.table import Table, ids


def knows(t, seat, card):
    """Whether the card shows anywhere in the seat's view or log."""
    seen = RULES.view(t.state, seat), [event.as_seen_by(seat) for event in t.events]
    return f'"{card}"'.encode() in msgspec.json.encode(seen)


def who_knows(t, card):
    return [seat for seat in (*range(len(t.zoos)), None) if knows(t, seat, card)]


def test_a_view_keeps_the_sizes_of_hands_and_piles():
    t = Table(hand=[401, 402], finals=[1, 2]).discards(403)
    view = RULES.view(t.state, 1)
    assert (view.zoos[0].hand, view.zoos[0].finals) == (("hidden",) * 2, ("hidden_final",) * 2)
    assert (view.deck, view.discards) == (["hidden"] * len(t.state.deck), ("hidden",))
    assert who_knows(t, 401) == who_knows(t, "final_1") == [0]


def test_drawn_discarded_tucked_and_looked_at_cards_are_private():
    t = Table(hand=[201]).deck(401, 402, 403).act("cards", 5).do("take", "deck").pick(402)
    assert who_knows(t, 401) == who_knows(t, 402) == [0]
    assert who_knows(Table(hand=[201]).animal(450).pick(201), 201) == [0]
    t = Table().deck(401, 402, 403, 404).animal(513)
    assert who_knows(t, 401) == who_knows(t.pick(402, 403), 401) == [0]
    t = Table(money=40, upgraded="animals").animal(426)
    assert who_knows(t, t.decision.selections[0].options[0]) == [0]


def test_a_card_taken_in_the_open_is_known_until_one_leaves_face_down():
    t = Table(hand=[401, 402, 403]).act("cards", 5).do("snap", 120).end()
    assert RULES.view(t.state, 1).zoos[0].hand == ("120", "hidden", "hidden", "hidden")
    assert "120" in RULES.deal(RULES.view(t.state, 1), Chance(1)).zoos[0].hand
    views = []
    for discard in (120, 401):
        t = Table(hand=[401, 402, 403]).act("cards", 5).do("snap", 120).end().take_break()
        views.append(RULES.view(t.pick(discard).state, 1))
    assert views[0] == views[1]


def test_a_stolen_card_is_known_to_thief_and_victim_alone():
    t = Table(3, partners="africa").give(1, appeal=30, hand=[201]).animal(456).do("choose", "hand")
    assert who_knows(t, 201) == [0, 1]
    assert RULES.view(t.state, 1).zoos[0].hand == ids(201)


def test_a_rival_cannot_tell_what_was_scavenged_or_asserted():
    def scavenged(card):
        t = Table()
        t.state.seen.update(dict.fromkeys(t.discards(401, 402).state.discards, 31))
        return RULES.view(t.animal(496).pick(card).state, 1)

    assert scavenged(401) == scavenged(402)
    views = [
        RULES.view(Table().qualify(427).animal(427).pick(card).state, 1) for card in (101, 102)
    ]
    assert views[0] == views[1]
    RULES.audit(RULES.deal(views[0], Chance(1)))


def test_the_hunters_cards_are_shown_to_all():
    assert who_knows(Table().deck(201, 401).animal(404), 201) == [0, 1, None]


def test_the_score_tells_no_final_card_until_the_end():
    t = Table(reputation=15, finals=[7])
    assert RULES.scores(t.state)[0].parts["conservation"] == 0
    assert RULES.scores(RULES.view(t.finish().state, None))[0].parts["conservation"] == 4


def test_a_preview_stops_at_the_first_reveal():
    t = Table(hand=[507]).act("animals", 2)
    after = RULES.preview(RULES.view(t.state, 0), Move("play", "507", "a5+a6+b6")).zoos[0]
    assert (after.money, after.appeal, after.hand) == (13, 5, ())
