"""Korean particles, which depend on the last sound of the word before them, and ordinals."""

from __future__ import annotations

import re
import unicodedata

# Each is written "after a consonant/after a vowel".
PARTICLES = frozenset(
    {"이/가", "은/는", "을/를", "과/와", "으로/로", "이나/나", "이라/라", "이면/면"}
)

_NO_FINAL, _RIEUL, _OTHER_FINAL = 0, 8, 1
_DIGITS = "영일이삼사오육칠팔구"
_COUNTED = dict(
    enumerate(["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"], 1)
)
_CAPITALS = {"L": _RIEUL, "R": _RIEUL, "M": _OTHER_FINAL, "N": _OTHER_FINAL}


def _final_consonant(word: str) -> int | None:
    """The last syllable's final consonant as Unicode numbers it; None if it cannot be told."""
    word = re.sub(r"[\W_]+$", "", unicodedata.normalize("NFC", word))
    if not word:
        return None
    last = _DIGITS[int(word[-1])] if word[-1] in "0123456789" else word[-1]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if not last.isascii():
        return None
    if last.isupper():
        return _CAPITALS.get(last, _NO_FINAL)
    # A Latin word, as it is usually written in Hangul.
    if re.search(r"le?$", word):
        return _RIEUL
    closed = re.search(r"([mn]|ng|ck|(?<![aeiou])[aeiou]([bkpt]|tt|nn?e))$", word.lower())
    return _OTHER_FINAL if closed else _NO_FINAL


def with_particle(word: str, particle: str) -> str:
    after_consonant, after_vowel = particle.split("/")
    final = _final_consonant(word)
    if final is None:
        if after_consonant.endswith(after_vowel):
            return f"{word}({after_consonant.removesuffix(after_vowel)}){after_vowel}"
        return f"{word}{after_consonant}({after_vowel})"
    if final == _NO_FINAL or (final == _RIEUL and after_vowel == "로"):
        return word + after_vowel
    return word + after_consonant


def ordinal(number: int) -> str:
    """Up to ten it is spelt out, as in print; nobody writes “1번째”."""
    return f"{_COUNTED[number]} 번째" if number in _COUNTED else f"{number}번째"
