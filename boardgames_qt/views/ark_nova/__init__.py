"""Ark Nova's table."""

from boardgames_qt.views.ark_nova.table import ArkNovaTable

TABLE = ArkNovaTable
