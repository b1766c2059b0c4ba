"""Scoring a real game of Alhambra."""

from boardgames_qt.views.alhambra.scorer.desk import AlhambraScorer

SCORER = AlhambraScorer
