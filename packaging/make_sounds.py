#!/usr/bin/env python3
"""Writes assets/sounds. It needs only the standard library, and makes the same sounds each time."""

import struct
import wave
from pathlib import Path

from sounds.recipes import every_sound
from sounds.synthesis import RATE

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
_FULL_SCALE = 32_767


def write_all(folder: Path) -> None:
    for name, sound in every_sound():
        samples = [round(sample * _FULL_SCALE) for sample in sound]
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    write_all(FOLDER)
