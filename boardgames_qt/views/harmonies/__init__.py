"""Harmonies' table."""

from boardgames_qt.views.harmonies.table import HarmoniesTable

TABLE = HarmoniesTable
