"""The editions that data/ark_nova/editions.yaml lists, each loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.edition_files import read_edition, read_listing
from boardgames_qt.models.core.resources import DATA

BASE_ID = "base"
_LISTING = DATA / "ark_nova" / "editions.yaml"
_ENTRIES = read_listing(_LISTING)
EDITION_IDS = tuple(_ENTRIES)
EDITION_OPTIONS = tuple(entry.option for entry in _ENTRIES.values() if entry.option)


@cache
def edition_named(edition_id: str) -> Edition:
    entry = _ENTRIES[edition_id]
    return read_edition(_LISTING, entry, edition_named(entry.over) if entry.over else None)


def editions_with(options: Collection[str]) -> Iterator[Edition]:
    """Those that just these of `EDITION_OPTIONS` lead to, the earliest first."""
    editions = map(edition_named, EDITION_IDS)
    return (edition for edition in editions if set(edition.options) == set(options))


def edition_for(options: Mapping[str, str]) -> Edition:
    """A new game's: the earliest with its options and its map, so that no old deal changes."""
    switched_on = [name for name in EDITION_OPTIONS if options.get(name) == "true"]
    for edition in editions_with(switched_on):
        if options["map"] in (*edition.maps, "draft"):
            return edition
    raise LookupError(f"no edition has map {options['map']} with the options {switched_on}")


BASE = edition_named(BASE_ID)
