import os
import signal

from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import Question, question_for
from boardgames_qt.models.core.values import Move
from tests.views.driver import new_match, play_until

WAIT_MS = 60_000


def test_bots_play_in_another_process_as_they_would_here(qtbot, settings, bots):
    match = new_match("alhambra", "easy,easy,human", seed=5)
    twin = new_match("alhambra", "easy,easy,human", seed=5)
    for game in (match, twin):
        play_until(game, lambda m: m.decision.seat == 0)
    session = Session(match, settings, bots)
    assert session.submit(Move("end_turn")).rule == "not_your_turn"
    session.resume()
    qtbot.waitUntil(lambda: session.decision is not None, timeout=WAIT_MS)
    assert bots.process.pid != os.getpid()
    assert match.state == play_until(twin, lambda m: m.decision.seat == 2).state


def test_a_dead_bot_process_is_restarted(qtbot, bots):
    question = question_for(new_match("alhambra", "easy,easy"))
    bots.start()
    first = bots.process.pid
    os.kill(first, signal.SIGTERM)
    with qtbot.waitSignal(bots.answered, timeout=WAIT_MS) as answer:
        bots.ask(question)
    assert answer.args == [question.answer()]
    assert bots.process.pid != first


def test_a_cancelled_question_is_never_answered(qtbot, bots):
    old, new = (question_for(new_match("alhambra", "easy,easy", seed)) for seed in (1, 2))
    answers = []
    bots.answered.connect(answers.append)
    bots.ask(old)
    thinker = bots.process
    bots.cancel()
    assert not thinker.is_alive()
    bots.ask(new)
    qtbot.waitUntil(lambda: bool(answers), timeout=WAIT_MS)
    assert answers == [new.answer()] != [old.answer()]


def test_a_failing_bot_is_reported_with_its_cause(qtbot, bots):
    with qtbot.waitSignal(bots.failed, timeout=WAIT_MS) as failure:
        bots.ask(Question("alhambra", "easy", None, None, 1))
    assert "AttributeError" in failure.args[0]


def test_a_take_back_passes_reveals_and_is_logged(settings, bots):
    match = new_match("alhambra", "human,human", takeback="true")
    session, seat = Session(match, settings, bots), match.decision.seat
    session.lift_curtain()
    session.submit(match.decision.moves[0])
    session.submit(Move("end_turn"))
    display = match.state.display[:]
    assert session.can_take_back
    assert not session.can_undo
    session.take_back()
    assert session.curtain_for == seat
    assert list(match.log(None))[-1].kind == "takeback"
    session.lift_curtain()
    session.submit(Move("end_turn"))
    assert match.state.display == display


def test_with_no_curtain_the_log_tells_no_old_secret(settings, bots, curtain):
    match = new_match("harmonies", "human,human", spirits="true")
    session = Session(match, settings, bots)
    session.lift_curtain()
    assert any(event.secret for event in session.log())
    session = Session(play_until(match, lambda m: min(m.state.turns) == 1), settings, bots)
    assert session.curtain_for is None
    assert not any(event.secret for event in session.log())


def test_each_move_and_step_back_is_recorded_but_no_refusal(settings, bots):
    match = new_match("alhambra", "human,human")
    session = Session(match, settings, bots)
    lengths = []
    session.recorded.connect(lambda: lengths.append(len(match.steps)))
    session.lift_curtain()
    assert session.submit(Move("end_turn")) is not None
    session.submit(match.decision.moves[0])
    session.undo()
    session.redo()
    assert lengths == [1, 0, 1]


def test_an_answer_that_waits_for_its_moment_is_dropped_by_a_pause(qtbot, settings, bots):
    match = new_match("alhambra", "easy,easy")
    session = Session(match, settings, bots)
    session.resume()
    bots.cancel()
    bots.answered.emit(match.decision.moves[0])
    session.pause()
    qtbot.wait(50)
    assert match.steps == []
