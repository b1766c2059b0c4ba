"""The zones that only Marine Worlds, the later maps and the challenge put rows in."""

LATER_ZONES = (
    "areas",
    "token_spreads",
    "kept_tiles",
    "lodged_cards",
    "waivers",
    "draft_cards",
    "challenge",
)


def zones_named(table, name):
    """The one zone of that name, or each seat's."""
    found = getattr(table._zones, name)
    return found if isinstance(found, list) else [found]
