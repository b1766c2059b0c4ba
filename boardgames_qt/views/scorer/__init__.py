"""Scoring a game played with real pieces: what the games' scorers share."""
