"""A question or an effect, after the name of what causes it."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.causes import Repetition
from boardgames_qt.models.core.language import Translator


def caused(tr: Translator, cause: str, text: str, again: Repetition | None = None) -> str:
    """A colon joins them, unless one has its own, as "Sponsorship: Primates" does."""
    key = "repeated" if again else "caused"
    if ":" in cause + text:
        key += "_apart"
    counts = again._asdict() if again else {}
    return tr(f"ark_nova_table.prompt.{key}", cause=cause, ask=text, **counts)
