"""Which icon stands for an effect."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.verbs import VERBS

_BUILDING_ICONS = {"standard": "enclosure", "kiosk": "kiosk", "pavilion": "pavilion"}
_KEPT_ICONS = {
    "sponsor_for_money": "sponsor",
    "extra_shift": "extra_shift",
    "ignore_conditions": "camouflage",
    "icon": "project",
    "hand_limit": "hand_limit",
}


def effect_icon(effect: Effect, edition: Edition) -> str:
    """The name of the icon for what an effect brings: its resource, its building, or its verb's."""
    if effect.do == "gain":
        return effect.what
    if effect.do == "keep_tile":
        return _KEPT_ICONS[effect.what]
    if effect.do == "combine" or len(effect.options) == 1:
        return effect_icon(edition.bonuses[effect.options[0]], edition)
    group = edition.buildings[effect.kinds[0]].group if effect.kinds else ""
    return _BUILDING_ICONS.get(group, VERBS[effect.do].icon)
