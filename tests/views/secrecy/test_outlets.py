"""What a seat is shown stays the same when the cards that it cannot know are dealt again."""

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings import hint_and_coach
from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import Question, question_for
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table import pixmaps
from boardgames_qt.views.table.access.commentary import Commentary
from boardgames_qt.views.table.play_view import PlayView
from tests.bots.hasty_review import hasten
from tests.models.ark_nova.table import marine
from tests.models.ark_nova.waiting import ARRANGED
from tests.views.driver import Driver, new_match, play_until
from tests.views.secrecy.outlets import OUTLETS, OUTLETS_ON_THE_PAST, hint, on_stage
from tests.views.secrecy.twins import held_by, twin_of

ALONE, HOT_SEAT, MIXED = "human,easy", "human,human", "human,human,easy"
OPTIONS = {"alhambra": {}, "harmonies": {"spirits": "true"}, "ark_nova": {"map": "draft"}}
SEED = 6  # in MIXED the computer drafts first, so that the deal comes on a person's move
LEAD_IN = 3  # moves made at the table before looking, so that anything left over from them shows


@pytest.fixture(autouse=True)
def without_waiting(monkeypatch):
    """Advice is worked out here and at once. Nothing is painted: equal arts paint alike."""

    def ask(process, question):
        if not isinstance(question, Question):  # the computer's moves come from the record
            QTimer.singleShot(0, process, lambda: process.answered.emit(question.answer()))

    monkeypatch.setattr(BotProcess, "start", lambda process: None)
    monkeypatch.setattr(BotProcess, "ask", ask)
    monkeypatch.setattr(hint_and_coach, "BOT_TIME_CAP_SECONDS", 0)
    hasten(monkeypatch, "random")
    monkeypatch.setattr(pixmaps, "render", lambda *art: QPixmap())


def is_person(match, seat):
    return match.setup.seats[seat].is_human


def recorded_game(game, seats):
    """The people slip now and then, for the coach to have something to say."""
    match = new_match(game, seats, SEED, **OPTIONS[game])
    while not match.finished:
        slips = is_person(match, match.decision.seat) and len(match.steps) % 5 == 0
        match.submit(question_for(match, "random" if slips else "easy").answer())
    return match


def moments(match):
    """How many moves lead to the first moment of each kind, and to the end."""
    first = {}
    for count, state in enumerate(match.states()[:-1]):
        decision = match.rules.decision(state)
        events = match.steps[count - 1].events if count else match.opening
        phase = getattr(state, "phase", None)
        follows_a_secret = any(event.secret for event in events)
        is_out_of_turn = phase == "turn" and decision.seat != state.seat
        kind = is_person(match, decision.seat), phase, follows_a_secret, is_out_of_turn
        first.setdefault(kind, count)
    return [*first.values(), len(match.steps)]


class Sitting:
    """People at a real table, who make a match's last few moves again.

    It keeps its own account of whose secrets may be shown, without asking the session.
    """

    def __init__(self, match, settings):
        moves = [step.move for step in match.steps[-LEAD_IN:]]
        if moves:
            match.rewind(len(match.steps) - len(moves))
        people = [seat for seat in range(len(match.setup.seats)) if is_person(match, seat)]
        self.match = match
        self._is_hot_seat = len(people) > 1
        self.entitled = None if self._is_hot_seat else people[0]
        self._computer = BotProcess()
        session = Session(match, settings, self._computer)
        self.driver = Driver(PlayView(table_for(session), HintAndCoach(session)))
        session.setParent(self.driver.view)
        self.driver.told = []
        commentary = Commentary(self.driver.table, self.driver.told.append, self.driver.view)
        self.driver.table.item_models.refreshed.connect(commentary.follow)
        self.driver.view.show()
        session.resume()
        for move in moves:
            self._make(move)
        session.gate = lambda move: Refusal("not_now")

    @property
    def is_curtain_down(self):
        return self.driver.sprite("button:show") is not None

    def lift_curtain(self):
        self.driver.click("button:show")
        self.entitled = self.match.decision.seat

    def _make(self, move):
        count = len(self.match.steps)
        told_before = len(self.driver.told)
        if is_person(self.match, self.match.decision.seat):
            if self.is_curtain_down:
                self.lift_curtain()
            self.driver.session.lift_curtain()  # a peek, if the hand is face down
            assert self.driver.session.submit(move) is None
            self.driver.session.turn_face_down()
        else:
            self.driver.go_on()
            self._computer.answered.emit(move)
            while len(self.match.steps) == count:
                QApplication.processEvents()
        decision = self.match.decision
        if self._is_hot_seat and (decision is None or decision.seat != self.entitled):
            self.entitled = None
            del self.driver.told[:told_before]  # to somebody who has now left the screen

    def hands_on_show(self):
        state, game = self.match.state, self.match.setup.game
        ids = {sprite.id for sprite in on_stage(self.driver)}
        seats = range(len(state.turns))
        return {seat for seat in seats if not ids.isdisjoint(held_by(game, state, seat))}

    def leave(self):
        self.driver.view.close()
        self.driver.view.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def check_hands(sitting):
    """The entitled seat's hand is on the table, and no other."""
    seat, match = sitting.entitled, sitting.match
    holds_any = seat is not None and held_by(match.setup.game, match.state, seat)
    assert sitting.hands_on_show() == ({seat} if holds_any else set())


def compare(match, count, outlets, settings, lifts_curtain):
    """Returns whether the curtain is down."""
    real = Sitting(match.branch(count), settings)
    if lifts_curtain:
        real.lift_curtain()
    twin = Sitting(twin_of(real.match, real.entitled), settings)
    if lifts_curtain:
        twin.lift_curtain()
    check_hands(real)
    return compare_sittings(real, twin, outlets)


def compare_sittings(real, twin, outlets):
    count = len(real.match.steps)
    for outlet in outlets:
        shown, shown_by_twin = (list(outlet(sitting.driver)) for sitting in (real, twin))
        where = f"{outlet.__name__}, to seat {real.entitled} after {count} moves"
        for item, item_of_twin in zip(shown, shown_by_twin, strict=False):
            assert item == item_of_twin, where
        assert len(shown) == len(shown_by_twin), where
    is_curtain_down = real.is_curtain_down
    real.leave()
    twin.leave()
    return is_curtain_down


@pytest.mark.parametrize("seats", [ALONE, HOT_SEAT, MIXED])
@pytest.mark.parametrize("game", OPTIONS)
def test_no_outlet_depends_on_what_the_seat_cannot_know(game, seats, settings, curtain):
    settings.switch_coach(True)
    match = recorded_game(game, seats)
    looks = dict.fromkeys(moments(match), OUTLETS)
    looks[len(match.steps) * 3 // 4] = OUTLETS + OUTLETS_ON_THE_PAST
    for count, outlets in looks.items():
        is_curtain_down = compare(match, count, outlets, settings, lifts_curtain=False)
        if is_curtain_down:
            compare(match, count, OUTLETS, settings, lifts_curtain=True)


@pytest.mark.parametrize("game", OPTIONS)
def test_no_outlet_depends_on_a_hand_that_lies_face_down(game, settings):
    settings.switch_coach(True)
    match = recorded_game(game, HOT_SEAT)
    for count in moments(match):
        compare(match, count, OUTLETS, settings, lifts_curtain=False)


@pytest.mark.parametrize(
    ("game", "pile"), [("alhambra", "pile"), ("harmonies", "deck"), ("ark_nova", "deck")]
)
def test_a_twin_has_other_secrets_all_through_its_past(game, pile):
    match = play_until(new_match(game, ALONE, SEED), lambda m: len(m.steps) == 40)
    twin = twin_of(match, 0)
    replayed = twin.branch(len(twin.steps))
    for state, other in zip(match.states(), replayed.states(), strict=True):
        assert getattr(state, pile) != getattr(other, pile)
        assert held_by(game, state, 0) == held_by(game, other, 0)
        if game == "ark_nova":
            assert held_by(game, state, 1) != held_by(game, other, 1)


def test_no_outlet_depends_on_a_rivals_drafted_action_cards(settings, curtain):
    match = new_match("ark_nova", HOT_SEAT, SEED, marine_worlds="true")
    play_until(match, lambda m: m.decision.kind != "draft")
    twin = twin_of(match.branch(1), None)
    assert held_by("ark_nova", twin.states()[0], 0) != held_by("ark_nova", match.states()[0], 0)
    for count in (1, 2, len(match.steps) - 1):
        compare(match, count, OUTLETS, settings, lifts_curtain=True)


def test_no_outlet_depends_on_a_draft_that_lies_face_down(settings):
    match = new_match("ark_nova", HOT_SEAT, SEED, marine_worlds="true")
    play_until(match, lambda m: m.decision.kind != "draft")
    for count in (0, 3, len(match.steps) - 1):
        compare(match, count, OUTLETS, settings, lifts_curtain=False)


def after_a_search():
    """The cards that it passed over lie under the deck."""
    return marine(money=50).deck(402, 237, 519).qualify(558).animal(558)


def with_stores():
    table = marine(map="11", hand=[402], stored=[519, 237])
    return table.give(1, stored=[473])


# Nothing is face down in the solo game that comes to `next_game`.
LATER_SCENES = {name: scene for name, scene in ARRANGED.items() if name != "next_game"}
LATER_SCENES |= {"search": after_a_search, "stores": with_stores}


@pytest.mark.parametrize("name", LATER_SCENES)
def test_no_outlet_of_a_later_decision_depends_on_unknown_cards(name, settings):
    """To those who watch, and then to the seat that looks at its hand."""
    table = LATER_SCENES[name]().give(1, hand=[480, 210])
    for seat in (None, table.decision.seat):
        match, twin = table.match(), table.match()
        for seed in range(1000):  # that the question is asked at all is no secret
            twin.resume(match.rules.deal(match.view(seat), Chance(seed)), match.opening, [])
            if twin.decision.values["about"] == table.about:
                break
        assert twin.state.zoos[1].hand != match.state.zoos[1].hand
        sittings = Sitting(match, settings), Sitting(twin, settings)
        for sitting in sittings if seat is not None else ():
            sitting.driver.session.lift_curtain()
        compare_sittings(*sittings, [outlet for outlet in OUTLETS if outlet is not hint])
