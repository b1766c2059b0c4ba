"""Ark Nova, the base game."""
