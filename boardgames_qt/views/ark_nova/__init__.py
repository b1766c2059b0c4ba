"""Ark Nova's table."""
