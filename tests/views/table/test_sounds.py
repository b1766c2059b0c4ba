"""The cues that the app asks for. The sound process is replaced by a list."""

import sys
from functools import cache
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings.preferences import SOUND, VOLUMES
from boardgames_qt.bindings.sound_process import SoundProcess
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.values import Event, Refusal
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.registry import cues_for
from boardgames_qt.views.table import sounds
from boardgames_qt.views.table.carry import Carry
from boardgames_qt.views.table.cues import SAMPLE, SOUNDS
from tests.views.driver import Driver, new_match, play_until
from tests.views.shell.pages import press, sit_down

SHARED_CUES = {"pick_up", "drop", "refusal", "your_turn", "end"}


class Ear:
    def __init__(self):
        self.requests = []

    def heard(self):
        """The cues since it was last asked."""
        for _ in range(6):  # one timer may start another
            QApplication.processEvents()
        files = [file for file, _ in self.requests]
        self.requests.clear()
        assert all(file.exists() for file in files)
        return [file.stem for file in files]


@pytest.fixture
def ear(window, monkeypatch):
    made = Ear()
    monkeypatch.setattr(SoundProcess, "start", lambda process: None)
    monkeypatch.setattr(SoundProcess, "play", lambda _, *request: made.requests.append(request))
    monkeypatch.setattr(window.bots, "start", lambda: None)
    monkeypatch.setattr(window.bots, "ask", lambda question: None)
    monkeypatch.setattr(sounds, "_BETWEEN_CUES_MS", 0)
    window.speaker.switch_on()
    yield made
    window.settings.choose(SOUND, "off")  # before the real process is back


def next_move(match):
    return question_for(match, "easy").answer()


@cache
def whole_game(game):
    return play_until(new_match(game, "human,easy"), lambda match: False)


def before(game, is_wanted, seats="human,easy"):
    """A match just before the first step for which `is_wanted(step, the next step)` holds."""
    steps = whole_game(game).steps
    count = next(number for number, pair in enumerate(pairwise(steps)) if is_wanted(*pair))
    match = new_match(game, seats)
    for step in steps[:count]:
        match.submit(step.move)
    return match


def tells(step, kind):
    return any(event.kind == kind for event in step.events)


def play_on(window):
    """The next move, by whoever is to make it."""
    session = window.game.session
    move = next_move(session.match)
    if session.setup.seats[session.deciding_seat].is_human:
        session.lift_curtain()
        assert session.submit(move) is None
    else:
        count = len(session.match.steps)
        window.bots.answered.emit(move)
        while len(session.match.steps) == count:
            QApplication.processEvents()


def a_piece_to_lift(driver):
    pieces = (sprite for sprite in driver.view.pointer.picker.focusable() if sprite.grab)
    return next(piece.id for piece in pieces if isinstance(piece.grab(), Carry))


@pytest.mark.parametrize(
    ("game", "kind"), [("alhambra", "built"), ("harmonies", "place"), ("ark_nova", "built")]
)
def test_the_hand_is_heard(window, ear, game, kind):
    match = before(game, lambda step, _: step.seat == 0 and tells(step, kind))
    driver = sit_down(window, match)
    assert ear.heard() == []
    driver.pick_up(a_piece_to_lift(driver))
    assert ear.requests == []  # not while the piece is being lifted
    QApplication.processEvents()
    assert [file.parent.name for file, _ in ear.requests] == [game]
    assert ear.heard() == ["pick_up"]
    driver.drop("bar:prompt")
    assert ear.heard() == ["drop"]
    driver.table.object_to(Refusal("not_now"))
    assert ear.heard() == ["refusal"]


@pytest.mark.parametrize(
    ("game", "kind", "cue"),
    [
        ("alhambra", "took", "cards"),
        ("alhambra", "bought", "money"),
        ("alhambra", "built", "drop"),
        ("alhambra", "scoring", "scoring"),
        ("harmonies", "group", "tokens"),
        ("harmonies", "card", "cards"),
        ("harmonies", "cube", "drop"),
        ("harmonies", "card_finished", "scoring"),
        ("ark_nova", "drew", "cards"),
        ("ark_nova", "task", "drop"),
        ("ark_nova", "break", "scoring"),
    ],
)
def test_a_move_is_one_cue_however_many_its_events(window, ear, game, kind, cue):
    sit_down(window, before(game, lambda step, _: tells(step, kind)))
    play_on(window)
    assert ear.heard() in ([cue], [cue, "your_turn"])


@pytest.mark.parametrize(
    ("resource", "amount", "source", "cue"),
    [
        ("money", 5, "sponsors", "money"),
        ("money", -2, "donation", "money"),
        ("money", -6, "build", None),
        ("appeal", 5, "pavilion", None),
    ],
)
def test_ark_novas_coins_are_heard_unless_they_buy_a_piece(resource, amount, source, cue):
    gain = Event("gain", 0, {"resource": resource, "amount": amount, "source": source})
    assert cues_for("ark_nova")(gain) == cue


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_sounds_that_it_asks_for_and_no_others(game):
    asked = {cues_for(game)(event) for event in whole_game(game).log(None)} - {None}
    assert asked | SHARED_CUES == {file.stem for file in (SOUNDS / game).iterdir()}


@pytest.mark.parametrize(
    ("game", "seats"), [*((game, "human,easy") for game in GAMES), ("alhambra", "human,human")]
)
def test_your_turn_sounds_just_when_a_person_follows_somebody_else(window, ear, game, seats):
    match = before(game, lambda step, following: (step.seat, following.seat) == (0, 1), seats)
    session = sit_down(window, match).session
    changes = 0
    while changes < 2:
        seat = session.deciding_seat
        play_on(window)
        has_changed = session.deciding_seat != seat
        changes += has_changed
        is_a_persons = session.setup.seats[session.deciding_seat].is_human
        assert ear.heard().count("your_turn") == (has_changed and is_a_persons)
    session.lift_curtain()
    assert ear.heard() == []


def test_the_end_is_heard_but_not_on_opening_or_reviewing_it(window, ear):
    match = whole_game("alhambra")
    sit_down(window, match.branch(len(match.steps) - 1))
    play_on(window)
    assert ear.heard() == ["end"]
    window.settings.choose_language("ko")
    assert ear.heard() == []
    sit_down(window, match)
    window.review(match)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
        Driver(window.page).key(key)
    assert ear.heard() == []


@pytest.mark.parametrize("game", GAMES)
def test_the_count_is_heard_as_it_begins_and_the_end_with_the_winner(window, ear, game):
    match = whole_game(game)
    driver = sit_down(window, match.branch(len(match.steps) - 1))
    window.settings.choose_speed("slow")
    play_on(window)
    assert ear.heard() == ["scoring"]
    assert driver.sprite("button:results") is None
    driver.click("button:skip")
    assert ear.heard() == ["end"]
    assert driver.sprite("button:results") is not None


def test_a_rivals_piece_is_heard_when_it_lands(window, ear):
    def is_a_rivals_plain_building(step, _):
        cues = {cues_for("ark_nova")(event) for event in step.events}
        return step.seat == 1 and tells(step, "built") and cues <= {"drop", None}

    showing = sit_down(window, before("ark_nova", is_a_rivals_plain_building)).view.staging.showing
    window.settings.choose_speed("slow")
    play_on(window)
    window.game.view.table.item_models.finish_refresh()
    assert showing.is_running
    assert ear.heard() == []
    showing.stop()
    assert ear.heard()[0] == "drop"


def test_undo_is_silent(window, ear):
    match = before("harmonies", lambda step, _: step.seat == 0 and tells(step, "group"))
    driver = sit_down(window, match)
    play_on(window)
    assert ear.heard() == ["tokens"]
    driver.click("tool:undo")
    assert len(driver.session.match.steps) == len(match.steps)
    assert ear.heard() == []


def test_a_cue_is_chosen_without_the_secrets_of_the_person_at_the_screen(window, ear):
    match = before("ark_nova", lambda step, _: step.seat == 0 and tells(step, "drew"))
    driver = sit_down(window, match)
    shown = []
    sounded = []
    driver.session.changed.connect(shown.extend)
    sounds.TableSounds(driver.view, sounded.append, window.speaker)
    play_on(window)
    assert any(event.secret for event in shown)
    assert sounded == [event.as_seen_by(None) for event in shown]


def test_the_scorers_pieces_are_heard_too(window, ear):
    window.show_scorer("alhambra")
    QApplication.processEvents()
    pointer = window.page.pointer
    piece = next(sprite for sprite in pointer.picker.focusable() if sprite.grab)
    pointer.press(piece.rect.center())
    pointer.move(window.page.canvas.bottomRight())
    assert ear.heard() == ["pick_up"]


def test_settings_play_a_sample_at_each_new_volume_and_none_when_muted(window, ear):
    window.show_settings()
    for button in ("volume:lowest", "coach:off", "sound:off", "volume:high", "sound:on"):
        press(window, button)
    assert ear.requests == [(SAMPLE, VOLUMES["lowest"]), (SAMPLE, VOLUMES["high"])]


def test_a_window_that_is_not_switched_on_starts_no_sound_process(window):
    window.speaker.play(SAMPLE)
    assert window.speaker.player.process is None
    assert "PySide6.QtMultimedia" not in sys.modules
