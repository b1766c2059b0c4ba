"""An edited save is refused at opening, by its cause, or plays, draws and hints without error."""

from collections import Counter

import pytest
from PySide6.QtWidgets import QApplication

from boardgames_qt.bots.advice import ADVISING_LEVEL, HintQuestion
from boardgames_qt.bots.levels import question_for
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import ImpossibleState
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.saves import open_match, save_match
from tests.models.edits import edited_save

EDITS = {"alhambra": 25, "harmonies": 25, "ark_nova": 60, "ark_nova_later": 30}
EDITS_IN_A_SWEEP = 2000
MOVES_PLAYED_ON = 25
LONGEST_MESSAGE = 1000
NO_TIME = 0.0  # for a hint: the search then gives its first idea


def hint_for(match):
    return HintQuestion(question_for(match, ADVISING_LEVEL, NO_TIME)).answer()


def play_on(match, chance):
    """With the prompt, the coach and the log at every move."""
    advisor = advisor_of(match.setup.game)
    narrator = Narrator(chance.choice(LANGUAGES), match.rules, "ABCDEF")
    for _ in range(MOVES_PLAYED_ON):
        if match.finished:
            return
        assert narrator.prompt(match.decision)
        for remark in advisor.remarks(match.view(match.decision.seat), match.decision):
            assert narrator.phrase(remark.phrase)
        events = match.submit(question_for(match, chance.choice(["easy", "random"])).answer())
        assert not isinstance(events, Refusal)
        assert all(narrator.event(event) for event in events)


def show(window, path):
    """The real table with a hint on it, or a finished game's results."""
    window.open_game(path)
    game = window.game
    game.session.pause()
    game.session.lift_curtain()
    if game.session.decision is not None:
        game.counsel.hint = hint_for(game.session.match)
        game.counsel.changed.emit()
    window.grab()
    if game.session.match.finished:
        game.view.results_requested.emit()
        window.grab()


def list_on_the_home_page(window, text):
    path = window.library.unfinished_folder / "listed.bgsave"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    window.go_home()
    QApplication.processEvents()
    path.unlink()


def try_out(window, text, chance):
    path = window.folder.parent / "edited.bgsave"
    path.write_text(text)
    list_on_the_home_page(window, text)
    try:
        match, _ = open_match(path)
    except InputError as error:
        if error.phrase.key == "core.error.impossible_save":
            assert isinstance(error.__cause__, ImpossibleState), "the audit missed the cause"
        for language in LANGUAGES:
            assert len(Translator(language).error(error)) < LONGEST_MESSAGE
        return "refused"
    show(window, path)
    play_on(match, chance)
    save_match(match, path)
    assert open_match(path).match.state == match.state
    return "opened"


@pytest.mark.parametrize("game", EDITS)
def test_an_edited_save_is_refused_or_plays_draws_and_hints(window, game, request):
    edits = EDITS_IN_A_SWEEP if request.config.getoption("--full-sweep") else EDITS[game]
    outcomes = Counter()
    for seed in range(edits):
        chance = Chance(seed)
        text, edit = edited_save(game, chance)
        try:
            outcomes[try_out(window, text, chance)] += 1
        except Exception as error:
            raise AssertionError(f"seed {seed}, {edit}") from error
    assert min(outcomes["opened"], outcomes["refused"]) > edits // 10
