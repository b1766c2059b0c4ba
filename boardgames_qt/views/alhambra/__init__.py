"""Alhambra's table."""

from boardgames_qt.views.alhambra.table import AlhambraTable

TABLE = AlhambraTable
