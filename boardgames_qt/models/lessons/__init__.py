"""Lessons as data: chapters of recorded moves, their figures, and their puzzles. No Qt."""
