"""Scoring a real game of Harmonies."""

from boardgames_qt.views.harmonies.scorer.desk import HarmoniesScorer

SCORER = HarmoniesScorer
