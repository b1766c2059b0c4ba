"""The settings that are one of a few words. The Settings page lists them in this order.

Each is worded by `preferences.<key>`: its `title`, a `note` if it needs one, and its `choices`.
"""

from __future__ import annotations

from typing import NamedTuple


class Preference(NamedTuple):
    key: str  # in settings.ini
    choices: tuple[str, ...]
    default: str


SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "none": 0.0}  # factors on every duration
VOLUMES = {"lowest": 0.15, "low": 0.3, "normal": 0.6, "high": 1.0}  # factors on the amplitude
ON_OR_OFF = ("on", "off")

INTERFACE_SIZE = Preference("interface_size", ("small", "normal", "large", "largest"), "normal")
SPEED = Preference("speed", tuple(SPEEDS), "normal")
COACH = Preference("coach", ON_OR_OFF, "on")
SOUND = Preference("sound", ON_OR_OFF, "on")
VOLUME = Preference("volume", tuple(VOLUMES), "normal")
HOT_SEAT = Preference("hot_seat", ("watching", "open", "curtain"), "watching")
END_TURN = Preference("end_turn", ON_OR_OFF, "off")
PRINTING = Preference("printing", ("first", "later"), "first")
LIVE_SCORE = Preference("live_score", ON_OR_OFF, "on")
PREVIEWS = Preference("previews", ON_OR_OFF, "on")
BAG_COUNTS = Preference("bag_counts", ON_OR_OFF, "on")

AIDS = (LIVE_SCORE, PREVIEWS, BAG_COUNTS)  # named as the fields of `Aids`
PREFERENCES = (
    INTERFACE_SIZE,
    SPEED,
    SOUND,
    VOLUME,
    COACH,
    HOT_SEAT,
    END_TURN,
    PRINTING,
)
