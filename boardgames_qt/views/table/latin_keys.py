"""Letter shortcuts under a layout with another alphabet: a key counts as its US letter."""

from __future__ import annotations

import sys
from string import ascii_uppercase

from PySide6.QtGui import QKeyEvent

_LAST_LATIN = 0x24F
_FIRST_FUNCTION_KEY = 0x1000000

# X11 and Wayland number the keys row by row.
_LETTER_OF_SCAN_CODE = {
    code: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for code, letter in enumerate(row, first)
}
_LETTER_OF_MAC_KEY = {
    code: letter
    for code, letter in enumerate("ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM")
    if letter != "."
}
_LETTER_OF_WINDOWS_KEY = {ord(letter): letter for letter in ascii_uppercase}


def _us_letter(event: QKeyEvent, platform: str) -> str | None:
    if platform == "win32":
        return _LETTER_OF_WINDOWS_KEY.get(event.nativeVirtualKey())
    if platform == "darwin":
        return _LETTER_OF_MAC_KEY.get(event.nativeVirtualKey())
    return _LETTER_OF_SCAN_CODE.get(event.nativeScanCode())


def in_latin(event: QKeyEvent, platform: str = sys.platform) -> QKeyEvent:
    """A Latin layout, such as Dvorak or AZERTY, keeps its own letters."""
    is_foreign = _LAST_LATIN < event.key() < _FIRST_FUNCTION_KEY
    letter = _us_letter(event, platform) if is_foreign else None
    if letter is None:
        return event
    return QKeyEvent(
        event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat()
    )
