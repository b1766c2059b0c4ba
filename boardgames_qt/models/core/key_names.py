"""The catalogues name keys as a PC has them. A Mac has other keys, and other names for some."""

from __future__ import annotations

_ON_A_MAC = {"Ctrl+Y": "⇧⌘Z", "Ctrl+": "⌘", "F11": "Control+⌘F"}


def with_keys_of(platform: str, text: str) -> str:
    if platform == "darwin":
        for usual, own in _ON_A_MAC.items():
            text = text.replace(usual, own)
    return text
