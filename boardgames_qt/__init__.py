"""Alhambra, Harmonies and Ark Nova on one computer."""

from boardgames_qt.released import forwarding

__version__ = "0.2.0"

forwarding.install()
