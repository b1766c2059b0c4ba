"""Plays sound files at the volume that the player has chosen."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from boardgames_qt.bindings.preferences import SOUND, VOLUME, VOLUMES
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bindings.sound_process import SoundProcess
from boardgames_qt.views.table.cues import SAMPLE

_WARM_UP_AFTER_MS = 300  # the window comes first


class Speaker(QObject):
    """Silent until it is switched on. While it is silent or muted there is no sound process."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.player = SoundProcess()
        self._settings = settings
        self._volume = self._chosen_volume()
        self._is_on = False
        settings.preference_changed.connect(self._follow_settings)

    def switch_on(self) -> None:
        self._is_on = True
        QTimer.singleShot(_WARM_UP_AFTER_MS, self, self._warm_up)

    def play(self, file: Path) -> None:
        if self._is_audible():
            self.player.play(file, self._volume)

    def _is_audible(self) -> bool:
        return self._is_on and self._volume > 0

    def _warm_up(self) -> None:
        if self._is_audible():
            self.player.start()

    def _chosen_volume(self) -> float:
        is_muted = self._settings.chosen(SOUND) == "off"
        return 0.0 if is_muted else VOLUMES[self._settings.chosen(VOLUME)]

    def _follow_settings(self) -> None:
        volume = self._chosen_volume()
        if volume == self._volume:
            return
        self._volume = volume
        if volume > 0:
            self.play(SAMPLE)
        else:
            self.player.stop()
