"""Alhambra, Harmonies and Ark Nova on one computer."""

from boardgames_qt.released import forwarding

__version__ = "0.1.0"

forwarding.install()
