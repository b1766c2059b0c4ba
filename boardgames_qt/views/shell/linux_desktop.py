"""Leads Qt to the desktop's input method and file dialogs, with the plug-ins that it has.

A desktop names the plug-ins of its own Qt, or none. Ours has IBus's, whose protocol Fcitx5 speaks
too, and the one for the portal, behind which GNOME, KDE and Xfce all offer their dialogs.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

Environment = Mapping[str, str]
HasPlugin = Callable[[str, str], bool]  # by its folder, and a part of its name

_PORTAL = "xdgdesktopportal"


def _has_plugin(folder: str, name: str) -> bool:
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), folder)
    return any(name.lower() in file.name.lower() for file in plugins.glob("*.so"))


def _is_wayland(environment: Environment) -> bool:
    platform = environment.get("QT_QPA_PLATFORM")
    return platform.startswith("wayland") if platform else bool(environment.get("WAYLAND_DISPLAY"))


def _wanted_input_method(environment: Environment) -> str:
    """Nothing where the compositor brings the text, which needs no plug-in."""
    is_wayland = _is_wayland(environment)
    named = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE", "")
    for name in named.split(";"):
        if name == "wayland" and is_wayland:
            return ""
        if name not in ("", "wayland", "xim"):
            return name
    return "" if is_wayland else environment.get("XMODIFIERS", "").removeprefix("@im=")


def _input_method(environment: Environment, has_plugin: HasPlugin) -> dict[str, str]:
    wanted = _wanted_input_method(environment).lower()
    if wanted.startswith("fcitx") and has_plugin("platforminputcontexts", "fcitx"):
        return {"QT_IM_MODULES": "fcitx"}
    if wanted.startswith("fcitx"):
        # Without the portal, the plug-in gives up unless IBus itself is installed.
        return {"QT_IM_MODULES": "ibus", "IBUS_USE_PORTAL": "1"}
    return {"QT_IM_MODULES": "ibus"} if wanted == "ibus" else {}


def _file_dialogs(environment: Environment, has_plugin: HasPlugin) -> dict[str, str]:
    """Where no portal answers, that plug-in falls back on Qt's own dialog."""
    theme = environment.get("QT_QPA_PLATFORMTHEME")
    is_chosen = bool(theme and has_plugin("platformthemes", theme))
    if is_chosen or not environment.get("XDG_CURRENT_DESKTOP"):
        return {}
    return {"QT_QPA_PLATFORMTHEME": _PORTAL}


def qt_variables(environment: Environment, has_plugin: HasPlugin = _has_plugin) -> dict[str, str]:
    if environment.get("QT_QPA_PLATFORM") == "offscreen":
        return {}
    return _input_method(environment, has_plugin) | _file_dialogs(environment, has_plugin)


@contextmanager
def suited_to_the_desktop() -> Iterator[None]:
    """For the moment when Qt starts. A program that the app opens gets the desktop's own values."""
    variables = qt_variables(os.environ)
    former = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(former)
