"""Finished games: how they are kept, listed and added up."""
