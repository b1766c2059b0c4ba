"""Arranged games to sit down at."""

from collections import Counter

from boardgames_qt.views.table.text import cut_texts
from tests.models.ark_nova.table import Table
from tests.views.driver import new_match

__all__ = ["Table", "match_at", "repeated_ids", "watch_for_cuts"]


def match_at(arranged, humans=1):
    seats = ["human" if seat < humans else "easy" for seat in range(len(arranged.state.zoos))]
    match = new_match("ark_nova", ",".join(seats), takeback="true")
    match.resume(arranged.state, [], [])
    return match


def watch_for_cuts():
    """The texts that are cut short from now on."""
    cut_texts.clear()
    return cut_texts


def repeated_ids(driver):
    ids = Counter(sprite.id for sprite in driver.view.pointer.picker.sprites)
    return [id_ for id_, count in ids.items() if count > 1]
