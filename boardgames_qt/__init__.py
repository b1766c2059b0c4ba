"""Alhambra, Harmonies and Ark Nova on one computer."""

__version__ = "0.1.0"
