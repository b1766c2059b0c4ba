"""The editions that data/ark_nova/editions.yaml lists, each loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from boardgames_qt.models.ark_nova.edition import BASE_POOL, Edition
from boardgames_qt.models.ark_nova.edition_files import read_edition, read_listing
from boardgames_qt.models.core.resources import DATA

BASE_ID = "base"
DRAFT = "draft"
_SAME_MAP = "same"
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


def latest_edition(options: Collection[str] = ()) -> Edition:
    """For a position, where nothing is dealt: it has the most maps."""
    *_, edition = editions_with(options)
    return edition


def map_option(options: Mapping[str, str], seat: int) -> str:
    """The map that a seat plays on, or `DRAFT`."""
    own = options.get(f"seat_{seat + 1}_map", _SAME_MAP)
    return options["map"] if own == _SAME_MAP else own


def edition_for(options: Mapping[str, str], seats: int = 1) -> Edition:
    """A new game's: the earliest with its options and maps, so that no old deal changes."""
    switched_on = [name for name in EDITION_OPTIONS if options.get(name) == "true"]
    maps = {map_option(options, seat) for seat in range(seats)}
    pool = options.get("map_pool", BASE_POOL) if DRAFT in maps else BASE_POOL
    for edition in editions_with(switched_on):
        if maps <= {*edition.maps, DRAFT} and edition.map_pool(pool):
            return edition
    raise LookupError(f"no edition has the maps {sorted(maps)} with the options {switched_on}")


BASE = edition_named(BASE_ID)
