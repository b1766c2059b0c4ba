"""Makes a review cheap, for tests that are not about its judgement."""

from boardgames_qt.bots import comparison, review
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.registry import GAMES


def hasten(monkeypatch, level="easy"):
    """Two short deals are played, and every turn that differs from `level`'s is a finding."""
    monkeypatch.setattr(review, "ADVISING_LEVEL", level)
    monkeypatch.setattr(review, "SCREENING_LEVEL", "easy")
    monkeypatch.setattr(review, "quick_bot", lambda game: bots_of(game)["random"])
    monkeypatch.setattr(comparison, "_MOST_DEALS", 2)
    monkeypatch.setattr(comparison.Comparison, "is_sure", True)
    for game in GAMES:
        monkeypatch.setattr(type(advisor_of(game)), "rounds_to_play_on", lambda *_: 1)
