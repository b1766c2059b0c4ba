"""Arranged Marine Worlds tables."""

from boardgames_qt.models.ark_nova.editions import edition_named
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.models.ark_nova.placement import around, placements
from tests.models.ark_nova.table import marine

MARINE = edition_named("marine_worlds")
SMALL, LARGE, TUNNEL = "small_aquarium", "large_aquarium", "sponsor_279"
REPUTATION_TASK = "task", "worker", "task_reputation"


def sea(seats=2, **arranged):
    """Rich, past the conservation track's choices, with no wave near the top of the deck."""
    t = marine(seats, **{"money": 100, "conservation": 11, **arranged})
    t.state.deck.sort(key=lambda card: card not in MARINE.waves)
    return t


def aquarium(t, kind=LARGE, used=0, rock=False):
    """Put one up beside water, and beside rock or away from it."""
    layout = t.me.layout
    for cells in reversed(placements(kind, MARINE)):
        is_free = not cells & (t.me.covered | ~layout.land)
        if is_free and around(cells) & layout.water and bool(around(cells) & layout.rock) == rock:
            return t.stand(kind, place_id(cells), used)
    raise LookupError(kind)


def tokens(t):
    return {b.kind: b.used for b in t.me.buildings if MARINE.buildings[b.kind].capacity}


def shown(t):
    """The display, with 0 for a gap."""
    return [int(card or 0) for card in t.state.display]


def hand(t, seat=0):
    return sorted(map(int, t.zoos[seat].hand))


def told(t, kind):
    return [event.values for event in t.events if event.kind == kind]


def side(card, number, **arranged):
    """A table whose seat 0 holds this alternative action card, on side 1 or 2."""
    upgraded = card.partition("_")[0] if number == 2 else ""
    upgraded += " " + arranged.pop("upgraded", "")
    return sea(alternatives=card, upgraded=upgraded, **arranged)
