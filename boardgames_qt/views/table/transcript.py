"""The words of a picture: its own account of itself, or else whatever is written on it."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import Transcriber


def speech_of_art(art: Art, size: QSizeF, tr: Translator) -> Speech:
    return _speech(art, round(size.width()), round(size.height()), tr.language)


@lru_cache(maxsize=2048)
def _speech(art: Art, width: int, height: int, language: str) -> Speech:
    own = art.spoken(Translator(language))
    if own is not None:
        return own
    speck = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    transcriber = Transcriber(speck)
    with transcriber:
        art.paint(transcriber, QRectF(0, 0, max(width, 1), max(height, 1)))
    return Speech(", ".join(filter(None, transcriber.texts)))
