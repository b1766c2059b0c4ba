"""What the whole window answers to: its shortcuts, and on macOS the menu bar."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table.latin_keys import in_latin

_Role = QAction.MenuRole


class _Command(NamedTuple):
    keys: str = ""
    mac_keys: str = ""  # besides those. There, Qt's Ctrl is ⌘ and its Meta is ⌃
    menu: str = ""
    role: QAction.MenuRole = _Role.NoRole  # any other moves it to the app's own menu


# Each is named by `shell.menu.<id>`.
_COMMANDS = {
    "open": _Command("Ctrl+O", menu="file"),
    "save": _Command("Ctrl+S", menu="file"),
    "home": _Command(menu="file"),
    "settings": _Command(mac_keys="Ctrl+,", menu="file", role=_Role.PreferencesRole),
    "quit": _Command("Ctrl+Q", "Ctrl+W", "file", _Role.QuitRole),
    "minimize": _Command(mac_keys="Ctrl+M", menu="window"),
    "full_screen": _Command("F11", "Meta+Ctrl+F", "window"),
    "game_menu": _Command("F10"),
    "rules": _Command("F1", menu="help"),
    "about": _Command(menu="help", role=_Role.AboutRole),
}


class Commands:
    def __init__(
        self,
        window: QWidget,
        handlers: Mapping[str, Callable[[], object]],
        platform: str = sys.platform,
    ) -> None:
        is_mac = platform == "darwin"
        self.menu_bar = QMenuBar(window) if is_mac else None
        self.actions: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        for id_, command in _COMMANDS.items():
            keys = (command.mac_keys if is_mac else "", command.keys)
            self.actions[id_] = action = QAction(window)
            action.setShortcuts([QKeySequence(key) for key in keys if key])
            action.setMenuRole(command.role)
            action.triggered.connect(lambda _=False, handle=handlers[id_]: handle())
            window.addAction(action)
            if self.menu_bar is not None and command.menu:
                if command.menu not in self._menus:
                    self._menus[command.menu] = self.menu_bar.addMenu("")
                self._menus[command.menu].addAction(action)

    def answer_foreign_key(self, event: QKeyEvent) -> bool:
        """Qt finds the Latin letter of a shortcut only if a Latin layout is switched on too."""
        latin = in_latin(event)
        keys = QKeySequence(latin.keyCombination())
        action = next((a for a in self.actions.values() if keys in a.shortcuts()), None)
        if latin is event or action is None or not action.isEnabled():
            return False
        QTimer.singleShot(0, action, action.trigger)  # a dialog must not open inside this event
        return True

    def retranslate(self, tr: Translator) -> None:
        for name, menu in self._menus.items():
            menu.setTitle(tr(f"shell.menu_bar.{name}"))
        for id_, action in self.actions.items():
            action.setText(tr(f"shell.menu.{id_}"))
