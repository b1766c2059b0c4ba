"""The editions that data/ark_nova/editions.yaml lists, each loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.edition_files import read_edition, read_listing
from boardgames_qt.models.core.resources import DATA

BASE_ID = "base"
_LISTING = DATA / "ark_nova" / "editions.yaml"
_ENTRIES = read_listing(_LISTING)
EDITION_IDS = tuple(_ENTRIES)


@cache
def edition_named(edition_id: str) -> Edition:
    entry = _ENTRIES[edition_id]
    return read_edition(_LISTING, entry, edition_named(entry.over) if entry.over else None)


def _options_of(edition_id: str) -> set[str]:
    entry = _ENTRIES[edition_id]
    beneath = _options_of(entry.over) if entry.over else set()
    return beneath | {entry.option} if entry.option else beneath


def edition_for(options: Mapping[str, str]) -> Edition:
    """The first edition that has every option that is switched on, and the map."""
    wanted = {entry.option for entry in _ENTRIES.values() if options.get(entry.option) == "true"}
    for edition_id in EDITION_IDS:
        if wanted <= _options_of(edition_id):
            edition = edition_named(edition_id)
            if options["map"] in (*edition.maps, "draft"):
                return edition
    raise LookupError(f"no edition has map {options['map']} with {sorted(wanted)}")


BASE = edition_named(BASE_ID)
