"""Who gives out a build. The project has no address of its own, so the builder supplies one."""

from __future__ import annotations

import os
import re

from installers.project import AUTHORS, BuildError


def _setting(name: str, pattern: str, form: str) -> str | None:
    value = os.environ.get(name, "").strip()
    if value and not re.fullmatch(pattern, value):
        raise BuildError(f"{name} must have the form {form}, not {value!r}.")
    return value or None


def contact() -> str | None:
    return _setting("BOARDGAMES_PUBLISHER", r"[^<>\n]+ <[^<>\s]+@[^<>\s]+>", "'Name <address>'")


def homepage() -> str | None:
    return _setting("BOARDGAMES_HOMEPAGE", r"https://\S+", "https://...")


def maintainer() -> str:
    return contact() or AUTHORS


def where_to_ask() -> str:
    """The last words of the offer of sources."""
    places = [place for place in (contact(), homepage()) if place]
    if not places:
        return "This build names no publisher, so ask whoever gave it to you."
    return "\n  ".join(["Ask its publisher:", *places])
