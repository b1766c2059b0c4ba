"""The sound process's work. Nothing else imports Qt Multimedia."""

from __future__ import annotations

import wave
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QCoreApplication, QDeadlineTimer, QIODevice
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

_LINGER_MS = 600  # a wireless speaker is late
_TICK_SECONDS = 0.02


def _read(file: Path) -> tuple[QAudioFormat, bytes]:
    with wave.open(str(file)) as sound:
        layout = QAudioFormat()
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        layout.setSampleRate(sound.getframerate())
        layout.setChannelCount(sound.getnchannels())
        return layout, sound.readframes(sound.getnframes())


class _Playback:
    """One sound, begun at once on the default device.

    QSoundEffect would be shorter, but in Qt 6.12.1 it may free a finished sound on the audio
    thread, after which the event loop spins for ever.
    """

    def __init__(self, file: Path, volume: float) -> None:
        layout, samples = _read(file)
        self.request = file, volume
        self._source = QBuffer()
        self._source.setData(samples)
        self._source.open(QIODevice.OpenModeFlag.ReadOnly)
        self._sink = QAudioSink(layout)
        self._sink.setVolume(volume)
        self._sink.setBufferSize(len(samples))  # all of it, so that a busy machine leaves no gap
        self._sink.start(self._source)
        milliseconds = layout.durationForBytes(len(samples)) // 1000
        self.ending = QDeadlineTimer(milliseconds)
        self.closing = QDeadlineTimer(milliseconds + _LINGER_MS)

    def close(self) -> None:
        self._sink.reset()


def _has_device() -> bool:
    QCoreApplication.processEvents()  # devices come and go
    return not QMediaDevices.defaultAudioOutput().isNull()


def play_requests(connection: Any) -> None:
    """Play and answer each file and volume that is received, for as long as there is a device."""
    QCoreApplication([])
    playbacks: list[_Playback] = []
    while _has_device():
        if connection.poll():
            request = connection.recv()
            sounding = (one.request for one in playbacks if not one.ending.hasExpired())
            if request not in sounding:  # quick moves must not pile up
                playbacks.append(_Playback(*request))
            connection.send(None)
        for playback in [one for one in playbacks if one.closing.hasExpired()]:
            playback.close()
            playbacks.remove(playback)
        connection.poll(_TICK_SECONDS if playbacks else None)
