"""The journal leaves out nothing of a turn or a break that a rival would want to know."""

import pytest

from boardgames_qt.bindings.chapters import TURN, Chapter, Heading
from boardgames_qt.bindings.session import Session
from boardgames_qt.models.ark_nova.audit_log import is_sound_event
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Event
from boardgames_qt.views.registry import table_for
from tests.views.driver import play_until
from tests.views.table.following import against_rivals, move_on


def did(kind, **values):
    return Event(kind, 1, values)


def gain(resource, amount):
    return did("gain", resource=resource, amount=amount, now=20, source="break_track")


ANIMALS = did("action", action="animals", side="I", strength=5)
PUT_BACK = did("card_moved", action="animals", slot=1)
DIG = (did("discarded", count=1), did("drew", count=1))
BREAK = (
    did("break", number=2),
    did("discarded", count=2),
    did("income"),
    gain("money", 14),
    gain("conservation", 1),
    did("upgraded", action="build"),
)
TOLD = [
    (
        BREAK,
        "Income at break 2: Mina +14 (1 conservation). Mina upgraded Build.",
        "두 번째 휴식 수입: Mina +14(보전 점수 1). Mina가 건설 액션을 업그레이드했습니다.",
    ),
    (
        (ANIMALS, *DIG, *DIG, PUT_BACK),
        "Mina discarded 2 cards and drew 2 cards.",
        "Mina가 카드 2장을 버렸고 카드 2장을 뽑았습니다.",
    ),
    (
        (ANIMALS, PUT_BACK, did("card_moved", action="build", slot=1)),
        "Mina moved Build to slot 1.",
        "Mina가 건설 액션을 1번 칸으로 옮겼습니다.",
    ),
    (
        (did("break_token", steps=3, left=4),),
        "Mina moved the break 3 steps.",
        "Mina가 휴식 마커를 3칸 옮겼습니다.",
    ),
    (
        (
            did("marked", card="413"),
            Event("wave", None, {"count": 2}),
            Event("display_discarded", None, {"cards": ["402"]}),
            Event("mark_returned", 0, {"card": "507"}),
        ),
        "Mina marked Cougar. A wave washed Lion out of the display. "
        "Jun got Greater Rhea, which they had marked.",
        "Mina가 퓨마에 표시했습니다. 파도가 공개 카드 사자를 쓸어 갔습니다. "
        "Jun이 표시해 둔 레아를 얻었습니다.",
    ),
    (
        (did("reef", cards=["544"]), Event("display_discarded", None, {"cards": ["402"]})),
        "Mina set off the reef and discarded Lion from the display.",
        "Mina가 산호초 효과를 발동했고 공개 카드 사자를 버렸습니다.",
    ),
]


@pytest.mark.parametrize(("events", "english", "korean"), TOLD)
def test_a_line_names_every_deed(settings, bots, events, english, korean):
    session = Session(against_rivals("ark_nova"), settings, bots)
    heading = Heading("break") if events is BREAK else Heading(TURN, 1)
    phrase = table_for(session).teller.line(Chapter(heading, 1, 0, events))
    for language, line in (("en", english), ("ko", korean)):
        assert Narrator(language, session.rules, ["Jun", "Mina"]).phrase(phrase) == line


@pytest.mark.parametrize(("language", "name"), [("en", "Cards to"), ("ko", "카드 액션")])
def test_the_cards_action_is_not_taken_for_drawn_cards(settings, bots, language, name):
    session = Session(against_rivals("ark_nova"), settings, bots)
    teller, tr = table_for(session).teller, Narrator(language, session.rules, ["Jun", "Mina"])
    moved = did("card_moved", action="cards", slot=1)
    events = (ANIMALS, did("drew", count=2), PUT_BACK, moved)
    line = tr.phrase(teller.line(Chapter(Heading(TURN, 1), 1, 0, events)))
    [action] = teller.pieces(moved, tr)
    assert line.index(action.name) == line.index(name)


def test_steps_that_are_no_number_make_a_log_unsound():
    state = against_rivals("ark_nova").state
    assert not is_sound_event(state, did("break_token", steps="two", left=4))


def recap_pictures(sit_at, events_of):
    """Those of a first rival's turn that holds these events alone."""
    match = play_until(against_rivals("ark_nova"), lambda m: m.state.turns[0] > 0)
    match.steps[-1].events.extend([did("turn", number=1), *events_of(match.state.edition)])
    recap = sit_at(match).layer("recap")
    return [sprite.art for id_, sprite in recap.items() if ":picture:" in id_]


def test_score_changes_show_however_many_cards_were_played(sit_at):
    def big_turn(edition):
        played = [did("played", card=card, place="") for card in list(edition.sponsors)[:4]]
        return [*played, gain("appeal", -3), gain("conservation", 4)]

    scores = [(art.name, art.amount) for art in recap_pictures(sit_at, big_turn)[-2:]]
    assert scores == [("conservation", "+4"), ("appeal", "−3")]


def test_one_card_back_counts_all_of_a_turns_draws(sit_at):
    pictures = recap_pictures(sit_at, lambda _: [did("drew", count=n) for n in (1, 1, 2)])
    assert [back.count for back in pictures] == [4]


def test_cards_that_your_own_move_turns_up_are_held_up(sit_at, settings):
    settings.choose_speed("slow")
    driver = sit_at(against_rivals("ark_nova"))
    move_on(driver.session)
    cards = list(driver.session.match.state.edition.sponsors)[:2]
    driver.session.changed.emit([Event("showed", 0, {"cards": cards})])
    driver.table.item_models.finish_refresh()
    assert set(driver.layer("showing")) == {"showing:tray", "showing:0", "showing:1"}
